/** The standings for every screen and for paper: those that the closing froze, once there is one. */
import type { Schemas } from "../api/types";
import { total } from "../scoring/prizes";
import { plural } from "../scoring/words";
import { roundInSentence } from "./rounds";
import type { EventView } from "./view";

type Line = Schemas["Line"];

export function rankingOf(view: EventView) {
  const { snapshot } = view;
  const { closing, standings, pot, rules } = snapshot;
  const { adjustments } = closing ?? standings;
  const pools = closing ? undefined : standings.pools;
  const lines: (Line & { pool?: string })[] =
    pools?.flatMap(inPool) ?? (closing ?? standings).lines;
  const { round, waiting } = standings;
  const measure = closing?.ranked_by ?? rules.sets[rules.sets.length - 1]!.ranking[0]!;
  return {
    lines:
      closing || round
        ? pools
          ? lines
          : [...lines.filter(hasPlace), ...lines.filter((line) => !hasPlace(line))]
        : [],
    adjustments,
    /** All that an entrant won at the closing, in cents. */
    won: (id: string) => total(closing?.prizes.filter(({ entrant }) => entrant === id) ?? []),
    measure,
    /** By entrant, where the share of games won is what counts. */
    shares: snapshot.shares?.won,
    byWins: view.pairs || measure === "games_won",
    cupCents: (closing ?? pot ?? standings).cup_cents,
    when: closing
      ? `Final${closing.number > 1 ? ", corrected" : ""}`
      : `${waiting ? "During" : "After"} ${roundInSentence(view, round)}`,
    waiting: closing
      ? closing.games_unsettled > 0 && `${plural(closing.games_unsettled, "game")} not counted`
      : waiting > 0 && `${plural(waiting, "game")} still to count`,
  };
}

/** A place in a pool has the pool's letter, as in B2. */
const inPool = ({ name, lines }: Schemas["Pool"]) =>
  lines.map((line) => ({
    ...line,
    pool: name,
    place: line.place && name.slice(-1) + line.place.replace("T-", ""),
  }));

/** "2", "T-3", or a dash before a first game. A line from a file or an older app has no `place`. */
export const placeOf = ({ rank, shared, place }: Pick<Line, "rank" | "shared" | "place">) =>
  (place ?? `${shared ? "T-" : ""}${rank}`) || "–";

export const hasPlace = ({ place }: Line) => place !== "";

export const TIE_BREAKS: Record<string, string> = {
  points: "points scored",
  average: "points a round",
  games_won: "games won",
  matches_won: "matches won",
  head_to_head: "wins among those tied",
  difference: "point difference",
  points_against: "fewest points against",
  loners_made: "loners made",
  coin_toss: "coin toss",
};

export const SHARE = "share of games won";
