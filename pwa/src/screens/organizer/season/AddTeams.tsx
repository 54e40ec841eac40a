/** One team typed in, or a whole list that is previewed first. */
import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { Field, Form, Labelled } from "../../../components/Form";
import { nameOf } from "../../../scoring/words";
import { type Columns, TeamsPreview } from "../lists/TeamsPreview";
import type { AtDesk } from "../props";
import { partsOf } from "./parts";
import { TeamFields, typedTeam } from "./TeamFields";

export function AddTeams(at: AtDesk) {
  const { session, view } = at;
  const { bench, playing } = partsOf(at);
  const busy = playing.flatMap((team) => view.members(team));
  async function add(values: Record<string, string>, form: HTMLFormElement) {
    await session.call("POST", "teams", { body: { teams: [typedTeam(values)] } });
    form.reset();
    form.querySelector("input")?.focus();
  }
  return (
    <>
      <section class="card stack">
        <h2>Add a team</h2>
        <Form submit="Add the team" onSubmit={add}>
          <TeamFields />
        </Form>
        <datalist id="club-people">
          {bench.people
            .filter((id) => !busy.includes(id))
            .map((id) => (
              <option key={id} value={nameOf(view.names, id)} />
            ))}
        </datalist>
      </section>
      <ImportTeams {...at} />
    </>
  );
}

function ImportTeams({ session }: AtDesk) {
  const [found, setFound] = useState<Pick<ComponentProps<typeof TeamsPreview>, "first" | "read">>();
  async function preview({ pasted = "" }: Record<string, string>, form: HTMLFormElement) {
    const file = form.querySelector<HTMLInputElement>("[type=file]")?.files?.[0];
    if (!file && !pasted.trim()) throw new Error("Paste a list, or choose a file.");
    const list = new File([file ?? pasted], "teams");
    const read = ({ first, second, team }: Columns) =>
      session.call("POST", "teams/preview", { form: { file: list, first, second, team } });
    setFound({ first: await read({}), read });
  }
  const [imports, setImports] = useState(0);
  async function add(teams: Schemas["NewTeam"][]) {
    await session.call("POST", "teams", { body: { teams } });
    setFound(undefined);
    setImports(imports + 1);
    scrollTo(0, 0);
  }
  return (
    <section class="card stack">
      <h2>Add a list of teams</h2>
      {/* Hidden and not removed, so that Back finds the list as it was typed. */}
      <div hidden={!!found} key={imports}>
        <Form submit="Preview the list" onSubmit={preview}>
          <Labelled label="Teams" hint="One on each line, like “Aces: Dot & Gus”.">
            {(attributes) => <textarea {...attributes} name="pasted" rows={5} />}
          </Labelled>
          <Field label="Or a file" hint="Excel, CSV or text." type="file" />
        </Form>
      </div>
      {found && <TeamsPreview {...found} add={add} back={() => setFound(undefined)} />}
    </section>
  );
}
