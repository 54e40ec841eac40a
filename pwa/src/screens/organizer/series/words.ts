import type { EventView } from "../../../event/view";

/** Monday first, as the server counts. */
export const WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");

/** As in: Thursdays at 7:00 PM. */
export function everyWeek(starts: string): string {
  const at = new Date(`${starts}:00Z`);
  const say = (options: object) => at.toLocaleString("en-US", { timeZone: "UTC", ...options });
  return `${say({ weekday: "long" })}s at ${say({ hour: "numeric", minute: "2-digit" })}`;
}

/** The public id to give out: a series' lasts from week to week. */
export const lastingId = ({ snapshot }: EventView) => (snapshot.series ?? snapshot.event).public_id;
