import { useState } from "preact/hooks";
import type { Score } from "../../../api/types";
import { useStep } from "../../../browser/router";
import { ActionButton, Field, Form } from "../../../components/Form";
import { boxesFor, readScore, ScoreFields } from "../../../components/ScoreFields";
import type { TableGame } from "../../../event/view";
import { written } from "../../../scoring/game";
import { canFinish, ending } from "../../../scoring/totals";
import { coins, sideName } from "../../../scoring/words";
import type { AtDesk } from "../props";
import { type Decision, rule, standingOf, withdrawable } from "./rulings";

type Props = AtDesk & { game: TableGame };

/** Enter, swap, void, forfeit or withdraw. Any of them can be changed by ruling again. */
export function RulingForms(at: Props) {
  const { view, game } = at;
  const [form, open] = useStep<"score" | "void" | "forfeit">();
  const { points, over } = standingOf(at, game.key);
  const rulings = withdrawable(at, game.key);
  const decide = (decision: Decision) => rule(at, game, decision).then(() => open());
  const [one = [], other = []] = game.sides;
  const swappable =
    over && points && game.sides.length === 2 && points[one[0]!] !== points[other[0]!];
  function swap(score: Score) {
    const pairs = one.flatMap((entrant, index) => [
      [entrant, score[other[index]!]],
      [other[index], score[entrant]],
    ]);
    const override = rulings.some((ruling) => ruling.override) || undefined;
    return decide({
      kind: "score",
      points: Object.fromEntries(pairs),
      reason: "Sides swapped",
      override,
    });
  }

  if (form) {
    return (
      <section class="card column">
        {form === "score" && <EnterScore {...at} decide={decide} />}
        {form === "void" && <Void {...at} decide={decide} />}
        {form === "forfeit" && (
          <Form
            submit="Record the forfeit"
            onSubmit={({ loser, reason }) =>
              decide({ kind: "forfeit", loser: loser || one[0], both: !loser || undefined, reason })
            }
          >
            <fieldset>
              <legend>Who forfeits?</legend>
              {game.sides.map((side) => (
                <label key={side[0]} class="check">
                  <input type="radio" name="loser" value={side[0]} required />{" "}
                  {sideName(view.names, side)}
                </label>
              ))}
              <label class="check">
                <input type="radio" name="loser" value="" required /> Both: a loss for each
              </label>
            </fieldset>
            <Field label="Reason" name="reason" maxLength={500} pattern=".*\S.*" required />
          </Form>
        )}
        <button class="plain" onClick={() => open()}>
          Cancel
        </button>
      </section>
    );
  }
  return (
    <div class="column">
      <button class="main" onClick={() => open("score")}>
        {over ? "Enter another score" : "Enter the score"}
      </button>
      <div class="choices">
        {swappable && <ActionButton onClick={() => swap(points)}>Swap the sides</ActionButton>}
        <button onClick={() => open("void")}>Void</button>
        {view.pairs && <button onClick={() => open("forfeit")}>Forfeit</button>}
        {rulings.length > 0 && (
          <ActionButton
            onClick={() => decide({ kind: "withdraw", saw: rulings.map(({ id }) => id) })}
          >
            Withdraw the ruling
          </ActionButton>
        )}
      </div>
    </div>
  );
}

type FormProps = Props & { decide(decision: Decision): Promise<void> };

function Void({ view, review, game, decide }: FormProps) {
  const { till, board } = view.snapshot;
  const cents = review.games[game.key]?.fines_cents;
  const fined = !!cents || (!!till?.has_cup && !!board?.games[game.key]?.hands);
  // A held game may be a second card for hands whose fines another game has already.
  const [keep, setKeep] = useState(!view.result(game.key)?.held);
  const fines = cents ? `${coins(cents)} in fines` : "fines so far";
  return (
    <Form
      submit="Void this game"
      onSubmit={({ reason }) => decide({ kind: "void", reason, keeps_fines: keep || undefined })}
    >
      <p>A void game counts for nobody.{till?.has_cup && !fined && " The cup does not change."}</p>
      {fined && (
        <>
          <label class="check">
            <input type="checkbox" checked={keep} onChange={() => setKeep(!keep)} /> Leave its{" "}
            {fines} in the cup
          </label>
          <p role="status">
            {typeof till?.counted_cup_cents === "number"
              ? "The cup has been counted, so its part in the prizes stays the same."
              : keep
                ? "The players still owe them, and they count toward the prizes."
                : "They will not count toward the prizes. Hand back any that were paid."}
          </p>
        </>
      )}
      <Field label="Reason" name="reason" maxLength={500} />
    </Form>
  );
}

function EnterScore({ view, game, decide }: FormProps) {
  const { scoring } = view.rulesFor(game.round);
  const boxes = boxesFor(scoring, game.sides);
  const [impossible, setImpossible] = useState(false);
  async function submit(values: Record<string, string>) {
    const points = readScore(boxes, values);
    const reason = values.reason?.trim();
    const possible = canFinish(scoring, game.sides, points);
    if (!possible && !(values.override && reason)) {
      setImpossible(true);
      const cause = `A game cannot end ${written(game.sides, points)} after ${ending(scoring)}.`;
      throw new Error(`${cause} Check the score, or mark the box and give a reason.`);
    }
    await decide({ kind: "score", points, reason, override: !possible || undefined });
  }
  return (
    <Form submit="Save this score" onSubmit={submit}>
      <ScoreFields boxes={boxes} names={view.names} />
      <Field label="Reason" hint="It goes in the history." name="reason" maxLength={500} />
      {impossible && (
        <label class="check">
          <input type="checkbox" name="override" /> Count it anyway
        </label>
      )}
    </Form>
  );
}
