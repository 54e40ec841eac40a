/** The two ways to begin a night with no server. */
import { useState } from "preact/hooks";
import { go } from "../../../browser/router";
import { Field, Form } from "../../../components/Form";
import { beginNextNight } from "../../../desk/beginning";
import { beginPhoneNight, type PhoneNight } from "../../../desk/phoneOnly";
import { today } from "../../../event/dates";
import { sessionFor } from "../../../sync/session";
import { NightWay } from "../formats/HowItIsPlayed";
import { weekdayName } from "../formats/NewEvent";
import { Count, PlayFields } from "../formats/PlayFields";
import type { Play } from "../formats/ways";
import { readDollars } from "../rules/draft";

const WEEK_MS = 7 * 24 * 3600_000;

const toTheDoor = (id: string) => go(`/desk/e/${id}/players`);

function Starts({ usual }: { usual: string }) {
  return <Field label="Starts" name="starts" type="datetime-local" defaultValue={usual} required />;
}

export function FirstNight() {
  const [play, setPlay] = useState<Play>({});
  const [rounds, setRounds] = useState(8);
  async function begin({ name = "", starts, buy_in = "" }: Record<string, string>) {
    const buy_in_cents = readDollars(buy_in);
    if (buy_in_cents === undefined) throw new Error("Give the buy-in in dollars, such as 5.");
    const rules = { money: { buy_in_cents } };
    toTheDoor(await beginPhoneNight({ kind: "night", name, starts, rounds, play, rules }));
  }
  return (
    <Form submit="Start the night" onSubmit={begin}>
      <Field label="Name" name="name" defaultValue={weekdayName()} maxLength={60} required />
      <Starts usual={`${today()}T19:00`} />
      <NightWay play={play} choose={setPlay} />
      <PlayFields kind="night" play={play} change={(changes) => setPlay({ ...play, ...changes })} />
      <Count label="Rounds" usual={rounds} min={1} max={20} set={setRounds} />
      <Field
        label="Buy-in in $"
        hint="Prizes and the other rules are under More, then House rules."
        name="buy_in"
        inputMode="decimal"
        defaultValue="5"
        required
      />
    </Form>
  );
}

export function NextNight({ last, minor }: { last: PhoneNight; minor: boolean }) {
  const [day = "", time = "19:00"] = last.starts.split("T");
  const next = day < today() ? today() : new Date(Date.parse(day) + WEEK_MS).toISOString();
  const begin = async ({ starts = "" }: Record<string, string>) =>
    toTheDoor(await beginNextNight(sessionFor(last.id), starts));
  return (
    <section class="card stack">
      <h2>The next night</h2>
      <p>It has the regulars and the rules of {last.name}.</p>
      <Form submit="Start the next night" onSubmit={begin} minor={minor}>
        <Starts usual={`${next.slice(0, 10)}T${time}`} />
      </Form>
    </section>
  );
}
