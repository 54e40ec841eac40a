import { useRef, useState } from "preact/hooks";
import { useAction } from "../../browser/requests";
import { Problem } from "../../components/Feedback";
import { owing } from "../../components/pad/Scoreboard";
import { sheetOf } from "../../components/pad/sheet";
import { confirming, disputing, myClaim } from "../../event/answers";
import type { Seat } from "../../event/view";
import { sameScore, sidePoints, written } from "../../scoring/game";
import { sameOutcome } from "../../scoring/merge";
import type { Tallied } from "../../scoring/takeover";
import { gameName, nameOf, sideName } from "../../scoring/words";
import { saveMine } from "../../sync/myCard";
import type { InEvent } from "../../sync/session";

interface Props extends InEvent {
  seat: Seat;
  theirs: Tallied;
  /** The hands are on this screen already. */
  detailed?: boolean;
}

/**
 * Asks whether another's finished card is right. One tap answers either way, so another score
 * never comes up under the same buttons: the player asks to see it.
 */
export function CheckScore(props: Props) {
  const { seat, theirs } = props;
  const [shown, setShown] = useState({ key: seat.key, tally: theirs.tally });
  const answered = useRef(false);
  if (shown.key === seat.key && sameOutcome(shown.tally, theirs.tally)) {
    return <ScoreToCheck {...props} onAnswer={() => (answered.current = true)} />;
  }
  function show() {
    answered.current = false;
    setShown({ key: seat.key, tally: theirs.tally });
  }
  const changed = shown.key === seat.key && !answered.current;
  return (
    <section class="notice stack" data-testid="check">
      <h2>
        {gameName(seat)}: {changed ? "the score has just changed" : "one more score to check"}
      </h2>
      <button onClick={show}>Show me that score</button>
    </section>
  );
}

function ScoreToCheck(props: Props & { onAnswer(): void }) {
  const { night, seat, theirs, detailed, onAnswer } = props;
  const action = useAction();
  const { card, tally } = theirs;
  const { sides } = sheetOf(card, night.rulesOf(card), night.names, night.person);
  const mine = myClaim(night, seat.key)?.tally;
  const before = mine ?? night.myCard(seat.key)?.confirms;
  const onlyFines = sameScore(before?.points, tally.points);
  const fines = owing(night.names, tally.fines);
  const keeper =
    card.author === night.person ? "Your other phone" : nameOf(night.names, card.author);
  const differs = onlyFines ? "has other fines" : "has another score";
  const answer = (content: typeof card) => {
    onAnswer();
    return action.run(() => saveMine(props, seat, content));
  };
  return (
    <section class="notice stack" data-testid="check">
      <h2>
        {gameName(seat)}: {mine ? `${keeper} ${differs}` : `is ${keeper}'s score right?`}
      </h2>
      {sides.map((side) => (
        <p key={side.join()} class="side">
          {sideName(night.names, side)} <b>{sidePoints(side, tally.points)}</b>
        </p>
      ))}
      {(fines || onlyFines) && <p>Fines: {fines || "none"}.</p>}
      {before && (
        <p>
          {mine ? "Your card says " : "You had agreed to "}
          {onlyFines
            ? owing(night.names, before.fines) || "no fines"
            : written(sides, before.points)}
          .
        </p>
      )}
      <Problem>{action.error}</Problem>
      <div class="boxes">
        <button class="main" onClick={() => answer(confirming(theirs))}>
          That's right
        </button>
        <button class="danger" onClick={() => answer(disputing(night, seat.key, theirs))}>
          That's wrong
        </button>
      </div>
      {!detailed && (
        <a class="button plain" href={`/e/${night.id}/score/${seat.key}`}>
          See the hands
        </a>
      )}
    </section>
  );
}
