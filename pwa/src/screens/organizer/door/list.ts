import type { EventView } from "../../../event/view";
import { nameOf } from "../../../scoring/words";
import { unseated } from "../seating/places";

const NO_DOOR = {
  cap: 36,
  seats_left: 0,
  sign_ups: false,
  walk_ins: false,
  reserved: [] as string[],
  banned: [] as string[],
  revoked: [],
};

/** A night's people by status. The waiting list is in its order, and the rest by name. */
export function doorList(view: EventView) {
  const { roster, plan, door = NO_DOOR } = view.snapshot;
  const having = (status: string) =>
    roster.entrants.filter((each) => each.status === status).map(({ id }) => id);
  const byName = (ids: string[]) =>
    ids.sort((a, b) => nameOf(view.names, a).localeCompare(nameOf(view.names, b)));
  const placed = new Set([
    ...view.games.flatMap(({ sides }) => sides.flat()),
    ...plan.rounds.flatMap(({ byes }) => byes ?? []),
  ]);
  const seated = plan.rounds.length > 0;
  const playing = byName(having("playing"));
  return {
    door,
    seated,
    placed,
    playing,
    all: roster.entrants,
    expected: byName(having("expected")),
    waiting: having("waiting"),
    left: byName(having("left")),
    // A night imported from players' own points seats nobody, and is over.
    unseated: view.snapshot.event.closed_at && !view.games.length ? [] : unseated(view),
  };
}

export type DoorList = ReturnType<typeof doorList>;
