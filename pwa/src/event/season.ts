/** A player's way through a season: games go by date, and a lineup lasts the week. */
import type { Card, Score } from "../api/types";
import { entrantOf, type Game } from "../scoring/game";
import { hasPlay } from "../scoring/tally";
import { membersIn, playersOf } from "./memberships";
import type { Night, Seat } from "./view";

export const isPlayoff = ({ round }: { round: number }) => round > 100;

export type Pairing = Pick<Game, "round" | "sides">;

const has = (game: Pairing, team?: string) => game.sides.some((side) => side[0] === team);

export const sameMatch = (one: Game, other: Game) =>
  one.round === other.round && one.sides.every((side) => has(other, side[0]));

export function movedMatch(night: Night, game: Pairing) {
  return night.snapshot.season?.moved.find(
    ({ round, teams }) => round === game.round && teams.every((team) => has(game, team)),
  );
}

export const roundOf = (night: Night, round: number) =>
  night.snapshot.season?.rounds.find(({ number }) => number === round);

/** On the club's wall clock. Empty where there is no date. */
export const startsOf = (night: Night, game: Pairing) =>
  (movedMatch(night, game) ?? roundOf(night, game.round))?.starts ?? "";

/** The club's date. An evening of cards lasts until four in the morning. */
export function clubDay(night: Night): string {
  const evening = new Date(Date.now() - 4 * 3600_000);
  try {
    return evening.toLocaleDateString("sv", { timeZone: night.snapshot.season?.time_zone });
  } catch {
    // An old phone may not know the zone's name, and is most likely in that zone.
    return evening.toLocaleDateString("sv");
  }
}

/** Whether a game is dated after today. */
export const isAhead = (night: Night, game: Game) =>
  startsOf(night, game).slice(0, 10) > clubDay(night);

export function winnerOf(night: Night, { key, sides }: Seat, score?: Score): string | undefined {
  if (night.result(key)?.both) return undefined;
  const [one = "", other = ""] = sides.flat();
  const lead = score ? score[one]! - score[other]! : 0;
  const loser = night.result(key)?.loser ?? (lead > 0 ? other : lead < 0 ? one : undefined);
  return loser && (loser === one ? other : one);
}

