/** A week of a drop-in league: mark who has come, then pair them. */
import { useState } from "preact/hooks";
import { go } from "../../../browser/router";
import { ActionButton, Labelled } from "../../../components/Form";
import { clubDay } from "../../../event/season";
import { dayOf, roundTitle } from "../../../event/weeks";
import { nameOf, plural } from "../../../scoring/words";
import type { AtDesk } from "../props";
import { byName, everyoneIn } from "../seating/places";
import { Opponents } from "./Opponents";
import { partsOf } from "./parts";

export function DropIn(at: AtDesk) {
  const { view } = at;
  const weeks = view.snapshot.rounds.rounds.filter(({ ranked }) => ranked).map((e) => e.number);
  const [week, setWeek] = useState(
    () =>
      weeks.find((each) => dayOf(view, each) === clubDay(view)) ??
      Math.min(partsOf(at).league.next_week, weeks.length),
  );
  return (
    <section class="card stack" data-testid="drop-in">
      <h2>Who is here?</h2>
      <Labelled label="Week">
        {(attributes) => (
          <select
            {...attributes}
            value={week}
            onChange={(event) => setWeek(Number(event.currentTarget.value))}
          >
            {weeks.map((each) => (
              <option key={each} value={each}>
                {roundTitle(view, each)}
              </option>
            ))}
          </select>
        )}
      </Labelled>
      <Teams key={week} {...at} week={week} />
    </section>
  );
}

function Teams(at: AtDesk & { week: number }) {
  const { view, session, week } = at;
  const { season, playing, base } = partsOf(at);
  const paired = view.snapshot.plan.rounds.slice(week - 1, week).flatMap(everyoneIn);
  const [marked, setMarked] = useState<Record<string, boolean>>({});
  const [opponents, setOpponents] = useState(season.opponents);
  const teams = playing.filter((team) => marked[team] ?? paired.includes(team));
  const same =
    opponents === season.opponents &&
    playing.every((team) => teams.includes(team) === paired.includes(team));
  async function pair() {
    await session.call("PUT", "schedule/week", { body: { week, teams, opponents } });
    go(`${base}/round/${week}`);
  }
  return (
    <>
      {byName(view, playing).map((team) => (
        <label key={team} class="check">
          <input
            type="checkbox"
            checked={teams.includes(team)}
            onChange={(event) => setMarked({ ...marked, [team]: event.currentTarget.checked })}
          />{" "}
          {nameOf(view.names, team)}
        </label>
      ))}
      <a class="button plain" href={`${base}/teams`}>
        A new team has come
      </a>
      <Opponents games={season.games} chosen={opponents} choose={setOpponents} />
      {same && paired.length ? (
        <p class="good">✓ These teams are paired. If one comes late, mark it and pair again.</p>
      ) : (
        <ActionButton class="main" onClick={pair}>
          Pair {plural(teams.length, "team")}
        </ActionButton>
      )}
    </>
  );
}
