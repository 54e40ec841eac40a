/** Clocks that run by the server's time, so that every screen shows the same. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { Schemas } from "../api/types";

/** The server gives its time in whole seconds, so a fresh reading can fall back by up to this. */
const JITTER_MS = 2000;

interface ServerTime {
  now(): number;
}

export interface Clock {
  state: "ready" | "running" | "paused" | "over";
  seconds: number;
  face: string;
}

export function useClock(server: ServerTime, tv: Schemas["TvPart"]): Clock {
  const [, tick] = useState(0);
  useEffect(() => {
    if (tv.ends_at === null) return;
    const timer = setInterval(() => tick((count) => count + 1), 250);
    return () => clearInterval(timer);
  }, [tv.ends_at]);
  const ahead = useRef(-Infinity);
  const reading = server.now() - Date.now();
  if (reading > ahead.current || reading < ahead.current - JITTER_MS) ahead.current = reading;

  const running = tv.ends_at !== null && tv.ends_at - Date.now() - ahead.current;
  const left = running === false ? (tv.left_ms ?? tv.minutes * 60_000) : Math.max(0, running);
  const seconds = Math.floor(left / 1000);
  const still = tv.left_ms === null ? "ready" : "paused";
  return {
    state: running === false ? still : left ? "running" : "over",
    seconds,
    face: `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`,
  };
}

/** The server's time, drawn again every few seconds. */
export function useNow(server: ServerTime, everyMs = 15_000): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((count) => count + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return server.now();
}
