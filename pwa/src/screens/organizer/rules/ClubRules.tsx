/** The club's saved rule sets. */
import { useState } from "preact/hooks";
import { call, hrefOf } from "../../../api/client";
import { useAction } from "../../../browser/requests";
import { Problem, Waiting } from "../../../components/Feedback";
import { ActionButton, Field } from "../../../components/Form";
import type { InClub } from "../props";
import type { Settings } from "./draft";
import { Editor } from "./Editor";
import { useOpenEditor } from "./keptDrafts";
import { type ClubSet, useRuleSets } from "./RulesChoice";

interface Editing {
  title: string;
  rules: Settings;
  /** The saved set that it replaces. */
  id?: string;
}

const MOST_NAME = 80;

export function ClubRules(_: InClub) {
  const sets = useRuleSets();
  const [editing, setEditing] = useOpenEditor<Editing & { owner: string }>("club");
  const [done, setDone] = useState<string>();
  function show(next?: Editing, message?: string) {
    setEditing(next && { ...next, owner: next.id ?? next.title });
    setDone(message);
    scrollTo(0, 0);
    if (message) sets.retry();
  }
  if (editing) {
    const { title, rules, id, owner } = editing;
    const save = async (edited: Settings) => {
      const body = { rules: edited };
      const { name } = id
        ? await call("PUT", "rule-sets/{set_id}", { params: { set_id: id }, body })
        : await call("POST", "rule-sets", { body });
      show(undefined, `Saved “${name}”. Pick it when you make a night or a season.`);
    };
    return (
      <>
        <h2>{title}</h2>
        {id && <p class="quiet">Events that began from these rules keep their own copy.</p>}
        <Editor owner={owner} start={rules} submit="Save the rules" save={save} />
        <button class="plain" onClick={() => show()}>
          Cancel
        </button>
      </>
    );
  }

  /** A copy needs a name of its own. */
  function fresh(title: string, rules: Settings): Editing {
    const taken = (name: string) => sets.data?.some((set) => set.name === name);
    let name = String(rules.name);
    for (let copy = 2; taken(name); copy++) {
      name = `${String(rules.name).slice(0, MOST_NAME - 4)} ${copy}`;
    }
    return { title, rules: { ...rules, name } };
  }
  const card = (set: ClubSet) => (
    <SetCard
      key={set.id}
      set={set}
      edit={() => show({ title: `Edit ${set.name}`, rules: set.rules, id: set.id })}
      copy={() => show(fresh(`New rules, from ${set.name}`, set.rules))}
      deleted={() => show(undefined, `Deleted “${set.name}”.`)}
    />
  );
  return (
    <>
      <h2>Your club's rules</h2>
      {done && (
        <p class="notice" role="status">
          {done}
        </p>
      )}
      <Waiting on={sets}>
        {(all) => (
          <>
            {all.every(({ preset }) => preset) && (
              <p>None saved yet. Start from a preset and change what your club does differently.</p>
            )}
            {all.filter(({ preset }) => !preset).map(card)}
            <h2>Presets</h2>
            {all.filter(({ preset }) => preset).map(card)}
            <Import opened={(file, rules) => show(fresh(`Check and save ${file}`, rules))} />
          </>
        )}
      </Waiting>
    </>
  );
}

function SetCard(props: { set: ClubSet; edit(): void; copy(): void; deleted(): void }) {
  const { set, edit, copy, deleted } = props;
  const [deleting, setDeleting] = useState(false);
  return (
    <section class="card stack" data-testid="rule-set">
      <h3>{set.name}</h3>
      <p class="quiet">{set.summary}</p>
      {deleting ? (
        <>
          <p>Delete these rules? Events that use them keep their own copy.</p>
          <div class="choices">
            <ActionButton
              class="danger"
              onClick={() =>
                call("DELETE", "rule-sets/{set_id}", { params: { set_id: set.id } }).then(deleted)
              }
            >
              Yes, delete
            </ActionButton>
            <button onClick={() => setDeleting(false)}>Keep</button>
          </div>
        </>
      ) : (
        <>
          <button onClick={set.preset ? copy : edit}>
            {set.preset ? "Start from these" : "Edit or rename"}
          </button>
          <div class="choices">
            {!set.preset && <button onClick={copy}>Copy</button>}
            <a
              class="button"
              href={hrefOf("rule-sets/{set_id}/file", { params: { set_id: set.id } })}
              download
            >
              Export
            </a>
            {!set.preset && <button onClick={() => setDeleting(true)}>Delete</button>}
          </div>
        </>
      )}
    </section>
  );
}

function Import({ opened }: { opened(file: string, rules: Settings): void }) {
  const action = useAction();
  async function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    await action.run(async () => {
      opened(file.name, (await call("POST", "rules/read", { form: { file } })).rules);
    });
    // The same file, once put right, can then be chosen again.
    input.value = "";
  }
  return (
    <>
      <Field
        label="Import a rules file"
        hint="A .toml file exported from Upcard. You check it before it is saved."
        type="file"
        onChange={(event) => open(event.currentTarget)}
      />
      <Problem>{action.error}</Problem>
    </>
  );
}
