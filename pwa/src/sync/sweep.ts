import type { Network } from "../api/network";
import { allItems } from "../storage/held";
import { isSynced, type Store } from "../storage/store";
import { Syncer } from "./syncer";

export const QUICK = "quick";
const KEPT_AFTER_CLOSING_MS = 30 * 24 * 3600 * 1000;

/**
 * Syncs the events that are not on screen, which also refills a restored server, and lets go of
 * those closed 30 days ago by the server's clock. Resolves to whether nothing is left waiting.
 */
export async function sweep(store: Store, network: Network, skip?: string): Promise<boolean> {
  let allSent = true;
  const records = await store.records();
  for (const { id, snapshot, waiting } of records) {
    if (id === skip || id === QUICK || waiting) continue;
    const syncer = new Syncer(id, store, network);
    await syncer.load();
    if (allItems(syncer.held).length || snapshot?.event.closed_at) await syncer.sync();
    const { items, record, link } = syncer.held;
    if (record.movedTo && link !== "unknown") records.push(await store.record(record.movedTo));
    allSent &&= link !== "offline" || items.every((item) => isSynced(item) || item.problem);
    const closed = record.snapshot?.event.closed_at;
    const old = closed && (syncer.serverTime ?? 0) - closed > KEPT_AFTER_CLOSING_MS;
    if (old && link === "online" && allItems(syncer.held).every(isSynced)) await store.forget(id);
  }
  return allSent;
}
