/** Players' cards that the desk has read from their screens. They are kept and sent as rulings are. */
import type { Card, Score } from "../api/types";
import type { EventView } from "../event/view";
import { keyOfCard } from "../scoring/game";
import { isSynced, type Item, type ScannedItem, type Store } from "../storage/store";
import type { Syncer } from "../sync/syncer";

/** For each card, why it does not count, or null. */
export type Reasons = (string | null)[];

const ANOTHERS = "This phone has something else under the same id.";

/** Resolves once the cards are on the phone's storage. Scanning one twice is harmless. */
export async function keepScanned(store: Store, syncer: Syncer, cards: Card[]): Promise<Reasons> {
  const { event } = syncer;
  const by = syncer.held.record.organizer ?? undefined;
  const reasons: Reasons = [];
  for (const body of cards) {
    const fresh: ScannedItem = { kind: "scanned", id: body.id, event, body, stored: 0, by };
    const fits = (held: Item): held is ScannedItem =>
      held.kind === "scanned" && held.event === event && held.body.author === body.author;
    function decide([held]: Item[]) {
      if (!held) return { put: [fresh] };
      if (!fits(held) || held.body.revision > body.revision) return {};
      const same = JSON.stringify(held.body) === JSON.stringify(body);
      return same && isSynced(held) ? {} : { put: [fresh] };
    }
    // Read by its id alone, since that is also the key of any other event's card or ruling.
    const [kept] = await store.edit(event, decide, body.id);
    reasons.push(fits(kept!) ? null : ANOTHERS);
  }
  syncer.show({ items: await store.edit(event, () => ({})) });
  return reasons;
}

/** The score on a scanned card that has not reached the server, for a desk with no engine. */
export function scannedScore(view: EventView, key: string): Score | undefined {
  return view.held.items
    .filter((item): item is ScannedItem => item.kind === "scanned" && !item.problem)
    .filter((item) => !isSynced(item) && keyOfCard(item.body) === key)
    .map(({ body }) => view.tally(body))
    .find(({ finished }) => finished)?.points;
}
