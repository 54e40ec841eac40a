import { wallClock } from "../../../event/dates";
import { currentGame, finalScore, myGames } from "../../../event/evening";
import { roundInSentence } from "../../../event/rounds";
import { isAhead, lineupFor, startsOf, winnerOf } from "../../../event/season";
import { bracketWord } from "../../../event/traits";
import type { EventView, TableGame } from "../../../event/view";
import { entrantOf } from "../../../scoring/game";
import { nameOf, withFullStop } from "../../../scoring/words";
import { whyNoMatch } from "./noMatch";

/** Under a finished game: the next of the evening, or else when the team plays again. */
export function NextMatch({ view, after }: { view: EventView; after: TableGame }) {
  const next = view.snapshot.event.closed_at ? undefined : currentGame(view, after);
  const sameWeek = next?.round === after.round && startsOf(view, next) === startsOf(view, after);
  const [title, words] = !next
    ? whyNoMatch(view)
    : next.match === after.match
      ? ["Games won so far", gamesWon(view, after)]
      : whereNext(view, next, sameWeek || !isAhead(view, next));
  const stage = next && (sameWeek ? `game ${next.number}` : roundInSentence(view, next.round));
  return (
    <>
      <section class="card center brief" data-testid="next">
        {sameWeek && next.match !== after.match && sitsOut(view, after, next) && (
          <p class="warn">You sit out game {after.number + 1}.</p>
        )}
        <h2>{title}</h2>
        <p>{words}</p>
      </section>
      {next && (sameWeek || !isAhead(view, next)) ? (
        <a class="button main" href={`/e/${view.id}/score/${next.key}`}>
          On to {stage}
        </a>
      ) : (
        <a
          class="button main"
          href={`/e/${view.id}${view.snapshot.season?.bracket ? "" : "/standings"}`}
        >
          See the {view.snapshot.season?.bracket ? bracketWord(view) : "standings"}
        </a>
      )}
    </>
  );
}

const ourTeam = (view: EventView, game: TableGame) =>
  entrantOf(lineupFor(view, game), view.person ?? "");

/** With three opponents a week and an odd number of teams, one team rests in each game. */
const sitsOut = (view: EventView, after: TableGame, next: TableGame) =>
  next.number > after.number + 1 &&
  !myGames(view).some(({ round, number }) => round === after.round && number === after.number + 1);

function gamesWon(view: EventView, match: TableGame): string {
  const winners = view.games
    .filter((game) => game.match === match.match)
    .map((game) => winnerOf(view, game, finalScore(view, game.key)));
  const wins = (team: string) => winners.filter((each) => each === team).length;
  const teams = match.sides.flat().sort((a, b) => wins(b) - wins(a));
  return teams.map((team) => `${nameOf(view.names, team)} ${wins(team)}`).join(", ");
}

function whereNext(view: EventView, next: TableGame, now: boolean): [string, string] {
  const theirs = next.sides.flat().find((team) => team !== ourTeam(view, next));
  const against = `against ${nameOf(view.names, theirs)}`;
  return now
    ? [`Next: Table ${next.table}`, against]
    : [
        "That's all for today",
        `Next: ${wallClock(startsOf(view, next))}, ${withFullStop(against)}`,
      ];
}
