/** Renaming a team, and replacing a player from a chosen week. */
import { useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { Form, Labelled } from "../../../components/Form";
import { wallClock } from "../../../event/dates";
import { roundInSentence } from "../../../event/rounds";
import { plainName } from "../../../scoring/words";
import type { AtDesk } from "../props";
import { TeamFields, typedTeam } from "./TeamFields";
import { partsOf } from "./parts";

interface Props extends AtDesk {
  team: Schemas["Entrant"];
  send(body: Schemas["TeamChange"]): Promise<unknown>;
}

export function TeamForm(at: Props) {
  const { view, team, send } = at;
  const players = team.members.map((id) => plainName(view.names, id));
  const [leaving, setLeaving] = useState<string[]>([]);
  function noticeLeavers(event: Event) {
    const typed = new FormData((event.target as HTMLInputElement).form!);
    const names = ["first", "second"].map((field) => typed.get(field));
    setLeaving(team.members.filter((_, seat) => !names.includes(players[seat]!)));
  }
  const save = (values: Record<string, string>) =>
    send({ ...typedTeam(values), from_round: Number(values.from) || undefined });
  return (
    <Form submit="Save the team" onSubmit={save}>
      <div class="stack" onInput={noticeLeavers}>
        <TeamFields name={partsOf(at).league.team_names[team.id]} players={players} />
      </div>
      {leaving.length > 0 && view.games.length > 0 && <From {...at} leaving={leaving} />}
      <p class="quiet">
        To replace a player, type the new one's name. The team keeps its results. Correct a spelling
        under <a href="/desk/people">People</a>.
      </p>
    </Form>
  );
}

function From(at: Props & { leaving: string[] }) {
  const { season, league } = partsOf(at);
  const { team, leaving } = at;
  const played = league.last_played?.[team.id] ?? 0;
  const theirs = (season.memberships ?? []).filter(
    (each) => each.team === team.id && each.last === null && leaving.includes(each.person),
  );
  const began = theirs.length ? Math.min(...theirs.map(({ first }) => first)) : 1;
  const rounds = season.rounds.map(({ number, name, starts }) => ({
    number,
    label: [name, wallClock(starts.slice(0, 10))].filter(Boolean).join(", "),
  }));
  const last = season.rounds[season.rounds.length - 1]!;
  const choices = [
    { number: began, label: "The start: the name was a mistake" },
    ...[
      ...rounds,
      { number: last.number + 1, label: `After ${roundInSentence(at.view, last.number)}` },
    ].filter(({ number }) => number > began),
  ];
  const [chosen, choose] = useState<number>();
  const from =
    choices.find(({ number }) => number === chosen) ??
    choices.find(({ number }) => number > played)!;
  return (
    <>
      <Labelled label="The new player plays from">
        {(attributes) => (
          <select
            {...attributes}
            name="from"
            value={from.number}
            onChange={(event) => choose(Number(event.currentTarget.value))}
          >
            {choices.map(({ number, label }) => (
              <option key={number} value={number}>
                {label}
              </option>
            ))}
          </select>
        )}
      </Labelled>
      <p class={from.number <= played ? "notice" : "quiet"} role="status">
        {from.number <= played
          ? "The team has played since then. Those games go to the new player, except where a phone's card says who played."
          : "Earlier games stay with those who played them."}
      </p>
    </>
  );
}
