/** Before the playoffs: how many go through, and a coin toss for those still level. */
import { useState } from "preact/hooks";
import { Empty } from "../../../components/Feedback";
import { Field, Form } from "../../../components/Form";
import { bracketWord } from "../../../event/traits";
import { nameOf, plural } from "../../../scoring/words";
import { matchWords } from "../formats/PlayFields";
import type { AtDesk } from "../props";
import { Draw } from "./Draw";
import { partsOf } from "./parts";
import { Toss } from "./Toss";

export function Seeding(at: AtDesk) {
  const { view, session } = at;
  const { season, league, playing, base } = partsOf(at);
  const play = view.format.play;
  const usual = play?.qualify || Math.max(4, play?.pools ?? 1);
  const [typed, setTyped] = useState(String(Math.min(usual, playing.length)));
  const word = bracketWord(view);
  if (play?.way === "bracket")
    return (
      <div class="column">
        <Draw {...at} />
      </div>
    );
  if (playing.length < 2 || !view.snapshot.standings.round) {
    return (
      <div class="column">
        <Empty title={`No ${word} yet`}>
          <p>Teams are seeded from the standings, once two or more have played.</p>
        </Empty>
      </div>
    );
  }
  const size = Math.min(Math.max(Number(typed) || 2, 2), playing.length);
  const byes = 2 ** Math.ceil(Math.log2(size)) - size;
  const places = league.seeding.flatMap((level) => level.map((team) => ({ team, level })));
  const ties = [...new Set(places.slice(0, size).map(({ level }) => level))].filter(
    (level) => level.length > 1,
  );
  const start = ({ starts, together, anyway }: Record<string, string>) =>
    session.call("POST", "playoffs", {
      body: {
        teams: size,
        starts,
        days_apart: together ? 0 : 7,
        anyway: !!anyway,
      },
    });
  return (
    <div class="column">
      <h2>Start the {word}</h2>
      <Form submit={`Start the ${word}`} onSubmit={start}>
        <Field
          label={`Teams in the ${word}`}
          hint={`${play?.bracket === "double" ? "Double" : "Single"} elimination. Each match is ${matchWords(play?.best_of ?? 3)}. Change that under Details.`}
          type="number"
          min={2}
          max={playing.length}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          required
        />
        <div class="card">
          <ol class="league-order" data-testid="seeds">
            {places.slice(0, size).map(({ team, level }, place) => (
              <li key={team}>
                <b>{nameOf(view.names, team)}</b>
                {level.length > 1 ? " · level" : place < byes && " · first-round bye"}
                <small class="quiet">{season.ties[team]}</small>
              </li>
            ))}
          </ol>
        </div>
        {(play?.pools ?? 1) > 1 && (
          <p class="quiet">
            Teams with the same place may trade seeds, so that those from one{" "}
            {view.weekly ? "division" : "pool"} meet late.
          </p>
        )}
        {ties.map((level) => (
          <Toss key={level.join()} {...at} teams={level} />
        ))}
        <a class="button plain" href={`${base}/rules`}>
          Change the order of tie-breaks
        </a>
        {view.weekly && (
          <Field
            label="First playoff night"
            name="starts"
            type="datetime-local"
            defaultValue={weekAfter(
              season.rounds[season.rounds.length - 1]?.starts,
              season.holidays,
            )}
          />
        )}
        {view.weekly && size > 2 && (
          <label class="check">
            <input type="checkbox" name="together" /> Play every round on that night
          </label>
        )}
        {league.unsettled > 0 && (
          <label class="check notice">
            <input type="checkbox" name="anyway" required /> Start with{" "}
            {plural(league.unsettled, "game")} of the {view.format.name} not counted
          </label>
        )}
      </Form>
    </div>
  );
}

function weekAfter(starts: string | undefined, holidays: string[]): string {
  if (!starts) return "";
  const next = new Date(Date.parse(`${starts}Z`) + 7 * 86_400_000).toISOString().slice(0, 16);
  return holidays.includes(next.slice(0, 10)) ? weekAfter(next, holidays) : next;
}
