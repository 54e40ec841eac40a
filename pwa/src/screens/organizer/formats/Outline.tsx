import type { Schemas } from "../../../api/types";
import { useLoad } from "../../../browser/requests";
import type { Session } from "../../../sync/session";
import { readsAt } from "../rules/reads";

/** What a format comes to, in the engine's sentence, or why it cannot work. */
export function Outline({ trial, session }: { trial: Schemas["FormatTrial"]; session?: Session }) {
  const { data } = useLoad(async () => {
    const rules = session ? (await session.call("GET", "rules")).rules : trial.rules;
    return readsAt(session)("POST", "formats/preview", { body: { ...trial, rules } });
  }, [JSON.stringify(trial)]);
  return (
    <p class={data?.works === false ? "notice bad" : "card"} role="status" data-testid="outline">
      {data?.sentence ?? "…"}
    </p>
  );
}
