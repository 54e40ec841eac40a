/** Cutting a bracket that is too large for one page or one screen into smaller ones. */
import type { Schemas } from "../api/types";

type Bracket = Schemas["Bracket"];

/**
 * Brackets of `depth` rounds that between them hold every match of the round at `level` (0 is the
 * first). Near the final, they reach back to earlier rounds.
 */
export function sectionsAt(bracket: Bracket, level: number, depth: number): Bracket[] {
  const from = Math.max(0, Math.min(level, bracket.rounds.length - depth));
  const rounds = bracket.rounds.slice(from, from + depth);
  const count = rounds[rounds.length - 1]!.matches.length;
  return Array.from({ length: count }, (_, at) => ({
    ...bracket,
    champion: count === 1 ? bracket.champion : null,
    decided: count === 1 && from + depth >= bracket.rounds.length && bracket.decided,
    rounds: rounds.map((round) => {
      const share = round.matches.length / count;
      return { ...round, matches: round.matches.slice(at * share, (at + 1) * share) };
    }),
  }));
}
