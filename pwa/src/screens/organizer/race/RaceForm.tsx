import { Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { call } from "../../../api/client";
import type { Schemas } from "../../../api/types";
import { useLoad } from "../../../browser/requests";
import { go } from "../../../browser/router";
import { Field, Form, Labelled } from "../../../components/Form";
import { today } from "../../../event/dates";
import { ordinal } from "../../../scoring/words";
import { centsIn } from "../money/Cup";
import type { AtDesk } from "../props";
import "./race.css";

type Race = Schemas["Race"];

interface Props extends AtDesk {
  changing?: Race;
  /** The race whose rules and prizes a new one starts from. */
  after?: Race;
}

const MAX_PRIZES = 20;
const NIGHTS = { type: "number", inputMode: "numeric", min: 1, max: 999 } as const;

function thisYear(night: string): Race {
  const year = (night || today()).slice(0, 4);
  const scoring = { by: "total", best: null, minimum: 1 } as const;
  return { first: `${year}-01-01`, last: `${year}-12-31`, scoring, prizes_cents: [] };
}

/** It begins the next day, and ends a year later than the last one did. */
function following(race: Race): Race {
  const [first, last] = [new Date(race.last), new Date(race.last)];
  first.setUTCDate(first.getUTCDate() + 1);
  last.setUTCFullYear(last.getUTCFullYear() + 1);
  const written = (date: Date) => date.toISOString().slice(0, 10);
  return { ...race, first: written(first), last: written(last) };
}

function prizesIn(typed: string[]): number[] {
  const cents = typed.map((each) => (each.trim() ? centsIn(each) : 0));
  while (cents[cents.length - 1] === 0) cents.pop();
  return cents;
}

export function RaceForm({ session, view, changing, after }: Props) {
  const start = changing ?? (after ? following(after) : thisYear(view.snapshot.event.starts));
  const [typed, setTyped] = useState({
    first: start.first,
    last: start.last,
    by: start.scoring.by as string,
    best: `${start.scoring.best ?? ""}`,
    minimum: `${start.scoring.minimum}`,
  });
  const [prizes, setPrizes] = useState(
    Array.from({ length: Math.max(3, start.prizes_cents.length) }, (_, at) => {
      const cents = start.prizes_cents[at];
      return cents ? (cents / 100).toFixed(cents % 100 ? 2 : 0) : "";
    }),
  );
  const bound = (name: keyof typeof typed) => ({
    value: typed[name],
    onInput: ({ currentTarget: { value } }: { currentTarget: { value: string } }) =>
      setTyped((old) => ({ ...old, [name]: value })),
  });
  const scoring = {
    by: typed.by as Race["scoring"]["by"],
    best: typed.best ? Number(typed.best) : null,
    minimum: Number(typed.minimum || 1),
  };
  const said = useLoad(
    () =>
      call("POST", "events/{event_id}/race/rule", { params: { event_id: view.id }, body: scoring }),
    [JSON.stringify(scoring)],
  );
  const home = `/desk/e/${view.id}/race`;
  async function save() {
    const { first, last } = typed;
    const body = {
      first,
      last,
      scoring,
      prizes_cents: prizesIn(prizes),
      replaces: changing?.first,
    };
    await session.call("PUT", "race", { body });
    go(`${home}/${first}`, { replace: true });
  }
  return (
    <>
      <h2>{changing ? "Change the" : after ? "Start the next" : "Start a"} season race</h2>
      <Form submit={changing ? "Save the race" : "Start the race"} onSubmit={save}>
        <div class="race-fields race-dates">
          <Field label="First day" type="date" required {...bound("first")} />
          <Field label="Last day" type="date" required {...bound("last")} />
        </div>
        <Labelled label="Rank by">
          {(attributes) => (
            <select {...attributes} {...bound("by")}>
              <option value="total">Total points</option>
              <option value="average">Average points a night</option>
            </select>
          )}
        </Labelled>
        <div class="race-fields">
          <Field label="Best nights" hint="Blank counts all" {...NIGHTS} {...bound("best")} />
          <Field label="Nights to qualify" hint="For a place" {...NIGHTS} {...bound("minimum")} />
        </div>
        <p class="notice" role="status">
          {said.error ?? said.data?.rule ?? "…"}
        </p>
        <fieldset class="stack">
          <legend>Prizes in dollars, if any</legend>
          <div class="race-fields race-prizes">
            {prizes.map((value, at) => (
              <Field
                key={at}
                label={ordinal(at + 1)}
                inputMode="decimal"
                value={value}
                onInput={({ currentTarget: box }) =>
                  setPrizes((old) => old.map((each, index) => (index === at ? box.value : each)))
                }
              />
            ))}
          </div>
          {prizes.length < MAX_PRIZES && (
            <button type="button" class="plain" onClick={() => setPrizes([...prizes, ""])}>
              <Plus /> Add a prize
            </button>
          )}
        </fieldset>
        <p class="quiet">
          Players, and anyone with the public link, see the places. Others' night-by-night scores
          show only if the club's statistics are public.
        </p>
      </Form>
    </>
  );
}
