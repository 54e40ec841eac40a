/** A large event's games come in pages, each sent only when it has changed. */
import { expect, test } from "vitest";
import vectors from "../generated/next_games.json";
import { withoutDesk } from "../src/sync/signIns";
import { Syncer } from "../src/sync/syncer";
import { memoryStore } from "./memory";
import { viewOf } from "./views";

const event = vectors[0].snapshot;
const base = { ...event, desk: {}, results: { games: {} }, review: { games: {}, stored: ["r"] } };
const page = (key, status = "reported") => ({ games: { [key]: { status } } });
const pages = {
  "results.1.1": page("1.1.a~b"),
  "results.2.1": page("2.1.a~b"),
  "review.1.1": page("1.1.a~b"),
};

/** A desk that holds `pages`. `next` is one more poll: the pages there are, and those sent. */
async function desk() {
  const server = { snapshot: {}, requests: [] as object[] };
  const header = (name) => (name === "Upcard-Organizer" ? "o Olive" : null);
  const store = memoryStore();
  const syncer = new Syncer("e", store, async (method, path, { body }) => {
    server.requests.push({ path, pages: body?.pages });
    const { snapshot } = server;
    const synced = { stored: [{ id: "r", revision: 1 }], problems: [], snapshot };
    return { status: 200, json: method === "GET" ? snapshot : synced, header };
  });
  async function next(names, sent) {
    const parts = [...Object.keys(base), ...names];
    server.snapshot = { tag: `${server.requests.length}`, parts, ...sent };
    await syncer.sync();
    return viewOf((await store.record("e")).snapshot).snapshot;
  }
  const first = await next(Object.keys(pages), { ...base, ...pages });
  return { syncer, server, first, next };
}

test("a poll and a sync both ask for pages", async () => {
  const { syncer, server } = await desk();
  await syncer.rule({ id: "r" });
  await syncer.sync();
  expect(server.requests).toEqual([
    { path: "events/e/snapshot?changes=&pages=true" },
    { path: "events/e/sync", pages: true },
  ]);
});

test("screens see each part's pages as one list, beside the rest of the part", async () => {
  const { first } = await desk();
  expect(Object.keys(first.results.games)).toEqual(["1.1.a~b", "2.1.a~b"]);
  expect(first.review).toEqual({ ...page("1.1.a~b"), stored: ["r"] });
});

test("a page that changed takes the old one's place, and the others are kept", async () => {
  const { next } = await desk();
  const { results } = await next(Object.keys(pages), { "results.2.1": page("2.1.a~c", "ruled") });
  expect(results.games).toEqual({
    "1.1.a~b": { status: "reported" },
    "2.1.a~c": { status: "ruled" },
  });
});

test("a page that is no longer listed takes its games with it", async () => {
  const { next } = await desk();
  const { results, review } = await next(["results.2.1"], {});
  expect([Object.keys(results.games), review.games]).toEqual([["2.1.a~b"], {}]);
});

test("a desk that is signed out keeps the pages of results and none of the review", async () => {
  const { syncer } = await desk();
  const left = withoutDesk(syncer.held.record.snapshot);
  expect(Object.keys(left).filter((name) => name.includes("."))).toEqual([
    "results.1.1",
    "results.2.1",
  ]);
  expect(viewOf(left).games).toEqual(viewOf(vectors[0].snapshot).games);
});
