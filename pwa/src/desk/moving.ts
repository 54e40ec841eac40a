/** A night that was begun with no signal may turn out to be one that the server already has. */
import type { Store } from "../storage/store";
import type { DeskStore } from "./kept";

/** Cut short at any point, it loses nothing, and is finished when it is run again. */
export async function moveEvent(store: Store, desks: DeskStore, from: string, to: string) {
  const [old, known] = await Promise.all([store.record(from), store.record(to)]);
  const { facts } = await desks.record(from);
  const shown = old.local ?? old.snapshot;
  const local = shown && { ...shown, event: { ...shown.event, id: to } };
  await store.record(to, {
    organizer: old.organizer,
    joined: known.joined ?? old.joined,
    snapshot: known.snapshot ?? (local && { ...local, tag: "" }),
    local,
    waiting: true,
  });
  // Until the server sends its own, these facts keep the desk going.
  if (!(await desks.record(to)).facts) await desks.record(to, { facts: renamed(facts, from, to) });

  const items = await store.edit(from, () => ({}));
  await store.edit(to, () => ({ put: items.map((each) => ({ ...each, event: to, stored: 0 })) }));
  const commands = await desks.edit(from, () => ({}));
  await desks.edit(to, (there) => {
    const last = Math.max(0, ...there.map(({ order }) => order));
    return { put: commands.map((each) => ({ ...each, event: to, order: last + each.order })) };
  });
  await store.forget(from);
  await desks.forget(from);
}

/** An id is random, so it appears nowhere else in the text. */
export const renamed = <T>(value: T, from: string, to: string): T =>
  value && JSON.parse(JSON.stringify(value).split(`"${from}"`).join(`"${to}"`));
