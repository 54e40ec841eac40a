/** Whose ruling it is, where a real server and browser are hard to coax into the case. */
import { expect, test } from "vitest";
import { refusalIn } from "../src/api/network";
import { Syncer } from "../src/sync/syncer";
import { memoryStore } from "./memory";

const parts = { desk: {}, review: { stored: [] }, event: {} };
const snapshot = { tag: "t", parts: Object.keys(parts), ...parts };

/** A phone with the ruling `r` unsent, and a server at which `server.signedIn` can be changed. */
async function phone(record, by?) {
  const item = { kind: "ruling", id: "r", event: "e", body: { id: "r" }, stored: 0, by };
  const store = memoryStore();
  await store.edit("e", () => ({ put: [item] }));
  await store.record("e", { snapshot, ...record });
  const server = { signedIn: "", taken: [] as string[] };
  const syncer = new Syncer("e", store, async (method, _path, { body }) => {
    const header = (name) => (name === "Upcard-Organizer" ? server.signedIn : null);
    if (!server.signedIn)
      return { status: 401, json: { code: "not_joined", message: "No." }, header };
    if (method === "GET") return { status: 200, json: snapshot, header };
    if (body.rulings.length && (body.organizer ?? server.signedIn) === server.signedIn)
      server.taken.push(server.signedIn);
    const stored = server.taken.map(() => ({ id: "r", revision: 1 }));
    return { status: 200, json: { stored, problems: [], snapshot }, header };
  });
  const syncAs = (organizer) => {
    server.signedIn = organizer;
    return syncer.sync();
  };
  return { syncer, server, syncAs };
}

test("a ruling waits for its maker though the phone never heard that the sign-in had changed", async () => {
  const marge = { id: "marge", name: "" };
  const { syncer, server, syncAs } = await phone({ organizer: marge }, marge);
  await syncAs("al");
  expect([server.taken, syncer.held.items, syncer.held.others.length]).toEqual([[], [], 1]);
  await syncAs("marge");
  expect([server.taken, syncer.held.items[0].stored]).toEqual([["marge"], 1]);
});

test("a ruling from the first release is sent while its phone is still signed in", async () => {
  const { syncer, server, syncAs } = await phone({});
  await syncAs("marge");
  expect([server.taken, syncer.held.items[0].by.id]).toEqual([["marge"], "marge"]);
});

test("once signed out, a ruling from the first release is nobody's until someone takes it", async () => {
  const { syncer, server, syncAs } = await phone({});
  await syncAs("");
  expect([syncer.held.link, syncer.held.record.snapshot.parts]).toEqual(["not_joined", ["event"]]);
  await syncAs("al");
  expect(server.taken).toEqual([]);
  await syncer.rule(syncer.held.others[0].body);
  await syncAs("al");
  expect([server.taken, syncer.held.others]).toEqual([["al"], []]);
});

test("a proxy's own 413 is a refusal, and not a lost signal", () => {
  expect(refusalIn({ status: 413, header: () => null })?.code).toBe("too_large");
});
