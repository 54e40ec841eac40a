/** When a season's rounds are played, and under which night each match is listed. */
import { roundName } from "../scoring/words";
import { wallClock } from "./dates";
import { movedMatch, type Pairing, roundOf } from "./season";
import type { Night } from "./view";

/** A round's number or, for matches moved to a day with no round, that day. */
export type Listing = number | string;

export function listingOf(night: Night, game: Pairing): Listing {
  const moved = movedMatch(night, game);
  return moved?.starts ? (moved.night ?? moved.starts.slice(0, 10)) : game.round;
}

/** The rounds in order, with those other days among them by date. */
export function listings(night: Night): Listing[] {
  const { season, plan } = night.snapshot;
  const all: Listing[] = (season?.rounds ?? plan.rounds).map(({ number }) => number);
  const apart = season?.moved.filter((each) => each.starts && !each.night) ?? [];
  for (const day of [...new Set(apart.map(({ starts }) => starts.slice(0, 10)))].sort()) {
    const later = all.findIndex((each) => dayOf(night, each) > day);
    all.splice(later < 0 ? all.length : later, 0, day);
  }
  return all;
}

export const dayOf = (night: Night, listing: Listing) =>
  typeof listing === "string" ? listing : (roundOf(night, listing)?.starts.slice(0, 10) ?? "");

/** Those of one night, in the order of its games and tables. */
export function listedUnder<T extends Pairing & { table?: number; games: { number: number }[] }>(
  night: Night,
  listing: Listing,
  matches: T[],
): T[] {
  return matches
    .filter((each) => listingOf(night, each) === listing)
    .sort((a, b) => a.games[0]!.number - b.games[0]!.number || a.table! - b.table!);
}

/** A round's own matches that are played on another night. */
export const movedOut = <T extends Pairing>(night: Night, listing: Listing, matches: T[]) =>
  matches.filter((each) => each.round === listing && listingOf(night, each) !== listing);

export const MOVED_MATCHES = "Moved matches";

export function roundTitle(night: Night, listing: Listing, day = dayOf(night, listing)): string {
  const name =
    typeof listing === "string"
      ? MOVED_MATCHES
      : (roundOf(night, listing)?.name ?? roundName(listing, night.season));
  return [name, wallClock(day)].filter(Boolean).join(" · ");
}

/** The date of a match that was moved out of its week. It is empty until one is agreed. */
export const movedTo = (night: Night, game: Pairing) =>
  movedMatch(night, game)?.starts.slice(0, 10);

/** On the club's calendar, as `2027-03-04`. */
export function dayAt(night: Night, now: number): string {
  return new Date(now).toLocaleDateString("sv", { timeZone: night.snapshot.season?.time_zone });
}

/** What is dated today, before the playoffs. It stays in play after its last game has ended. */
export function weekInPlay(night: Night, now: number): Listing | undefined {
  if (!night.season || !night.seats.length) return undefined;
  const today = dayAt(night, now);
  const isWeek = (each: Listing) => typeof each === "string" || each <= 100;
  return listings(night).find((each) => isWeek(each) && dayOf(night, each) === today);
}
