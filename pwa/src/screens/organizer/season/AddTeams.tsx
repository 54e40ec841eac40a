/** One team typed in, or a whole list that is previewed first. */
import { useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { ActionButton, Field, Form, Labelled } from "../../../components/Form";
import { listed, nameOf, plural } from "../../../scoring/words";
import type { AtDesk } from "../props";
import { partsOf } from "./parts";

export function TeamFields({ name = "", players = [] }: { name?: string; players?: string[] }) {
  const player = { list: "club-people", maxLength: 60, autocomplete: "off", required: true };
  return (
    <>
      <Field label="First player" name="first" defaultValue={players[0]} {...player} />
      <Field label="Second player" name="second" defaultValue={players[1]} {...player} />
      <Field
        label="Team name"
        hint="Leave it empty to go by the players' names."
        name="name"
        defaultValue={name}
        maxLength={60}
        autocomplete="off"
      />
    </>
  );
}

export const typedTeam = ({ name, first = "", second = "" }: Record<string, string>) => ({
  name,
  players: [first, second],
});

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
  const [found, setFound] = useState<Schemas["TeamsPreview"]>();
  async function preview({ pasted = "" }: Record<string, string>, form: HTMLFormElement) {
    const file = form.querySelector<HTMLInputElement>("[type=file]")?.files?.[0];
    if (!file && !pasted.trim()) throw new Error("Paste a list, or choose a file.");
    const list = new File([file ?? pasted], "teams");
    setFound(await session.call("POST", "teams/preview", { form: { file: list } }));
  }
  const [imports, setImports] = useState(0);
  async function add({ teams }: Schemas["TeamsPreview"]) {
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
      {found && (
        <>
          <ol class="league-order" data-testid="preview">
            {found.teams.map(({ name, players }, place) => (
              <li key={place}>
                <b>{name}</b> <small>{listed(players)}</small>
              </li>
            ))}
          </ol>
          {found.notes.map((note) => (
            <p key={note} class="notice">
              {note}
            </p>
          ))}
          <ActionButton class="main" onClick={() => add(found)}>
            Add {plural(found.teams.length, "team")}
          </ActionButton>
          <button class="plain" onClick={() => setFound(undefined)}>
            Back
          </button>
        </>
      )}
    </section>
  );
}
