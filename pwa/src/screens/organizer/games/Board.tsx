/** The live board of tables, beside the review list. */
import { UserPlus } from "lucide-preact";
import { useNow } from "../../../browser/clock";
import { go } from "../../../browser/router";
import { Empty } from "../../../components/Feedback";
import { ago } from "../../../event/dates";
import { gameName, isPlayoff, roundName } from "../../../event/rounds";
import { seated } from "../../../event/traits";
import type { TableGame } from "../../../event/view";
import { sidePoints } from "../../../scoring/game";
import { listed, nameOf, sideName } from "../../../scoring/words";
import { OwnTable } from "../event/OwnTable";
import { NextAction, Steps } from "../event/Steps";
import type { AtDesk } from "../props";
import { thisWeek } from "../season/thisWeek";
import { ShortOfGames } from "./Movement";
import { gameAt, Needs } from "./Needs";
import { standingOf, versions } from "./rulings";

const QUIET_MS = 8 * 60_000;

export function Board(at: AtDesk) {
  const { view, review, session, path } = at;
  const now = useNow(session);
  const { rounds } = view.snapshot.plan;
  const base = `/desk/e/${view.id}`;
  const leads = !view.weekly;
  if (!rounds.length && !Object.keys(review.games).length) {
    return (
      <div class="column">
        {leads ? (
          <>
            <Steps {...at} />
            <NextAction {...at} />
          </>
        ) : (
          <Empty title={view.has("drop_in") ? "No matches yet" : "No schedule yet"}>
            <p>
              Add the teams, then{" "}
              {view.has("drop_in") ? "check in those who have come" : "make the schedule"}.
            </p>
            <a class="button main" href={`${base}/teams`}>
              Teams
            </a>
            {view.has("drop_in") && view.snapshot.roster.entrants.length > 1 && (
              <a class="button" href={`${base}/schedule`}>
                Check teams in
              </a>
            )}
          </Empty>
        )}
        <Needs {...at} />
      </div>
    );
  }
  const chosen = Number(path[0]) || undefined;
  const offPlan = Object.keys({ ...review.games, ...view.snapshot.board?.games })
    .filter((key) => !view.games.some((game) => game.key === key))
    .map((key) => gameAt(at, key));
  const all = [...view.games, ...offPlan];
  const shown = chosen ? all.filter(({ round }) => round === chosen) : rightNow(at, offPlan);
  const byes = rounds.find(({ number }) => number === (chosen ?? shown[0]?.round))?.byes ?? [];
  const oneRound = shown.every(({ round }) => round === shown[0]?.round);
  return (
    <div class="board">
      <div class="stack board-side">
        {leads && <Steps {...at} />}
        {leads && <NextAction {...at} />}
        <Needs {...at} />
        <ShortOfGames {...at} />
        {view.weekly && view.has("drop_in") && !view.snapshot.season?.bracket && (
          <a class="button" href={`${base}/schedule`}>
            Check teams in
          </a>
        )}
        {view.person && <OwnTable {...at} />}
      </div>
      <div class="stack">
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
                {roundName(view, round)}
              </option>
            ))}
          </select>
          {seated(view) && !view.snapshot.closing && (
            <a class="button plain board-late" href={`${base}/seating`}>
              <UserPlus /> Late or leaving
            </a>
          )}
        </div>
        <div class="tiles">
          {shown.map((game) => (
            <Tile key={game.key} {...at} game={game} now={now} />
          ))}
        </div>
        {oneRound && byes.length > 0 && (
          <p>Sitting out: {listed(byes.map((id) => nameOf(view.names, id)))}</p>
        )}
        {!view.person && <OwnTable {...at} />}
      </div>
    </div>
  );
}

/** Rounds overlap at a night, so each table shows its own game. A season shows its open week. */
function rightNow(at: AtDesk, offPlan: TableGame[]): TableGame[] {
  const { view } = at;
  const live = view.snapshot.board?.games ?? {};
  if (view.weekly) return thisWeek(at);
  if (view.has("sit_anywhere")) {
    const latest = view.games.filter(
      ({ round }) => round === view.games[view.games.length - 1]!.round,
    );
    return [...offPlan.filter(({ key }) => live[key]), ...latest];
  }
  // Once the bracket has begun, a table that it does not use has nothing to show.
  const inBracket = view.games.filter((game) => isPlayoff(view, game));
  const due = inBracket.length ? inBracket : view.games.filter(({ table }) => table);
  const tables = [...new Set(due.map(({ table }) => table!))].sort((a, b) => a - b);
  const games = tables.map((table) => {
    const there = due.filter((game) => game.table === table);
    const last = there.map(({ key }) => !!live[key] || standingOf(at, key).over).lastIndexOf(true);
    return last >= 0 && !standingOf(at, there[last]!.key).over
      ? there[last]!
      : (there[last + 1] ?? there[last]!);
  });
  return [...games, ...offPlan.filter(({ key }) => live[key])];
}

function Tile(at: AtDesk & { game: TableGame; now: number }) {
  const { view, game, now } = at;
  const { words, look, points, over, heardAt } = standingOf(at, game.key);
  const scores = points ? [points] : versions(at, game.key).map((each) => each.points);
  const quiet = !over && !!heardAt && now - heardAt > QUIET_MS;
  return (
    <a
      class={`card tile ${look === "bad" ? "urgent" : ""}`}
      href={`/desk/e/${view.id}/game/${game.key}`}
      data-testid="table"
    >
      <b class={`tile-number ${look}`}>
        <span class="unseen">{game.table ? "Table " : "No table"}</span>
        {game.table || (view.has("sit_anywhere") ? "•" : "?")}
      </b>{" "}
      <span class="grow">
        {game.sides.map((side) => (
          <span key={side.join()} class="side">
            {sideName(view.names, side)}{" "}
            <b>
              {[...new Set(scores.map((score) => sidePoints(side, score)))].join(" or ") || "–"}
            </b>
          </span>
        ))}
        <small class={quiet ? "warn" : "quiet"}>
          <b class={look}>{words}</b> · {gameName(game)}
          {heardAt && !over && ` · ${quiet ? "! last " : ""}heard ${ago(heardAt, now)}`}
        </small>
      </span>
    </a>
  );
}
