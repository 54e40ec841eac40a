import { expect, test } from "vitest";
import { closeDesks } from "../src/sync/signIns";
import { sweep } from "../src/sync/sweep";
import { Syncer } from "../src/sync/syncer";
import { memoryStore } from "./memory";

test.each([true, undefined])("only a night with no server is left alone: %s", async (phoneOnly) => {
  const parts = { desk: {}, event: { closed_at: 1 } };
  const snapshot = { tag: "t", parts: Object.keys(parts), ...parts };
  const store = memoryStore();
  const ruling = { kind: "ruling", id: "r", event: "e", body: { id: "r" }, stored: 0 };
  await store.edit("e", () => ({ put: [ruling] }));
  await store.record("e", { snapshot, phoneOnly });
  const held = async () =>
    JSON.stringify([await store.records(), await store.edit("e", () => ({}))]);
  const before = await held();
  let asked = 0;
  const signedOut = async () => {
    asked++;
    return { status: 401, json: { code: "not_joined", message: "No." }, header: () => null };
  };
  await sweep(store, signedOut);
  await new Syncer("e", store, signedOut).sync({ checkAll: true });
  await closeDesks(store);
  expect([!asked, (await held()) === before]).toEqual([!!phoneOnly, !!phoneOnly]);
});
