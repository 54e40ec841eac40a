/** Below My seat in a season: the bracket, every week, the calendar, and standing in. */
import { useState } from "preact/hooks";
import { Bracket } from "../../../components/Bracket";
import { Empty } from "../../../components/Feedback";
import { wallClock } from "../../../event/dates";
import { finalScore, isOver, myGames } from "../../../event/evening";
import {
  calendarPath,
  forfeiting,
  isForfeited,
  type Match,
  matchesOf,
  subscription,
} from "../../../event/matches";
import { roundName } from "../../../event/rounds";
import { clubDay, isAhead, lineupFor, movedMatch, roundOf, startsOf } from "../../../event/season";
import type { EventView, TableGame } from "../../../event/view";
import { listingOf, listings } from "../../../event/weeks";
import { entrantOf } from "../../../scoring/game";
import { nameOf, ordinal } from "../../../scoring/words";
import type { InEvent } from "../../../sync/session";
import { remark } from "../remark";
import { SoFar } from "../SoFar";
import { whyNoMatch } from "./noMatch";
import { StandIn } from "./StandIn";
import "./season.css";

export function MySeason(props: InEvent & { current?: TableGame }) {
  const { view, current } = props;
  const { event, season, plan } = view.snapshot;
  const [standingIn, setStandingIn] = useState(false);
  const matches = matchesOf(myGames(view));
  const byes = plan.rounds.filter(
    ({ number, byes }) =>
      byes?.includes(view.entrant ?? "") && !matches.some(({ round }) => round === number),
  );
  const order = listings(view);
  const before = season?.before_playoffs?.[view.entrant ?? ""];
  const rows = [
    ...matches.map((match) => ({
      place: order.indexOf(listingOf(view, match)),
      row: <MatchRow key={match.key} view={view} match={match} current={current} />,
    })),
    ...byes.map(({ number }) => ({
      place: order.indexOf(number),
      row: (
        <li key={number}>
          <When view={view} round={number} starts={roundOf(view, number)?.starts} /> Bye
        </li>
      ),
    })),
  ].sort((a, b) => a.place - b.place);
  const standIn = standingIn ? (
    <StandIn {...props} close={() => setStandingIn(false)} />
  ) : (
    !event.closed_at &&
    !(season?.bracket?.decided ?? season?.bracket?.champion) &&
    view.games.length > 0 && (
      <button
        class={view.entrant || current ? "plain" : "main"}
        onClick={() => setStandingIn(true)}
      >
        {view.entrant ? "Stand in for another team" : "Play as a substitute"}
      </button>
    )
  );
  return (
    <>
      {!current && !event.closed_at && <NoMatch view={view} />}
      {!view.entrant && standIn}
      {season?.bracket && (
        <section class="stack">
          <h2>{view.weekly ? "Playoffs" : "The bracket"}</h2>
          <Bracket bracket={season.bracket} names={view.names} mine={view.entrant} />
        </section>
      )}
      {rows.length > 0 && (
        <section class="card stack">
          <h2>
            {view.entrant
              ? `${nameOf(view.names, view.entrant)}: our ${view.weekly ? "season" : "games"}`
              : "My games"}
          </h2>
          <ul class="season-weeks" data-testid="rounds">
            {rows.map(({ row }) => row)}
          </ul>
          {before && (
            <p>
              Before the playoffs: {before.shared && "Tied "}
              {ordinal(before.rank)} of {Object.keys(season?.before_playoffs ?? {}).length}
            </p>
          )}
          <SoFar {...props} />
        </section>
      )}
      {view.entrant && standIn}
      {view.weekly && view.entrant && current && event.starts && (
        <a class="button" href={subscription(location.origin + calendarPath(view, view.entrant))}>
          Put our matches in my calendar
        </a>
      )}
      <a
        class="button plain"
        href={`/p/${event.public_id}/${view.entrant ? `team/${view.entrant}` : "schedule"}`}
      >
        {view.weekly ? "The league's website" : "All the results"}
      </a>
    </>
  );
}

function When({ view, round, starts = "" }: { view: EventView; round: number; starts?: string }) {
  return <small>{[roundName(view, round), wallClock(starts)].filter(Boolean).join(" · ")}</small>;
}

function MatchRow({
  view,
  match,
  current,
}: {
  view: EventView;
  match: Match;
  current?: TableGame;
}) {
  const teams = match.sides.flat();
  const own = teams.find((team) => team === view.entrant);
  const ours = own ?? entrantOf(lineupFor(view, match), view.person ?? "");
  const theirs = teams.find((team) => team !== ours) ?? "";
  const starts = startsOf(view, match);
  const late = starts && starts < clubDay(view) && !match.games.every((g) => isOver(view, g.key));
  const off = isForfeited(view, match);
  const moved = !off && movedMatch(view, match);
  const about = (game: TableGame) => {
    const [one, both] = forfeiting(view, game);
    return one ? `${both ? "Both teams" : nameOf(view.names, one)} forfeited` : remark(view, game);
  };
  const remarks = [
    !own && `You stand in for ${nameOf(view.names, ours)}`,
    moved && (starts ? "Moved" : "Postponed: no date yet"),
    late && "Scores are missing",
    ...match.games.map(about),
  ];
  const label = (game: TableGame) => {
    const [score, losers] = [finalScore(view, game.key), forfeiting(view, game)];
    if (losers.length) return losers.includes(ours) ? "Lost" : "Won";
    return score ? `${score[ours]}–${score[theirs]}` : game.only ? "Score" : `Game ${game.number}`;
  };
  const now = current && current.match === match.match;
  return (
    <li class={now ? "me" : ""}>
      <When view={view} round={match.round} starts={starts} />
      <p class="row">
        <b>against {nameOf(view.names, theirs)}</b>{" "}
        {match.table && !off && (starts || !moved) && (
          <span class="quiet">Table {match.table}</span>
        )}
      </p>
      {(now || !isAhead(view, match) || match.games.some(({ key }) => isOver(view, key))) && (
        <p class="season-games">
          {match.games.map((game) => (
            <a key={game.key} href={`/e/${view.id}/score/${game.key}`}>
              {label(game)}
            </a>
          ))}
        </p>
      )}
      <small>{[...new Set(remarks.filter(Boolean))].join(". ")}</small>
    </li>
  );
}

function NoMatch({ view }: { view: EventView }) {
  const [title, words] = whyNoMatch(view);
  return (
    <Empty title={title}>
      <p>{words}</p>
    </Empty>
  );
}
