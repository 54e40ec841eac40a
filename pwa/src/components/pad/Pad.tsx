/** Keeps one card: two taps a hand, three for a loner. It knows nothing of events or servers. */
import type { ComponentChildren, ComponentType } from "preact";
import { useState } from "preact/hooks";
import type { Card, Hand } from "../../api/types";
import { useAwake } from "../../browser/awake";
import { drawnOnce } from "../../browser/drawing";
import { useAction } from "../../browser/requests";
import { useStep } from "../../browser/router";
import { tally as check } from "../../scoring/tally";
import { handInWords } from "../../scoring/words";
import { Problem } from "../Feedback";
import { lazy } from "../lazy";
import { Back, HandsQuestion, MoreQuestion, ScoreQuestion } from "./CardQuestions";
import {
  CulpritQuestion,
  EarlierMakerQuestion,
  RedealQuestion,
  ResultQuestion,
} from "./HandQuestions";
import { Choices, Question, Seats } from "./Question";
import { Cup, HandStrip } from "./Scoreboard";
import type { Asking, Sheet, Step } from "./sheet";

export const Settle = lazy(() => import("../settle/Settle").then((module) => module.Settle));

interface Props {
  sheet: Sheet;
  /** Resolves once the card is stored on the phone. */
  save(card: Card, undoing?: boolean): Promise<void>;
  /** The card before its last change. */
  previous?: Card;
  /** Shown once the game is over. */
  finished: ComponentChildren;
  /** In a season, the question that names a substitute. */
  Lineup?: ComponentType<Asking>;
}

/** Who is going alone, while the pad waits for that hand's result. */
export function useLoner(): string | undefined {
  const [step] = useStep<Step>();
  return step && "maker" in step && step.alone ? step.maker : undefined;
}

export function Pad({ sheet, save, previous, finished, Lineup }: Props) {
  const { card, rules, names, tally } = sheet;
  const hands = card.hands ?? [];
  const [step, ask] = useStep<Step>();
  const [stolenBy, setStolenBy] = useState<string>();
  const action = useAction();
  useAwake();

  async function store(next: Card, undoing = false) {
    check(rules.scoring, next);
    await save(next, undoing);
    setStolenBy(undefined);
    ask();
  }
  const change = (changes: Partial<Card>) =>
    drawnOnce(() => action.run(() => store({ ...card, ...changes })));
  const edit = step && "edit" in step ? step.edit : undefined;
  function record(hand: Hand) {
    if (!edit) return void change({ hands: [...hands, { ...hand, dealer: stolenBy }] });
    const [before, old, after] = [
      hands.slice(0, edit.index),
      hands[edit.index]!,
      hands.slice(edit.index + 1),
    ];
    const same = { ...hand, played_by: old.played_by };
    const between = edit.missed ? [same, old] : [{ ...same, dealer: old.dealer }];
    void change({ hands: [...before, ...between, ...after] });
  }

  function setDealer(player: string) {
    if (rules.scoring.steal_deal && tally.dealer && hands.length) {
      setStolenBy(player);
      return ask();
    }
    const first_dealer = card.seats.find(
      (first) => check(rules.scoring, { ...card, first_dealer: first }).dealer === player,
    );
    void change({ first_dealer });
  }
  const earlier = previous ?? withoutLast(card);
  const undo = (
    <button
      class="undo"
      disabled={!earlier}
      onClick={() => action.run(() => store(earlier!, true))}
    >
      Undo
    </button>
  );
  // An earlier hand is corrected under the names of those who played it.
  const left = Object.entries((edit && hands[edit.index]?.played_by) ?? {});
  const then = { ...names, ...Object.fromEntries(left.map(([seat, who]) => [seat, names[who]!])) };
  const asking: Asking = {
    sheet: left.length ? { ...sheet, names: then } : sheet,
    ask,
    record,
    change,
  };
  const more = <button onClick={() => ask({ ask: "more" })}>More</button>;

  function question() {
    switch (step?.ask) {
      case "result":
        return <ResultQuestion {...asking} step={step} dealer={stolenBy ?? tally.dealer} />;
      case "offender":
      case "defender":
        return <CulpritQuestion {...asking} step={step} />;
      case "redeal":
        return <RedealQuestion {...asking} />;
      case "more":
        return <MoreQuestion {...asking} lineup={!!Lineup} />;
      case "hands":
      case "missed":
        return <HandsQuestion {...asking} missed={step.ask === "missed"} />;
      case "totals":
      case "start": {
        const typed = (changes: Partial<Card>) => store({ ...card, ...changes });
        return <ScoreQuestion {...asking} final={step.ask === "totals"} save={typed} />;
      }
      case "settle":
        return <Settle rules={rules} table={asking} close={() => ask()} />;
      case "lineup":
        return Lineup && <Lineup {...asking} />;
      case "dealer":
        return (
          <>
            <Question>Who is dealing now?</Question>
            <Seats sheet={sheet} onPick={setDealer} />
            <Back ask={ask} />
          </>
        );
      case "maker":
        return <EarlierMakerQuestion {...asking} edit={step.edit} />;
    }
    if (tally.finished) {
      return (
        <>
          {!card.totals && <HandStrip sheet={sheet} />}
          <div class="stack grow">
            {finished}
            <Cup sheet={sheet} />
          </div>
          <Choices>
            {undo}
            <button onClick={() => ask({ ask: card.totals || !hands.length ? "totals" : "hands" })}>
              Change
            </button>
            {more}
          </Choices>
        </>
      );
    }
    if (!tally.dealer) {
      const first = rules.first_dealer === "black_jack" && !card.start && !hands.length;
      return (
        <>
          <Question>{first ? "Who drew the first black jack?" : "Who is dealing now?"}</Question>
          <Seats sheet={sheet} onPick={setDealer} />
          <Choices>
            {undo}
            {Lineup && <button onClick={() => ask({ ask: "lineup" })}>Substitute</button>}
            {more}
          </Choices>
        </>
      );
    }
    const last = hands[hands.length - 1];
    return (
      <>
        <HandStrip sheet={sheet} />
        <Question>{`Hand ${tally.hands + 1}: who called trump?`}</Question>
        <Seats
          sheet={sheet}
          dealer={stolenBy ?? tally.dealer}
          onPick={(maker) => ask({ ask: "result", maker, alone: false })}
        />
        {last && <p class="quiet">Last: {handInWords(names, rules.scoring, last)}.</p>}
        <Cup sheet={sheet} />
        <Choices>
          {undo}
          <button onClick={() => ask({ ask: "redeal" })}>Re-deal</button>
          {more}
        </Choices>
      </>
    );
  }

  return (
    <div class="pad">
      <Problem>{action.error}</Problem>
      {question()}
    </div>
  );
}

/** What Undo gives on a card that this phone has no history of, such as one taken over. */
function withoutLast(card: Card): Card | undefined {
  if (card.totals || card.bell) return { ...card, totals: undefined, bell: undefined };
  if (card.hands?.length) return { ...card, hands: card.hands.slice(0, -1) };
  return card.start && { ...card, start: undefined };
}
