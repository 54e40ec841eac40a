/** One night under two ids, and bringing a player's cards from one to the other. */
import type { Snapshot } from "../api/types";
import type { Held } from "../storage/held";
import type { EventRecord, Store } from "../storage/store";

export interface Night {
  id: string;
  name: string;
  /** Such as `2027-03-04`, or empty. */
  day: string;
  series?: string;
}

export function nightOf({ event, series }: Pick<Snapshot, "event" | "series">): Night {
  return { id: event.id, name: event.name, day: event.starts.slice(0, 10), series: series?.id };
}

/** A night that was begun with no signal has one id on the desk, and may get another later. */
export function sameNight(one: Night, other: Night): boolean {
  const alike = one.series && other.series ? one.series === other.series : one.name === other.name;
  return one.id === other.id || (alike && !!one.day && one.day === other.day);
}

/** Cut short at any point, it loses nothing, and is finished when it is run again. */
export async function moveNight(store: Store, from: string, to: string): Promise<void> {
  const [old, there] = await Promise.all([store.record(from), store.record(to)]);
  if (old.snapshot) {
    await store.record(to, {
      snapshot: there.snapshot ?? { ...old.snapshot, event: { ...old.snapshot.event, id: to } },
      joined: there.joined ?? old.joined,
      passed: [...(there.passed ?? []), ...(old.passed ?? [])],
      shown: { ...there.shown, ...old.shown },
      movedTo: undefined,
    });
  }
  // An item is stored under its id alone, so one transaction moves them all.
  await store.edit(from, (items) => ({ put: items.map((item) => ({ ...item, event: to })) }));
  await store.record(from, { ...EMPTIED, movedTo: to });
}

const EMPTIED: Partial<EventRecord> = {
  snapshot: undefined,
  joined: undefined,
  scanned: undefined,
  passed: undefined,
  shown: undefined,
};

/** Brings in the cards of this same night that the phone scanned under another id. */
export async function gather(store: Store, { held }: { held: Held }): Promise<void> {
  const { id: to, snapshot: ours } = held.record;
  for (const { id, scanned, snapshot } of await store.records()) {
    const stray = id !== to && scanned && !scanned.known;
    if (stray && ours && sameNight(nightOf(snapshot!), nightOf(ours)))
      await moveNight(store, id, to);
  }
}
