/** A phone that takes a new version of the app with no signal has only the old one's snapshot. */
import "fake-indexeddb/auto";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import vectors from "../generated/next_games.json";
import { myGames } from "../src/event/evening";
import { matchesOf } from "../src/event/matches";
import { gameName, isPlayoff } from "../src/event/rounds";
import { indexedStore } from "../src/storage/indexed";
import { viewOf } from "./views";

const FORMATS = "../tests/formats";

async function readBack(snapshot) {
  const store = indexedStore(crypto.randomUUID());
  await store.record("e", { snapshot });
  const [listed] = await store.records();
  expect(await store.record("e")).toEqual(listed);
  return listed.snapshot;
}

function asOlderAppStored({ rounds: _rounds, event: { format: _format, ...event }, ...parts }) {
  return { ...parts, event };
}

const samples = readdirSync(FORMATS).filter((name) => /^\d+$/.test(name));

/** Playwright writes a record in this form when a field of it is undefined. */
function decoded(written) {
  if (!Array.isArray(written)) return written?.v ? { null: null }[written.v] : written;
  const [kind, ...inner] = written;
  const values = inner.map(decoded);
  if (kind === "a") return values;
  return Object.fromEntries(values.flatMap((key, at) => (at % 2 ? [] : [[key, values[at + 1]]])));
}

test.each(samples)("the phone of format %s still shows its player's games", async (name) => {
  const { origins } = JSON.parse(readFileSync(`${FORMATS}/${name}/phone.json`, "utf8"));
  const events = origins[0].indexedDB[0].stores.find((each) => each.name === "events");
  const { value, valueEncoded } = events.records[0];
  const { snapshot } = value ?? decoded(valueEncoded);
  const view = viewOf(await readBack(snapshot));
  expect(view.games).toHaveLength(snapshot.plan.rounds.flatMap((each) => each.fixtures).length);
  expect(gameName(myGames(view)[0])).toBe("Round 1");
  expect(view.snapshot.tag).toBe(snapshot.tag);
});

test("a night gets the format and rounds that the engine would have sent", async () => {
  for (const { snapshot } of vectors) {
    // The settings of play are optional, and mean the usual night when they are missing.
    const format = { ...snapshot.event.format, play: undefined };
    const expected = { ...snapshot, event: { ...snapshot.event, format } };
    expect(await readBack(asOlderAppStored(snapshot))).toEqual(expected);
  }
});

test("what the server did send is left alone", async () => {
  const [{ snapshot }] = vectors;
  const rounds = { rounds: snapshot.rounds.rounds.map((each) => ({ ...each, name: "Heat" })) };
  const event = { ...snapshot.event, format: { ...snapshot.event.format, entrants: "pairs" } };
  const sent = { ...snapshot, event, rounds, desk: {}, begun: { games: ["only"] } };
  expect(await readBack(sent)).toEqual(sent);
});

const game = (number, table, one, other) => ({ number, table, sides: [[one], [other]] });
const season = {
  event: { id: "e", kind: "season", rounds: 1 },
  roster: { names: {}, aliases: {} },
  plan: {
    rounds: [
      { number: 1, fixtures: [game(1, 1, "a", "b"), game(1, 2, "c", "d"), game(2, 1, "b", "a")] },
      { number: 101, fixtures: [game(1, 1, "a", "c")] },
    ],
  },
  season: {
    rounds: [
      { number: 1, name: "Week 1" },
      { number: 101, name: "Semi-finals" },
      { number: 102, name: "Final" },
    ],
  },
  results: { games: { "1.1.a~b": {} } },
};

test("a season gets its matches, its playoffs and their names", async () => {
  const view = viewOf(await readBack(season));
  expect([view.pairs, view.weekly]).toEqual([true, true]);
  expect(matchesOf(view.games).map(({ games }) => games.map(gameName))).toEqual([
    ["Week 1, game 1", "Week 1, game 2"],
    ["Week 1, game 1"],
    ["Semi-final"],
  ]);
  expect([1, 101, 102].map((round) => isPlayoff(view, { round }))).toEqual([false, true, true]);
});

test("a card from a playoff round that is gone is still a playoff game", async () => {
  const view = viewOf(await readBack(season));
  const stray = view.game("103.1.a~b");
  expect([gameName(stray), isPlayoff(view, stray)]).toEqual(["Playoff round 3, game 1", true]);
});

test("a desk takes the games with a result or a card as begun", async () => {
  const desk = { ...season, desk: {}, board: { games: { "1.1.c~d": {} } } };
  expect(viewOf(await readBack(desk)).begun).toEqual(["1.1.a~b", "1.1.c~d"]);
});
