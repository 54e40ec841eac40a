import { ActionButton } from "../../../components/Form";
import { plainName } from "../../../scoring/words";
import { Merge, Rename } from "../club/PersonForms";
import { RefundNote } from "../money/Refunds";
import type { AtDesk } from "../props";
import { doorList } from "./list";

/** One name on the door list. */
export function PlayerSheet({ id, back, ...at }: AtDesk & { id: string; back(): void }) {
  const { session, view } = at;
  const { all, placed, door } = doorList(view);
  const person = { id, name: plainName(view.names, id) };
  const status = all.find((each) => each.id === id)?.status;
  const seating = `/desk/e/${view.id}/seating`;
  const done = () => session.sync().then(back);
  const params = { person_id: id };
  const checkOut = () =>
    session.call("DELETE", "players/{person_id}/check-in", { params }).then(back);
  const remove = () => session.call("DELETE", "players/{person_id}", { params }).then(back);
  return (
    <>
      <h2>{person.name}</h2>
      {status === "left" && door.banned.includes(id) ? (
        <p>Banned from the club, so they cannot come back in.</p>
      ) : status === "left" ? (
        <a class="button" href={`${seating}/join/${id}`}>
          Bring them back in
        </a>
      ) : placed.has(id) ? (
        <a class="button" href={`${seating}/leave/${id}`}>
          Drop from the seating
        </a>
      ) : (
        <>
          {status === "playing" && <ActionButton onClick={checkOut}>Not here yet</ActionButton>}
          <RefundNote {...at} entrant={id} />
          <ActionButton class="danger" onClick={remove}>
            Take off the list
          </ActionButton>
        </>
      )}
      <Rename person={person} done={done} />
      <Merge
        person={person}
        done={done}
        dropLink={(each) => (placed.has(each) ? `${seating}/leave/${each}` : undefined)}
      />
      <button class="plain" onClick={back}>
        Back to the list
      </button>
    </>
  );
}
