import type { Card, Hand, Names, RuleSet } from "../../api/types";
import { entrantOf, type Sides, sidesOf } from "../../scoring/game";
import { type Tally, tallyOrBlank } from "../../scoring/tally";

/** A card with all that is needed to draw it. */
export interface Sheet {
  card: Card;
  rules: RuleSet;
  names: Names;
  tally: Tally;
  /** The viewer's side first. */
  sides: Sides;
  /** The viewer, if they are at the table. */
  me?: string;
}

export function sheetOf(card: Card, rules: RuleSet, names: Names, viewer?: string): Sheet {
  const me = viewer && card.seats.includes(viewer) ? viewer : undefined;
  const mine = (side: string[]) => Number(!!me && side.includes(entrantOf(card, me)));
  const sides = sidesOf(card).sort((a, b) => mine(b) - mine(a));
  return { card, rules, names, tally: tallyOrBlank(rules.scoring, card), sides, me };
}

/** The class that gives a side its colour and its shape. */
export function lookOf({ sides }: Sheet, entrant: string): string {
  return `side-${sides.findIndex((side) => side.includes(entrant))}`;
}

/** An earlier hand to correct or, if `missed`, to put another in front of. */
export interface Edit {
  index: number;
  missed?: boolean;
}

/** The question that the pad is asking. */
export type Step =
  | { ask: "maker"; edit: Edit }
  | { ask: "redeal"; edit?: Edit }
  | { ask: "result" | "offender" | "defender"; edit?: Edit; maker: string; alone: boolean }
  | { ask: "more" | "hands" | "missed" | "totals" | "start" | "dealer" | "settle" | "lineup" };

/** What a question can do. Each change is saved before it is drawn, and closes the question. */
export interface Asking {
  sheet: Sheet;
  ask(step?: Step): void;
  record(hand: Hand): void;
  change(changes: Partial<Card>): Promise<void>;
}
