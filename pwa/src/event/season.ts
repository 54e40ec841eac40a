/** A player's way through a season: games go by date, and a lineup lasts the week. */
import type { Card, Score } from "../api/types";
import { entrantOf, type Game } from "../scoring/game";
import { hasPlay } from "../scoring/tally";
import { membersIn } from "./memberships";
import { isPlayoff } from "./rounds";
import type { EventView, TableGame } from "./view";

export type Pairing = Pick<Game, "round" | "sides">;

const has = (game: Pairing, team?: string) => game.sides.some((side) => side[0] === team);

export function movedMatch(view: EventView, game: Pairing) {
  return view.snapshot.season?.moved.find(
    ({ round, teams }) => round === game.round && teams.every((team) => has(game, team)),
  );
}

export const roundOf = (view: EventView, round: number) =>
  view.snapshot.season?.rounds.find(({ number }) => number === round);

/** On the club's wall clock. Empty where there is no date. */
export const startsOf = (view: EventView, game: Pairing) =>
  (movedMatch(view, game) ?? roundOf(view, game.round))?.starts ?? "";

/** The club's date. An evening of cards lasts until four in the morning. */
export function clubDay(view: EventView): string {
  const evening = new Date(Date.now() - 4 * 3600_000);
  try {
    return evening.toLocaleDateString("sv", { timeZone: view.snapshot.season?.time_zone });
  } catch {
    // An old phone may not know the zone's name, and is most likely in that zone.
    return evening.toLocaleDateString("sv");
  }
}

/** Whether a game is dated after today. */
export const isAhead = (view: EventView, game: Game) =>
  startsOf(view, game).slice(0, 10) > clubDay(view);

export function winnerOf(
  view: EventView,
  { key, sides }: TableGame,
  score?: Score,
): string | undefined {
  if (view.result(key)?.both) return undefined;
  const [one = "", other = ""] = sides.flat();
  const lead = score ? score[one]! - score[other]! : 0;
  const loser = view.result(key)?.loser ?? (lead > 0 ? other : lead < 0 ? one : undefined);
  return loser && (loser === one ? other : one);
}

export const inBracket = (view: EventView, game: Pairing) =>
  view.snapshot.season?.bracket?.rounds
    .find(({ number }) => number === game.round)
    ?.matches.find(({ teams }) => teams.every((team) => has(game, team!)));

/** To take a match of the bracket. A snapshot from an older app has only the best of three. */
export const winsNeeded = (view: EventView, game: Pairing) =>
  ((inBracket(view, game)?.best_of ?? 3) + 1) / 2;

function cardsOf(view: EventView): Card[] {
  const stored = (view.snapshot.mine?.cards ?? []).filter((each) => !each.barred);
  const others = stored.map(({ card }) => card).filter((card) => !view.itemOf(card));
  return [...view.items.map((item) => item.body), ...others];
}

/** The latest card that says who plays for a team, up to this game of the week. */
function lastCard(cards: Card[], game: Game, team: string): Card | undefined {
  const worth = (card: Card) => card.number * 2 + Number(hasPlay(card));
  return cards
    .filter((c) => c.round === game.round && c.number <= game.number && c.teams?.includes(team))
    .sort((a, b) => worth(b) - worth(a))[0];
}

const pairOf = (card: Card, team: string) =>
  card.seats.filter((person) => entrantOf(card, person) === team);

/** Who sits where: as in the week's last game, or else the teams' members. */
export function lineupFor(view: EventView, game: Game): Pick<Card, "seats" | "teams" | "guests"> {
  const me = view.person ?? "";
  const teams = game.sides.flat().sort((a, b) => +(b === view.entrant) - +(a === view.entrant));
  const cards = teams.map((team) => lastCard(cardsOf(view), game, team));
  const guests = Object.assign({}, ...cards.map((card) => card?.guests));
  const [same] = cards;
  if (same && same === cards[1] && same.seats.includes(me))
    return { seats: same.seats, teams: same.teams, guests };
  const pairs = teams.map((team, at) => {
    const [then, now] = [membersIn(view, team, game.round), view.members(team)];
    // A postponed match, or one that a newcomer sits down to, is played by today's members.
    const members = !then.includes(me) && (now.includes(me) || movedMatch(view, game)) ? now : then;
    const pair = cards[at] && pairOf(cards[at], team);
    // A member who keeps score has come back to the table.
    const people = pair && (pair.includes(me) || !members.includes(me)) ? pair : members;
    return [...people].sort((a, b) => +(b === me) - +(a === me));
  });
  const seats = [0, 1].flatMap((at) => pairs.map((pair) => pair[at] ?? ""));
  return { seats, teams, guests: seatedGuests(seats, guests) };
}

