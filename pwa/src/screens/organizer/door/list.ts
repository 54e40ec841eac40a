import type { Night } from "../../../event/view";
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
export function doorList(night: Night) {
  const { roster, plan, door = NO_DOOR } = night.snapshot;
  const having = (status: string) =>
    roster.entrants.filter((each) => each.status === status).map(({ id }) => id);
  const byName = (ids: string[]) =>
    ids.sort((a, b) => nameOf(night.names, a).localeCompare(nameOf(night.names, b)));
  const placed = new Set([
    ...night.seats.flatMap(({ sides }) => sides.flat()),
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
    unseated: unseated(night),
  };
}
