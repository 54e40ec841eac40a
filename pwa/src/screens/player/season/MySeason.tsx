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
  stageName,
  subscription,
} from "../../../event/matches";
import {
  clubDay,
  isAhead,
  lineupFor,
  movedMatch,
  roundOf,
  sameMatch,
  startsOf,
} from "../../../event/season";
import type { Night, Seat } from "../../../event/view";
import { listingOf, listings } from "../../../event/weeks";
import { entrantOf } from "../../../scoring/game";
import { nameOf, ordinal } from "../../../scoring/words";
import type { InEvent } from "../../../sync/session";
import { remark } from "../remark";
import { SoFar } from "../SoFar";
import { whyNoMatch } from "./noMatch";
import "./season.css";
import { StandIn } from "./StandIn";

export function MySeason(props: InEvent & { current?: Seat }) {
  const { night, current } = props;
  const { event, season, plan } = night.snapshot;
  const [standingIn, setStandingIn] = useState(false);
  const matches = matchesOf(myGames(night));
  const byes = plan.rounds.filter(
    ({ number, byes }) =>
      byes?.includes(night.entrant ?? "") && !matches.some(({ round }) => round === number),
  );
  const order = listings(night);
  const before = season?.before_playoffs?.[night.entrant ?? ""];
  const rows = [
    ...matches.map((match) => ({
      place: order.indexOf(listingOf(night, match)),
      row: <MatchRow key={match.key} night={night} match={match} current={current} />,
    })),
    ...byes.map(({ number }) => ({
      place: order.indexOf(number),
      row: (
        <li key={number}>
          <When night={night} round={number} starts={roundOf(night, number)?.starts} /> Bye
        </li>
      ),
    })),
  ].sort((a, b) => a.place - b.place);
  const standIn = standingIn ? (
    <StandIn {...props} close={() => setStandingIn(false)} />
  ) : (
    !event.closed_at &&
    !(season?.bracket?.champion || season?.bracket?.decided) &&
    night.seats.length > 0 && (
      <button
        class={night.entrant || current ? "plain" : "main"}
        onClick={() => setStandingIn(true)}
      >
        {night.entrant ? "Stand in for another team" : "Play as a substitute"}
      </button>
    )
  );
  return (
    <>
      {!current && !event.closed_at && <NoMatch night={night} />}
      {!night.entrant && standIn}
      {season?.bracket && (
        <section class="stack">
          <h2>Playoffs</h2>
          <Bracket bracket={season.bracket} names={night.names} mine={night.entrant} />
        </section>
      )}
      {rows.length > 0 && (
        <section class="card stack">
          <h2>
            {night.entrant ? `${nameOf(night.names, night.entrant)}: our season` : "My games"}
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
      {night.entrant && standIn}
      {night.entrant && current && event.starts && (
        <a class="button" href={subscription(location.origin + calendarPath(night, night.entrant))}>
          Put our matches in my calendar
        </a>
      )}
      <a
        class="button plain"
        href={`/p/${event.public_id}/${night.entrant ? `team/${night.entrant}` : "schedule"}`}
      >
        The league's website
      </a>
    </>
  );
}

function When({ night, round, starts = "" }: { night: Night; round: number; starts?: string }) {
  return <small>{[stageName(night, round), wallClock(starts)].filter(Boolean).join(" · ")}</small>;
}

function MatchRow({ night, match, current }: { night: Night; match: Match; current?: Seat }) {
  const teams = match.sides.flat();
  const own = teams.find((team) => team === night.entrant);
  const ours = own ?? entrantOf(lineupFor(night, match), night.person ?? "");
  const theirs = teams.find((team) => team !== ours) ?? "";
  const starts = startsOf(night, match);
  const late = starts && starts < clubDay(night) && !match.games.every((g) => isOver(night, g.key));
  const off = isForfeited(night, match);
  const moved = !off && movedMatch(night, match);
  const about = (game: Seat) => {
    const [one, both] = forfeiting(night, game);
    return one
      ? `${both ? "Both teams" : nameOf(night.names, one)} forfeited`
      : remark(night, game);
  };
  const remarks = [
    !own && `You stand in for ${nameOf(night.names, ours)}`,
    moved && (starts ? "Moved" : "Postponed: no date yet"),
    late && "Scores are missing",
    ...match.games.map(about),
  ];
  const label = (game: Seat) => {
    const [score, losers] = [finalScore(night, game.key), forfeiting(night, game)];
    if (losers.length) return losers.includes(ours) ? "Lost" : "Won";
    return score ? `${score[ours]}–${score[theirs]}` : `Game ${game.number}`;
  };
  const now = current && sameMatch(current, match);
  return (
    <li class={now ? "me" : ""}>
      <When night={night} round={match.round} starts={starts} />
      <p class="row">
        <b>against {nameOf(night.names, theirs)}</b>{" "}
        {match.table && !off && (starts || !moved) && (
          <span class="quiet">Table {match.table}</span>
        )}
      </p>
      {(now || !isAhead(night, match) || match.games.some(({ key }) => isOver(night, key))) && (
        <p class="season-games">
          {match.games.map((game) => (
            <a key={game.key} href={`/e/${night.id}/score/${game.key}`}>
              {label(game)}
            </a>
          ))}
        </p>
      )}
      <small>{[...new Set(remarks.filter(Boolean))].join(". ")}</small>
    </li>
  );
}

function NoMatch({ night }: { night: Night }) {
  const [title, words] = whyNoMatch(night);
  return (
    <Empty title={title}>
      <p>{words}</p>
    </Empty>
  );
}
