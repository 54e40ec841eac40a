/** The TV's remote control. */
import { useState } from "preact/hooks";
import { roundWord } from "../../../api/formats";
import type { Schemas } from "../../../api/types";
import { useClock } from "../../../browser/clock";
import { useAction, useLoad } from "../../../browser/requests";
import { Problem, Waiting } from "../../../components/Feedback";
import { ActionButton, Field, Form, Labelled } from "../../../components/Form";
import { roundTitle } from "../../../event/weeks";
import type { InEvent } from "../../../sync/session";
import type { AtDesk } from "../props";
import "./setup.css";

type AtTv = InEvent & { tv: Schemas["TvPart"] };

export function TvSetup({ session, view, desk }: AtDesk) {
  const { tv } = view.snapshot;
  if (!tv) return <p role="status">Loading…</p>;
  return (
    <>
      <Address session={session} view={view} code={desk.code} />
      <RoundClock session={session} view={view} tv={tv} />
      <Showing session={session} view={view} tv={tv} />
    </>
  );
}

function Address({ session, code }: InEvent & { code: string }) {
  const address = useLoad(() => session.call("GET", "tv/address"));
  const [copied, setCopied] = useState("");
  return (
    <section class="card stack">
      <h2>TV</h2>
      <p>Type this in the TV's browser, or on a laptop plugged into it. It needs no sign-in.</p>
      <Waiting on={address}>
        {({ url }) => (
          <>
            <p class="tv-address" data-testid="tv-short">
              {url.slice(0, url.lastIndexOf("/tv/")).replace("https://", "")}
              <span class="nowrap">/tv/{code}</span>
            </p>
            <div class="choices">
              <a class="button" href={url} target="_blank">
                Open the TV
              </a>
              {navigator.clipboard && (
                <ActionButton
                  onClick={() => navigator.clipboard.writeText(url).then(() => setCopied(url))}
                >
                  {copied === url ? "✓ Copied" : "Copy a link"}
                </ActionButton>
              )}
            </div>
            <details>
              <summary>Who can see it</summary>
              <div class="stack">
                <p>
                  Anyone with the public link can watch. The short address shows the join QR until
                  you change the join code. This long one, which the buttons use, shows each new
                  code too. If it has got out, change it.
                </p>
                <p class="tv-address" data-testid="tv-address">
                  {url}
                </p>
                <ActionButton
                  onClick={() => session.call("POST", "tv/address").then(address.retry)}
                >
                  Change the address
                </ActionButton>
              </div>
            </details>
          </>
        )}
      </Waiting>
    </section>
  );
}

const CLOCK_WORDS = { ready: "Ready", running: "Running", paused: "Paused", over: "Time is up" };

function RoundClock({ session, tv }: AtTv) {
  const { state, face } = useClock(session, tv);
  const work = useAction();
  const send = (action: Schemas["TvClock"]["action"]) => () =>
    work.run(() => session.call("POST", "tv/clock", { body: { action } }));
  return (
    <section class="card stack">
      <h2>Round clock</h2>
      <p class="center" data-testid="clock">
        <span class="huge" role="timer">
          {face}
        </span>
        <small role="status">{CLOCK_WORDS[state]}</small>
      </p>
      <div class="tv-buttons">
        <button
          class="main"
          aria-disabled={work.busy}
          onClick={send(state === "running" ? "pause" : "start")}
        >
          {state === "running" ? "Pause" : state === "paused" ? "Carry on" : "Start"}
        </button>
        <button disabled={state === "ready"} onClick={send("reset")}>
          Reset
        </button>
      </div>
      <Problem>{work.error}</Problem>
      <details>
        <summary>Length: {tv.minutes} min</summary>
        <Form
          submit="Set the length"
          onSubmit={({ minutes }) =>
            session.call("PATCH", "tv", { body: { minutes: Number(minutes) } })
          }
        >
          <Field
            label="Minutes"
            hint="From the next start. Leave it empty to follow the house rules."
            name="minutes"
            type="number"
            inputMode="numeric"
            min={1}
            max={180}
          />
        </Form>
      </details>
    </section>
  );
}

function Showing({ session, view, tv }: AtTv) {
  const saving = useAction();
  // What was chosen shows at once, and goes back if the server does not take it.
  const [asked, setAsked] = useState<Schemas["TvSettings"]>({});
  const shown = { ...tv, ...asked };
  async function set(settings: Schemas["TvSettings"]) {
    if (saving.busy) return setAsked({ ...asked });
    setAsked(settings);
    await saving.run(() => session.call("PATCH", "tv", { body: settings }));
    setAsked({});
  }
  const seats = view.pairs ? "Tables" : "Seats";
  const views = {
    both: `${seats} and standings together`,
    turns: "Each in turn, larger",
    seats: `${seats} only`,
    standings: "Standings only",
  };
  const tick = (name: "join_qr" | "clock", words: string) => (
    <label class="check">
      <input
        type="checkbox"
        checked={shown[name]}
        onChange={(event) => set({ [name]: event.currentTarget.checked })}
      />
      {words}
    </label>
  );
  return (
    <section class="card stack" aria-busy={saving.busy}>
      <h2>What it shows</h2>
      {tick("join_qr", "Show the join QR and code")}
      {tick("clock", "Show the round clock")}
      <Labelled label="Layout">
        {(attributes) => (
          <select
            {...attributes}
            value={shown.view}
            onChange={(event) => set({ view: event.currentTarget.value as typeof tv.view })}
          >
            {Object.entries(views).map(([view, words]) => (
              <option key={view} value={view}>
                {words}
              </option>
            ))}
          </select>
        )}
      </Labelled>
      <Labelled
        label={roundWord(view.format)}
        hint="Choose one yourself if paper scores are typed in late."
      >
        {(attributes) => (
          <select
            {...attributes}
            value={shown.round}
            onChange={(event) => set({ round: Number(event.currentTarget.value) })}
          >
            <option value={0}>Follow the scores</option>
            {view.snapshot.plan.rounds.map(({ number }) => (
              <option key={number} value={number}>
                {roundTitle(view, number)}
              </option>
            ))}
          </select>
        )}
      </Labelled>
      <Problem>{saving.error}</Problem>
    </section>
  );
}
