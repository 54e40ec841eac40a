import { Undo2 } from "lucide-preact";
import { ActionButton } from "../../../components/Form";
import { seated } from "../../../event/traits";
import { isolated, plainName } from "../../../scoring/words";
import { Merge, Rename } from "../club/PersonForms";
import { AdvanceToggle } from "../money/Advance";
import { PaidToggle } from "../money/PaidToggle";
import { RefundNote } from "../money/Refunds";
import { Toggle } from "../money/Toggle";
import { seatingAt } from "../seating/places";
import { dueAtTheDoor } from "./money";
import type { AtDoor } from "./Row";

/** One name on the door list. */
export function PlayerSheet({ id, back, ...at }: AtDoor & { id: string; back(): void }) {
  const { session, view, list, arrivals } = at;
  const { all, placed, door } = list;
  const person = { id, name: plainName(view.fullNames, id) };
  const status = all.find((each) => each.id === id)?.status;
  const done = () => session.sync().then(back);
  const params = { person_id: id };
  const setHere = (here: boolean) =>
    here
      ? session.call("POST", "players", { body: { people: [id] } })
      : session.call("DELETE", "players/{person_id}/check-in", { params });
  async function undo() {
    await session.call("PATCH", "ticks", { body: { entrants: [id], buy_in: "owed" } });
    await setHere(false);
    back();
  }
  const remove = () => session.call("DELETE", "players/{person_id}", { params }).then(back);
  const atTheDoor = !placed.has(id) && (status === "playing" || status === "expected");
  const paid = view.snapshot.till?.cash?.paid[id] && !dueAtTheDoor(view, id);
  return (
    <>
      <h2>{isolated(person.name)}</h2>
      {status === "expected" && door.reserved.includes(id) && <p>Signed up, so a seat is held.</p>}
      <div class="choices">
        {atTheDoor && (
          <Toggle on={status === "playing"} set={setHere}>
            Here
          </Toggle>
        )}
        <PaidToggle {...at} entrant={id} />
      </div>
      <AdvanceToggle {...at} entrant={id} />
      {atTheDoor && status === "playing" && !!paid && (
        <ActionButton onClick={undo}>
          <Undo2 /> Undo both
        </ActionButton>
      )}
      {status === "waiting" && (
        <ActionButton
          class="main"
          onClick={() => arrivals.checkIn({ people: [id], lift_cap: true }).then(back)}
        >
          Add a seat{dueAtTheDoor(view, id) > 0 && " and take the buy-in"}
        </ActionButton>
      )}
      {view.pairs ? (
        <a class="button" href={`/desk/e/${view.id}/teams`}>
          Change or withdraw a team
        </a>
      ) : status === "left" && door.banned.includes(id) ? (
        <p>Banned from the club, so they cannot come back in.</p>
      ) : status === "left" ? (
        <a class="button" href={seatingAt(view, "join", id)}>
          Bring them back in
        </a>
      ) : placed.has(id) && seated(view) ? (
        <a class="button" href={seatingAt(view, "leave", id)}>
          Drop from the seating
        </a>
      ) : null}
      {!view.phoneOnly && !view.pairs && (
        <>
          <Rename person={person} knownAs={view.names[id]} done={done} />
          <Merge
            person={person}
            done={done}
            dropLink={(each) =>
              placed.has(each) && seated(view) ? seatingAt(view, "leave", each) : undefined
            }
          />
        </>
      )}
      {status !== "left" && !placed.has(id) && (
        <>
          <RefundNote {...at} entrant={id} />
          <ActionButton class="danger" onClick={remove}>
            Take off the list
          </ActionButton>
        </>
      )}
      <div class="dock">
        <button class="main" onClick={back}>
          Back to the list
        </button>
      </div>
    </>
  );
}
