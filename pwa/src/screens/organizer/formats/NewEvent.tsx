/** Making an event: one plain question, and then only what that answer needs. */
import { useState } from "preact/hooks";
import { call } from "../../../api/client";
import { go } from "../../../browser/router";
import { Field, Form } from "../../../components/Form";
import { today } from "../../../event/dates";
import { chosenRules, RulesChoice } from "../rules/RulesChoice";
import { Outline } from "./Outline";
import { asksRounds, Count, PlayFields } from "./PlayFields";
import { type Kind, type Play, type Way, WAYS } from "./ways";
import "./formats.css";

export function NewEvent({ path: [name] }: { path: string[] }) {
  const way = WAYS.find((each) => each.name === name);
  if (way) return <Details key={name} way={way} />;
  return (
    <>
      <h2>How do you play?</h2>
      {WAYS.map(({ name: each, label, about, Icon }) => (
        <a key={each} class="button option way" href={`/desk/new/${each}`}>
          <Icon />
          <span>
            <b>{label}</b> <small>{about}</small>
          </span>
        </a>
      ))}
    </>
  );
}

/** At an address that earlier releases gave out. */
export const NewLeague = () => <NewEvent path={["league"]} />;

const USUAL: Record<Kind, { name(): string; rounds: number; entrants: number }> = {
  night: { name: weekdayName, rounds: 8, entrants: 24 },
  tournament: { name: () => "Partners Tournament", rounds: 6, entrants: 12 },
  season: { name: () => "Euchre League", rounds: 10, entrants: 8 },
};

export function weekdayName(): string {
  return `${new Date().toLocaleDateString("en-US", { weekday: "long" })} Euchre`;
}

function Details({ way: { kind, label, play: first } }: { way: Way }) {
  const usual = USUAL[kind];
  const [play, setPlay] = useState<Play>(first);
  const [rounds, setRounds] = useState(usual.rounds);
  const [entrants, setEntrants] = useState(usual.entrants);
  const [rules, setRules] = useState<Record<string, unknown>>();
  const [night, season] = [kind === "night", kind === "season"];
  async function create(values: Record<string, string>) {
    const { name = "", place, contact, starts } = values;
    const weekly = !!values.weekly && !!starts;
    const body = {
      kind,
      play,
      name,
      place,
      contact,
      starts,
      rounds,
      weekly,
      rules: chosenRules(values),
    };
    const { id } = await call("POST", "events", { body });
    go(`/desk/e/${id}/${season ? "teams" : "players"}`, { replace: true });
  }
  return (
    <>
      <h2>{label}</h2>
      <Form submit={`Create the ${kind}`} onSubmit={create}>
        <Field label="Name" name="name" defaultValue={usual.name()} maxLength={60} required />
        <Field label="Place" name="place" maxLength={200} />
        <Field
          label={season ? "First night" : "Starts"}
          hint={season ? "Every week is on this day, at this time." : undefined}
          name="starts"
          type="datetime-local"
          defaultValue={`${today()}T19:00`}
          required={season}
        />
        {night && (
          <label class="check">
            <input type="checkbox" name="weekly" defaultChecked /> Every week, with one lasting code
          </label>
        )}
        <PlayFields
          kind={kind}
          play={play}
          change={(changes) => setPlay({ ...play, ...changes })}
        />
        {asksRounds(play) && (
          <Count
            label={season ? "Weeks" : "Rounds"}
            hint={season ? "Not counting playoffs. You can change it later." : undefined}
            usual={rounds}
            min={1}
            max={season ? 99 : 20}
            set={setRounds}
          />
        )}
        {!season && (
          <Field label="Contact" hint="Shown on the public page." name="contact" maxLength={200} />
        )}
        <RulesChoice preset={night ? "legion" : "league"} chosen={setRules} />
        <Count
          label={`About how many ${night ? "players" : "teams"}`}
          hint="Only for the estimate below."
          usual={entrants}
          min={2}
          max={night ? 400 : 64}
          set={setEntrants}
        />
        <Outline trial={{ kind, play, entrants, rounds, rules }} />
      </Form>
    </>
  );
}