function cardsOf(night: Night): Card[] {
  const stored = (night.snapshot.mine?.cards ?? []).filter((each) => !each.barred);
  const others = stored.map(({ card }) => card).filter((card) => !night.itemOf(card));
  return [...night.items.map((item) => item.body), ...others];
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
export function lineupFor(night: Night, game: Game): Pick<Card, "seats" | "teams" | "guests"> {
  const me = night.person ?? "";
  const teams = game.sides.flat().sort((a, b) => +(b === night.entrant) - +(a === night.entrant));
  const cards = teams.map((team) => lastCard(cardsOf(night), game, team));
  const guests = Object.assign({}, ...cards.map((card) => card?.guests));
  const [same] = cards;
  if (same && same === cards[1] && same.seats.includes(me))
    return { seats: same.seats, teams: same.teams, guests };
  const pairs = teams.map((team, at) => {
    const [then, now] = [membersIn(night, team, game.round), night.members(team)];
    // A postponed match, or one that a newcomer sits down to, is played by today's members.
    const members =
      !then.includes(me) && (now.includes(me) || movedMatch(night, game)) ? now : then;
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

/** Substitutes whose playoff game would wait for the organizer. */
export function unpermitted(
  night: Night,
  card: Pick<Card, "round" | "seats" | "teams" | "hands">,
): string[] {
  const { bench } = night.snapshot;
  if (!isPlayoff(card) || bench?.open_playoffs) return [];
  const eligible = (team: string) => [
    ...membersIn(night, team, card.round),
    ...(bench?.allowed[team] ?? []),
  ];
  return [...playersOf(card)].flatMap(([person, team]) =>
    eligible(team).includes(person) ? [] : [person],
  );
}

/** My team's games and those that I stand in for, by date. `played` have a card or a result. */
export function seasonGames(
  night: Night,
  played: Seat[],
  scoreOf: (key: string) => Score | undefined,
): Seat[] {
  const me = night.person ?? "";
  const aside = night.snapshot.season?.bracket?.set_aside ?? [];
  const real = played.filter(({ key }) => !aside.includes(key));
  const cards = cardsOf(night);
  const guesting = cards.filter((c) => c.seats.includes(me) && entrantOf(c, me) !== night.entrant);
  const standsIn = (seat: Seat) =>
    guesting.some((card) => {
      const team = entrantOf(card, me);
      const ours = card.round === seat.round && has(seat, team);
      return ours && lastCard(cards, seat, team)?.seats.includes(me);
    });
  const replaced = (seat: Seat) =>
    real.some((s) => s.round === seat.round && s.number === seat.number && has(s, night.entrant));
  const planned = night.seats.filter((seat) =>
    has(seat, night.entrant)
      ? !replaced(seat)
      : standsIn(seat) && !real.some(({ key }) => key === seat.key),
  );
  const winner = (seat: Seat) => winnerOf(night, seat, scoreOf(seat.key));
  // The schedule lists a playoff's third game until the server hears of a 2–0.
  const needless = (seat: Seat) => {
    const won = night.seats.filter((each) => sameMatch(each, seat)).map(winner);
    return seat.sides.some(([team]) => won.filter((each) => each === team).length > 1);
  };
  const when = (seat: Seat) => startsOf(night, seat) || (movedMatch(night, seat) ? "9" : "");
  return [...real, ...planned.filter((seat) => !(isPlayoff(seat) && needless(seat)))]
    .map((seat) => ({ seat, when: when(seat) }))
    .sort(
      (a, b) =>
        +isPlayoff(a.seat) - +isPlayoff(b.seat) ||
        a.when.localeCompare(b.when) ||
        a.seat.round - b.seat.round ||
        a.seat.number - b.seat.number,
    )
    .map(({ seat }) => seat);
}

/** Today's game, else the rest of a week that has begun, else the next by date. */
export function dueNow(
  night: Night,
  games: Seat[],
  done: (seat: Seat) => boolean,
  after?: Seat,
): Seat | undefined {
  const today = clubDay(night);
  const day = (seat: Seat) => startsOf(night, seat).slice(0, 10);
  const together = (one: Seat, other: Seat) => one.round === other.round && day(one) === day(other);
  const playoffs = !!night.snapshot.season?.bracket;
  const open = games.filter((seat) => !done(seat) && isPlayoff(seat) === playoffs);
  const played = night.playedKeys;
  const setAside = ({ key }: Seat) => {
    const result = night.result(key);
    return result?.status === "ruled" && (!result.points || !!result.loser);
  };
  // Someone else's tap on a later week's pad does not move my next match.
  const begun = games.filter(
    (seat) =>
      played.includes(seat.key) &&
      !setAside(seat) &&
      (night.myCard(seat.key) || !isAhead(night, seat)),
  );
  const last = begun[begun.length - 1];
  const since = games.slice(last ? games.findIndex((seat) => together(seat, last)) : 0);
  const overtaken = (seat: Seat) => games.some((s) => day(s) > day(seat) && day(s) <= today);
  const choices = [
    open.filter((seat) => after && together(seat, after)),
    open.filter((seat) => day(seat) === today),
    open.filter((seat) => last && together(seat, last) && !overtaken(seat)),
    open.filter((seat) => day(seat) > today),
    // No dates, a season that runs late, or a phone with the wrong year.
    open.filter((seat) => since.includes(seat)),
  ].find((each) => each.length);
  const [first] = choices ?? [];
  if (!choices || !first) return undefined;
  // A card with only its lineup or dealer picks among one evening's games.
  const opened = (seat: Seat) =>
    night.myCard(seat.key) && (day(seat) === today || together(seat, first));
  return choices.find((seat) => begun.includes(seat)) ?? choices.find(opened) ?? first;
}
