/** Saving a card, and what a sync reply means for the items that a phone holds. */
import type { Card, Schemas, Snapshot } from "../api/types";
import { keyOfCard } from "../scoring/game";
import {
  applied,
  type CardItem,
  type Edit,
  isSynced,
  type Item,
  randomId,
  revisionOf,
  type Store,
} from "../storage/store";

const UNDO_DEPTH = 20;

export class Overtaken extends Error {
  constructor() {
    super("This card has just changed, perhaps in another window. Check it, then tap again.");
  }
}

export interface Saving {
  undoing?: boolean;
  /** What Undo goes back to, for a card's first revision. */
  before?: Card;
  /** The items already read. With them, a card under way is saved without reading the others. */
  known?: () => Item[];
}

/**
 * Saves the next revision of a card. A save that is not built on the stored revision is refused,
 * so neither a double tap, a second window nor a retried write scores a hand twice.
 */
export async function saveCard(
  store: Store,
  event: string,
  body: Card,
  { undoing = false, before, known }: Saving = {},
): Promise<{ items: Item[]; saved: boolean }> {
  let saved = false;
  const decide = (held: Item[]): Edit => {
    const cards = held.filter((item): item is CardItem => item.kind === "card");
    const current = cards.find((item) => item.id === body.id);
    const twin = (item: CardItem) =>
      item.body.author === body.author &&
      keyOfCard(item.body) === keyOfCard(body) &&
      !body.replaces?.some((each) => each.id === item.id) &&
      !item.stored;
    saved = JSON.stringify(current?.body) === JSON.stringify(body);
    if (saved || body.revision !== (current?.body.revision ?? 0) + 1) return {};
    if (!current && cards.some(twin)) return {};
    saved = true;
    const earlier = current?.body ?? before;
    const past = undoing
      ? (current?.past ?? []).slice(0, -1)
      : [...(current?.past ?? []), ...(earlier ? [earlier] : [])].slice(-UNDO_DEPTH);
    return {
      put: [{ kind: "card", id: body.id, event, body, past, stored: current?.stored ?? 0 }],
    };
  };
  // A new card is checked against all the others.
  if (!known || body.revision === 1) return { items: await store.edit(event, decide), saved };
  const put = await store.edit(event, decide, body.id);
  return { items: saved ? applied(known(), { put }) : await store.edit(event, () => ({})), saved };
}

/** `asked` is what the phone held when it sent the request, and `sent` the part that it posted. */
export function afterReply(
  held: Item[],
  asked: Item[],
  sent: Item[],
  reply: Schemas["Synced"],
  snapshot: Snapshot,
): Edit {
  const listed = new Map(reply.stored.map((save) => [save.id, save.revision]));
  const edit = { put: [] as Item[], remove: [] as string[] };
  for (const then of asked) {
    const item = held.find((each) => each.id === then.id);
    if (!item) continue;
    const revision = listed.get(item.id) ?? 0;
    if (item.kind === "card" && revision > item.body.revision) {
      catchUp(edit, item, revision, snapshot);
      continue;
    }
    const posted = sent.includes(then);
    const problem = reply.problems.find((each) => each.id === item.id)?.message;
    // The server's revision is this phone's own only if this phone has sent it, now or before.
    const stored = Math.min(revision, posted ? revisionOf(then) : then.stored);
    const current = revisionOf(item) === revisionOf(then);
    const next = { ...item, stored, problem: posted && current ? problem : item.problem };
    if (next.stored !== item.stored || next.problem !== item.problem) edit.put.push(next);
  }
  return edit;
}

/** The server holds a later revision than the phone, so the phone was restored from a backup. */
function catchUp(edit: Required<Edit>, item: CardItem, revision: number, snapshot: Snapshot) {
  const later = snapshot.mine?.cards.find(({ card }) => card.id === item.id)?.card;
  if (isSynced(item) && later) {
    edit.put.push({ ...item, body: later, stored: revision, past: [] });
    return;
  }
  edit.remove.push(item.id);
  if (isSynced(item)) return;
  // What was scored since must stand beside the server's card, not be hidden under it.
  const id = randomId();
  edit.put.push({ ...item, id, body: { ...item.body, id, revision: 1 }, stored: 0 });
}

/** Whether the snapshot shows that the server no longer has what it once acknowledged. */
export function isLost(item: Item, { mine, review }: Snapshot): boolean {
  // No part lists scanned cards. They are asked about whenever the app comes to the front.
  if (!isSynced(item) || item.kind === "scanned") return false;
  if (item.kind === "ruling") return !!review && !review.stored.includes(item.id);
  return item.body.author === mine?.person && mine.stored[item.id] !== item.stored;
}
