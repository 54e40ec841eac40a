/** The questions that record one hand. */
import { useState } from "preact/hooks";
import type { Hand } from "../../api/types";
import { partnerOf } from "../../scoring/game";
import { worth } from "../../scoring/tally";
import { coins, handInWords, listed, nameOf } from "../../scoring/words";
import { Back } from "./CardQuestions";
import { Choices, Question, Seats } from "./Question";
import { apart, gain } from "./Scoreboard";
import type { Asking, Edit, Sheet, Step } from "./sheet";

type Called = Extract<Step, { maker: string }>;

function consequence(sheet: Sheet, hand: Hand) {
  const result = worth(sheet.rules.scoring, sheet.card, hand);
  const { points, who } = gain(sheet, result);
  const fined = Object.entries(result.fines);
  const payers = listed(fined.map(([player]) => nameOf(sheet.names, player)));
  const fine = fined[0] && ` · ${coins(fined[0][1])} ${fined[1] ? "each " : ""}from ${payers}`;
  const split = sheet.sides.find((side) => apart(side, result.points));
  const shares = split?.map((each) => `${result.points[each]} for ${nameOf(sheet.names, each)}`);
  return { points, words: (shares?.join(", ") ?? `For ${who}`) + (fine ?? "") };
}

export function EarlierMakerQuestion({ sheet, ask, change, edit }: Asking & { edit: Edit }) {
  const hands = sheet.card.hands ?? [];
  const written = handInWords(sheet.names, sheet.rules.scoring, hands[edit.index]!);
  return (
    <>
      <Question>{`Who called trump in ${edit.missed ? "the missed" : "that"} hand?`}</Question>
      <p class="quiet">
        {edit.missed ? "It goes before" : "It says"}: {written}.
      </p>
      <Seats sheet={sheet} onPick={(maker) => ask({ ask: "result", maker, alone: false, edit })} />
      <Choices>
        <button onClick={() => ask({ ask: edit.missed ? "missed" : "hands" })}>Back</button>
        <button onClick={() => ask({ ask: "redeal", edit })}>Re-deal</button>
        {!edit.missed && (
          <button onClick={() => change({ hands: hands.filter((_, at) => at !== edit.index) })}>
            Remove
          </button>
        )}
      </Choices>
    </>
  );
}

/** `dealer` is of the hand in play. */
export function ResultQuestion(props: Asking & { step: Called; dealer?: string }) {
  const { sheet, ask, record, step, dealer } = props;
  const { maker, alone, edit } = step;
  const { card, rules, names } = sheet;
  const [namedASuit, setNamedASuit] = useState(false);
  const mayBeBound = rules.referee.canadian_loner && dealer && partnerOf(card, maker) === dealer;
  if (mayBeBound && !(edit || alone || namedASuit)) {
    return (
      <>
        <Question>{`Did ${nameOf(names, maker)} order up ${nameOf(names, dealer)}?`}</Question>
        <div class="stack grow">
          <button onClick={() => ask({ ...step, alone: true })}>Yes, so it is a loner</button>
          <button onClick={() => setNamedASuit(true)}>No, named another suit</button>
        </div>
        <Back ask={ask} />
      </>
    );
  }
  const option = (result: Hand["result"], label: string, detail?: string) => {
    const hand = { result, maker, alone: alone || undefined };
    const { points, words } = consequence(sheet, hand);
    return (
      <button class={result === "euchred" ? "pick danger" : "pick"} onClick={() => record(hand)}>
        <span>
          {label} <small>{detail ?? words}</small>
        </span>
        <span>+{points}</span>
      </button>
    );
  };
  return (
    <>
      <div class="row">
        <Question>{`${nameOf(names, maker)} called`}</Question>
        <button class="toggle" aria-pressed={alone} onClick={() => ask({ ...step, alone: !alone })}>
          Alone
        </button>
      </div>
      <div class="stack grow">
        {option("made", "Made it", "3 or 4 tricks")}
        {option("march", "Took all five")}
        {option("euchred", "Euchred")}
        {rules.scoring.rows["euchred.defended"] && card.seats.length === 4 && (
          <button class="danger" onClick={() => ask({ ...step, ask: "defender" })}>
            Euchred by a lone defender
          </button>
        )}
      </div>
      <Choices>
        <button onClick={() => ask(edit && { ask: "maker", edit })}>Back</button>
        <button onClick={() => ask({ ...step, ask: "offender" })}>Renege</button>
      </Choices>
    </>
  );
}

export function CulpritQuestion({ sheet, ask, record, step }: Asking & { step: Called }) {
  const called = { maker: step.maker, alone: step.alone || undefined };
  const renege = step.ask === "offender";
  const partner = partnerOf(sheet.card, step.maker);
  const { others } = sheet.rules.scoring.rows[step.alone ? "renege.alone" : "renege"]!;
  return (
    <>
      <Question>{renege ? "Who reneged?" : "Who defended alone?"}</Question>
      {renege && <p class="quiet">Their opponents score {others}.</p>}
      <Seats
        sheet={sheet}
        without={renege ? [step.alone ? partner : undefined] : [step.maker, partner]}
        onPick={(player) =>
          record(
            renege
              ? { ...called, result: "renege", offender: player }
              : { ...called, result: "euchred", defender: player },
          )
        }
      />
      <Choices>
        <button onClick={() => ask({ ...step, ask: "result" })}>Back</button>
      </Choices>
    </>
  );
}

export function RedealQuestion({ sheet, ask, record }: Asking) {
  const { scoring, referee } = sheet.rules;
  const reasons = Object.entries(scoring.redeals).filter(([reason]) => reason);
  return (
    <>
      <Question>Why the re-deal?</Question>
      <div class="stack grow">
        {reasons.map(([reason, { label, dealer_fine }]) => (
          <button key={reason} class="option" onClick={() => record({ result: "redeal", reason })}>
            {label} {dealer_fine > 0 && <small>{coins(dealer_fine)} from the dealer</small>}
          </button>
        ))}
        <button class="option" onClick={() => record({ result: "redeal" })}>
          Another reason
        </button>
        {referee.poor_hand?.ranks[0] && <p class="quiet">{referee.sentences.under}</p>}
      </div>
      <Back ask={ask} />
    </>
  );
}
