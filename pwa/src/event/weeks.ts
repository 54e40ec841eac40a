/** When a season's rounds are played, and under which night each match is listed. */
import { wallClock } from "./dates";
import { roundName } from "./rounds";
import { movedMatch, type Pairing, roundOf } from "./season";
import type { EventView } from "./view";

/** A round's number or, for matches moved to a day with no round, that day. */
export type Listing = number | string;

export function listingOf(view: EventView, game: Pairing): Listing {
  const moved = movedMatch(view, game);
  return moved?.starts ? (moved.night ?? moved.starts.slice(0, 10)) : game.round;
}

/** The rounds in order, with those other days among them by date. */
export function listings(view: EventView): Listing[] {
  const { season, plan } = view.snapshot;
  const all: Listing[] = (season?.rounds ?? plan.rounds).map(({ number }) => number);
  const apart = season?.moved.filter((each) => each.starts && !each.night) ?? [];
  for (const day of [...new Set(apart.map(({ starts }) => starts.slice(0, 10)))].sort()) {
    const later = all.findIndex((each) => dayOf(view, each) > day);
    all.splice(later < 0 ? all.length : later, 0, day);
  }
  return all;
}

export const dayOf = (view: EventView, listing: Listing) =>
  typeof listing === "string" ? listing : (roundOf(view, listing)?.starts.slice(0, 10) ?? "");

/** Those of one night, in the order of its games and tables. */
export function listedUnder<T extends Pairing & { table?: number; games: { number: number }[] }>(
  view: EventView,
  listing: Listing,
  matches: T[],
): T[] {
  return matches
    .filter((each) => listingOf(view, each) === listing)
    .sort((a, b) => a.games[0]!.number - b.games[0]!.number || a.table! - b.table!);
}

/** A round's own matches that are played on another night. */
export const movedOut = <T extends Pairing>(view: EventView, listing: Listing, matches: T[]) =>
  matches.filter((each) => each.round === listing && listingOf(view, each) !== listing);

export const MOVED_MATCHES = "Moved matches";

export function roundTitle(view: EventView, listing: Listing, day = dayOf(view, listing)): string {
  const name = typeof listing === "string" ? MOVED_MATCHES : roundName(view, listing);
  return [name, wallClock(day)].filter(Boolean).join(" · ");
}

/** The date of a match that was moved out of its week. It is empty until one is agreed. */
export const inClub = (view: EventView, game: Pairing) =>
  movedMatch(view, game)?.starts.slice(0, 10);

/** On the club's calendar, as `2027-03-04`. */
export function dayAt(view: EventView, now: number): string {
  return new Date(now).toLocaleDateString("sv", { timeZone: view.snapshot.season?.time_zone });
}

/** What is dated today, before the playoffs. It stays in play after its last game has ended. */
export function weekInPlay(view: EventView, now: number): Listing | undefined {
  if (!view.weekly || !view.games.length) return undefined;
  const today = dayAt(view, now);
  const isWeek = (each: Listing) => typeof each === "string" || view.round(each).ranked;
  return listings(view).find((each) => isWeek(each) && dayOf(view, each) === today);
}
