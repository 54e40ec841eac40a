/** A list of teams as it was read, to mend before any is added. */
import { useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { useAction } from "../../../browser/requests";
import { Problem } from "../../../components/Feedback";
import { ActionButton, Form } from "../../../components/Form";
import { listed, plural } from "../../../scoring/words";
import { TeamFields, typedTeam } from "../season/TeamFields";
import { swapped } from "./names";
import { ChangeButton, Chooser, focusRowOf, Notes, SwapButton } from "./Parts";

type Found = Schemas["TeamsPreview"];
export type Columns = { first?: number; second?: number; team?: number };

interface Team {
  /** Empty for one that goes by its players' names. */
  name: string;
  players: string[];
  /** The row, if it did not give two players. */
  written?: string;
  marked: boolean;
}

const teamsIn = ({ teams, unfinished }: Found): Team[] => [
  ...unfinished.map((each) => ({ ...each, marked: false })),
  ...teams.map(({ name = "", players }) => ({
    name: name === players.join(" & ").slice(0, 60).trim() ? "" : name,
    players,
    marked: true,
  })),
];

interface Props {
  first: Found;
  read(columns: Columns): Promise<Found>;
  add(teams: Schemas["NewTeam"][]): Promise<unknown>;
  back(): void;
}

export function TeamsPreview({ first, read, add, back }: Props) {
  const [{ found, columns }, setRead] = useState({ found: first, columns: {} as Columns });
  const [teams, setTeams] = useState(() => teamsIn(first));
  const [unswapped, setUnswapped] = useState<Team[]>();
  const rereading = useAction();
  const chosen = teams.filter(({ marked }) => marked);
  function show(next: Team[], before?: Team[]) {
    setTeams(next);
    setUnswapped(before);
  }
  const swapAll = () =>
    show(
      teams.map((each) => ({ ...each, players: each.players.map(swapped) })),
      teams,
    );
  const column = (label: string, part: keyof Columns, none: string) => (
    <Chooser
      label={label}
      value={`${columns[part] ?? ""}`}
      options={[
        ["", none],
        ...found.columns.map((c): [string, string] => [`${c.number}`, c.label]),
      ]}
      choose={(value) =>
        rereading.run(async () => {
          const next = { ...columns, [part]: value ? Number(value) : undefined };
          const again = await read(next);
          setRead({ found: again, columns: next });
          show(teamsIn(again));
        })
      }
    />
  );
  return (
    <>
      <Notes title="How it was read" notes={found.notes} />
      {found.columns.length > 0 && (
        <details>
          <summary>Choose the columns</summary>
          <div class="stack">
            {column("First player's column", "first", "Let Upcard choose")}
            {columns.first && column("Second player's column", "second", "The same column")}
            {columns.first && column("Team name's column", "team", "None")}
            <Problem>{rereading.error}</Problem>
          </div>
        </details>
      )}
      <ul class="list listed" data-testid="preview" key={JSON.stringify(columns)}>
        {teams.map((each, at) => (
          <TeamRow
            key={at}
            team={each}
            set={(next) => show(teams.map((old) => (old === each ? next : old)))}
          />
        ))}
      </ul>
      <button class="plain" onClick={() => (unswapped ? show(unswapped) : swapAll())}>
        {unswapped ? "Undo the swap" : "Swap first and last in every name"}
      </button>
      {chosen.length > 0 && (
        <ActionButton
          class="main"
          onClick={() => add(chosen.map(({ name, players }) => ({ name, players })))}
        >
          Add {plural(chosen.length, "team")}
        </ActionButton>
      )}
      <button class="plain" onClick={back}>
        Back
      </button>
    </>
  );
}

function TeamRow({ team, set }: { team: Team; set(next: Team): void }) {
  const [open, setOpen] = useState(false);
  const shown = team.written ?? (team.name || team.players.join(" & "));
  async function keep(values: Record<string, string>, form: HTMLFormElement) {
    const { name = "", players } = typedTeam(values);
    set({ name: name.trim(), players, marked: true });
    focusRowOf(form);
    setOpen(false);
  }
  return (
    <li class="stack">
      <div class="row">
        <label class="check">
          <input
            type="checkbox"
            checked={team.marked}
            disabled={!!team.written}
            onChange={() => set({ ...team, marked: !team.marked })}
          />
          <span>
            <b>{shown}</b>{" "}
            <small>
              {team.written
                ? "Left out until it has two players"
                : team.name && listed(team.players)}
            </small>
          </span>
        </label>
        <ChangeButton of={shown} open={open} toggle={() => setOpen(!open)} />
      </div>
      {open && (
        <Form submit="Keep this team" onSubmit={keep} minor>
          <TeamFields name={team.name} players={team.players} />
          <SwapButton field="first" whose="first player" />
          <SwapButton field="second" whose="second player" />
        </Form>
      )}
    </li>
  );
}
