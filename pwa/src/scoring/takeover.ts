/** Joins earlier hands to a typed start, as the engine does. Its vectors hold this to it. */
import type { Card, Score, Scoring } from "../api/types";
import { sameScore } from "./game";
import { add, type Tally, tallyOrBlank } from "./tally";

/** A card with what it adds up to. */
export interface Tallied {
  card: Card;
  tally: Tally;
}

export const sameFines = (one?: Score, other?: Score) =>
  sameScore(one, other) && sameScore(other, one);

const total = ({ card }: Tallied) => Object.values(card.start!.points).reduce((a, b) => a + b);

/** The same cards in the same order, each typed start replaced by hands that add up to it. */
export function withEarlierHands(scoring: Scoring, cards: Tallied[]): Tallied[] {
  const found = [...cards];
  const waiting = cards
    .filter(({ card }) => card.start && card.vouches_fines)
    .sort((a, b) => total(a) - total(b) || a.card.start!.hands - b.card.start!.hands);
  for (const late of waiting) {
    const sources = [...found].sort((a, b) => +a.tally.finished - +b.tally.finished);
    const whole = sources.map((source) => joined(scoring, source, late)).find(Boolean);
    found[cards.indexOf(late)] = whole ?? late;
  }
  return found;
}

function joined(scoring: Scoring, source: Tallied, { card, tally }: Tallied): Tallied | undefined {
  const { start, seats, hands = [], first_dealer } = source.card;
  if (start || !seats.every((seat) => card.seats.includes(seat))) return undefined;
  const typed = card.start!;
  const [points, fines] = [{}, { ...tally.fines }];
  let counted = 0;
  const fits = source.tally.each.map((worth) => {
    add(points, worth.points);
    counted += +worth.counts;
    return (
      sameScore(typed.points, points) &&
      (counted === typed.hands || !(typed.hands || scoring.hands))
    );
  });
  const count = fits[fits.length - 1] ? fits.length : fits.indexOf(true) + 1;
  if (!count) return undefined;
  for (const worth of source.tally.each.slice(0, count)) add(fines, worth.fines);
  const whole = {
    ...card,
    start: undefined,
    hands: [...hands.slice(0, count), ...(card.hands ?? [])],
  };
  // Two phones may disagree on who sits to the left, and a misdeal's fine follows the deal.
  const fitting = [card, source.card]
    .flatMap(({ seats, teams }) =>
      [first_dealer, ...seats].map((dealer) => ({ ...whole, seats, teams, first_dealer: dealer })),
    )
    .map((each) => ({ card: each, tally: tallyOrBlank(scoring, each) }))
    .filter((each) => each.tally.each.length && sameFines(each.tally.fines, fines));
  return fitting.find((each) => each.tally.dealer === tally.dealer) ?? fitting[0];
}
