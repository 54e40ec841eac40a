/** One player's way through an event: their games, which one is now, and what waits for them. */
import type { Card, Score } from "../api/types";
import { leftOf, parseKey } from "../scoring/game";
import { remembered } from "../scoring/remembered";
import { hasPlay } from "../scoring/tally";
import { randomId } from "../storage/store";
import { dueNow, lineupFor, seasonGames } from "./season";
import type { EventView, TableGame } from "./view";

/** Found once for each view, since most parts of a screen ask. */
export const myGames = remembered(findMyGames);

/** A game that was really played from an old seating takes the place of the planned one. */
function findMyGames(view: EventView): readonly TableGame[] {
  const mine = (game: Pick<TableGame, "sides">) => game.sides.flat().includes(view.entrant ?? "");
  const scored = Object.keys(view.snapshot.results.games).filter((key) => mine(parseKey(key)));
  const played = [...new Set([...view.playedKeys, ...scored])].map((key) => view.game(key));
  const real = played.filter((game) => view.games.includes(game) || !isVoid(view, game.key));
  if (view.pairs) return seasonGames(view, real, (key) => finalScore(view, key));
  const taken = (game: TableGame) =>
    real.some((s) => s.round === game.round && s.number === game.number);
  const planned = view.games.filter((game) => mine(game) && !taken(game));
  return [...real, ...planned].sort((a, b) => a.round - b.round || a.number - b.number);
}

function isVoid(view: EventView, key: string): boolean {
  const result = view.result(key);
  return result?.status === "ruled" && !result.points;
}

/** My card for a game, unless it confirms a score that has since been withdrawn. */
function standingCard(view: EventView, key: string): Card | undefined {
  const card = view.myCard(key);
  const lapsed =
    card?.confirms &&
    view.isAdmitted(card) &&
    !view.merged(key).standing.some((each) => each.card.id === card.id);
  return lapsed ? undefined : card;
}

/** The final score as far as this phone knows it. A card that waits for review gives its own. */
export function finalScore(view: EventView, key: string): Score | undefined {
  const verdict = view.verdict(key);
  if (verdict) return verdict.points;
  const card = standingCard(view, key);
  const own = card && view.tally(card);
  return own?.finished ? own.points : undefined;
}

export function isOver(view: EventView, key: string): boolean {
  return !!view.verdict(key) || !!finalScore(view, key);
}

function hasMyPlay(view: EventView, game?: TableGame): boolean {
  const card = game && standingCard(view, game.key);
  return !!card && hasPlay(card);
}

const isDone = (view: EventView, { key }: TableGame) =>
  isOver(view, key) || !!view.held.record.passed?.includes(key);

/**
 * A night's games still to play. A score in a later round leaves the earlier ones behind. A hand
 * does not, since it may be a slip, and nor does a forfeit, which can be entered ahead.
 */
function gamesAhead(view: EventView): TableGame[] {
  const games = myGames(view);
  const scored = games.map(
    ({ key }) => isOver(view, key) && !isVoid(view, key) && !view.result(key)?.loser,
  );
  return games.slice(scored.lastIndexOf(true) + 1).filter((game) => !isDone(view, game));
}

/** Teams go by date, except that the game just ended, `after`, leads on to the next of its week. */
export function currentGame(view: EventView, after?: TableGame): TableGame | undefined {
  if (view.pairs) return dueNow(view, myGames(view), (game) => isDone(view, game), after);
  const [first, second] = gamesAhead(view);
  // After a game kept on paper, my own card in the next one says that I have moved on.
  return hasMyPlay(view, second) && !hasMyPlay(view, first) ? second : first;
}

/** The game that I should play first, where `game` is of a later round or week. */
export function gameSkippedFor(view: EventView, game: TableGame): TableGame | undefined {
  if (view.snapshot.event.closed_at) return undefined;
  const due = view.pairs ? currentGame(view) : gamesAhead(view)[0];
  const keys = myGames(view).map(({ key }) => key);
  const later = due && due.round !== game.round && keys.indexOf(game.key) > keys.indexOf(due.key);
  return later ? due : undefined;
}

export const isKeepingScore = (view: EventView) => hasMyPlay(view, currentGame(view));

/** The game before this one at the same table, while it has no result. */
export function stillAtTable(view: EventView, game: TableGame): TableGame | undefined {
  if (view.pairs) return undefined;
  const earlier = view.games.filter((each) => each.table === game.table && each.round < game.round);
  const last = earlier[earlier.length - 1];
  const mine = last?.sides.flat().includes(view.entrant ?? "");
  return last && !mine && !isOver(view, last.key) ? last : undefined;
}

/** An empty card for a game, with its author in the first seat. Revision 0 is never saved. */
export function blankCard(view: EventView, game: TableGame): Card {
  const author = view.person ?? "";
  const sides = [...game.sides].sort((a, b) => rank(b) - rank(a));
  function rank(side: string[]) {
    return Number(side.includes(view.entrant ?? ""));
  }
  const people = sides.map((side) =>
    side
      .flatMap((entrant) => view.members(entrant))
      .sort((a, b) => +(b === author) - +(a === author)),
  );
  const seats = people[0]!.flatMap((_, at) => people.map((side) => side[at] ?? ""));
  const lineup = view.pairs ? lineupFor(view, game) : { seats };
  const left = leftOf(lineup, author);
  const rules = view.rulesFor(game.round);
  return {
    format: 1,
    id: randomId(),
    revision: 0,
    author,
    rules: rules.id,
    round: game.round,
    number: game.number,
    ...lineup,
    ...(view.snapshot.movement && { table: game.table ?? 0 }),
    first_dealer: rules.first_dealer === "left_of_scorekeeper" ? left : undefined,
    hands: [],
  };
}

/**
 * The revision after `base`, holding `content`. A card is only ever revised on the phone that made
 * it: my card from another phone is carried on under a new id.
 */
export function nextRevision(view: EventView, base: Card, content: Card): Card {
  const mine = { ...content, author: view.person ?? "", vouches_fines: true };
  if (!base.revision || view.itemOf(base)) {
    return { ...mine, id: base.id, revision: base.revision + 1, replaces: base.replaces };
  }
  const replaces = [...(base.replaces ?? []), { id: base.id, revision: base.revision }].slice(-20);
  return { ...mine, id: randomId(), revision: 1, replaces };
}
