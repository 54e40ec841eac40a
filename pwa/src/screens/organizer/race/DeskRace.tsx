/** The series' season race. Its address ends in a race's first day, then `change` or `next`. */
import { CalendarPlus, Globe, Pencil, Printer } from "lucide-preact";
import { Waiting } from "../../../components/Feedback";
import { RaceStandings } from "../../../components/race/RaceStandings";
import { useRace } from "../../../components/race/reading";
import type { AtDesk } from "../props";
import { MakeWeekly } from "../series/Weekly";
import { lastingId } from "../series/words";
import { Nights } from "./Nights";
import { RaceForm } from "./RaceForm";
import { Stop } from "./Stop";

export function DeskRace(at: AtDesk) {
  // Each address loads afresh, so that a form never starts from another race's settings.
  return <AtAddress key={at.path.join()} {...at} />;
}

function AtAddress(at: AtDesk) {
  const { view, path } = at;
  const [on, step] = path;
  const desk = `/desk/e/${view.id}`;
  const loaded = useRace(
    view.id,
    on || undefined,
    JSON.stringify([view.snapshot.standings, view.snapshot.series]),
  );
  return (
    <Waiting on={loaded}>
      {(page) => {
        const race = page.shown;
        if (!page.in_series)
          return <MakeWeekly {...at} why="A season race adds up the nights of a weekly series." />;
        if (!race) return <RaceForm {...at} />;
        if (step === "change")
          return (
            <>
              <RaceForm {...at} changing={race.settings} />
              <Stop {...at} race={race} />
            </>
          );
        if (step === "next") return <RaceForm {...at} after={race.settings} />;
        const { first } = race.settings;
        const next = page.races[0]!.first === first && (
          <a
            class={`button ${race.result.over ? "" : "plain"}`}
            href={`${desk}/race/${first}/next`}
          >
            <CalendarPlus /> Start the next race
          </a>
        );
        return (
          <>
            <RaceStandings page={page} race={race} person={view.person} href={`${desk}/race`}>
              <div class="choices race-actions">
                <a class="button" href={`${desk}/race/${first}/change`}>
                  <Pencil /> Change
                </a>
                <a class="button" href={`${desk}/print/race/${first}`}>
                  <Printer /> Print
                </a>
                <a class="button" href={`/p/${lastingId(view)}/race?on=${first}`}>
                  <Globe /> Public page
                </a>
              </div>
              {race.result.over && next}
              <Nights {...at} race={race} onChanged={loaded.retry} />
            </RaceStandings>
            {!race.result.over && next}
          </>
        );
      }}
    </Waiting>
  );
}
