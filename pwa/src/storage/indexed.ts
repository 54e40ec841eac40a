import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { applied, type EventRecord, type Item, type Store } from "./store";
import { upgraded } from "./upgrade";

interface Schema extends DBSchema {
  items: { key: string; value: Item; indexes: { event: string } };
  events: { key: string; value: EventRecord };
}

type Database = IDBPDatabase<Schema>;

export class NotSaved extends Error {
  constructor() {
    super("Not saved: this phone's storage is not working. Try again, or score on another phone.");
  }
}

/** A phone can kill a connection in the background, and opening a new one can hang. */
export function indexedStore(name = "upcard", patienceMs = 2500): Store {
  let opening: Promise<Database> | undefined;

  const open = () =>
    openDB<Schema>(name, 1, {
      upgrade(db) {
        db.createObjectStore("items", { keyPath: "id" }).createIndex("event", "event");
        db.createObjectStore("events", { keyPath: "id" });
      },
      blocking: drop,
      terminated: drop,
    });

  function drop() {
    opening?.then((db) => db.close()).catch(() => {});
    opening = undefined;
  }

  async function attempt<T>(work: (db: Database) => Promise<T>): Promise<T> {
    for (const patience of [patienceMs, patienceMs * 2]) {
      let timer: ReturnType<typeof setTimeout> | undefined;
      try {
        return await Promise.race([
          (opening ??= open()).then(work),
          new Promise<never>((_, fail) => (timer = setTimeout(fail, patience))),
        ]);
      } catch {
        drop();
      } finally {
        clearTimeout(timer);
      }
    }
    throw new NotSaved();
  }

  return {
    edit: (event, decide, only) =>
      attempt(async (db) => {
        const { store, done } = db.transaction("items", "readwrite", { durability: "strict" });
        done.catch(() => {});
        const items = await (only ? store.getAll(only) : store.index("event").getAll(event));
        const edit = decide(items);
        const writes = [
          ...(edit.remove ?? []).map((id) => store.delete(id)),
          ...(edit.put ?? []).map((item) => store.put(item)),
        ];
        // Saves a round trip to the browser's storage. Safari has it from 15.
        store.transaction.commit?.();
        await Promise.all([...writes, done]);
        return applied(items, edit);
      }),
    record: (id, changes) =>
      attempt(async (db) => {
        const { store, done } = db.transaction("events", "readwrite");
        done.catch(() => {});
        const record = { ...(await store.get(id)), ...changes, id };
        await Promise.all([changes && store.put(record), done]);
        return upgraded(record);
      }),
    records: () => attempt(async (db) => (await db.getAll("events")).map(upgraded)),
    forget: (event) =>
      attempt(async (db) => {
        for (const id of await db.getAllKeysFromIndex("items", "event", event)) {
          await db.delete("items", id);
        }
        await db.delete("events", event);
      }),
  };
}
