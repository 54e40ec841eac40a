import { expect, test } from "vitest";
import vectors from "../generated/next_games.json";
import { gameOf, keyOf } from "../src/scoring/game";
import { versions } from "../src/screens/organizer/games/rulings";
import { viewOf } from "./views";

const view = viewOf(vectors[0].snapshot);
const rules = view.rulesFor(1);
const hands = Array(rules.scoring.hands).fill({ maker: "a", result: "made" });
const kept = { id: "kept", revision: 2, author: "a", rules: rules.id, round: 1, number: 1, hands };
const original = { ...kept, seats: ["a", "b", "c", "d"] };

test("the desk is offered the scorekeeper's card, not a copy that confirms it in more saves", () => {
  const { points, fines } = view.tally(original);
  const confirms = { id: "kept", revision: 2, points, fines };
  const copy = { ...original, id: "copy", author: "b", revision: 5, confirms };
  const key = keyOf(gameOf(original));
  const review = { games: { [key]: { cards: [{ card: copy }, { card: original }] } } };
  expect(versions({ view, review }, key).map(({ card }) => card.id)).toEqual(["kept"]);
});
