import "fake-indexeddb/auto";
import { afterEach, expect, test, vi } from "vitest";
import { indexedStore, NotSaved } from "../src/storage/indexed";
import { saveCard } from "../src/sync/cards";

let databases = 0;
const newStore = () => indexedStore(`test ${++databases}`, 200);
const made = { result: "made", maker: "a" };
const card = (revision, more = {}) => ({
  id: "c",
  revision,
  author: "a",
  round: 1,
  number: 1,
  seats: ["a", "b", "c", "d"],
  hands: Array.from({ length: revision }, () => made),
  ...more,
});

afterEach(() => vi.restoreAllMocks());

test("a connection that the browser has killed is opened again", async () => {
  const open = vi.spyOn(indexedDB, "open");
  const store = newStore();
  await saveCard(store, "e", card(1));
  open.mock.results[0].value.result.close();
  const { items } = await saveCard(store, "e", card(2));
  expect(items.map((item) => item.body.revision)).toEqual([2]);
  expect(open).toHaveBeenCalledTimes(2);
});

test("an open that hangs is given up and tried again", async () => {
  vi.spyOn(indexedDB, "open").mockReturnValueOnce(new IDBOpenDBRequest());
  expect((await saveCard(newStore(), "e", card(1))).saved).toBe(true);
});

test("storage that never answers says not saved", async () => {
  vi.spyOn(indexedDB, "open").mockImplementation(() => new IDBOpenDBRequest());
  await expect(saveCard(newStore(), "e", card(1))).rejects.toThrow(NotSaved);
});

test("a write that is retried after it went through scores its hand once", async () => {
  const store = newStore();
  await saveCard(store, "e", card(1));
  const { items, saved } = await saveCard(store, "e", card(1));
  expect([saved, items.length, items[0].body.hands.length]).toEqual([true, 1, 1]);
});

test("of two windows saving the same revision, the second is told and overwrites nothing", async () => {
  const store = newStore();
  await saveCard(store, "e", card(1));
  await saveCard(store, "e", card(2));
  const { items, saved } = await saveCard(store, "e", card(2, { hands: [] }));
  expect([saved, items[0].body.hands.length]).toEqual([false, 2]);
});

test("two windows cannot each start a card for one game", async () => {
  const store = newStore();
  await saveCard(store, "e", card(1));
  expect((await saveCard(store, "e", card(1, { id: "other" }))).saved).toBe(false);
  expect((await saveCard(store, "e", card(1, { id: "other", round: 2 }))).saved).toBe(true);
});

test("one item is read and rewritten, and the event's others are left as they are", async () => {
  const store = newStore();
  await saveCard(store, "e", card(1, { id: "other", round: 2 }));
  await saveCard(store, "e", card(1));
  const { items } = await saveCard(store, "e", card(2), { known: () => [] });
  expect(items.map(({ body }) => body.revision)).toEqual([2]);
  const all = await store.edit("e", () => ({}));
  expect(all.map(({ body }) => body.revision).sort()).toEqual([1, 2]);
});
