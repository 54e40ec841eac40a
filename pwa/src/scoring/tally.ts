/** Adds up a card from the engine's compiled table. The engine's vectors hold it to the engine. */
import type { Card, Hand, Score, Scoring } from "../api/types";
import { entrantOf, leftOf, type Lineup, partnerOf, sidesOf, whoPlayed, written } from "./game";
import { remembered } from "./remembered";
import { canFinish, canStand, ending } from "./totals";

export class Fault extends Error {
  constructor(
    readonly code: string,
    message = "That cannot have happened under these rules.",
  ) {
    super(message);
  }
}

export interface Worth {
  points: Score;
  fines: Score;
  counts: boolean;
  next_dealer: boolean;
}

export interface Tally {
  points: Score;
  fines: Score;
  hands: number;
  finished: boolean;
  dealer?: string;
  each: Worth[];
}

const TRICKS: Record<string, number[]> = { made: [3, 4], march: [5], euchred: [0, 1, 2] };

function zeros(lineup: Lineup): Score {
  return Object.fromEntries(sidesOf(lineup).flatMap((side) => side.map((each) => [each, 0])));
}

function rowFor(scoring: Scoring, lineup: Lineup, hand: Hand) {
  const kind = hand.result + (hand.alone ? ".alone" : "");
  if (hand.tricks !== undefined && TRICKS[hand.result]?.includes(hand.tricks) === false) {
    throw new Fault("wrong_tricks");
  }
  if (!hand.defender) return scoring.rows[kind]!;
  if (!scoring.rows["euchred.defended"] || lineup.seats.length === 3) {
    throw new Fault("no_defending_alone");
  }
  if (hand.maker && [hand.defender, partnerOf(lineup, hand.defender)].includes(hand.maker)) {
    throw new Fault("maker_defends");
  }
  return scoring.rows[`${kind}.defended`] ?? scoring.rows[kind]!;
}

export function worth(scoring: Scoring, lineup: Lineup, hand: Hand, dealer?: string): Worth {
  const named = [hand.maker, hand.offender, hand.defender, hand.dealer];
  if (named.some((player) => player && !lineup.seats.includes(player))) {
    throw new Fault("not_at_table");
  }
  const points = zeros(lineup);
  const fines: Score = {};
  const who = whoPlayed(lineup, hand);
  if (hand.result === "redeal") {
    const redeal = scoring.redeals[hand.reason ?? ""];
    if (!redeal) throw new Fault("no_grounds");
    if (dealer && redeal.dealer_fine) fines[who[dealer]!] = redeal.dealer_fine;
    return { points, fines, counts: redeal.counts, next_dealer: redeal.next_dealer };
  }
  const actor = hand.result === "renege" ? hand.offender : hand.maker;
  if (!actor) throw new Fault(hand.result === "renege" ? "no_offender" : "no_maker");
  const row = rowFor(scoring, lineup, hand);
  const partner = partnerOf(lineup, actor);
  for (const player of lineup.seats) {
    const gain = player === actor ? row.actor : player === partner ? row.partner : row.others;
    const entrant = entrantOf(lineup, player);
    points[entrant] = Math.max(points[entrant]!, gain);
  }
  if (row.actor_fine) fines[who[actor]!] = row.actor_fine;
  if (partner && row.partner_fine) fines[who[partner]!] = row.partner_fine;
  return { points, fines, counts: true, next_dealer: true };
}

export function add(total: Score, more: Score): void {
  for (const [key, value] of Object.entries(more)) total[key] = (total[key] ?? 0) + value;
}

/** Throws a `Fault` for a card that cannot have happened. */
export function tally(scoring: Scoring, card: Card): Tally {
  const { start, totals } = card;
  const sides = sidesOf(card);
  if (card.bell && !scoring.bell) throw new Fault("no_bell");
  if (start && !canStand(scoring, sides, start.points, start.hands)) {
    const after = start.hands ? ` after ${start.hands} hands` : "";
    const message = `A game under way cannot stand ${written(sides, start.points)}${after}.`;
    throw new Fault("impossible_start", message);
  }
  const sum: Tally = {
    points: { ...(start?.points ?? zeros(card)) },
    fines: {},
    hands: start?.hands ?? 0,
    finished: false,
    dealer: card.first_dealer,
    each: [],
  };
  const reached = () =>
    scoring.target > 0 && Math.max(...Object.values(sum.points)) >= scoring.target;
  for (const hand of card.hands ?? []) {
    if (reached() || sum.hands >= (scoring.hands || scoring.max_hands)) {
      throw new Fault(
        "game_over",
        `That ends the game at hand ${sum.hands}. Remove the later hands first.`,
      );
    }
    const dealer = hand.dealer ?? sum.dealer;
    const one = worth(scoring, card, hand, dealer);
    if (sum.dealer && dealer !== sum.dealer && !scoring.steal_deal) throw new Fault("stolen_deal");
    sum.each.push(one);
    add(sum.points, one.points);
    add(sum.fines, one.fines);
    sum.hands += Number(one.counts);
    sum.dealer = dealer && one.next_dealer ? leftOf(card, dealer) : dealer;
  }
  sum.finished = !!card.bell || reached() || (scoring.hands > 0 && sum.hands >= scoring.hands);
  if (!totals) return sum;
  if (!canFinish(scoring, sides, totals)) {
    const message = `A game cannot end ${written(sides, totals)} after ${ending(scoring)}.`;
    throw new Fault("impossible_totals", message);
  }
  return { ...sum, points: totals, finished: true };
}

/** One screen asks for the same card's tally many times. */
const talliesUnder = remembered((scoring: Scoring) =>
  remembered((card: Card): Tally => {
    try {
      return tally(scoring, card);
    } catch {
      return { points: zeros(card), fines: {}, hands: 0, finished: false, each: [] };
    }
  }),
);

/** For showing a card that is already stored, where a fault must not blank the screen. */
export const tallyOrBlank = (scoring: Scoring, card: Card): Tally => talliesUnder(scoring)(card);

export function hasPlay(card: Card): boolean {
  return !!(card.hands?.length || card.start || card.totals || card.bell);
}
