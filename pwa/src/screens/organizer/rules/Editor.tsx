/** The rules editor. The server says what to ask, so a new setting needs no change here. */
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Format, Schemas } from "../../../api/types";
import { useLoad } from "../../../browser/requests";
import { Waiting } from "../../../components/Feedback";
import { Form } from "../../../components/Form";
import type { Session } from "../../../sync/session";
import { applies, draftOf, edited, rulesOf, same, type Settings } from "./draft";
import { Example, type Trial, usePreview } from "./Example";
import { keepDraft, keptDraft } from "./keptDrafts";
import { readsAt } from "./reads";
import "./rules.css";
import { SettingField } from "./SettingField";

type Group = Schemas["RuleGroup"];

interface Props {
  /** Every setting. It is read once: give the editor a new `key` to start again. */
  start: Settings;
  /** The id of the event or rule set, under which an unsaved draft is kept. */
  owner: string;
  /** Of the event whose rules these are. */
  session?: Session;
  format?: Format;
  /** The size of the field in the example. */
  players?: number;
  submit: string;
  save(rules: Settings): Promise<unknown>;
  /** Goes just above the button. */
  children?: ComponentChildren;
}

export function Editor(props: Props) {
  const form = useLoad(() => readsAt(props.session)("GET", "rules/form"));
  return <Waiting on={form}>{(groups) => <Questions {...props} groups={groups} />}</Waiting>;
}

function Questions({
  groups,
  format,
  players,
  submit,
  save,
  ...props
}: Props & { groups: Group[] }) {
  const settings = groups.flatMap((group) => group.settings);
  const [start] = useState(props.start);
  const [first] = useState(() => draftOf(settings, start));
  const [draft, setDraft] = useState(() => keptDraft(props.owner, first) ?? first);
  const [resumed, setResumed] = useState(draft !== first);
  useEffect(() => keepDraft(props.owner, first, draft), [draft]);
  function discard() {
    setDraft(first);
    setResumed(false);
  }
  const kind = format?.name;
  const [sample, setSample] = useState({
    players: String(players || (format?.entrants === "pairs" ? 8 : 36)),
    cup: "0",
  });
  const { rules, problem: unreadable } = rulesOf(settings, draft, start, kind);
  const call = readsAt(props.session);
  const preview = (body: Trial) => call("POST", "rules/preview", { body });
  const live = usePreview(preview, unreadable ? undefined : rules, sample, kind);
  const problem = unreadable ?? live.problem;
  const root = useRef<HTMLDivElement>(null);

  async function send() {
    const fault = unreadable ?? (await preview({ rules })).problem;
    if (!fault) return save(rules);
    const field = root.current?.querySelector(`[data-setting="${fault.setting}"]`);
    field?.closest("details")?.setAttribute("open", "");
    throw new Error(fault.message);
  }
  const fields = (group: Group) =>
    group.settings
      .filter((each) => applies(each, settings, draft, kind))
      .map((setting) => (
        <SettingField
          key={setting.key}
          setting={setting}
          value={draft[setting.key]!}
          set={(value) => setDraft((now) => edited(now, first, setting.key, value))}
          problem={problem?.setting === setting.key ? problem.message : undefined}
        />
      ));
  function note(group: Group) {
    const keys = group.settings.map(({ key }) => key);
    if (problem && keys.includes(problem.setting)) return <small class="bad">Needs fixing</small>;
    const changed = keys.filter((key) => !same(draft[key], first[key])).length;
    return changed > 0 && <small class="quiet">{changed} changed</small>;
  }
  const [common, ...folded] = groups as [Group, ...Group[]];
  return (
    <Form submit={submit} onSubmit={send}>
      {resumed && (
        <div class="notice row">
          <p>These are your changes from before. They are not saved yet.</p>
          <button type="button" onClick={discard}>
            Discard them
          </button>
        </div>
      )}
      <div class="house-editor" ref={root} onKeyDown={stayOnEnter}>
        <section class="card stack">
          <h3>{common.title}</h3>
          {fields(common)}
        </section>
        <div class="stack">
          {folded.map((group) => {
            const shown = fields(group);
            return (
              shown.length > 0 && (
                <details key={group.title} class="card house-fold">
                  <summary>
                    {group.title} {note(group)}
                  </summary>
                  <div class="stack">{shown}</div>
                </details>
              )
            );
          })}
        </div>
        <section class="card stack house-example">
          <h3>For example</h3>
          {problem && <p class="warn">The example waits on this: {problem.message}</p>}
          {live.error && (
            <>
              <p class="warn">The example is behind. {live.error}</p>
              <button type="button" onClick={live.retry}>
                Try again
              </button>
            </>
          )}
          {live.example ? (
            <>
              <Example
                example={live.example}
                sample={sample}
                setSample={setSample}
                money={!!draft["money.enabled"]}
                format={format}
              />
              <details>
                <summary>The rules page that players will read</summary>
                {live.example.book.map(({ title, lines }) => (
                  <div key={title} class="house-page">
                    <h4>{title}</h4>
                    <p>{lines.join(" ")}</p>
                  </div>
                ))}
              </details>
            </>
          ) : (
            !live.error && <p role="status">Loading…</p>
          )}
        </section>
      </div>
      {props.children}
    </Form>
  );
}

/** Enter is how a phone's keyboard is put away, and must not change the rules of a night. */
function stayOnEnter(event: KeyboardEvent) {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
}
