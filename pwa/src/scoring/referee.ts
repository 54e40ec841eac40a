/** Settles an argument from the engine's compiled table. The engine's vectors hold it to the engine. */
import type { RuleSet } from "../api/types";

export type RefereeTable = RuleSet["referee"];

export interface Answer {
  yes: boolean;
  /** Keys of the table's sentences, in the order to read them. */
  because: string[];
  /** The cards that decide it. */
  cards: string[];
  /** The row of the scoring table that gives the cost. */
  renege?: string;
  /** The reason to record for a re-deal. */
  redeal?: string;
}

const HAND_SIZE = 5;

/** The cards that follow the same suit as this one, best first. */
function suitOf(table: RefereeTable, trump: string, card: string): string[] {
  return Object.values(table.suits[trump]!).find((suit) => suit.includes(card))!;
}

export function whoTakes(table: RefereeTable, ask: { trick: string[]; trump: string }): Answer {
  const { trick, trump } = ask;
  const played = (card: string) => trick.includes(card);
  const trumped = table.suits[trump]![trump]!.find(played);
  const best = trumped ?? suitOf(table, trump, trick[0]!).find(played)!;
  const because = trumped ? ["trump_wins", ...(best[0] === "J" ? ["bowers"] : [])] : ["led_wins"];
  return { yes: true, because, cards: [best] };
}

export function follows(table: RefereeTable, trump: string, led: string, card: string): boolean {
  return suitOf(table, trump, led).includes(card);
}

export function wasRenege(
  table: RefereeTable,
  ask: { led: string; played: string; held: string[]; trump: string; alone: boolean },
): Answer {
  const { led, played, held, trump, alone } = ask;
  const suits = table.suits[trump]!;
  const left = suits[trump]![1]!;
  const confusing =
    [led, played, ...held].includes(left) &&
    [trump, left[1]!].some((suit) => suits[suit]!.includes(led));
  const bowers = confusing ? ["bowers"] : [];
  if (follows(table, trump, led, played)) {
    return { yes: false, because: ["follow", ...bowers], cards: [] };
  }
  const cards = held.filter((card) => follows(table, trump, led, card));
  if (!cards.length) return { yes: false, because: ["void", ...bowers], cards };
  const renege = alone ? "renege.alone" : "renege";
  return { yes: true, because: ["follow", ...bowers, renege], cards, renege };
}

export function mayCall(
  table: RefereeTable,
  ask: { suit: string; hand: string[]; upcard: string; turned_down: boolean },
): Answer {
  const { suit, hand, upcard, turned_down } = ask;
  const bidding = turned_down ? "turned_down" : "first_round";
  if ((suit === upcard[1]) === turned_down) {
    return { yes: false, because: [bidding], cards: [upcard] };
  }
  if (table.natural_trump && !hand.some((card) => card[1] === suit)) {
    const because = ["natural_trump", "redeal"];
    return { yes: false, because, cards: [], redeal: "no_natural_trump" };
  }
  const canadian = table.canadian_loner && !turned_down ? ["canadian"] : [];
  return { yes: true, because: [bidding, "natural_trump", ...canadian], cards: [] };
}

/** A table that an older app stored has no `poor_hand`. */
export const allowsGoingUnder = (table: RefereeTable) => !!table.poor_hand?.ranks.length;

export function mayGoUnder(table: RefereeTable, { hand }: { hand: string[] }): Answer {
  const { ranks = [], count = 0 } = table.poor_hand ?? {};
  const groups = ranks.map((each) => hand.filter((card) => each.includes(card[0]!)));
  const cards = groups.find(({ length }) => length >= count) ?? [];
  return { yes: cards.length > 0, because: ["under"], cards };
}

export function isRedeal(table: RefereeTable, { hand }: { hand: string[] }): Answer {
  const high = hand.map((card) => card[0]!.replace(/[9T]/, "")).join("");
  const poor = high === "" ? "nines_and_tens" : high === "A" ? "ace_no_face" : undefined;
  const reason = hand.length === HAND_SIZE ? poor : "misdeal";
  const under = hand.length === HAND_SIZE && mayGoUnder(table, { hand }).yes ? ["under"] : [];
  if (!reason) return { yes: false, because: ["playable", ...under], cards: [] };
  if (!table.grounds.includes(reason))
    return { yes: false, because: [reason, ...under], cards: [] };
  return { yes: true, because: [reason, "redeal", ...under], cards: [], redeal: reason };
}
