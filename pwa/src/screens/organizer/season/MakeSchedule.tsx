/** The first schedule and every later one: say what is wanted, see it, then publish it. */
import { useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { go } from "../../../browser/router";
import { ActionButton, Field, Form } from "../../../components/Form";
import { matchesOf, versus } from "../../../event/matches";
import { roundName } from "../../../event/rounds";
import { listed, nameOf, plural } from "../../../scoring/words";
import type { AtDesk } from "../props";
import { misfit } from "./needs";
import { Opponents } from "./Opponents";
import { partsOf } from "./parts";

interface Draft {
  wish: Schemas["ScheduleWish"];
  schedule: Schemas["Schedule"];
}

export function MakeSchedule(at: AtDesk) {
  const { view, session } = at;
  const { season, league, playing, base } = partsOf(at);
  const { event, plan } = view.snapshot;
  const [draft, setDraft] = useState<Draft>();
  const first = !plan.rounds.length;
  const lost = league.scheduled.length > playing.length;
  const onlyLost = lost && playing.every((team) => league.scheduled.includes(team));
  const together = Math.ceil(playing.length / (view.format.play?.pools ?? 1));
  const cycle = together - 1 + (together % 2);
  async function preview({ weeks, opponents, first_week, keep }: Record<string, string>) {
    const wish = {
      weeks: Number(weeks),
      opponents: Number(opponents) || undefined,
      first_week: Number(first_week) || undefined,
      fill: !keep,
    };
    const schedule = await session.call("POST", "schedule/preview", { body: wish });
    setDraft({ wish, schedule });
  }
  async function publish({ wish, schedule }: Draft) {
    await session.call("POST", "schedule", { body: { ...wish, previewed: schedule.mark } });
    if (!first) go(`${base}/schedule`, { replace: true });
  }
  return (
    <>
      <h2>{first ? "Make the schedule" : "Re-schedule"}</h2>
      <div hidden={!!draft}>
        <Form submit="Preview" onSubmit={preview}>
          {misfit(at) && <p class="notice">{misfit(at)}</p>}
          <Field
            label="Weeks"
            hint={`With one opponent a week, ${together} teams all meet in ${plural(cycle, "week")}.`}
            name="weeks"
            type="number"
            min={1}
            max={99}
            defaultValue={String(event.rounds)}
            required
          />
          {league.next_week === 1 && <Opponents games={season.games} chosen={season.opponents} />}
          {!first && (
            <Field
              label="First week to change"
              hint="Pick a later one if a phone may hold scores that it has not sent."
              name="first_week"
              type="number"
              min={1}
              max={event.rounds + 1}
              defaultValue={String(league.next_week)}
              required
            />
          )}
          {onlyLost && (
            <label class="check">
              <input type="checkbox" name="keep" /> Move no match, and leave the byes
            </label>
          )}
        </Form>
      </div>
      {draft && (
        <>
          <Preview {...at} schedule={draft.schedule} />
          <ActionButton class="main" onClick={() => publish(draft)}>
            Save the schedule
          </ActionButton>
          <button class="plain" onClick={() => setDraft(undefined)}>
            Back
          </button>
        </>
      )}
    </>
  );
}

function Preview(at: AtDesk & { schedule: Schemas["Schedule"] }) {
  const { view, schedule } = at;
  const { playing } = partsOf(at);
  const weeks = schedule.rounds.map(({ number: round, fixtures, byes = [] }) => {
    const games = fixtures.map((fixture) => ({ ...fixture, round }));
    return {
      round,
      byes,
      matches: matchesOf(games.map((game) => view.unplanned(game))),
    };
  });
  const was = new Set(view.games.map(({ key }) => key));
  const all = weeks.flatMap(({ matches }) => matches);
  const fresh = all.filter(({ key }) => !was.has(key));
  const met = new Map<string, number>();
  for (const pair of all.map(({ sides }) => sides.flat().sort().join()))
    met.set(pair, (met.get(pair) ?? 0) + 1);
  const divided = (view.format.play?.pools ?? 1) > 1;
  const meetings = divided
    ? [...met.values()]
    : playing.flatMap((one) =>
        playing.filter((other) => one < other).map((other) => met.get(`${one},${other}`) ?? 0),
      );
  const byes = playing.map((team) => weeks.filter((week) => week.byes.includes(team)).length);
  const cut = view.snapshot.plan.rounds.length - weeks.length;
  return (
    <>
      <p class="notice" role="status">
        {was.size > 0 && `New matches: ${fresh.length}. `}
        {cut > 0 && `The season is ${plural(cut, "week")} shorter. `}
        {divided ? "Teams of one division that meet do so" : "Any two teams meet"}{" "}
        {span(meetings, "time").replace(/^1 time$/, "once")}.{" "}
        {byes.some(Boolean) ? `Each team has ${span(byes, "bye week")}.` : "Nobody has a bye."}
      </p>
      <ul class="card list" data-testid="preview">
        {weeks.slice(schedule.first_week - 1).map((week) => (
          <li key={week.round}>
            <h3>{roundName(view, week.round)}</h3>
            {week.matches.map((match) => (
              <p key={match.key}>
                {versus(view, match.sides.flat())}{" "}
                {was.size > 0 && !was.has(match.key) && <span class="chip wait">New</span>}
              </p>
            ))}
            {week.byes.length > 0 && (
              <p class="quiet">Bye: {listed(week.byes.map((id) => nameOf(view.names, id)))}</p>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

function span(counts: number[], word: string): string {
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  return (least === most ? "" : `${least} ${most - least > 1 ? "to" : "or"} `) + plural(most, word);
}
