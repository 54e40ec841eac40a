/** Each argument as a function from what has been tapped so far to the next prompt or the ruling. */
import type { Hand, RuleSet } from "../../api/types";
import {
  allowsGoingUnder,
  type Answer,
  follows,
  isRedeal,
  mayCall,
  mayGoUnder,
  wasRenege,
  whoTakes,
} from "../../scoring/referee";
import { listed } from "../../scoring/words";
import { cardName, type Picking, SUITS } from "./Cards";

/** Every reply is a list: of cards, or of one suit, option or player. */
export type Replies = string[][];

export type Prompt = { title: string; hint?: string } & (
  | { pick: "suit" | "loner" }
  | ({ pick: "cards" } & Picking)
  | { pick: "option"; options: [value: string, words: string][] }
);

export interface Ruling {
  title: string;
  pick?: undefined;
  /** The cards in question, and those of them that decide it. */
  rows?: [label: string, cards: string[]][];
  marked?: string[];
  rule: string[];
  /** What goes on the card. A renege still needs its offender. */
  hand?: Hand;
}

type Argument = (rules: RuleSet, replies: Replies) => Prompt | Ruling;

/** Replies to who went alone, other than a player. */
export const NOBODY = ":nobody";
export const SOMEBODY = ":somebody";

const TRUMP: Prompt = { pick: "suit", title: "What is trump?" };

const oneCard = (title: string, gone?: string[]): Prompt => ({
  pick: "cards",
  title,
  most: 1,
  gone,
});

function ruling(rules: RuleSet, answer: Answer, title: string, rows: Ruling["rows"]): Ruling {
  return {
    title,
    rows: rows?.filter(([, cards]) => cards.length),
    marked: answer.cards,
    rule: answer.because.map((key) => rules.referee.sentences[key]!),
    hand: answer.redeal ? { result: "redeal", reason: answer.redeal } : undefined,
  };
}

const trick: Argument = (rules, [suit, cards]) => {
  if (!suit) return TRUMP;
  if (!cards) {
    const enough = { least: 2, words: "That is the whole trick" };
    return { pick: "cards", title: "Tap the cards, the lead first", most: 4, enough };
  }
  const trump = suit[0]!;
  const answer = whoTakes(rules.referee, { trick: cards, trump });
  const title = `The ${cardName(answer.cards[0]!)} takes it`;
  return ruling(rules, answer, title, [[`In the order played, with ${SUITS[trump]} trump`, cards]]);
};

const renege: Argument = (rules, [suit, lead, play, kept, loner]) => {
  if (!suit) return TRUMP;
  if (!lead) return oneCard("Which card was led?");
  if (!play) return oneCard("Which card did they play?", lead);
  const [trump, led, played] = [suit[0]!, lead[0]!, play[0]!];
  if (!kept && !follows(rules.referee, trump, led, played)) {
    return {
      pick: "cards",
      title: "What did they still hold?",
      hint: "The card in question is enough.",
      most: 4,
      enough: { least: 0, words: "That is all" },
      gone: [led, played],
    };
  }
  const held = kept ?? [];
  const who = loner?.[0] ?? NOBODY;
  const alone = who !== NOBODY;
  const answer = wasRenege(rules.referee, { trump, led, played, held, alone });
  if (answer.yes && !loner) return { pick: "loner", title: "Did anyone go alone in this hand?" };
  const rows: Ruling["rows"] = [
    ["Led", lead],
    ["Played", play],
    ["Still held", held],
  ];
  if (!answer.yes) return ruling(rules, answer, "No, that was not a renege", rows);
  const found = ruling(rules, answer, "Yes, that was a renege", rows);
  const withheld = listed(answer.cards.map((card) => `the ${cardName(card)}`));
  const maker = alone && who !== SOMEBODY ? who : undefined;
  return {
    ...found,
    rule: [`With ${SUITS[trump]} trump, they could have followed with ${withheld}.`, ...found.rule],
    hand: { result: "renege", alone: alone || undefined, maker },
  };
};

const call: Argument = (rules, [wanted, turned, state, dealt]) => {
  if (!wanted) return { pick: "suit", title: "Which suit do you want to call?" };
  if (!turned) return oneCard("Which card was turned up?");
  const [suit, upcard] = [wanted[0]!, turned[0]!];
  if (!state) {
    return {
      pick: "option",
      title: `Is the ${cardName(upcard)} still showing?`,
      options: [
        ["up", "Yes, it is still up"],
        ["down", "No, it was turned down"],
      ],
    };
  }
  const hand = dealt ?? [];
  const answer = mayCall(rules.referee, { suit, hand, upcard, turned_down: state[0] === "down" });
  // The hand is asked for only where it can change the answer.
  if (!dealt && answer.redeal) {
    return { pick: "cards", title: "Tap the five cards you were dealt", most: 5, gone: turned };
  }
  const title = `${answer.yes ? "Yes, you may" : "No, you may not"} call ${SUITS[suit]}`;
  return ruling(rules, answer, title, [
    [state[0] === "down" ? "Turned down" : "Showing", turned],
    ["Your hand", hand],
  ]);
};

/** Grounds that the cards decide, here or in the question about calling. */
const SEEN_IN_CARDS = ["", "nines_and_tens", "ace_no_face", "no_natural_trump"];

const redeal: Argument = (rules, [cause, hand]) => {
  const { redeals } = rules.scoring;
  const { sentences } = rules.referee;
  if (!cause) {
    const grounds = Object.entries(redeals).filter(([key]) => !SEEN_IN_CARDS.includes(key));
    return {
      pick: "option",
      title: "What happened?",
      options: [
        ["cards", "A poor hand: tap its cards"],
        ...grounds.map(([key, { label }]): [string, string] => [key, label]),
        ["other", "Something else"],
      ],
    };
  }
  const reason = cause[0]!;
  const [yes, no] = ["Yes, deal again", "No, play on"];
  if (reason === "other") {
    const labels = Object.entries(redeals).flatMap(([key, { label }]) => (key ? [label] : []));
    const only = `The only grounds here are these: ${labels.join("; ").toLowerCase()}.`;
    return {
      title: "Only if it is on this list",
      rule: [labels.length ? only : "These rules name no grounds for a re-deal.", sentences.stuck!],
    };
  }
  if (reason !== "cards") {
    const rule =
      reason === "all_pass"
        ? [sentences.stuck!, sentences.all_pass!]
        : [`${redeals[reason]!.label}: that is a re-deal here.`, sentences.redeal!];
    return { title: yes, rule, hand: { result: "redeal", reason } };
  }
  if (!hand) {
    const enough = { least: 4, words: "That is the whole hand" };
    return { pick: "cards", title: "Tap every card in the hand", most: 7, enough };
  }
  const answer = isRedeal(rules.referee, { hand });
  return ruling(rules, answer, answer.yes ? yes : no, [["The hand", hand]]);
};

const under: Argument = (rules, [hand]) => {
  if (!hand) return { pick: "cards", title: "Tap the five cards you were dealt", most: 5 };
  const answer = mayGoUnder(rules.referee, { hand });
  const title = answer.yes ? "Yes, you may go under" : "No, you may not go under";
  return ruling(rules, answer, title, [["Your hand", hand]]);
};

export const argumentsUnder = (rules: RuleSet): Record<string, Argument> => ({
  "Who takes this trick?": trick,
  "Was that a renege?": renege,
  "May I call this suit?": call,
  "Is this a re-deal?": redeal,
  ...(allowsGoingUnder(rules.referee) && { "May I go under?": under }),
});
