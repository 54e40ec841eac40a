/** Settle it: a table's argument answered by tapping cards, with no signal. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Hand, RuleSet } from "../../api/types";
import { partnerOf } from "../../scoring/game";
import { coins } from "../../scoring/words";
import { Choices, Question, Seats } from "../pad/Question";
import type { Asking } from "../pad/sheet";
import { CardPicker, Shown, SuitPicker } from "./Cards";
import {
  argumentsUnder,
  NOBODY,
  type Prompt,
  type Replies,
  type Ruling,
  SOMEBODY,
} from "./questions";
import "./settle.css";

interface Props {
  rules: RuleSet;
  /** Given at the pad, where an answer can be recorded on the card. */
  table?: Asking;
  close(): void;
}

export function Settle({ rules, table, close }: Props) {
  const [argument, setArgument] = useState<string>();
  const [replies, setReplies] = useState<Replies>([]);
  useEffect(() => scrollTo(0, 0), [argument, replies]);
  if (!argument) {
    const { stuck, first_lead } = rules.referee.sentences;
    return (
      <Page title="Settle it">
        {Object.keys(argumentsUnder(rules)).map((words) => (
          <button key={words} class="settle-argument" onClick={() => setArgument(words)}>
            {words}
          </button>
        ))}
        <p class="quiet grow">
          {stuck} {first_lead}
        </p>
        <Choices>
          <button onClick={close}>Back</button>
        </Choices>
      </Page>
    );
  }
  const now = argumentsUnder(rules)[argument]!(rules, replies);
  const back = () => (replies.length ? setReplies(replies.slice(0, -1)) : setArgument(undefined));
  return (
    <Page title={now.title}>
      <div class="stack grow" key={replies.length}>
        {now.pick ? (
          <Ask prompt={now} table={table} reply={(given) => setReplies([...replies, given])} />
        ) : (
          <Said ruling={now} rules={rules} table={table} />
        )}
      </div>
      <Choices>
        <button onClick={back}>Back</button>
        <button onClick={close}>Close</button>
      </Choices>
    </Page>
  );
}

function Page({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="pad">
      <Question>{title}</Question>
      {children}
    </div>
  );
}

function Ask(props: { prompt: Prompt; table?: Asking; reply(given: string[]): void }) {
  const { prompt, table, reply } = props;
  const option = (value: string, words: string) => (
    <button key={value} class="option" onClick={() => reply([value])}>
      {words}
    </button>
  );
  switch (prompt.pick) {
    case "suit":
      return <SuitPicker onPick={(suit) => reply([suit])} />;
    case "option":
      return <>{prompt.options.map(([value, words]) => option(value, words))}</>;
    case "cards":
      return (
        <>
          {prompt.hint && <p class="quiet">{prompt.hint}</p>}
          <CardPicker {...prompt} onPick={reply} />
        </>
      );
    case "loner":
      return (
        <>
          {option(NOBODY, "No, nobody went alone")}
          {table ? (
            <>
              <p>Or tap who did:</p>
              <Seats sheet={table.sheet} onPick={(player) => reply([player])} />
            </>
          ) : (
            option(SOMEBODY, "Yes, it was a loner")
          )}
        </>
      );
  }
}

function Said({ ruling, rules, table }: { ruling: Ruling; rules: RuleSet; table?: Asking }) {
  const { rows = [], marked, rule, hand } = ruling;
  return (
    <>
      <div class="card stack" data-testid="ruling">
        <div class="settle-rows">
          {rows.map(([label, cards]) => (
            <p key={label}>
              <small>{label}</small>
              <Shown cards={cards} marked={marked} />
            </p>
          ))}
        </div>
        {rule.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </div>
      {hand && <Record hand={hand} rules={rules} table={table} />}
    </>
  );
}

function Record({ hand, rules, table }: { hand: Hand; rules: RuleSet; table?: Asking }) {
  if (!table) {
    return <p class="quiet">Whoever keeps score can record it on the pad.</p>;
  }
  const { sheet, record } = table;
  if (sheet.tally.finished) {
    return <p class="quiet">This game is over. To correct one of its hands, use Change.</p>;
  }
  if (hand.result === "renege") {
    return (
      <>
        <h3>To record it, tap who reneged</h3>
        <Seats
          sheet={sheet}
          without={[hand.maker && partnerOf(sheet.card, hand.maker)]}
          onPick={(offender) => record({ ...hand, offender })}
        />
      </>
    );
  }
  const fine = rules.scoring.redeals[hand.reason ?? ""]?.dealer_fine;
  return (
    <>
      {hand.reason === "no_natural_trump" && <p>If it has been called already:</p>}
      {!!fine && <p>The dealer owes the cup {coins(fine)}.</p>}
      <button class="main" onClick={() => record(hand)}>
        Record the re-deal
      </button>
    </>
  );
}
