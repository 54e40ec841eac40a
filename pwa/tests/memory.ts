import { applied, type EventRecord, type Item, type Store } from "../src/storage/store";

/** A phone's storage without a browser. `copy` is that phone's own backup. */
export function memoryStore(
  items = new Map<string, Item[]>(),
  records = new Map<string, EventRecord>(),
): Store & { copy(): ReturnType<typeof memoryStore> } {
  return {
    async edit(event, decide, only) {
      const held = structuredClone(items.get(event) ?? []);
      const read = held.filter(({ id }) => !only || id === only);
      const edit = decide(read);
      items.set(event, applied(held, edit));
      return structuredClone(applied(read, edit));
    },
    async record(id, changes) {
      const record = { ...records.get(id), ...changes, id };
      if (changes) records.set(id, record);
      return record;
    },
    records: async () => [...records.values()],
    async forget(event) {
      items.delete(event);
      records.delete(event);
    },
    copy: () => memoryStore(structuredClone(items), structuredClone(records)),
  };
}
