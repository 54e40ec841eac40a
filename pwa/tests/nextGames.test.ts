/** A phone works out its player's next game with no signal, and must agree with the engine. */
import { expect, test } from "vitest";
import vectors from "../generated/next_games.json";
import { currentGame } from "../src/event/evening";
import { viewOf } from "./views";

test("the vectors have players with a game to come and players with none", () => {
  expect(new Set(vectors.map(({ next }) => next === null))).toEqual(new Set([true, false]));
});

test.each(vectors)("$name has the engine's next game", ({ snapshot, next }) => {
  expect(currentGame(viewOf(snapshot))?.key ?? null).toBe(next);
});
