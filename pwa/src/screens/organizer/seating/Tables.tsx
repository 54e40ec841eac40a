/** Changes to the tables: keeping a player at one, and taking one out of use. */
import { nameOf } from "../../../scoring/words";
import { Answers, Asking, People } from "./Asking";
import { type AtSeating, seatingAt, withStatus } from "./places";
import { Preview } from "./Preview";

/** The tables that the night uses or, before it is seated, will use. */
function Tables({ view, seating, then }: AtSeating & { then: string }) {
  const closed = seating.closed_tables;
  const entered = withStatus(view, "playing", "expected").length;
  const needed = view.games.length ? 0 : Math.max(1, Math.ceil(entered / 4)) + closed.length;
  const length = Math.max(needed, ...view.games.map(({ table }) => table!));
  const answers = Array.from({ length }, (_, at) => at + 1)
    .filter((table) => !closed.includes(table))
    .map((table) => ({ label: `Table ${table}`, href: `${then}/${table}` }));
  return <Answers answers={answers} />;
}

export function Pin(at: AtSeating) {
  const { view } = at;
  const [player, table] = at.path;
  const then = seatingAt(view, "pin", ...at.path);
  if (!player) {
    return (
      <Asking view={view} question="Who stays at one table?">
        <People view={view} among={withStatus(view, "playing", "expected")} then={then} />
      </Asking>
    );
  }
  const name = nameOf(view.names, player);
  if (table) {
    const title = Number(table) ? `${name} stays at table ${table}` : `${name} moves as others do`;
    return <Preview {...at} title={title} change={{ pin: { [player]: Number(table) || null } }} />;
  }
  return (
    <Asking view={view} question={`Which table does ${name} stay at?`}>
      <Tables {...at} then={then} />
    </Asking>
  );
}

export function Close(at: AtSeating) {
  const table = Number(at.path[0]);
  return table ? (
    <Preview {...at} title={`Table ${table} is out of use`} change={{ close_tables: [table] }} />
  ) : (
    <Asking view={at.view} question="Which table is out of use?">
      <Tables {...at} then={seatingAt(at.view, "close")} />
    </Asking>
  );
}

export function Open(at: AtSeating) {
  const table = Number(at.path[0]);
  const title = `Table ${table} is back in use`;
  return <Preview {...at} title={title} change={{ open_tables: [table] }} />;
}
