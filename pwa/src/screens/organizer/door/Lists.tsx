/** The names on the door list. A row stays where it is until the screen is opened again. */
import type { ComponentChildren } from "preact";
import { call } from "../../../api/client";
import type { Schemas } from "../../../api/types";
import { useLoad } from "../../../browser/requests";
import { Waiting } from "../../../components/Feedback";
import { ActionButton } from "../../../components/Form";
import { nameOf } from "../../../scoring/words";
import { PaidToggle } from "../money/PaidToggle";
import type { AtDesk } from "../props";
import { doorList } from "./list";
import { Search, useSearch } from "./Search";
import { useEverListed, useSteadyRow } from "./steady";

const MARKS = { playing: "✓ Here", expected: "Expected", waiting: "Waiting", left: "Left" };
type Status = keyof typeof MARKS;

interface Props extends AtDesk {
  open(player: string): void;
  checkedIn(players: Schemas["Player"][]): void;
}

export function Lists({ open, checkedIn, ...at }: Props) {
  const { session, view } = at;
  const list = doorList(view);
  const { all, unseated, door } = list;
  const search = useSearch();
  useSteadyRow(".door-row");
  const statuses = new Map(all.map(({ id, status }) => [id, status]));
  const expected = useEverListed(list.expected);
  const waiting = useEverListed(list.waiting);
  const above = list.playing.filter((id) => expected.includes(id) || waiting.includes(id));
  const here = useEverListed(list.playing.filter((id) => !above.includes(id)));
  const left = useEverListed(list.left);
  const noted = useEverListed([...list.waiting, ...list.expected.filter((id) => note(id))]);
  const letIn = (id: string, lift_cap = false) =>
    session.call("POST", "players", { body: { people: [id], lift_cap } }).then(checkedIn);

  function note(id: string) {
    const status = statuses.get(id);
    if (door.banned.includes(id)) return "Banned";
    if (status === "expected") return door.reserved.includes(id) && "Seat held";
    if (status === "waiting") return `Number ${list.waiting.indexOf(id) + 1}`;
    return status === "left" ? "Left" : unseated.includes(id) && "No seat yet";
  }
  function group(
    title: string,
    status: Status,
    ids: string[],
    control: (id: string) => ComponentChildren,
  ) {
    // A row that has moved on keeps a blank line where its note was, and so keeps its height.
    const remark = (id: string) =>
      statuses.get(id) === status ? note(id) : noted.includes(id) && "\u00a0";
    const shown = ids.filter((id) => statuses.has(id) && search.finds(nameOf(view.names, id)));
    return (
      shown.length > 0 && (
        <section class="stack" aria-label={title}>
          <h3>
            {title} ({list[status].length})
          </h3>
          <ul class="card list door-list">
            {shown.map((id) => (
              <li key={id} class="door-row">
                <button class="door-name" onClick={() => open(id)}>
                  <span>{nameOf(view.names, id)}</span>{" "}
                  <small>{status === "playing" || status === "left" ? note(id) : remark(id)}</small>
                </button>
                {control(id)}
              </li>
            ))}
          </ul>
          {status === "playing" && above.length > 0 && (
            <p class="quiet">And {above.length} just checked in, above.</p>
          )}
        </section>
      )
    );
  }
  const paid = (id: string) => <PaidToggle {...at} entrant={id} />;
  // Paid keeps a place of its own, so that a repeated tap on the button cannot land on it.
  const arrival = (words: string, from: Status) => (id: string) => (
    <div class="door-controls">
      <div class={statuses.get(id) === "playing" ? "door-paid" : "door-paid unarrived"}>
        {paid(id)}
      </div>
      <LetIn
        words={words}
        name={nameOf(view.names, id)}
        now={statuses.get(id) === from ? undefined : statuses.get(id)}
        letIn={() => letIn(id, from === "waiting")}
      />
    </div>
  );
  return (
    <>
      {all.length > 12 && <Search {...search} />}
      {group("Expected", "expected", expected, arrival("Tick in", "expected"))}
      {group("Waiting list", "waiting", waiting, arrival("Add a seat", "waiting"))}
      {group("Here", "playing", here, paid)}
      {group("Left", "left", left, paid)}
      {all.length > 0 && <p class="quiet">Tap a name to rename, merge or take it off.</p>}
      <Regulars statuses={statuses} letIn={letIn} finds={search.finds} />
    </>
  );
}

interface LetInProps {
  words: string;
  name: string;
  /** What has become of them, once the button has nothing left to do. */
  now?: Status;
  letIn(): Promise<unknown>;
}

function LetIn({ words, name, now, letIn }: LetInProps) {
  return now ? (
    <b class={`door-slot ${now === "playing" ? "good" : "warn"}`}>{MARKS[now]}</b>
  ) : (
    <ActionButton class="door-slot" onClick={letIn}>
      {words} <span class="unseen">{name}</span>
    </ActionButton>
  );
}

interface RegularsProps {
  statuses: Map<string, Status>;
  letIn(id: string): Promise<unknown>;
  finds(name: string): boolean;
}

function Regulars({ statuses, letIn, finds }: RegularsProps) {
  const people = useLoad(() => call("GET", "people"), [statuses.size]);
  const regulars = (people.data ?? []).filter((p) => p.events && !p.banned && !p.erased);
  const others = useEverListed(regulars.map(({ id }) => id).filter((id) => !statuses.has(id)));
  if (!others.length && !people.error) return null;
  return (
    <details class="card door-fold">
      <summary>The club's other regulars</summary>
      <Waiting on={people}>
        {() => (
          <ul class="list door-list">
            {regulars
              .filter(({ id, name }) => others.includes(id) && finds(name))
              .map(({ id, name }) => (
                <li key={id} class="door-row">
                  <span class="door-name">{name}</span>
                  <LetIn
                    words="Tick in"
                    name={name}
                    now={statuses.get(id)}
                    letIn={() => letIn(id)}
                  />
                </li>
              ))}
          </ul>
        )}
      </Waiting>
    </details>
  );
}
