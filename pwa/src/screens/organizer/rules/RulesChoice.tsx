import { useEffect, useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { useLoad } from "../../../browser/requests";
import { Labelled } from "../../../components/Form";
import type { Session } from "../../../sync/session";
import { readsAt } from "./reads";

export type ClubSet = Schemas["ClubRules"];

/** The presets, then the club's own. */
export const useRuleSets = (session?: Session) =>
  useLoad(() => readsAt(session)("GET", "rule-sets"));

export function SetOptions({ sets }: { sets: ClubSet[] }) {
  return sets.map(({ id, name, preset }) => (
    <option key={id} value={id}>
      {preset ? `${name} (preset)` : name}
    </option>
  ));
}

/** Within a `Form`, picks the rules for a new event. `chosenRules` reads the choice back. */
export function RulesChoice({
  preset,
  chosen: tell,
}: {
  preset: "legion" | "league";
  chosen?(rules?: Record<string, unknown>): void;
}) {
  const { data: sets, error, retry } = useRuleSets();
  const [id, setId] = useState<string>(preset);
  const chosen = sets?.find((set) => set.id === id);
  useEffect(() => tell?.(chosen?.rules), [chosen]);
  return (
    <>
      <input
        type="hidden"
        name="rules"
        value={JSON.stringify(chosen && !chosen.preset ? chosen.rules : { extends: id })}
      />
      <Labelled label="Rules" hint="You can change them later, under More, then House rules.">
        {(attributes) => (
          <select {...attributes} value={id} onChange={(event) => setId(event.currentTarget.value)}>
            {sets ? <SetOptions sets={sets} /> : <option value={preset}>The usual rules</option>}
          </select>
        )}
      </Labelled>
      {chosen && <p class="quiet">{chosen.summary}</p>}
      {error && (
        <button type="button" class="plain" onClick={retry}>
          Your club's rules did not load. Try again
        </button>
      )}
    </>
  );
}

export function chosenRules(values: Record<string, string>): Record<string, unknown> {
  return JSON.parse(values.rules ?? "{}");
}
