/** Games gathered into their matches, and what a match's screens say about it. */
import { nameOf } from "../scoring/words";
import type { EventView, TableGame } from "./view";

/** Its first game stands for it. */
export interface Match extends TableGame {
  games: TableGame[];
}

export function matchesOf(games: readonly TableGame[]): Match[] {
  const matches = new Map<string, Match>();
  for (const game of games) {
    if (!matches.has(game.match)) matches.set(game.match, { ...game, games: [] });
    matches.get(game.match)!.games.push(game);
  }
  return [...matches.values()];
}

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
