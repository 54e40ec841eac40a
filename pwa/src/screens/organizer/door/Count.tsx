/** The foot of the door: the count, the cash and the next step, always in view. */
import { ActionButton } from "../../../components/Form";
import { listed, plural, withFullStop } from "../../../scoring/words";
import { tillOf } from "../money/props";
import { AssignTables } from "../seating/AssignTables";
import { seatingAt } from "../seating/places";
import { owing, price } from "./money";
import type { AtDoor } from "./Row";

export function Count(at: AtDoor) {
  const { view, list, arrivals } = at;
  const { playing, waiting, unseated } = list;
  const till = tillOf(view);
  const owe = Object.keys(owing(view)).length;
  const alone = view.pairs && playing.filter((id) => view.members(id).length < 2).length;
  const figures = [
    alone && `${alone} with no partner`,
    till?.buy_in_cents && `${price(till.cash.payments_cents - till.cash.refunded_cents)} taken`,
    owe && `${owe} ${owe > 1 ? "owe" : "owes"}`,
    waiting.length ? `${waiting.length} waiting` : !list.door.seats_left && "full",
  ];
  const failures = [...arrivals.failures];
  return (
    <div class="dock">
      {failures.length > 0 && (
        <p class="notice bad door-failure" role="alert">
          Not saved: {withFullStop(listed(failures.map(([name]) => name)))}{" "}
          {failures[failures.length - 1]![1]}
        </p>
      )}
      <p role="status" class={arrivals.news ? undefined : "unseen"}>
        {arrivals.news}
      </p>
      <p role="status" data-testid="count">
        <b>{playing.flatMap((id) => view.members(id)).length} here</b>
        {figures.map((each) => (each ? ` · ${each}` : ""))}
      </p>
      {unseated.length > 1 && !view.snapshot.closing && (
        <a class="button main" href={seatingAt(view, "again")}>
          Seat {plural(unseated.length, "late arrival")}
        </a>
      )}
      {list.all.length > (view.pairs ? 1 : 2) && <AssignTables {...at} />}
    </div>
  );
}

export function RoomForAll({ session, view, list: { playing, expected, waiting, door } }: AtDoor) {
  const held = expected.filter((id) => door.reserved.includes(id));
  const seats = [...playing, ...held, ...waiting].flatMap((id) => view.members(id)).length;
  const cap = Math.max(seats, door.cap + 1);
  return waiting.length ? (
    <ActionButton onClick={() => session.call("PATCH", "", { body: { cap } })}>
      Raise the maximum to {cap} for the {waiting.length} waiting
    </ActionButton>
  ) : null;
}
