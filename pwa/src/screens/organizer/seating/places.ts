/** Who is where in the seating in force, and how far their games have got. */
import type { Schemas } from "../../../api/types";
import { seated } from "../../../event/traits";
import type { EventView, TableGame } from "../../../event/view";
import { parseKey } from "../../../scoring/game";
import { listed, nameOf } from "../../../scoring/words";
import { standingOf } from "../games/rulings";
import type { AtDesk } from "../props";

export type SeatingChange = Schemas["SeatingChange"];

/** What each of the seating's screens is given. `path` starts after the screen's own name. */
export type AtSeating = AtDesk & { seating: Schemas["SeatingDesk"] };

export const seatingAt = (view: EventView, ...path: (string | number)[]) =>
  [`/desk/e/${view.id}/seating`, ...path].join("/");

/** What ends the door and begins play. */
export const startWords = (view: EventView) =>
  view.pairs ? "Make the draw" : seated(view) ? "Assign tables" : "Start play";

export const namesOf = (view: EventView, ids: string[]) =>
  listed(ids.map((id) => nameOf(view.names, id)));

export const byName = (view: EventView, ids: string[]) =>
  [...ids].sort((a, b) => nameOf(view.names, a).localeCompare(nameOf(view.names, b)));

export const withStatus = (view: EventView, ...statuses: string[]) =>
  view.snapshot.roster.entrants.filter((e) => statuses.includes(e.status)).map(({ id }) => id);

export const isBanned = (view: EventView, player: string) =>
  !!view.snapshot.door?.banned.includes(player);

export const gamesOf = (view: EventView, player: string) =>
  view.games.filter(({ sides }) => sides.flat().includes(player));

export const everyoneIn = ({ fixtures, byes = [], waiting = [] }: Schemas["Round"]) => [
  ...fixtures.flatMap(({ sides }) => sides.flat()),
  ...byes,
  ...waiting,
];

/** Whoever has been seated and has not left has a place in the last round. */
export function unseated(view: EventView): string[] {
  const { rounds } = view.snapshot.plan;
  const placed = rounds.slice(-1).flatMap(everyoneIn);
  const playing = withStatus(view, "playing").filter((id) => !isBanned(view, id));
  return rounds.length && seated(view) ? playing.filter((id) => !placed.includes(id)) : [];
}

export const busyIn = ({ seating }: AtSeating, round: number) =>
  seating.begun.map(parseKey).flatMap((game) => (game.round === round ? game.sides.flat() : []));

/** Those in a round who can still be moved. */
export function freeIn(at: AtSeating, round: number): string[] {
  const busy = busyIn(at, round);
  const placed = at.view.snapshot.plan.rounds.slice(round - 1, round).flatMap(everyoneIn);
  return placed.filter((id) => !busy.includes(id));
}

/** Whether the game is under way, or has a result or ruling of any kind. */
export function hasBegunOrEnded(at: AtDesk, key: string): boolean {
  return at.view.begun.includes(key) || standingOf(at, key).over;
}

/** Games outside the seating in force that count or are being played, as from an old seating. */
export function unplanned({ view, review }: AtDesk): TableGame[] {
  const { results, board } = view.snapshot;
  const playing = Object.entries(board?.games ?? {}).filter(([key]) => view.begun.includes(key));
  const counted = Object.entries(results.games).filter(([, each]) => each.points && !each.held);
  return [...playing, ...counted]
    .filter(([key]) => !view.games.some((game) => game.key === key))
    .map(([key]) => ({ ...view.game(key), table: review.games[key]?.table ?? undefined }));
}

/** Those of a game's players who are in one of the `others` at the same time. */
export function busyElsewhere(game: TableGame, others: TableGame[]): string[] {
  const busy = others
    .filter((o) => o.key !== game.key && o.round === game.round && o.number === game.number)
    .flatMap(({ sides }) => sides.flat());
  return game.sides.flat().filter((player) => busy.includes(player));
}
