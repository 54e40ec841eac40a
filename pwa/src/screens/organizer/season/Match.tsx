/** One match at the desk: its games, its date, and a forfeit of all that is left of it. */
import { useState } from "preact/hooks";
import { Empty } from "../../../components/Feedback";
import { ActionButton, Field, Form } from "../../../components/Form";
import { wallClock } from "../../../event/dates";
import { forfeiting, isForfeited, type Match, matchesOf, versus } from "../../../event/matches";
import { isPlayoff, roundName } from "../../../event/rounds";
import { movedMatch, startsOf, winnerOf, winsNeeded } from "../../../event/season";
import { listingOf } from "../../../event/weeks";
import { written } from "../../../scoring/game";
import { nameOf } from "../../../scoring/words";
import { rule, standingOf, withdrawable } from "../games/rulings";
import type { AtDesk } from "../props";
import { clashesOf, clashWords } from "./clashes";
import { MoveForm } from "./MoveForm";
import { partsOf } from "./parts";

type Props = AtDesk & { match: Match };

function dateNote({ view, match }: Props): string {
  const moved = movedMatch(view, match);
  if (!moved) return "";
  return moved.starts ? `Moved to ${wallClock(moved.starts)}` : "Postponed: no date yet";
}

/** A match with no date, or one that nobody need come to, has no table. */
function tableNote({ view, match }: Props): string {
  const off = isForfeited(view, match) || movedMatch(view, match)?.starts === "";
  return off ? "" : `Table ${match.table}`;
}

export function MatchLink(at: Props) {
  const { view, match } = at;
  const scores = match.games.map(({ key }) => {
    const { over, points, words } = standingOf(at, key);
    return over && (points && !view.result(key)?.loser ? written(match.sides, points) : words);
  });
  const guest = listingOf(view, match) !== match.round && roundName(view, match.round);
  const said = (isForfeited(view, match) ? [...new Set(scores)] : scores).filter(Boolean);
  return (
    <a class="button option" href={`${partsOf(at).base}/schedule/match/${match.key}`}>
      <b>{versus(view, match.sides.flat())}</b>{" "}
      <small>
        {[tableNote(at), guest, dateNote(at), said.join(", ")].filter(Boolean).join(" · ")}
      </small>
      {clashesOf(view, match).length > 0 && <span class="warn">! Check the date</span>}
    </a>
  );
}

export function MatchPage(at: AtDesk & { gameKey: string }) {
  const { view, gameKey } = at;
  const { base } = partsOf(at);
  const [form, open] = useState<"move" | "forfeit">();
  const game = view.game(gameKey);
  const [match] = matchesOf(view.games.filter((each) => each.match === game.match));
  const back = (
    <a class="button plain" href={`${base}/schedule/${listingOf(view, game)}`}>
      Back to the schedule
    </a>
  );
  if (!match) return <Empty title="That match is not on the schedule">{back}</Empty>;
  const teams = match.sides.flat();
  const starts = startsOf(view, match);
  const unfinished = match.games.some(({ key }) => !standingOf(at, key).over);
  const done = () => open(undefined);
  const forfeits = match.games
    .map((each) => ({ each, rulings: withdrawable(at, each.key) }))
    .filter(({ rulings }) => rulings.length && rulings.every(({ kind }) => kind === "forfeit"));
  async function withdraw() {
    for (const { each, rulings } of forfeits)
      await rule(at, each, { kind: "withdraw", saw: rulings.map(({ id }) => id) });
  }
  return (
    <>
      <h2>{versus(view, teams)}</h2>
      <p>
        {[roundName(view, match.round), tableNote({ ...at, match })].filter(Boolean).join(" · ")}
        <br />
        {dateNote({ ...at, match }) || wallClock(starts)}
      </p>
      {form === "move" && (
        <MoveForm
          {...at}
          round={match.round}
          teams={teams}
          starts={starts}
          moved={!!movedMatch(view, match)}
          done={done}
        />
      )}
      {form === "forfeit" && <Forfeit {...at} match={match} done={done} />}
      {!form && (
        <>
          {clashesOf(view, match).map((clash, place) => (
            <p key={place} class="notice">
              {clashWords(view, clash)}
            </p>
          ))}
          {match.games.map(({ key, number }) => {
            const { words, points } = standingOf(at, key);
            return (
              <a key={key} class="button option" href={`${base}/game/${key}`}>
                <b>
                  Game {number}
                  {points && !view.result(key)?.loser && `: ${written(match.sides, points)}`}
                </b>{" "}
                <small>{words}</small>
              </a>
            );
          })}
          <div class="choices">
            {view.weekly && (
              <button onClick={() => open("move")}>
                {unfinished && !movedMatch(view, match) ? "Postpone" : "Change the date"}
              </button>
            )}
            {unfinished && <button onClick={() => open("forfeit")}>Forfeit the match</button>}
          </div>
          {forfeits.length > 0 && (
            <ActionButton onClick={withdraw}>Withdraw the forfeit</ActionButton>
          )}
          {back}
        </>
      )}
    </>
  );
}

function Forfeit(at: Props & { done(): void }) {
  const { view, match, done } = at;
  const teams = match.sides.flat();
  const losses = (team: string) =>
    match.games.filter((game) => {
      const { points, held } = view.result(game.key) ?? {};
      const winner = held ? undefined : winnerOf(view, game, points);
      return winner ? winner !== team : forfeiting(view, game).includes(team);
    }).length;
  async function forfeit({ loser, reason }: Record<string, string>) {
    const losers = loser ? [loser] : teams;
    const open = match.games.filter(({ key }) => !standingOf(at, key).over);
    const needed = isPlayoff(view, match)
      ? winsNeeded(view, match) - Math.max(...losers.map(losses))
      : Infinity;
    const both = !loser || undefined;
    for (const game of open.slice(0, needed))
      await rule(at, game, { kind: "forfeit", loser: losers[0], both, reason });
    done();
  }
  return (
    <>
      <Form submit="Record the forfeit" onSubmit={forfeit}>
        <p>
          Each game with no score yet is lost, and adds no points.
          {isPlayoff(view, match) && " If both teams forfeit the match, neither goes on."}
        </p>
        <fieldset>
          <legend>Who forfeits?</legend>
          {teams.map((team) => (
            <label key={team} class="check">
              <input type="radio" name="loser" value={team} required /> {nameOf(view.names, team)}
            </label>
          ))}
          <label class="check">
            <input type="radio" name="loser" value="" required /> Neither team came: a loss for each
          </label>
        </fieldset>
        <Field label="Reason" name="reason" maxLength={500} pattern=".*\S.*" required />
      </Form>
      <button class="plain" onClick={done}>
        Cancel
      </button>
    </>
  );
}
