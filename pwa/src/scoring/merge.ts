/** The merge rule without rulings, for a phone with no signal. The engine's vectors hold it. */
import type { Card, Score, Scoring } from "../api/types";
import { entrantOf, sameScore, sidesOf } from "./game";
import { sameFines, type Tallied, withEarlierHands } from "./takeover";
import { tallyOrBlank } from "./tally";

export interface Merged {
  status: "playing" | "reported" | "verified" | "conflict";
  points?: Score;
  /** The card that gives the fines. */
  account?: Tallied;
  /** All but lapsed confirmations, each with any earlier hands joined to it. */
  standing: Tallied[];
  /** The finished cards that speak for themselves, and do not just confirm another. */
  claims: Tallied[];
  /** Each dispute that still holds, with the claim that it is against. */
  disputes: [Card, Tallied][];
  /** The claims whose authors have something to settle. */
  contested: Tallied[];
  /** Those at the table who have said nothing about the score as it now stands. */
  silent: string[];
}

type PointsAndFines = { points: Score; fines: Score };

export const samePointsAndFines = (one: PointsAndFines, other: PointsAndFines) =>
  sameScore(one.points, other.points) && sameFines(one.fines, other.fines);

export const isComplete = ({ card, tally }: Tallied) =>
  tally.finished && !card.totals && !card.start;

/** Whether two finished cards disagree on the points, or on the fines of the same hands. */
export function differ(one: Tallied, other: Tallied): boolean {
  const [a, b] = [one.card, other.card];
  const sameStart =
    a.start?.hands === b.start?.hands && (!a.start || sameScore(a.start.points, b.start?.points));
  return sameStart && !a.totals && !b.totals && (a.vouches_fines || b.vouches_fines)
    ? !samePointsAndFines(one.tally, other.tally)
    : !sameScore(one.tally.points, other.tally.points);
}

type Save = Pick<Card, "id" | "revision">;

/** Whether a card is this save, a later one, or carries it on from another phone. */
export const follows = (card: Card, { id, revision }: Save) =>
  [card, ...(card.replaces ?? [])].some((save) => save.id === id && save.revision >= revision);

/** Those with the highest ranks first, compared in order. */
function ranked<T>(all: T[], ranks: (each: T) => number[]): T[] {
  const lead = (a: T, b: T) => ranks(b).map((rank, at) => rank - ranks(a)[at]!);
  return [...all].sort((a, b) => lead(a, b).find(Boolean) ?? 0);
}

/** Between equals, one of the `claims` comes before a copy that only confirms it. */
export const fullestFirst = (cards: Tallied[], claims: Tallied[]) =>
  ranked(cards, (each) => [
    +isComplete(each),
    each.card.hands?.length ?? 0,
    +(!each.tally.finished || claims.some(({ card }) => card.id === each.card.id)),
    each.card.revision,
  ]);

export const furthest = (cards: Tallied[]) =>
  ranked(cards, ({ card, tally }) => [
    tally.hands,
    Object.values(tally.points).reduce((a, b) => a + b),
    card.hands?.length ?? 0,
  ])[0];

export function merge(scoring: Scoring, cards: Card[]): Merged {
  const replaced = (card: Card) =>
    cards.some((other) =>
      other.id === card.id
        ? other.revision > card.revision
        : other.author === card.author && follows(other, card),
    );
  const stored = [...new Map(cards.filter((c) => !replaced(c)).map((c) => [`${c.id}:`, c]))]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, card]) => ({ card, tally: tallyOrBlank(scoring, card) }));
  const whole = withEarlierHands(scoring, stored);

  const sourceOf = ({ card: { confirms }, tally }: Tallied) =>
    confirms && tally.finished && samePointsAndFines(tally, confirms)
      ? stored.find(({ card }) => follows(card, confirms))
      : undefined;
  /** False for two players who took each other's score at once, or both would be lost. */
  function leans(copy: Tallied): boolean {
    const passed: Tallied[] = [];
    for (let at = sourceOf(copy); at && !passed.includes(at); at = sourceOf(at)) passed.push(at);
    return passed.length > 0 && !passed.includes(copy);
  }
  const claims = whole.filter(({ tally }, at) => tally.finished && !leans(stored[at]!));
  const standing = whole.filter(
    ({ tally }) =>
      !tally.finished || claims.some((claim) => samePointsAndFines(tally, claim.tally)),
  );
  const isAgainst = ({ disputes, disputed_fines: fines }: Card, claim: Tallied) =>
    sameScore(claim.tally.points, disputes) &&
    (!fines || [claim, stored[whole.indexOf(claim)]!].some((c) => sameFines(c.tally.fines, fines)));
  const disputes = stored.flatMap(({ card }) =>
    claims.filter((c) => isAgainst(card, c)).map((claim): [Card, Tallied] => [card, claim]),
  );
  const objectors = disputes.map(([card]) => card.author);
  const rivaled = (claim: Tallied) => claims.some((other) => differ(claim, other));
  const contested = claims.filter(
    (claim) =>
      disputes.some(([, against]) => against === claim) ||
      (!objectors.includes(claim.card.author) && rivaled(claim)),
  );
  const finished = standing.filter(({ tally }) => tally.finished);
  const spoken = [...objectors, ...finished.map(({ card }) => card.author)];
  const seated = new Set(claims.flatMap(({ card }) => card.seats));
  const silent = [...seated].filter((person) => !spoken.includes(person)).sort();

  const fullest = (some: Tallied[]) => fullestFirst(some, claims)[0];
  const points = finished[0]?.tally.points;
  const conflict = disputes.length || finished.some((c) => !sameScore(c.tally.points, points));
  const behind = conflict ? undefined : points ? fullest(finished) : furthest(standing);
  const account =
    behind && (isComplete(behind) || behind.card.start)
      ? behind
      : fullest(behind ? [behind, ...standing] : standing);
  const found = { account, standing, claims, disputes, contested, silent };
  if (conflict || !points) return { ...found, status: conflict ? "conflict" : "playing" };
  const witnesses = finished
    .filter(({ card }) => card.seats.includes(card.author))
    .map(({ card }) => sidesOf(card).find((side) => side.includes(entrantOf(card, card.author)))!);
  const agreed = witnesses.some((side) => !witnesses[0]!.includes(side[0]!));
  return { ...found, points, status: agreed && !claims.some(rivaled) ? "verified" : "reported" };
}
