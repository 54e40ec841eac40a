import type { Card, Hand, Score } from "../api/types";
import { remembered } from "./remembered";

export type Sides = string[][];
export type Lineup = Pick<Card, "seats" | "teams">;

export interface Game {
  round: number;
  number: number;
  sides: Sides;
}

export function sidesOf({ seats, teams }: Lineup): Sides {
  if (teams?.length) return teams.map((team) => [team]);
  if (seats.length === 3) return seats.map((player) => [player]);
  return [0, 1].map((side) => seats.filter((_, seat) => seat % 2 === side));
}

export function gameOf(card: Card): Game {
  return { round: card.round, number: card.number, sides: sidesOf(card) };
}

/** The engine's key: the same however sides and partners are ordered. */
export function keyOf({ round, number, sides }: Game): string {
  const sorted = sides.map((side) => [...side].sort()).sort((a, b) => (a[0]! < b[0]! ? -1 : 1));
  return `${round}.${number}.${sorted.map((side) => side.join("_")).join("~")}`;
}

/** The key of a card's game. Each tap asks it of every card many times. */
export const keyOfCard = remembered((card: Card) => keyOf(gameOf(card)));

/** Names a match by any one of its games. */
export const matchKeyOf = (game: Omit<Game, "number">) => keyOf({ ...game, number: 0 });

export function parseKey(key: string): Game {
  const [round, number, sides = ""] = key.split(".");
  return {
    round: Number(round),
    number: Number(number),
    sides: sides.split("~").map((side) => side.split("_")),
  };
}

/** The snapshot lists a game's points in the order of its key. */
export function scoreFrom(key: string, points: number[]): Score {
  const entrants = parseKey(key).sides.flat();
  return Object.fromEntries(entrants.map((entrant, at) => [entrant, points[at] ?? 0]));
}

export function entrantOf({ seats, teams }: Lineup, player: string): string {
  return teams?.[seats.indexOf(player) % 2] ?? player;
}

export function partnerOf({ seats }: Lineup, player: string): string | undefined {
  return seats.length === 4 ? seats[(seats.indexOf(player) + 2) % 4] : undefined;
}

export function leftOf({ seats }: Lineup, player: string): string {
  return seats[(seats.indexOf(player) + 1) % seats.length]!;
}

/** For each of the card's seats, the person who played this hand in it. */
export function whoPlayed({ seats, teams }: Lineup, hand: Hand): Record<string, string> {
  const people = seats.map((seat) => (teams?.length && hand.played_by?.[seat]) || seat);
  const sound = new Set(people).size === seats.length;
  return Object.fromEntries(seats.map((seat, at) => [seat, sound ? people[at]! : seat]));
}

/** "8", or "9/8" where a lone march has left partners apart. */
export function sidePoints(side: string[], score: Score): string {
  return [...new Set(side.map((entrant) => score[entrant] ?? 0))].join("/");
}

export function written(sides: Sides, score: Score): string {
  return sides.map((side) => sidePoints(side, score)).join("–");
}

export function sameScore(one?: Score, other?: Score): boolean {
  return !!one && !!other && Object.keys(one).every((entrant) => one[entrant] === other[entrant]);
}
