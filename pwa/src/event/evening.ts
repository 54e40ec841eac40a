/** One player's way through an event: their games, which one is now, and what waits for them. */
import type { Card, Score } from "../api/types";
import { leftOf, parseKey } from "../scoring/game";
import { hasPlay } from "../scoring/tally";
import { randomId } from "../storage/store";
import { dueNow, lineupFor, seasonGames } from "./season";
import type { Night, Seat } from "./view";

/** A game that was really played from an old seating takes the place of the planned one. */
export function myGames(night: Night): Seat[] {
  const mine = (seat: Pick<Seat, "sides">) => seat.sides.flat().includes(night.entrant ?? "");
  const scored = Object.keys(night.snapshot.results.games).filter((key) => mine(parseKey(key)));
  const played = [...new Set([...night.playedKeys, ...scored])].map((key) => night.seat(key));
  const real = played.filter((seat) => seat.table !== undefined || !isVoid(night, seat.key));
  if (night.season) return seasonGames(night, real, (key) => finalScore(night, key));
  const taken = (seat: Seat) =>
    real.some((s) => s.round === seat.round && s.number === seat.number);
  const planned = night.seats.filter((seat) => mine(seat) && !taken(seat));
  return [...real, ...planned].sort((a, b) => a.round - b.round || a.number - b.number);
}

function isVoid(night: Night, key: string): boolean {
  const result = night.result(key);
  return result?.status === "ruled" && !result.points;
}

/** My card for a game, unless it confirms a score that has since been withdrawn. */
function standingCard(night: Night, key: string): Card | undefined {
  const card = night.myCard(key);
  const lapsed =
    card?.confirms &&
    night.isAdmitted(card) &&
    !night.merged(key).standing.some((each) => each.card.id === card.id);
  return lapsed ? undefined : card;
}

/** The final score as far as this phone knows it. A card that waits for review gives its own. */
export function finalScore(night: Night, key: string): Score | undefined {
  const verdict = night.verdict(key);
  if (verdict) return verdict.points;
  const card = standingCard(night, key);
  const own = card && night.tally(card);
  return own?.finished ? own.points : undefined;
}

export function isOver(night: Night, key: string): boolean {
  return !!night.verdict(key) || !!finalScore(night, key);
}

function hasMyPlay(night: Night, seat?: Seat): boolean {
  const card = seat && standingCard(night, seat.key);
  return !!card && hasPlay(card);
}

const isDone = (night: Night, { key }: Seat) =>
  isOver(night, key) || !!night.held.record.passed?.includes(key);

/**
 * A night's games still to play. A score in a later round leaves the earlier ones behind. A hand
 * does not, since it may be a slip, and nor does a forfeit, which can be entered ahead.
 */
function gamesAhead(night: Night): Seat[] {
  const games = myGames(night);
  const scored = games.map(
    ({ key }) => isOver(night, key) && !isVoid(night, key) && !night.result(key)?.loser,
  );
  return games.slice(scored.lastIndexOf(true) + 1).filter((seat) => !isDone(night, seat));
}

/** A season goes by date, except that the game just ended, `after`, leads on to the next of its week. */
export function currentGame(night: Night, after?: Seat): Seat | undefined {
  if (night.season) return dueNow(night, myGames(night), (seat) => isDone(night, seat), after);
  const [first, second] = gamesAhead(night);
  // After a game kept on paper, my own card in the next one says that I have moved on.
  return hasMyPlay(night, second) && !hasMyPlay(night, first) ? second : first;
}

/** The game that I should play first, where `seat` is of a later round or week. */
export function gameSkippedFor(night: Night, seat: Seat): Seat | undefined {
  if (night.snapshot.event.closed_at) return undefined;
  const due = night.season ? currentGame(night) : gamesAhead(night)[0];
  const keys = myGames(night).map(({ key }) => key);
  const later = due && due.round !== seat.round && keys.indexOf(seat.key) > keys.indexOf(due.key);
  return later ? due : undefined;
}

export const isKeepingScore = (night: Night) => hasMyPlay(night, currentGame(night));

/** The game before this one at the same table, while it has no result. */
export function stillAtTable(night: Night, seat: Seat): Seat | undefined {
  if (night.season) return undefined;
  const earlier = night.seats.filter(
    (each) => each.table === seat.table && each.round < seat.round,
  );
  const last = earlier[earlier.length - 1];
  const mine = last?.sides.flat().includes(night.entrant ?? "");
  return last && !mine && !isOver(night, last.key) ? last : undefined;
}

/** An empty card for a game, with its author in the first seat. Revision 0 is never saved. */
export function blankCard(night: Night, seat: Seat): Card {
  const author = night.person ?? "";
  const sides = [...seat.sides].sort((a, b) => rank(b) - rank(a));
  function rank(side: string[]) {
    return Number(side.includes(night.entrant ?? ""));
  }
  const people = sides.map((side) =>
    side
      .flatMap((entrant) => night.members(entrant))
      .sort((a, b) => +(b === author) - +(a === author)),
  );
  const seats = people[0]!.flatMap((_, at) => people.map((side) => side[at] ?? ""));
  const lineup = night.season ? lineupFor(night, seat) : { seats };
  const left = leftOf(lineup, author);
  const rules = night.rulesFor(seat.round);
  return {
    format: 1,
    id: randomId(),
    revision: 0,
    author,
    rules: rules.id,
    round: seat.round,
    number: seat.number,
    ...lineup,
    first_dealer: rules.first_dealer === "left_of_scorekeeper" ? left : undefined,
    hands: [],
  };
}

/**
 * The revision after `base`, holding `content`. A card is only ever revised on the phone that made
 * it: my card from another phone is carried on under a new id.
 */
export function nextRevision(night: Night, base: Card, content: Card): Card {
  const mine = { ...content, author: night.person ?? "", vouches_fines: true };
  if (!base.revision || night.itemOf(base)) {
    return { ...mine, id: base.id, revision: base.revision + 1, replaces: base.replaces };
  }
  const replaces = [...(base.replaces ?? []), { id: base.id, revision: base.revision }].slice(-20);
  return { ...mine, id: randomId(), revision: 1, replaces };
}
