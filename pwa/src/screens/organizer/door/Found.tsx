/** What the door's one box finds: names on the list, the club's other people, or a new name. */
import type { Known } from "../../../desk/kept";
import { engine } from "../../../desk/sessions";
import { hasLetters } from "../../../event/search";
import { plainName } from "../../../scoring/words";
import { isPlain, type Listed, readList } from "../lists/names";
import { dueAtTheDoor } from "./money";
import { type AtDoor, comingIn, PersonRow, Row } from "./Row";

interface Props extends AtDoor {
  typed: string;
  club: Known[];
  clear(): void;
  check(listed: Listed): void;
}

export function Found({ typed, club, clear, check, ...at }: Props) {
  const { session, view, list, arrivals } = at;
  const people = new Map([
    ...club
      .filter((each) => !each.banned && !each.erased)
      .map(({ id, name }) => [id, name] as const),
    ...list.all.map(({ id }) => [id, plainName(view.fullNames, id)] as const),
  ]);
  const found = [...people]
    .filter(([, name]) => hasLetters(name, typed))
    .sort(([, a], [, b]) => a.localeCompare(b));
  const known = found.some(([, name]) => hasLetters(typed, name));
  async function add() {
    // The door never waits for the engine. A name that it then refuses goes to Needs you.
    if (!known && engine.state() === "starting" && view.held.link !== "online")
      return arrivals.checkIn({ names: [typed] }).then(clear);
    const listed = await readList(session, { pasted: typed });
    const { players } = listed.preview;
    if (!isPlain(listed) || players.length !== 1) return check(listed);
    await arrivals.checkIn({ names: [players[0]!.typed] });
    clear();
  }
  return (
    <ul class="card list door-list">
      {found.map(([id, name]) => (
        <PersonRow key={id} {...at} id={id} name={name} done={clear} />
      ))}
      <Row
        name={typed}
        arrivals={arrivals}
        slot={{
          words: known ? "Add another" : comingIn(dueAtTheDoor(view)),
          look: found.length ? "plain" : undefined,
          act: add,
        }}
      >
        <small>{known ? "Someone else" : "New name"}</small>
      </Row>
    </ul>
  );
}
