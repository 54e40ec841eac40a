/** The questions behind More, which change the card as a whole. */
import type { Card } from "../../api/types";
import { leftOf } from "../../scoring/game";
import { nameOf } from "../../scoring/words";
import { Field, Form } from "../Form";
import { boxesFor, readScore, ScoreFields } from "../ScoreFields";
import { Choices, Question } from "./Question";
import { HandList } from "./Scoreboard";
import type { Asking, Step } from "./sheet";

export function Back({ ask }: Pick<Asking, "ask">) {
  return (
    <Choices>
      <button onClick={() => ask()}>Back</button>
    </Choices>
  );
}

export function MoreQuestion({ sheet, ask, change, lineup }: Asking & { lineup: boolean }) {
  const { card, rules, names, tally, me } = sheet;
  const option = (label: string, step: Step) => (
    <button class="option" onClick={() => ask(step)}>
      {label}
    </button>
  );
  const full = tally.hands >= (rules.scoring.hands || rules.scoring.max_hands);
  const left = leftOf(card, me ?? card.seats[0]!);
  const right = card.seats.find((player) => leftOf(card, player) === (me ?? card.seats[0]))!;
  const swap = (id: string) => (id === left ? right : id === right ? left : id);
  const swapped: Partial<Card> = {
    seats: card.seats.map(swap),
    first_dealer:
      rules.first_dealer === "left_of_scorekeeper"
        ? card.first_dealer && swap(card.first_dealer)
        : card.first_dealer,
  };
  return (
    <>
      <Question>More</Question>
      <div class="stack grow">
        {!!card.hands?.length && option("Correct a hand", { ask: "hands" })}
        {!!card.hands?.length && !full && option("Add a missed hand", { ask: "missed" })}
        {!tally.finished &&
          option(rules.scoring.steal_deal ? "Deal stolen" : "Someone else is dealing", {
            ask: "dealer",
          })}
        {option("Settle an argument", { ask: "settle" })}
        {lineup && option("Name a substitute", { ask: "lineup" })}
        {rules.scoring.bell && !tally.finished && (
          <button class="option" onClick={() => change({ bell: true })}>
            The bell rang: end the game
          </button>
        )}
        {option("Enter the final score only", { ask: "totals" })}
        {option("Take over from a score so far", { ask: "start" })}
        <button class="option" onClick={() => change(swapped)}>
          Swap the seats of {nameOf(names, left)} and {nameOf(names, right)}
        </button>
      </div>
      <Back ask={ask} />
    </>
  );
}

export function HandsQuestion({ sheet, ask, missed }: Asking & { missed: boolean }) {
  return (
    <>
      <Question>{missed ? "Which hand came just after it?" : "Which hand is wrong?"}</Question>
      <div class="grow">
        <HandList
          sheet={sheet}
          onPick={(index) => ask({ ask: "maker", edit: { index, missed } })}
        />
      </div>
      <Back ask={ask} />
    </>
  );
}

interface ScoreProps extends Pick<Asking, "sheet" | "ask"> {
  final: boolean;
  /** Rejects with the reason, which the form shows. */
  save(changes: Partial<Card>): Promise<void>;
}

export function ScoreQuestion({ sheet, ask, save, final }: ScoreProps) {
  const { card, rules, sides, names } = sheet;
  const boxes = boxesFor(rules.scoring, sides);
  function submit(values: Record<string, string>) {
    const points = readScore(boxes, values);
    if (final) return save({ totals: points });
    const start = { hands: Number(values.hands ?? 0), points };
    return save({ start, hands: [], totals: undefined, bell: undefined, first_dealer: undefined });
  }
  return (
    <>
      <Question>{final ? "What was the final score?" : "What is the score so far?"}</Question>
      <div class="grow">
        <Form submit={final ? "Save the final score" : "Carry on from here"} onSubmit={submit}>
          <ScoreFields boxes={boxes} names={names} score={final ? card.totals : undefined} />
          {!final && rules.scoring.hands > 0 && (
            <Field
              label="Hands played"
              name="hands"
              inputMode="numeric"
              pattern="[0-9]{1,2}"
              required
            />
          )}
          {!final && !!card.hands?.length && (
            <p class="quiet">This replaces the hands on your card.</p>
          )}
        </Form>
      </div>
      <Back ask={ask} />
    </>
  );
}
