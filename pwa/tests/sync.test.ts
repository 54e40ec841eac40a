/** Replies that a real server is hard to coax into. The simulation covers the rest against one. */
import { expect, test, vi } from "vitest";
import { isSynced } from "../src/storage/store";
import { Overtaken } from "../src/sync/cards";
import { sweep } from "../src/sync/sweep";
import { Syncer } from "../src/sync/syncer";
import { memoryStore } from "./memory";

const card = (revision, more = {}) => ({
  id: "c",
  revision,
  author: "a",
  round: 1,
  number: 1,
  seats: ["a", "b", "c", "d"],
  ...more,
});
const reply = (status, json, headers = {}) => ({ status, json, header: (name) => headers[name] });
const synced = (stored, { cards = [], event = {}, date } = {}) => {
  const mine = {
    person: "a",
    cards,
    stored: Object.fromEntries(stored.map((s) => [s.id, s.revision])),
  };
  const snapshot = { tag: JSON.stringify([mine, event]), parts: ["mine", "event"], mine, event };
  return reply(200, { stored, problems: [], snapshot }, { Date: date });
};

async function phoneWith(network, ...cards) {
  const store = memoryStore();
  const syncer = new Syncer("e", store, network);
  for (const each of cards) await syncer.save(each);
  await syncer.sync();
  return { syncer, store };
}

test.each([
  ["a Wi-Fi login page", reply(200, undefined), "offline"],
  ["another service's JSON", reply(200, { stored: [{ id: "c", revision: 1 }] }), "offline"],
  ["a server error", reply(500, { code: "internal_server_error", message: "No." }), "offline"],
  ["a proxy's 401", reply(401, undefined), "offline"],
  ["the server's 401", reply(401, { code: "not_joined", message: "No." }), "not_joined"],
  ["a revoked phone's 403", reply(403, { code: "revoked", message: "No." }), "revoked"],
])("%s neither marks a card stored nor clears it", async (_, answer, link) => {
  const { syncer } = await phoneWith(async () => answer, card(1));
  expect([syncer.held.link, syncer.held.items.map(isSynced)]).toEqual([link, [false]]);
});

test("a hand scored while a request is out is not marked stored by that request's reply", async () => {
  const syncer = new Syncer("e", memoryStore(), async (_method, _path, { body }) => {
    if (body.cards[0].revision > 1) throw new Error("No signal");
    await syncer.save(card(2));
    return synced([{ id: "c", revision: 1 }]);
  });
  await syncer.save(card(1));
  await syncer.sync();
  expect(syncer.held.items.map((item) => [item.stored, isSynced(item)])).toEqual([[1, false]]);
});

test("a phone restored from its own backup sends what it scored since as a card of its own", async () => {
  const posted = [];
  await phoneWith(
    async (_method, _path, { body }) => {
      posted.push(...body.cards);
      const own = body.cards.filter(({ id }) => id !== "c").map(({ id }) => ({ id, revision: 1 }));
      return synced([{ id: "c", revision: 9 }, ...own]);
    },
    card(1),
    card(2, { bell: true }),
  );
  expect(posted.map(({ id, revision, bell }) => [id === "c", revision, bell])).toEqual([
    [true, 2, true],
    [false, 1, true],
  ]);
});

test.each([
  [29, 1],
  [31, 0],
])("%i days after closing, by the server's clock, the phone holds %i card", async (days, left) => {
  const closed_at = Date.UTC(2001, 0, 1);
  const date = new Date(closed_at + days * 86_400_000).toUTCString();
  const network = async () => synced([{ id: "c", revision: 1 }], { event: { closed_at }, date });
  const { store } = await phoneWith(network, card(1));
  await sweep(store, network);
  expect(await store.edit("e", () => ({}))).toHaveLength(left);
});

async function offlinePhoneWith(...cards) {
  return phoneWith(() => Promise.reject(new Error("No signal")), ...cards);
}
const revisions = ({ held }) => held.items.map(({ id, body }) => `${id}${body.revision}`).sort();

test("a hand is saved without reading the phone's other cards, which stay on screen", async () => {
  const { syncer, store } = await offlinePhoneWith(card(1, { id: "b", round: 2 }), card(1));
  const edit = vi.spyOn(store, "edit");
  await syncer.save(card(2));
  expect(edit.mock.calls.map(([, , only]) => only)).toEqual(["c"]);
  expect(revisions(syncer)).toEqual(["b1", "c2"]);
});

test("a hand that is refused shows all that storage really holds", async () => {
  const { syncer, store } = await offlinePhoneWith(card(1, { id: "b", round: 2 }), card(1));
  await store.edit("e", () => ({ remove: ["c"] }));
  await expect(syncer.save(card(2))).rejects.toThrow(Overtaken);
  expect(revisions(syncer)).toEqual(["b1"]);
});

test("the first hand saved after storage failed to load finds the cards still to send", async () => {
  const { store } = await offlinePhoneWith(card(1, { id: "b", round: 2 }), card(1));
  const syncer = new Syncer("e", store, () => {});
  vi.spyOn(store, "edit").mockRejectedValueOnce(new Error("Closed"));
  await syncer.load();
  await syncer.save(card(2));
  expect(revisions(syncer)).toEqual(["b1", "c2"]);
});
