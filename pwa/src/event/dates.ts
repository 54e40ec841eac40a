/** Dates and times in words. */
export function today(): string {
  const now = new Date();
  return new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** A date, or a date and time, on the club's wall clock: shown as it is in any time zone. */
export function wallClock(value: string): string {
  if (!value) return "";
  const timed = value.includes("T");
  return new Date(`${value}${timed ? ":00" : "T00:00:00"}Z`).toLocaleString(undefined, {
    timeZone: "UTC",
    weekday: "short",
    month: "short",
    day: "numeric",
    ...(timed && { hour: "numeric", minute: "2-digit" }),
  });
}

export function moment(at: number): string {
  const options = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" } as const;
  return new Date(at).toLocaleString(undefined, options);
}

export function ago(at: number, now: number): string {
  const minutes = Math.floor((now - at) / 60_000);
  return minutes < 1 ? "just now" : minutes < 120 ? `${minutes} min ago` : moment(at);
}

export const day = (date: string) =>
  new Date(`${date}T00:00:00Z`).toLocaleDateString(undefined, {
    timeZone: "UTC",
    year: "numeric",
    month: "short",
    day: "numeric",
  });
