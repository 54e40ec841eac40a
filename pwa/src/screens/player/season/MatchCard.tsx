import { wallClock } from "../../../event/dates";
import { gameName } from "../../../event/rounds";
import { clubDay, lineupFor, movedMatch, roundOf, startsOf } from "../../../event/season";
import { unpermitted } from "../../../event/substitutes";
import type { EventView, TableGame } from "../../../event/view";
import { entrantOf, partnerOf } from "../../../scoring/game";
import { listed, nameOf, withFullStop } from "../../../scoring/words";

/** When and where a season's next game is, and who is in it. */
export function MatchCard({ view, game }: { view: EventView; game: TableGame }) {
  const me = view.person ?? "";
  const lineup = lineupFor(view, game);
  const name = (id?: string) => nameOf(view.names, id);
  const ours = entrantOf(lineup, me);
  const theirs = lineup.teams?.find((team) => team !== ours);
  const opponents = lineup.seats.filter((person) => entrantOf(lineup, person) === theirs).map(name);
  const starts = startsOf(view, game);
  const today = clubDay(view);
  const bye = view.snapshot.plan.rounds.find(({ number, byes }) => {
    const day = roundOf(view, number)?.starts.slice(0, 10) ?? "";
    return byes?.includes(ours) && day >= today && day < starts.slice(0, 10);
  });
  const waiting = unpermitted(view, { ...lineup, round: game.round }).map(name);
  return (
    <>
      {bye && (
        <p class="notice center">
          <b>You have a bye on {wallClock(roundOf(view, bye.number)!.starts.slice(0, 10))}.</b>{" "}
          Then:
        </p>
      )}
      <section class="card center" data-testid="seat">
        <p class="quiet">{gameName(game)}</p>
        <p>
          {movedMatch(view, game) && (starts ? "Moved to " : "Postponed: no date yet")}
          <b>{wallClock(starts)}</b>
        </p>
        <h2 class="huge">{game.table ? `Table ${game.table}` : "Your table"}</h2>
        <p class="large">
          against <b>{name(theirs)}</b>
        </p>
        {!opponents.every((each) => name(theirs).includes(each)) && <p>{listed(opponents)}</p>}
        <p class="quiet">
          You play with{" "}
          {withFullStop(
            name(partnerOf(lineup, me)) + (ours === view.entrant ? "" : `, for ${name(ours)}`),
          )}
        </p>
      </section>
      {waiting.length > 0 && (
        <p class="notice">This game counts once the organizer allows {listed(waiting)} to play.</p>
      )}
    </>
  );
}
