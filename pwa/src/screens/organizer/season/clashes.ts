/** What is wrong with a match's date, in words. The server finds the clashes. */
import type { Schemas } from "../../../api/types";
import { roundName } from "../../../event/rounds";
import type { EventView, TableGame } from "../../../event/view";
import { listed, nameOf } from "../../../scoring/words";

const MOST_NAMED = 4;

export function clashWords(view: EventView, { kind, teams, round }: Schemas["Clash"]): string {
  if (kind === "holiday") return "That day is a holiday, with no games.";
  if (kind === "before_season") return "That day is before the season starts.";
  const names = teams.map((team) => nameOf(view.names, team)).sort();
  const who = teams.length > MOST_NAMED ? `${teams.length} teams` : listed(names);
  const other = roundName(view, round ?? 0);
  return `${who} would be in two places: they have another match within two hours (${other}).`;
}

/** Those of a match that still has a game to come. */
export function clashesOf(
  view: EventView,
  match: TableGame & { games: TableGame[] },
): Schemas["Clash"][] {
  if (match.games.every(({ key }) => view.result(key))) return [];
  const teams = match.sides.flat();
  const found = view.snapshot.league?.clashes?.find(
    (each) => each.round === match.round && each.teams.every((team) => teams.includes(team)),
  );
  return found?.clashes ?? [];
}
