/** A season's games gathered into matches: all the games between two teams in one round. */
import { nameOf, roundName } from "../scoring/words";
import { roundOf } from "./season";
import type { Night, Seat } from "./view";

/** Its first game stands for it. */
export interface Match extends Seat {
  games: Seat[];
}

export function matchesOf(games: Seat[]): Match[] {
  const matches = new Map<string, Match>();
  for (const game of games) {
    const id = `${game.round} ${game.sides.flat().sort().join()}`;
    if (!matches.has(id)) matches.set(id, { ...game, games: [] });
    matches.get(id)!.games.push(game);
  }
  return [...matches.values()];
}

export const stageName = (night: Night, round: number) =>
  roundOf(night, round)?.name ?? roundName(round, true);

export const versus = (night: Night, teams: (string | null)[]) =>
  teams.map((team) => nameOf(night.names, team ?? "")).join(" against ");

/** The teams that forfeit a game: none, one or both. */
export function forfeiting(night: Night, { key, sides }: Seat): string[] {
  const { loser, both } = night.result(key) ?? {};
  return both ? sides.flat() : loser ? [loser] : [];
}

/** Each of its games is forfeited, so nobody need come. */
export const isForfeited = (night: Night, { games }: { games: Seat[] }) =>
  games.every((game) => forfeiting(night, game).length);

export const calendarPath = (night: Night, team: string) =>
  `/p/${night.snapshot.event.public_id}/team/${team}/calendar.ics`;

/** The address at which a phone's calendar subscribes, and so follows every change. */
export const subscription = (url: string) => url.replace(/^https?:/, "webcal:");
