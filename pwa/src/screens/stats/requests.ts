/** Each page of statistics has a route for the club, one for an event and one for a public link. */
import { useEffect } from "preact/hooks";
import { call } from "../../api/client";
import type { Schemas } from "../../api/types";
import { type Loaded, useLoad } from "../../browser/requests";
import type { Place } from "../../event/stats";

function useStats<T extends object>(place: Place, subject: unknown, load: () => Promise<T>) {
  const loaded = useLoad(load, [JSON.stringify([place.via, subject]), place.results]);
  // The server adds up a long history a few events at a time.
  useEffect(() => {
    if (loaded.data && "pending" in loaded.data && loaded.data.pending) loaded.retry();
  }, [loaded.data]);
  return loaded;
}

export function useClubStats(
  place: Place,
  run: { from: string; to: string },
): Loaded<Schemas["ClubStats"]> {
  const { via } = place;
  const query = { from: run.from || undefined, to: run.to || undefined };
  return useStats(place, run, () => {
    if (via === "club") return call("GET", "stats/table", { query });
    return "event_id" in via
      ? call("GET", "events/{event_id}/stats/table", { params: via, query })
      : call("GET", "public/{public_id}/stats/table", { params: via, query });
  });
}

export function usePersonStats(place: Place, person_id: string): Loaded<Schemas["PersonStats"]> {
  const { via } = place;
  return useStats(place, person_id, () => {
    if (via === "club") return call("GET", "stats/people/{person_id}", { params: { person_id } });
    return "event_id" in via
      ? call("GET", "events/{event_id}/stats/people/{person_id}", { params: { ...via, person_id } })
      : call("GET", "public/{public_id}/stats/people/{person_id}", {
          params: { ...via, person_id },
        });
  });
}

/** With no id, a public link gives its own event. */
export function useEventStats(place: Place, shown_id = ""): Loaded<Schemas["EventStats"]> {
  const { via } = place;
  return useStats(place, shown_id, () => {
    if (via === "club") return call("GET", "stats/events/{shown_id}", { params: { shown_id } });
    if ("event_id" in via)
      return call("GET", "events/{event_id}/stats/events/{shown_id}", {
        params: { ...via, shown_id },
      });
    return shown_id
      ? call("GET", "public/{public_id}/stats/events/{shown_id}", { params: { ...via, shown_id } })
      : call("GET", "public/{public_id}/stats", { params: via });
  });
}
