import { useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { ActionButton, Field, Form } from "../../../components/Form";
import { wallClock } from "../../../event/dates";
import type { AtDesk } from "../props";
import { clashWords } from "./clashes";

interface Props extends AtDesk {
  round: number;
  /** Left out, the whole round moves. */
  teams?: string[];
  starts: string;
  moved: boolean;
  done(): void;
}

/** A new date for a match or a round. One that clashes is saved only on a second say-so. */
export function MoveForm({ view, session, round, teams, starts, moved, done }: Props) {
  const [doubt, setDoubt] = useState<Schemas["MovePreview"] & { to: string | null }>();
  const save = (to: string | null) =>
    session.call("PUT", "schedule/dates", { body: { round, teams, starts: to } }).then(done);
  async function move(to: string | null) {
    const body = { round, teams, starts: to };
    const found = await session.call("POST", "schedule/dates/preview", { body });
    if (found.clashes.length) setDoubt({ ...found, to });
    else await save(to);
  }
  return (
    <>
      <div class={doubt ? "" : "stack"} hidden={!!doubt}>
        <Form submit="Save the date" onSubmit={(values) => move(values.starts!)}>
          <Field
            label="New date"
            hint={teams && "The match gets a table that is free that day."}
            name="starts"
            type="datetime-local"
            defaultValue={starts}
            required
          />
        </Form>
        <div class="choices">
          {teams && <ActionButton onClick={() => save("")}>No date yet</ActionButton>}
          {moved && <ActionButton onClick={() => move(null)}>Usual date</ActionButton>}
          <button onClick={done}>Cancel</button>
        </div>
      </div>
      {doubt && (
        <>
          <section class="notice stack" role="alert">
            <h3>Check the date: {doubt.to ? wallClock(doubt.to) : "the usual one"}</h3>
            {doubt.clashes.map((clash, at) => (
              <p key={at}>{clashWords(view, clash)}</p>
            ))}
            {doubt.table && <p>The match would be at Table {doubt.table}.</p>}
          </section>
          <button class="main" onClick={() => setDoubt(undefined)}>
            Pick another date or time
          </button>
          <ActionButton onClick={() => save(doubt.to)}>Save anyway</ActionButton>
        </>
      )}
    </>
  );
}
