/** Whose desk a phone is. A ruling or a scanned card belongs to the organizer who made it. */
import type { Reply } from "../api/network";
import type { Snapshot } from "../api/types";
import { partOf } from "../event/pages";
import type { DeskItem, EventRecord, Item, Organizer, Store } from "../storage/store";

/** The maker of a ruling that an earlier version of the app left on a phone now signed out. */
const UNKNOWN: Organizer = { id: "", name: "" };

/** What a player needs until the next signal, which brings back any other part that is theirs. */
const PLAYERS_PARTS = (
  "event roster plan rounds rules results standings pot closing season bench movement " +
  "mine dues announcements messages series"
).split(" ");

export function organizerIn(reply: Reply): Organizer | undefined {
  const [id, name = ""] = (reply.header("Upcard-Organizer") ?? "").split(" ");
  return id ? { id, name: decodeURIComponent(name) } : undefined;
}

export const isDesk = (record: EventRecord) =>
  !record.phoneOnly && !!(record.organizer || record.snapshot?.desk);

/** Whether a ruling has to wait for someone other than the organizer who is signed in. */
export const isAnothers = (item: Item, { organizer }: EventRecord): item is DeskItem =>
  item.kind !== "card" && !!item.by && item.by.id !== organizer?.id;

/** Gives each ruling that names no maker this one. */
export const signRulings = (store: Store, event: string, by: Organizer) =>
  store.edit(event, (items) => ({
    put: items.filter((item) => item.kind !== "card" && !item.by).map((i) => ({ ...i, by })),
  }));

export function withoutDesk(snapshot?: Snapshot): Snapshot | undefined {
  if (!snapshot?.desk) return snapshot;
  const kept = Object.entries(snapshot).filter(([name]) => PLAYERS_PARTS.includes(partOf(name)));
  // With no tag, the server sends every part again.
  return { ...Object.fromEntries(kept), tag: "", parts: kept.map(([name]) => name) } as Snapshot;
}

export const signedOut = (snapshot?: Snapshot): Partial<EventRecord> => ({
  organizer: null,
  snapshot: withoutDesk(snapshot),
  local: undefined,
});

/** For a phone that the server has signed out: no desk opens on it, and no ruling is lost. */
export async function closeDesks(store: Store): Promise<void> {
  for (const record of await store.records()) {
    const { id, snapshot, organizer, phoneOnly } = record;
    if (phoneOnly) continue;
    await signRulings(store, id, organizer ?? UNKNOWN);
    if (isDesk(record)) await store.record(id, signedOut(snapshot));
  }
}
