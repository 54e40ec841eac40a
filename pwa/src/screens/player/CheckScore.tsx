import { useRef, useState } from "preact/hooks";
import { useAction } from "../../browser/requests";
import { Problem } from "../../components/Feedback";
import { owing } from "../../components/pad/Scoreboard";
import { sheetOf } from "../../components/pad/sheet";
import { confirming, disputing, myClaim } from "../../event/answers";
import { gameName } from "../../event/rounds";
import type { TableGame } from "../../event/view";
import { sameScore, sidePoints, written } from "../../scoring/game";
import { samePointsAndFines } from "../../scoring/merge";
import type { Tallied } from "../../scoring/takeover";
import { nameOf, sideName } from "../../scoring/words";
import { saveMine } from "../../sync/myCard";
import type { InEvent } from "../../sync/session";

interface Props extends InEvent {
  game: TableGame;
  theirs: Tallied;
  /** The hands are on this screen already. */
  detailed?: boolean;
}

/**
 * Asks whether another's finished card is right. One tap answers either way, so another score
 * never comes up under the same buttons: the player asks to see it.
 */
export function CheckScore(props: Props) {
  const { game, theirs } = props;
  const [shown, setShown] = useState({ key: game.key, tally: theirs.tally });
  const answered = useRef(false);
  if (shown.key === game.key && samePointsAndFines(shown.tally, theirs.tally)) {
    return <ScoreToCheck {...props} onAnswer={() => (answered.current = true)} />;
  }
  function show() {
    answered.current = false;
    setShown({ key: game.key, tally: theirs.tally });
  }
  const changed = shown.key === game.key && !answered.current;
  return (
    <section class="notice stack" data-testid="check">
      <h2>
        {gameName(game)}: {changed ? "the score has just changed" : "one more score to check"}
      </h2>
      <button onClick={show}>Show me that score</button>
    </section>
  );
}

function ScoreToCheck(props: Props & { onAnswer(): void }) {
  const { view, game, theirs, detailed, onAnswer } = props;
  const action = useAction();
  const { card, tally } = theirs;
  const { sides } = sheetOf(card, view.rulesOf(card), view.names, view.person);
  const mine = myClaim(view, game.key)?.tally;
  const before = mine ?? view.myCard(game.key)?.confirms;
  const onlyFines = sameScore(before?.points, tally.points);
  const fines = owing(view.names, tally.fines);
  const keeper = card.author === view.person ? "Your other phone" : nameOf(view.names, card.author);
  const differs = onlyFines ? "has other fines" : "has another score";
  const answer = (content: typeof card) => {
    onAnswer();
    return action.run(() => saveMine(props, game, content));
  };
  return (
    <section class="notice stack" data-testid="check">
      <h2>
        {gameName(game)}: {mine ? `${keeper} ${differs}` : `is ${keeper}'s score right?`}
      </h2>
      {sides.map((side) => (
        <p key={side.join()} class="side">
          {sideName(view.names, side)} <b>{sidePoints(side, tally.points)}</b>
        </p>
      ))}
      {(fines || onlyFines) && <p>Fines: {fines || "none"}.</p>}
      {before && (
        <p>
          {mine ? "Your card says " : "You had agreed to "}
          {onlyFines
            ? owing(view.names, before.fines) || "no fines"
            : written(sides, before.points)}
          .
        </p>
      )}
      <Problem>{action.error}</Problem>
      <div class="boxes">
        <button class="main" onClick={() => answer(confirming(theirs))}>
          That's right
        </button>
        <button class="danger" onClick={() => answer(disputing(view, game.key, theirs))}>
          That's wrong
        </button>
      </div>
      {!detailed && (
        <a class="button plain" href={`/e/${view.id}/score/${game.key}`}>
          See the hands
        </a>
      )}
    </section>
  );
}
