import { wallClock } from "../../../event/dates";
import { currentGame, finalScore, myGames } from "../../../event/evening";
import { stageName } from "../../../event/matches";
import { isAhead, lineupFor, sameMatch, startsOf, winnerOf } from "../../../event/season";
import type { Night, Seat } from "../../../event/view";
import { entrantOf } from "../../../scoring/game";
import { nameOf } from "../../../scoring/words";
import { whyNoMatch } from "./noMatch";

/** Under a finished game: the next of the evening, or else when the team plays again. */
export function NextMatch({ night, after }: { night: Night; after: Seat }) {
  const next = night.snapshot.event.closed_at ? undefined : currentGame(night, after);
  const sameWeek = next?.round === after.round && startsOf(night, next) === startsOf(night, after);
  const [title, words] = !next
    ? whyNoMatch(night)
    : sameMatch(next, after)
      ? ["Games won so far", gamesWon(night, after)]
      : whereNext(night, next, sameWeek || !isAhead(night, next));
  const stage = next && (sameWeek ? `game ${next.number}` : stageName(night, next.round));
  return (
    <>
      <section class="card center brief" data-testid="next">
        {sameWeek && !sameMatch(next, after) && sitsOut(night, after, next) && (
          <p class="warn">You sit out game {after.number + 1}.</p>
        )}
        <h2>{title}</h2>
        <p>{words}</p>
      </section>
      {next && (sameWeek || !isAhead(night, next)) ? (
        <a class="button main" href={`/e/${night.id}/score/${next.key}`}>
          On to {stage?.replace(/^(?!game|Week)/, "the ").toLowerCase()}
        </a>
      ) : (
        <a
          class="button main"
          href={`/e/${night.id}${night.snapshot.season?.bracket ? "" : "/standings"}`}
        >
          See the {night.snapshot.season?.bracket ? "playoffs" : "standings"}
        </a>
      )}
    </>
  );
}

const ourTeam = (night: Night, seat: Seat) => entrantOf(lineupFor(night, seat), night.person ?? "");

/** With three opponents a week and an odd number of teams, one team rests in each game. */
const sitsOut = (night: Night, after: Seat, next: Seat) =>
  next.number > after.number + 1 &&
  !myGames(night).some(({ round, number }) => round === after.round && number === after.number + 1);

function gamesWon(night: Night, match: Seat): string {
  const winners = night.seats
    .filter((seat) => sameMatch(seat, match))
    .map((seat) => winnerOf(night, seat, finalScore(night, seat.key)));
  const wins = (team: string) => winners.filter((each) => each === team).length;
  const teams = match.sides.flat().sort((a, b) => wins(b) - wins(a));
  return teams.map((team) => `${nameOf(night.names, team)} ${wins(team)}`).join(", ");
}

function whereNext(night: Night, next: Seat, now: boolean): [string, string] {
  const theirs = next.sides.flat().find((team) => team !== ourTeam(night, next));
  const against = `against ${nameOf(night.names, theirs)}`;
  return now
    ? [`Next: Table ${next.table}`, against]
    : ["That's all for today", `Next: ${wallClock(startsOf(night, next))}, ${against}.`];
}
