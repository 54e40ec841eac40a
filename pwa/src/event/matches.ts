/** A season's games gathered into matches: all the games between two teams in one round. */
import { nameOf, roundName } from "../scoring/words";
import { roundOf } from "./season";
import type { EventView, TableGame } from "./view";

/** Its first game stands for it. */
export interface Match extends TableGame {
  games: TableGame[];
}

export function matchesOf(games: TableGame[]): Match[] {
  const matches = new Map<string, Match>();
  for (const game of games) {
    const id = `${game.round} ${game.sides.flat().sort().join()}`;
    if (!matches.has(id)) matches.set(id, { ...game, games: [] });
    matches.get(id)!.games.push(game);
  }
  return [...matches.values()];
}

export const stageName = (view: EventView, round: number) =>
  roundOf(view, round)?.name ?? roundName(round, true);

export const versus = (view: EventView, teams: (string | null)[]) =>
  teams.map((team) => nameOf(view.names, team ?? "")).join(" against ");

/** The teams that forfeit a game: none, one or both. */
export function forfeiting(view: EventView, { key, sides }: TableGame): string[] {
  const { loser, both } = view.result(key) ?? {};
  return both ? sides.flat() : loser ? [loser] : [];
}

/** Each of its games is forfeited, so nobody need come. */
export const isForfeited = (view: EventView, { games }: { games: TableGame[] }) =>
  games.every((game) => forfeiting(view, game).length);

export const calendarPath = (view: EventView, team: string) =>
  `/p/${view.snapshot.event.public_id}/team/${team}/calendar.ics`;

/** The address at which a phone's calendar subscribes, and so follows every change. */
export const subscription = (url: string) => url.replace(/^https?:/, "webcal:");