export const seatedGuests = (seats: string[], guests: Card["guests"] = {}) =>
  Object.fromEntries(Object.entries(guests).filter(([id]) => seats.includes(id)));

/** My team's games and those that I stand in for, by date. `played` have a card or a result. */
export function seasonGames(
  view: EventView,
  played: TableGame[],
  scoreOf: (key: string) => Score | undefined,
): TableGame[] {
  const me = view.person ?? "";
  const aside = view.snapshot.season?.bracket?.set_aside ?? [];
  const real = played.filter(({ key }) => !aside.includes(key));
  const cards = cardsOf(view);
  const guesting = cards.filter((c) => c.seats.includes(me) && entrantOf(c, me) !== view.entrant);
  const standsIn = (game: TableGame) =>
    guesting.some((card) => {
      const team = entrantOf(card, me);
      const ours = card.round === game.round && has(game, team);
      return ours && lastCard(cards, game, team)?.seats.includes(me);
    });
  const replaced = (game: TableGame) =>
    real.some((s) => s.round === game.round && s.number === game.number && has(s, view.entrant));
  const planned = view.games.filter((game) =>
    has(game, view.entrant)
      ? !replaced(game)
      : standsIn(game) && !real.some(({ key }) => key === game.key),
  );
  const winner = (game: TableGame) => winnerOf(view, game, scoreOf(game.key));
  // The schedule lists a playoff's third game until the server hears of a 2–0.
  const needless = (game: TableGame) => {
    const won = view.games.filter((each) => each.match === game.match).map(winner);
    const needed = winsNeeded(view, game);
    return game.sides.some(([team]) => won.filter((each) => each === team).length >= needed);
  };
  const when = (game: TableGame) => startsOf(view, game) || (movedMatch(view, game) ? "9" : "");
  return [...real, ...planned.filter((game) => !(isPlayoff(view, game) && needless(game)))]
    .map((game) => ({ game, when: when(game) }))
    .sort(
      (a, b) =>
        +isPlayoff(view, a.game) - +isPlayoff(view, b.game) ||
        a.when.localeCompare(b.when) ||
        a.game.round - b.game.round ||
        a.game.number - b.game.number,
    )
    .map(({ game }) => game);
}

/** Today's game, else the rest of a week that has begun, else the next by date. */
export function dueNow(
  view: EventView,
  games: readonly TableGame[],
  done: (game: TableGame) => boolean,
  after?: TableGame,
): TableGame | undefined {
  const today = clubDay(view);
  const day = (game: TableGame) => startsOf(view, game).slice(0, 10);
  const together = (one: TableGame, other: TableGame) =>
    one.round === other.round && day(one) === day(other);
  const playoffs = games.some((game) => isPlayoff(view, game)) || !!view.snapshot.season?.bracket;
  const open = games.filter((game) => !done(game) && isPlayoff(view, game) === playoffs);
  const played = view.playedKeys;
  const setAside = ({ key }: TableGame) => {
    const result = view.result(key);
    return result?.status === "ruled" && (!result.points || !!result.loser);
  };
  // Someone else's tap on a later week's pad does not move my next match.
  const begun = games.filter(
    (game) =>
      played.includes(game.key) &&
      !setAside(game) &&
      (view.myCard(game.key) || !isAhead(view, game)),
  );
  const last = begun[begun.length - 1];
  const since = games.slice(last ? games.findIndex((game) => together(game, last)) : 0);
  const overtaken = (game: TableGame) => games.some((s) => day(s) > day(game) && day(s) <= today);
  const choices = [
    open.filter((game) => after && together(game, after)),
    open.filter((game) => day(game) === today),
    open.filter((game) => last && together(game, last) && !overtaken(game)),
    open.filter((game) => day(game) > today),
    // No dates, a season that runs late, or a phone with the wrong year.
    open.filter((game) => since.includes(game)),
  ].find((each) => each.length);
  const [first] = choices ?? [];
  if (!choices || !first) return undefined;
  // A card with only its lineup or dealer picks among one evening's games.
  const opened = (game: TableGame) =>
    view.myCard(game.key) && (day(game) === today || together(game, first));
  return choices.find((game) => begun.includes(game)) ?? choices.find(opened) ?? first;
}
