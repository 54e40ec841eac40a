/** The standings for paper and the TV: those that the closing froze, once there is one. */
import { plural } from "../scoring/words";
import { roundInSentence } from "./rounds";
import type { EventView } from "./view";

export function rankingOf(view: EventView) {
  const { snapshot } = view;
  const { closing, standings, pot, rules } = snapshot;
  const { lines, adjustments } = closing ?? standings;
  const { round, waiting } = standings;
  const measure = closing?.ranked_by ?? rules.sets[rules.sets.length - 1]!.ranking[0]!;
  return {
    lines: closing || round ? lines : [],
    adjustments,
    measure,
    /** By entrant, where the share of games won is what counts. */
    shares: snapshot.shares?.won,
    byWins: view.has("round_robin") || measure === "games_won",
    cupCents: (closing ?? pot ?? standings).cup_cents,
    when: closing
      ? `Final${closing.number > 1 ? ", corrected" : ""}`
      : `${waiting ? "During" : "After"} ${roundInSentence(view, round)}`,
    waiting: closing
      ? closing.games_unsettled > 0 && `${plural(closing.games_unsettled, "game")} not counted`
      : waiting > 0 && `${plural(waiting, "game")} still to count`,
  };
}

export const placeOf = ({ rank, shared }: { rank: number; shared: boolean }) =>
  `${rank}${shared ? "=" : ""}`;

export const PRIZES = {
  last_place: "Last place",
  most_loners: "Most loners",
  fishbowl: "Fishbowl",
};
