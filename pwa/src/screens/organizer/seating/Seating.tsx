/** Changing who sits where: what can be done, what is in force, and who has not heard yet. */
import { useEffect } from "preact/hooks";
import { useNow } from "../../../browser/clock";
import { useLoad } from "../../../browser/requests";
import { Waiting } from "../../../components/Feedback";
import { nameOf, plural } from "../../../scoring/words";
import { ClosedNotice } from "../door/ClosedNotice";
import type { AtDesk } from "../props";
import { AssignTables } from "./AssignTables";
import { FirstSeats, Moves } from "./Moves";
import { seatingNeeds } from "./needs";
import { type AtSeating, byName, freeIn, isBanned, namesOf, seatingAt, withStatus } from "./places";
import { published } from "./Preview";
import { TASKS } from "./tasks";
import "./seating.css";

const MOST_ROUNDS = 20;
/** A phone that catches up changes no snapshot, so the list of those behind is asked for. */
const ASK_EVERY_MS = 5000;

export function Seating(desk: AtDesk) {
  const { session, view } = desk;
  const [name = "", ...path] = desk.path;
  const beat = Math.floor(useNow(session, ASK_EVERY_MS) / ASK_EVERY_MS);
  const loaded = useLoad(() => session.call("GET", "seating"), [view.snapshot.plan.id, name, beat]);
  const Task = TASKS.get(name);
  return (
    <>
      {!Task && <h2>Seating</h2>}
      <Waiting on={Task && loaded.data ? { ...loaded, error: undefined } : loaded}>
        {(seating) =>
          Task ? (
            <Task key={desk.path.join()} {...desk} path={path} seating={seating} />
          ) : (
            <Overview {...desk} seating={seating} />
          )
        }
      </Waiting>
    </>
  );
}

function Overview(at: AtSeating) {
  const { view, seating } = at;
  const rounds = view.snapshot.plan.rounds.length;
  const tasks: [offered: boolean, label: string, path: string][] = [
    [rounds > 0, "Late arrival", "join"],
    [rounds > 0, "Someone leaves", "leave"],
    [rounds > 0, "Replace a player", "replace"],
    [rounds > 0, "Sit a round out", "sit-out"],
    [
      rounds > 0 && (!view.snapshot.movement || seating.first_round === 1),
      "Swap two seats",
      "swap",
    ],
    [!view.snapshot.movement, "Keep at one table", "pin"],
    [true, "Table out of use", "close"],
    [rounds > 0 && rounds < MOST_ROUNDS, `Add round ${rounds + 1}`, `rounds/${rounds + 1}`],
    [rounds > 1 && seating.first_round <= rounds, "Cut rounds", "rounds"],
    [rounds > 0 && !seating.begun.length, "Shuffle again", "shuffle"],
  ];
  return (
    <>
      <p>
        {plural(withStatus(view, "playing").length, "player")},{" "}
        {rounds ? plural(rounds, "round") : "not seated yet"}.
      </p>
      <ClosedNotice view={view} />
      <Published {...at} />
      {seatingNeeds(at).map(({ text, action, section }) => (
        <div key={section} class="notice stack">
          <p>{text}</p>
          <a class="button" href={`/desk/e/${view.id}/${section}`}>
            {action}
          </a>
        </div>
      ))}
      <Behind {...at} />
      <div class="seating-answers">
        {tasks.map(
          ([offered, label, path]) =>
            offered && (
              <a key={label} class="button" href={seatingAt(view, path)}>
                {label}
              </a>
            ),
        )}
      </div>
      <InForce {...at} />
      <AssignTables {...at} />
    </>
  );
}

function Published({ view, desk }: AtSeating) {
  useEffect(() => () => void (published.value = undefined), []);
  const last = published.value;
  if (last?.event !== view.id) return null;
  const { rounds } = view.snapshot.plan;
  const moves = last.moves.filter(({ round, after }) => after && round <= rounds.length);
  const untold = moves.filter(({ entrant }) => !desk.phones.some((p) => p.person === entrant));
  const people = new Set(untold.map(({ entrant }) => entrant)).size;
  return (
    <>
      <p class="card good" role="status">
        <b>✓ Saved: {last.title}.</b>
      </p>
      <FirstSeats view={view} moves={moves} people={last.joining} />
      {people > 0 && (
        <details>
          <summary>Tell {plural(people, "player")} with no phone</summary>
          <div class="stack">
            <Moves view={view} moves={untold} />
            <a class="button plain" href={`/desk/e/${view.id}/print`}>
              Print the new seating
            </a>
          </div>
        </details>
      )}
    </>
  );
}

function Behind({ view, desk, seating: { behind } }: AtSeating) {
  const { closing, movement } = view.snapshot;
  if (!view.games.length || !desk.phones.length || closing || movement) return null;
  const from = (round?: number) => {
    const people = behind.filter(({ rounds }) => rounds[0] === round).map(({ person }) => person);
    return namesOf(view, byName(view, [...new Set(people)]));
  };
  const wrong = view.snapshot.plan.rounds.map(({ number }) => number).filter(from);
  return (
    <section class={wrong.length ? "notice stack" : "stack"} data-testid="behind">
      {behind.length ? (
        <h3>{plural(behind.length, "phone")} with an old seating</h3>
      ) : (
        <p class="good">✓ Every phone has this seating.</p>
      )}
      {wrong.map((round) => (
        <p key={round}>
          Tell before round {round}: <b>{from(round)}</b>.
        </p>
      ))}
      {from() && <p class="quiet">Their own games are unchanged: {from()}.</p>}
    </section>
  );
}

/** What every later change keeps to, each with the way to take it back. */
function InForce(at: AtSeating) {
  const { view, seating } = at;
  const name = (id: string) => nameOf(view.names, id);
  const left = withStatus(view, "left");
  const lines = [
    ...left
      .filter((id) => !isBanned(view, id))
      .map((id) => [`${name(id)} has left`, "Bring back", `join/${id}`]),
    ...seating.sitting_out
      .filter(({ player, round }) => round >= seating.first_round - 1 && !left.includes(player))
      .map(({ player, round }) => [
        `${name(player)} sits out round ${round}`,
        "Take back",
        `sit-in/${player}/${round}`,
      ]),
    ...seating.swaps
      .filter(({ round, players }) => players.every((id) => freeIn(at, round).includes(id)))
      .map(({ round, players }) => [
        `${namesOf(view, players)} swapped seats in round ${round}`,
        "Swap back",
        `swap/${round}/${players.join("/")}`,
      ]),
    ...Object.entries(seating.pinned).map(([id, table]) => [
      `${name(id)} stays at table ${table}`,
      "Let move",
      `pin/${id}/free`,
    ]),
    ...seating.closed_tables.map((table) => [
      `Table ${table} is out of use`,
      "Use again",
      `open/${table}`,
    ]),
  ];
  return lines.length ? (
    <ul class="card list">
      {lines.map(([text, action, path]) => (
        <li key={path} class="seating-wish">
          {text}
          <a class="button plain" href={seatingAt(view, path!)} aria-label={`${action}: ${text}`}>
            {action}
          </a>
        </li>
      ))}
    </ul>
  ) : null;
}
