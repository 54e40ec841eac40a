/** The rules of one event, and changing them from a named round. */
import { useState } from "preact/hooks";
import { call, hrefOf } from "../../../api/client";
import { roundWord } from "../../../api/formats";
import { Refusal } from "../../../api/network";
import type { Schemas } from "../../../api/types";
import { useLoad } from "../../../browser/requests";
import { Waiting } from "../../../components/Feedback";
import { Field, Form, Labelled } from "../../../components/Form";
import { Rulebook } from "../../../components/Rulebook";
import { RuleChanges } from "../../../components/RuleChanges";
import { roundInSentence } from "../../../event/rounds";
import type { EventView } from "../../../event/view";
import { plural } from "../../../scoring/words";
import type { InEvent } from "../../../sync/session";
import type { AtDesk } from "../props";
import type { Settings } from "./draft";
import { Editor } from "./Editor";
import { useOpenEditor } from "./keptDrafts";
import { SetOptions, useRuleSets } from "./RulesChoice";

type Current = Schemas["EventRules"];
/** `startId` is the club's rule set to start from, or empty for the event's own. */
type Editing = { owner: string; startId: string };

export function EventRules({ session, view }: AtDesk) {
  const { sets } = view.snapshot.rules;
  const [editing, setEditing] = useOpenEditor<Editing>(view.id);
  const [changed, setChanged] = useState(false);
  const underWay = Object.keys({ ...view.snapshot.results.games, ...view.snapshot.board?.games });
  const current = useLoad(() => session.call("GET", "rules"), [sets.length, underWay.length]);
  function show(startId?: string, saved = false) {
    setEditing(startId === undefined ? undefined : { owner: view.id + startId, startId });
    setChanged(saved);
    scrollTo(0, 0);
  }
  if (editing && current.data) {
    return (
      <Change
        session={session}
        view={view}
        current={current.data}
        editing={editing}
        startFrom={show}
        close={(saved) => show(undefined, saved)}
      />
    );
  }
  return (
    <div class="column">
      <h2>House rules</h2>
      {changed && (
        <p class="notice" role="status">
          The rules are changed.
          {!view.phoneOnly && " Each phone gets them when it next has a signal."}
        </p>
      )}
      <Waiting on={current}>
        {({ spans, rules }) => (
          <>
            <ul class="card list">
              {spans.map(({ from_round, name, summary }) => (
                <li key={from_round}>
                  <b>{name}</b>
                  {spans.length > 1 && `, ${since(view, from_round).toLowerCase()}`}
                  <small class="quiet">{summary}</small>
                </li>
              ))}
            </ul>
            <button class="main" onClick={() => show("")}>
              Change the rules
            </button>
            {!view.phoneOnly && <Keep key={sets.length} rules={rules} eventId={view.id} />}
          </>
        )}
      </Waiting>
      <RuleChanges view={view} />
      <Rulebook book={sets[sets.length - 1]!.book} />
    </div>
  );
}

function since(view: EventView, round: number): string {
  return !view.weekly && round > view.snapshot.event.rounds
    ? "After the last round"
    : `From ${roundInSentence(view, round)}`;
}

function Keep({ rules, eventId }: { rules: Settings; eventId: string }) {
  const [kept, setKept] = useState<string>();
  async function keep({ name }: Record<string, string>) {
    await call("POST", "rule-sets", { body: { rules: { ...rules, name } } });
    setKept(name);
  }
  return (
    <details class="card house-fold">
      <summary>Keep these rules for next time</summary>
      <div class="stack">
        {kept ? (
          <p role="status">Saved “{kept}” with your club's rules.</p>
        ) : (
          <Form submit="Save with the club's rules" onSubmit={keep}>
            <Field label="Save as" name="name" defaultValue={String(rules.name)} required />
          </Form>
        )}
        <a
          class="button plain"
          href={hrefOf("events/{event_id}/rules/file", { params: { event_id: eventId } })}
          download
        >
          Export a rules file
        </a>
      </div>
    </details>
  );
}

