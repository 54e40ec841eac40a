import type { ComponentChildren } from "preact";
import { ActionButton } from "../../components/Form";
import { Question } from "../../components/pad/Question";
import { owing } from "../../components/pad/Scoreboard";
import { confirming, isContested, myDisputes } from "../../event/answers";
import { currentGame, finalScore } from "../../event/evening";
import { gameName } from "../../event/rounds";
import type { Offers } from "../../event/table";
import type { EventView, TableGame } from "../../event/view";
import { sameScore } from "../../scoring/game";
import { listed, nameOf, scoreLine } from "../../scoring/words";
import { saveMine } from "../../sync/myCard";
import type { InEvent } from "../../sync/session";
import { HandInLink } from "./ByQr";
import { CheckScore } from "./lazily";
import { Moving } from "./moving/lazily";
import { NextMatch } from "./season/lazily";
import { NextGame } from "./SeatCard";

interface Props extends InEvent {
  game: TableGame;
  offered: Offers;
  children?: ComponentChildren;
}

export const isOverTitle = (view: EventView) => `The ${view.format.name} is over`;

/** Where a finished game stands, and where to go next. */
export function GameOver(props: Props) {
  const { view, game, offered } = props;
  const closed = !!view.snapshot.event.closed_at;
  const next = closed ? undefined : currentGame(view);
  const conflict = view.verdict(game.key)?.status === "conflict";
  return (
    <>
      <Question>{closed ? isOverTitle(view) : "Game over"}</Question>
      {offered.check && <CheckScore {...props} theirs={offered.check} detailed />}
      {(closed || !offered.check) && (
        <p class={conflict ? "notice bad" : ""} role="status" data-testid="verdict">
          {standing(view, game)}
        </p>
      )}
      {props.children}
      {offered.afterAll.map((theirs) => {
        const { points, fines } = theirs.tally;
        const owed = owing(view.names, fines);
        const words = scoreLine(view.names, game.sides, points) + (owed && `. Fines: ${owed}`);
        return (
          <ActionButton
            key={words}
            class="option"
            onClick={() => saveMine(props, game, confirming(theirs))}
          >
            {nameOf(view.names, theirs.card.author)}'s score is right after all{" "}
            <small>{words}</small>
          </ActionButton>
        );
      })}
      <Moving {...props} next={next} after={game}>
        {view.pairs ? (
          <NextMatch view={view} after={game} />
        ) : next && next.key !== game.key ? (
          <>
            <NextGame view={view} game={next} />
            <a class="button main" href={`/e/${view.id}`}>
              On to {gameName(next).toLowerCase()}
            </a>
          </>
        ) : (
          <a class="button main" href={`/e/${view.id}/standings`}>
            See the standings
          </a>
        )}
      </Moving>
      {!next && view.held.link === "offline" && <HandInLink view={view} />}
    </>
  );
}

function standing(view: EventView, game: TableGame): string {
  const { key } = game;
  const result = view.verdict(key);
  const closed = view.snapshot.event.closed_at ? ` ${afterClosing(view, game)}` : "";
  if (result?.status === "ruled") return ruling(view, game) + closed;
  const { scanned } = view.held.record;
  if (view.hasUnsent(key)) {
    if (view.isShown(key)) return `Shown to the desk, and saved on this phone.${closed}`;
    const next = scanned ? "Show it to the desk" : "It is sent as soon as there is a signal";
    return `Saved on this phone. ${next}.${closed}`;
  }
  if (scanned && result && result.status !== "conflict")
    return "The desk has a score for this game.";
  if (closed && result?.status !== "conflict") return `Synced.${closed}`;
  if (!result || result.held) return "Synced. It counts once the organizer has looked at it.";
  if (result.status === "verified") return "✓ Synced, and both sides agree.";
  const { disputes, contested } = view.merged(key);
  if (result.status === "reported") {
    return contested.length
      ? "✓ Synced. The score counts, but the cards have different fines."
      : "✓ Synced. It counts, and the other side can confirm it.";
  }
  const against = [...new Set(disputes.map(([card]) => nameOf(view.names, card.author)))];
  const cause = myDisputes(view, key).length
    ? `You say ${view.merged(key).claims.length > 1 ? "the other" : "the"} score is wrong`
    : against.length
      ? `${listed(against)} ${against.length > 1 ? "say" : "says"} the score is wrong`
      : "The scores differ";
  const mend = isContested(view, key) ? "Tap Change to correct it" : "Correct it at the table";
  return `${cause}, so it does not count yet. ${mend}, or the organizer will settle it.${closed}`;
}

function ruling(view: EventView, game: TableGame): string {
  const { both, loser, points } = view.result(game.key)!;
  if (both) return `Both ${view.pairs ? "teams" : "sides"} forfeited, so it is a loss for both.`;
  if (loser) return `The organizer ruled that ${nameOf(view.names, loser)} forfeits.`;
  return points
    ? `The organizer set the score: ${scoreLine(view.names, game.sides, points)}.`
    : "The organizer has voided this game.";
}

/** A night's closing lists what it counted. A season's does not, so only the rule can be given. */
function afterClosing(view: EventView, { key, round, sides }: TableGame): string {
  const again = "only if the organizer closes again.";
  if (view.pairs) return `A score sent after closing changes places and prizes ${again}`;
  const { by_round = {} } = view.snapshot.closing ?? {};
  const players = sides.flat().filter((id) => typeof by_round[id]?.[round - 1] === "number");
  const counted = Object.fromEntries(players.map((id) => [id, by_round[id]![round - 1]!]));
  const score = finalScore(view, key);
  if (!players.length || !score) {
    return players.length
      ? `The final standings have ${scoreLine(view.names, sides, counted)}.`
      : `This game is not in the final standings.${score ? ` It counts ${again}` : ""}`;
  }
  return sameScore(counted, score)
    ? "This score is in the final standings."
    : `The final standings have ${scoreLine(view.names, sides, counted)}. This score counts ${again}`;
}
