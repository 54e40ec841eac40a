import { useState } from "preact/hooks";
import { Empty } from "../../../components/Feedback";
import { ActionButton } from "../../../components/Form";
import { wallClock } from "../../../event/dates";
import { matchesOf, versus } from "../../../event/matches";
import { isPlayoff, roundName } from "../../../event/rounds";
import { clubDay, roundOf, startsOf } from "../../../event/season";
import {
  dayOf,
  listedUnder,
  type Listing,
  listings,
  MOVED_MATCHES,
  movedOut,
} from "../../../event/weeks";
import { listed, nameOf } from "../../../scoring/words";
import type { AtDesk } from "../props";
import { Draw } from "./Draw";
import { DropIn } from "./DropIn";
import { MakeSchedule } from "./MakeSchedule";
import { MatchLink, MatchPage } from "./Match";
import { MoveForm } from "./MoveForm";
import { misfit } from "./needs";
import { partsOf } from "./parts";
import "./season.css";

export function Schedule(at: AtDesk) {
  const { view, session, path } = at;
  const { season, league, playing, base } = partsOf(at);
  const scheduled = view.snapshot.plan.rounds.length > 0;
  if (!view.weekly && (!scheduled || path[0] === "mend")) return <Draw {...at} />;
  if (!scheduled && playing.length < 2) {
    return (
      <Empty title="No schedule yet">
        <p>A schedule needs at least two teams.</p>
        <a class="button main" href={`${base}/teams`}>
          Add teams
        </a>
      </Empty>
    );
  }
  const dropIn = view.has("drop_in");
  if (!dropIn && (!scheduled || path[0] === "mend")) return <MakeSchedule {...at} />;
  if (path[0] === "match") return <MatchPage {...at} gameKey={path[1] ?? ""} />;
  const all = listings(view);
  const first =
    all.find((each) => `${each}` === path[0]) ??
    all.find((each) => dayOf(view, each) === clubDay(view)) ??
    league.next_week;
  return (
    <>
      {dropIn && !season.bracket && <DropIn {...at} />}
      <h2>Schedule</h2>
      {misfit(at) && <p class="notice">{misfit(at)}</p>}
      {!season.bracket && !dropIn && (
        <a class={misfit(at) ? "button main" : "button"} href={`${base}/schedule/mend`}>
          Re-schedule
        </a>
      )}
      {season.holidays.map((date) => (
        <div key={date} class="card row">
          <p>
            No games on <b>{wallClock(date)}</b>
          </p>
          <ActionButton
            class="plain"
            onClick={() =>
              session.call("PUT", "schedule/holidays", { body: { date, skipped: false } })
            }
          >
            Play after all
          </ActionButton>
        </div>
      ))}
      {all.map((each) => (
        <Week key={each} {...at} listing={each} first={each === first} />
      ))}
    </>
  );
}

/** One night's matches. The `first` is open to begin with. */
function Week(at: AtDesk & { listing: Listing; first: boolean }) {
  const { view, listing } = at;
  const [open, setOpen] = useState(at.first);
  const round = typeof listing === "number" ? listing : undefined;
  const starts = round ? (roundOf(view, round)?.starts ?? "") : dayOf(view, listing);
  const byes = view.snapshot.plan.rounds.find(({ number }) => number === round)?.byes ?? [];
  const matches = open ? matchesOf(view.games) : [];
  return (
    <details
      class="card league-week"
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        {round ? roundName(view, round) : MOVED_MATCHES}{" "}
        {view.weekly && <span>{wallClock(starts) || "No date"}</span>}
      </summary>
      {open && (
        <div class="stack">
          {listedUnder(view, listing, matches).map((match) => (
            <MatchLink key={match.key} {...at} match={match} />
          ))}
          {movedOut(view, listing, matches).map((match) => (
            <p key={match.key} class="quiet">
              {versus(view, match.sides.flat())}: moved to {wallClock(startsOf(view, match))}
            </p>
          ))}
          {byes.length > 0 && <p>Bye: {listed(byes.map((team) => nameOf(view.names, team)))}</p>}
          {round && view.weekly && <WeekDate {...at} round={round} />}
        </div>
      )}
    </details>
  );
}

function WeekDate(at: AtDesk & { round: number }) {
  const { view, session, round } = at;
  const [moving, setMoving] = useState(false);
  const { starts = "", moved = false } = roundOf(view, round) ?? {};
  const skip = () =>
    session.call("PUT", "schedule/holidays", { body: { date: starts.slice(0, 10) } });
  if (moving)
    return <MoveForm {...at} starts={starts} moved={moved} done={() => setMoving(false)} />;
  return (
    <div class="stack league-dates">
      {starts && !moved && round >= partsOf(at).league.next_week && (
        <ActionButton class="option" onClick={skip}>
          <b>Skip this date</b> <small>For a holiday. All that follows is a week later.</small>
        </ActionButton>
      )}
      <button class="option" onClick={() => setMoving(true)}>
        <b>Move this {isPlayoff(view, { round }) ? "round" : "week"} only</b>{" "}
        <small>The other dates stay.</small>
      </button>
    </div>
  );
}
