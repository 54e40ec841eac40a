/** The live board of tables, beside the review list. */
import { useNow } from "../../../browser/clock";
import { go } from "../../../browser/router";
import { Empty } from "../../../components/Feedback";
import { ago } from "../../../event/dates";
import { stageName } from "../../../event/matches";
import type { Seat } from "../../../event/view";
import { sidePoints } from "../../../scoring/game";
import { gameName, listed, nameOf, roundName, sideName, spaced } from "../../../scoring/words";
import type { AtDesk } from "../props";
import { thisWeek } from "../season/thisWeek";
import { Shortcuts } from "../seating/Shortcuts";
import { countNeeds, Needs, seatOf } from "./Needs";
import { standingOf, versions } from "./rulings";

const QUIET_MS = 8 * 60_000;

export function Board(at: AtDesk) {
  const { night, desk, review, session, path } = at;
  const now = useNow(session);
  const { rounds } = night.snapshot.plan;
  const base = `/desk/e/${night.id}`;
  if (!rounds.length && !Object.keys(review.games).length) {
    return (
      <div class="column">
        {countNeeds(at) > 0 && <Needs {...at} />}
        <Empty title={night.season ? "No schedule yet" : "Not seated yet"}>
          <p>
            {night.season
              ? "Add the teams, then make the schedule."
              : "Add the players, then seat the night."}
          </p>
          <a class="button main" href={`${base}/${night.season ? "teams" : "players"}`}>
            {night.season ? "Teams" : "Players"}
          </a>
          <a class="button" href={`${base}/qr`}>
            Show the QR
          </a>
        </Empty>
      </div>
    );
  }
  const chosen = Number(path[0]) || undefined;
  const offPlan = Object.keys({ ...review.games, ...night.snapshot.board?.games })
    .filter((key) => !night.seats.some((seat) => seat.key === key))
    .map((key) => seatOf(at, key));
  const all = [...night.seats, ...offPlan];
  const shown = chosen ? all.filter(({ round }) => round === chosen) : rightNow(at, offPlan);
  const byes = rounds.find(({ number }) => number === (chosen ?? shown[0]?.round))?.byes ?? [];
  const oneRound = shown.every(({ round }) => round === shown[0]?.round);
  return (
    <div class="board">
      <Needs {...at} />
      <div class="stack">
        <Shortcuts {...at} />
        <div class="row">
          <select
            class="round"
            aria-label="Round"
            value={chosen ?? ""}
            onChange={(event) =>
              go(`${base}/round/${event.currentTarget.value}`, { replace: true })
            }
          >
            <option value="">Right now</option>
            {[...new Set(all.map(({ round }) => round))].map((round) => (
              <option key={round} value={round}>
                {night.season ? stageName(night, round) : roundName(round, false)}
              </option>
            ))}
          </select>
          <a class="button plain" href={`${base}/qr`}>
            Code {spaced(desk.code)}
          </a>
        </div>
        <div class="tiles">
          {shown.map((seat) => (
            <Tile key={seat.key} {...at} seat={seat} now={now} />
          ))}
        </div>
        {oneRound && byes.length > 0 && (
          <p>Sitting out: {listed(byes.map((id) => nameOf(night.names, id)))}</p>
        )}
      </div>
    </div>
  );
}

/** Rounds overlap at a night, so each table shows its own game. A season shows its open week. */
function rightNow(at: AtDesk, offPlan: Seat[]): Seat[] {
  const { night } = at;
  const live = night.snapshot.board?.games ?? {};
  if (night.season) return thisWeek(at);
  const tables = [...new Set(night.seats.map(({ table }) => table!))].sort((a, b) => a - b);
  const games = tables.map((table) => {
    const there = night.seats.filter((seat) => seat.table === table);
    const last = there.map(({ key }) => !!live[key] || standingOf(at, key).over).lastIndexOf(true);
    return last >= 0 && !standingOf(at, there[last]!.key).over
      ? there[last]!
      : (there[last + 1] ?? there[last]!);
  });
  return [...games, ...offPlan.filter(({ key }) => live[key])];
}

function Tile(at: AtDesk & { seat: Seat; now: number }) {
  const { night, seat, now } = at;
  const { words, look, points, over, heardAt } = standingOf(at, seat.key);
  const scores = points ? [points] : versions(at, seat.key).map((each) => each.points);
  const quiet = !over && !!heardAt && now - heardAt > QUIET_MS;
  return (
    <a
      class={`card tile ${look === "bad" ? "urgent" : ""}`}
      href={`/desk/e/${night.id}/game/${seat.key}`}
      data-testid="table"
    >
      <span class="row">
        <b>{seat.table ? `Table ${seat.table}` : "No table"}</b>{" "}
        <b class={`state ${look}`}>{words}</b>
      </span>
      {seat.sides.map((side) => (
        <span key={side.join()} class="side">
          {sideName(night.names, side)}{" "}
          <b>{[...new Set(scores.map((score) => sidePoints(side, score)))].join(" or ") || "–"}</b>
        </span>
      ))}
      <small class={quiet ? "warn" : "quiet"}>
        {gameName(seat)}
        {heardAt && ` · ${quiet ? "! last " : ""}heard ${ago(heardAt, now)}`}
      </small>
    </a>
  );
}