interface Changing extends InEvent {
  current: Current;
  editing: Editing;
  startFrom(id: string): void;
  close(saved: boolean): void;
}

function Change({ session, view, current, editing, startFrom, close }: Changing) {
  const saved = useRuleSets(session).data ?? [];
  const { owner, startId } = editing;
  const start = saved.find(({ id }) => id === startId);
  // Until a round is chosen, the choice moves on as tables begin.
  const [chosen, setChosen] = useState<number>();
  const [hold, setHold] = useState<boolean>();
  // The editor shows the newest rules, so a change that is not due yet keeps its round.
  const newest = current.spans[current.spans.length - 1]!.from_round;
  const round = chosen ?? Math.max(current.first_free_round, newest);
  const later = current.rounds.filter(({ number }) => number >= round);
  const begun = later.reduce((sum, { games_begun }) => sum + games_begun, 0);
  const turn = roundWord(view.format).toLowerCase();

  async function save(rules: Settings) {
    try {
      await session.call("POST", "rules", {
        body: {
          rules,
          from_round: round,
          hold_cards: !!hold,
          bring_forward: round < newest,
        },
      });
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "round_begun")) throw error;
      setHold(false);
      throw new Error(`${error.message} Pick a later ${turn}, or check the box to go ahead.`);
    }
    close(true);
  }
  return (
    <>
      <h2>Change the rules</h2>
      <Labelled label="Start from">
        {(attributes) => (
          <select
            {...attributes}
            value={startId}
            onChange={(event) => startFrom(event.currentTarget.value)}
          >
            <option value="">This event's rules</option>
            <SetOptions sets={saved} />
          </select>
        )}
      </Labelled>
      {newest > current.first_free_round && !startId && (
        <p class="notice">
          These are the rules that you set to apply {since(view, newest).toLowerCase()}. That change
          keeps its {turn} unless you pick another below.
        </p>
      )}
      <Editor
        key={start?.id}
        session={session}
        owner={owner}
        start={start?.rules ?? current.rules}
        format={view.format}
        players={view.snapshot.standings.lines.length}
        submit="Use these rules"
        save={save}
      >
        <Labelled
          label="When they apply"
          hint={`Earlier ${turn}s keep their points. The ranking and the money change for the whole event.`}
        >
          {(attributes) => (
            <select
              {...attributes}
              value={round}
              onChange={(event) => {
                setChosen(Number(event.currentTarget.value));
                setHold(undefined);
              }}
            >
              {current.rounds.map(({ number, games_begun }) => (
                <option key={number} value={number}>
                  {since(view, number) + (games_begun ? " (begun)" : "")}
                </option>
              ))}
            </select>
          )}
        </Labelled>
        {hold !== undefined ? null : begun > 0 ? (
          <p class="notice">
            {plural(begun, "game")} from then on already {begun > 1 ? "have scores" : "has a score"}
            . If you change how games are scored, those kept on a phone stop counting until you rule
            on them. Nothing is scored again for you. Byes take their new points.
          </p>
        ) : (
          current.first_free_round > 1 && (
            <p class="quiet">
              A table with no signal may be further on than the desk knows. If it plays under the
              old rules, its card waits for you under Tables.
            </p>
          )
        )}
        {round < newest && (
          <p class="notice">
            This replaces the change that you set to apply {since(view, newest).toLowerCase()}. All
            of the rules above will apply {since(view, round).toLowerCase()}.
          </p>
        )}
        {hold !== undefined && (
          <label class="check">
            <input
              type="checkbox"
              checked={hold}
              onChange={(event) => setHold(event.currentTarget.checked)}
            />
            Go ahead, and I will rule on those games
          </label>
        )}
      </Editor>
      <button class="plain" onClick={() => close(false)}>
        Cancel
      </button>
    </>
  );
}
