/** Who is where in the seating in force, and how far their games have got. */
import type { Schemas } from "../../../api/types";
import type { Night, Seat } from "../../../event/view";
import { parseKey } from "../../../scoring/game";
import { listed, nameOf } from "../../../scoring/words";
import { standingOf } from "../games/rulings";
import type { AtDesk } from "../props";

export type SeatingChange = Schemas["SeatingChange"];

/** What each of the seating's screens is given. `path` starts after the screen's own name. */
export type AtSeating = AtDesk & { seating: Schemas["SeatingDesk"] };

export const seatingAt = (night: Night, ...path: (string | number)[]) =>
  [`/desk/e/${night.id}/seating`, ...path].join("/");

export const namesOf = (night: Night, ids: string[]) =>
  listed(ids.map((id) => nameOf(night.names, id)));

export const byName = (night: Night, ids: string[]) =>
  [...ids].sort((a, b) => nameOf(night.names, a).localeCompare(nameOf(night.names, b)));

export const withStatus = (night: Night, ...statuses: string[]) =>
  night.snapshot.roster.entrants.filter((e) => statuses.includes(e.status)).map(({ id }) => id);

export const isBanned = (night: Night, player: string) =>
  !!night.snapshot.door?.banned.includes(player);

export const gamesOf = (night: Night, player: string) =>
  night.seats.filter(({ sides }) => sides.flat().includes(player));

export const everyoneIn = ({ fixtures, byes = [] }: Schemas["Round"]) => [
  ...fixtures.flatMap(({ sides }) => sides.flat()),
  ...byes,
];

/** Whoever has been seated and has not left has a place in the last round. */
export function unseated(night: Night): string[] {
  const { rounds } = night.snapshot.plan;
  const placed = rounds.slice(-1).flatMap(everyoneIn);
  const playing = withStatus(night, "playing").filter((id) => !isBanned(night, id));
  return rounds.length ? playing.filter((id) => !placed.includes(id)) : [];
}

export const busyIn = ({ seating }: AtSeating, round: number) =>
  seating.begun.map(parseKey).flatMap((game) => (game.round === round ? game.sides.flat() : []));

/** Those in a round who can still be moved. */
export function freeIn(at: AtSeating, round: number): string[] {
  const busy = busyIn(at, round);
  const placed = at.night.snapshot.plan.rounds.slice(round - 1, round).flatMap(everyoneIn);
  return placed.filter((id) => !busy.includes(id));
}

/** The keys of the games that have begun, as the server has them. */
export function begunGames({ snapshot: { begun, board, results } }: Night): string[] {
  // A snapshot that an older version of the app saved has no such list until the next sync.
  return begun?.games ?? Object.keys({ ...results.games, ...board?.games });
}

/** Whether the game is under way, or has a result or ruling of any kind. */
export function hasBegun(at: AtDesk, key: string): boolean {
  return begunGames(at.night).includes(key) || standingOf(at, key).over;
}

/** Games outside the seating in force that count or are being played, as from an old seating. */
export function unplanned({ night, review }: AtDesk): Seat[] {
  const { results, board } = night.snapshot;
  const playing = Object.entries(board?.games ?? {}).filter(([key]) =>
    begunGames(night).includes(key),
  );
  const counted = Object.entries(results.games).filter(([, each]) => each.points && !each.held);
  return [...playing, ...counted]
    .filter(([key]) => !night.seats.some((seat) => seat.key === key))
    .map(([key]) => ({ ...parseKey(key), key, table: review.games[key]?.table ?? undefined }));
}

/** Those of a game's players who are in one of the `others` at the same time. */
export function busyElsewhere(seat: Seat, others: Seat[]): string[] {
  const busy = others
    .filter((o) => o.key !== seat.key && o.round === seat.round && o.number === seat.number)
    .flatMap(({ sides }) => sides.flat());
  return seat.sides.flat().filter((player) => busy.includes(player));
}
