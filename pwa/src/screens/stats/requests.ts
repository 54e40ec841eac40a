import { useEffect } from "preact/hooks";
import { call } from "../../api/client";
import { type Loaded, useLoad } from "../../browser/requests";
import type { Place } from "../../event/stats";

export function useStats<T extends object>(place: Place, path: string): Loaded<T> {
  const { via } = place;
  const api =
    via === "club"
      ? "stats"
      : "event_id" in via
        ? `events/${via.event_id}/stats`
        : `public/${encodeURIComponent(via.public_id)}/stats`;
  const address = `${api}${path && "/"}${path}`;
  const loaded = useLoad(() => call<T>("GET", address), [address, place.results]);
  // The server adds up a long history a few events at a time.
  useEffect(() => {
    if ((loaded.data as { pending?: number } | undefined)?.pending) loaded.retry();
  }, [loaded.data]);
  return loaded;
}
