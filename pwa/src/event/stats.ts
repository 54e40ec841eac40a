/** Statistics are the same at the desk, on a player's phone and in public. Only addresses differ. */
import type { EventView } from "./view";

export interface Place {
  /** What lets the viewer read them: the club's sign-in, an event or a public link. */
  via: "club" | { event_id: string } | { public_id: string };
  /** What the links begin with. */
  href: string;
  /** The viewer, the entrant they play for, and the event they came from. */
  person?: string;
  entrant?: string;
  event?: string;
  /** Changes when a result does. */
  results?: unknown;
}

export function placeIn({ id, person, entrant, snapshot }: EventView, href: string): Place {
  const results = JSON.stringify(snapshot.standings);
  return { via: { event_id: id }, href, person, entrant, event: id, results };
}
