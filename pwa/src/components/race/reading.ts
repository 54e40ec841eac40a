/** The season race as the server gives it, and its words on a screen and on paper. */
import { useEffect } from "preact/hooks";
import { call } from "../../api/client";
import type { Schemas } from "../../api/types";
import { type Loaded, useLoad } from "../../browser/requests";
import { dollars, listed, plural } from "../../scoring/words";

export type Shown = Schemas["RaceShown"];
export type Line = Schemas["RaceLine"];

/** `on` is a day in the race, and is today if left out. It loads again when `results` change. */
export function useRace(event_id: string, on?: string, results?: unknown) {
  const loaded: Loaded<Schemas["RacePage"]> = useLoad(
    () => call("GET", "events/{event_id}/race", { params: { event_id }, query: { on } }),
    [event_id, on, results],
  );
  // The server adds up a long history a few nights at a time.
  useEffect(() => void (loaded.data?.pending && loaded.retry()), [loaded.data]);
  return loaded;
}

export const shortDate = (date: string) =>
  new Date(date).toLocaleDateString(undefined, { timeZone: "UTC", month: "short", day: "numeric" });

export const measure = ({ settings }: Shown) =>
  settings.scoring.by === "total" ? "Points" : "Average";

export const progress = ({ title, result: { nights, over } }: Shown) =>
  nights ? `${title} · ${over ? "Final, after" : "After"} ${plural(nights, "night")}` : title;

export const unplaced = ({ result }: Shown) =>
  result.over ? "Did not qualify" : "Not yet qualified";

export const waitingNote = ({ result: { waiting } }: Shown) =>
  waiting.length ? `${listed(waiting.map(shortDate))} will count once all the scores are in.` : "";

export function prizesNote({ prizes, result: { over, lines, leftover_cents } }: Shown): string {
  if (!prizes || !lines[0]?.rank) return "";
  if (!over) return "Prizes are as they would be if the race ended today.";
  return leftover_cents
    ? `${dollars(leftover_cents)} of the prizes is left over, and stays with the club.`
    : "";
}
