/** Where a scanned night's cards end up. */
import { describe, expect, test } from "vitest";
import { Commands } from "../src/desk/commands";
import { stepsOf } from "../src/desk/kept";
import { keepScanned } from "../src/desk/scanned";
import { EventView } from "../src/event/view";
import { indexedStore } from "../src/storage/indexed";
import { randomId } from "../src/storage/store";
import { gather } from "../src/sync/sameNight";
import { sweep } from "../src/sync/sweep";
import { Syncer } from "../src/sync/syncer";
import { memoryStore } from "./memory";
import { atDesk, noSignal, played, scorekeeper, SEATING, under } from "./scanning";

describe("a desk that has scanned a card", () => {
  const MARGE = { id: "marge", name: "Marge" };

  async function deskWith(...cards) {
    const store = indexedStore(randomId());
    const desk = new Syncer("tonight", store, noSignal);
    await desk.remember({ organizer: MARGE });
    await keepScanned(store, desk, cards);
    return { store, desk };
  }

  test("keeps the highest revision once, and lets no code replace anything else", async () => {
    const { card } = await scorekeeper();
    const { store, desk } = await deskWith(
      card,
      { ...card, revision: 3 },
      { ...card, revision: 2 },
    );
    await desk.rule({ id: "ruling" });
    const forged = [
      { ...card, id: "ruling" },
      { ...card, revision: 9, author: "another" },
    ];
    expect((await keepScanned(store, desk, forged)).map(Boolean)).toEqual([true, true]);
    const held = desk.held.items.map(({ kind, body }) => `${kind} ${body.revision}`);
    expect(held.sort()).toEqual(["ruling undefined", "scanned 3"]);
    expect(new EventView(atDesk, desk.held).items).toEqual([]);
  });

  test("holds it back from another organizer, until they scan it themselves", async () => {
    const { card } = await scorekeeper();
    const { store, desk } = await deskWith(card);
    await desk.remember({ organizer: { id: "joe", name: "Joe" } });
    expect(desk.held.items).toEqual([]);
    await keepScanned(store, desk, [card]);
    expect(desk.held.items.map(({ by }) => by.name)).toEqual(["Joe"]);
  });

  test("sends a corrected one ahead of the closing, though an earlier command saw it", async () => {
    const { card } = await scorekeeper();
    const { store, desk } = await deskWith(card);
    const commands = new Commands(desk, memoryStore(), noSignal, () => true);
    await commands.keep({ id: "payment" }, undefined, true);
    await keepScanned(store, desk, [{ ...card, revision: 2 }]);
    await commands.keep({ id: "closing" });
    expect(stepsOf(commands.unsent, desk.held.items)).toEqual([
      { scanned: { ...card, revision: 2 } },
      { command: { id: "closing" } },
    ]);
  });
});

describe("a phone with a scanned night that finds a signal", () => {
  const reply = (status, json) => ({ status, json, header: () => null });
  const refusal = (status, code) => reply(status, { code, message: "No." });

  function server(joining) {
    const asked: string[] = [];
    const network = async (_method, path, { body }) => {
      asked.push(path);
      if (path.startsWith("join/")) return joining;
      const stored = body.cards.map(({ id, revision }) => ({ id, revision }));
      const snapshot = { ...played, tag: "server", parts: Object.keys(played) };
      return reply(200, { stored, problems: [], snapshot });
    };
    return { asked, network };
  }

  test("keeps its seating until the server has the desk's", async () => {
    const { asked, network } = server(refusal(409, "not_yet"));
    const { syncer } = await scorekeeper(network);
    await syncer.sync();
    expect(asked).toEqual(["join/ACE234"]);
    expect([syncer.held.link, syncer.held.record.snapshot.tag]).toEqual(["offline", ""]);
  });

  test("sends its cards to the night's other id, even from another screen", async () => {
    const { asked, network } = server(reply(200, { event_id: "moved" }));
    const { store, card } = await scorekeeper();
    expect(await sweep(store, network)).toBe(true);
    expect(asked).toEqual(["join/ACE234", "events/moved/sync"]);
    expect(await store.edit("moved", () => ({}))).toMatchObject([{ body: card, stored: 1 }]);
    expect((await store.record("tonight")).movedTo).toBe("moved");
  });

  test("does not use up the hall's wrong codes, and hands its cards on after a join", async () => {
    const { asked, network } = server(refusal(404, "wrong_code"));
    const { store, syncer } = await scorekeeper(network);
    for (let polls = 0; polls < 42; polls++) await syncer.sync();
    expect(asked).toHaveLength(2);
    const joined = new Syncer("twin", store, network);
    await joined.remember({ snapshot: under({ id: "twin" }).parts });
    await gather(store, joined);
    expect(await store.edit("twin", () => ({}))).toHaveLength(1);
  });

  test.each([refusal(404, "wrong_code"), reply(200, { event_id: "elsewhere" })])(
    "stays in an event that it had joined, whatever the code leads to",
    async (joining) => {
      const { asked, network } = server(joining);
      const store = indexedStore(randomId());
      await store.record("tonight", { snapshot: played });
      const { syncer } = await scorekeeper(network, SEATING, store);
      await syncer.sync();
      expect(asked).toEqual(["join/ACE234", "events/tonight/sync"]);
    },
  );
});
