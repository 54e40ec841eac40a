import { expect, test } from "vitest";
import type { Card } from "../src/api/types";
import { whoPlayed } from "../src/scoring/game";
import { couldBeFrom, substituted } from "../src/screens/player/season/substitution";

const made = (maker: string) => ({ result: "made" as const, maker });
const CARD: Card = {
  format: 1,
  id: "card",
  revision: 1,
  author: "ann",
  rules: "rules",
  round: 1,
  seats: ["ann", "bo", "cy", "di"],
  teams: ["aces", "bowers"],
  hands: [made("cy"), made("cy"), made("cy")],
};
const makers = (card: Card) => card.hands!.map((hand) => whoPlayed(card, hand)[hand.maker!]);

test("a substitute has the hands from the one that they sat down for", () => {
  expect(makers(substituted(CARD, "cy", "ed"))).toEqual(["cy", "cy", "cy"]);
  expect(makers(substituted(CARD, "cy", "ed", undefined, 2))).toEqual(["cy", "cy", "ed"]);
  expect(substituted(CARD, "cy", "ed", undefined, 0).hands).toEqual(Array(3).fill(made("ed")));
});

test("a second substitute leaves the first one's hands, and a guest's name, on the card", () => {
  const first = substituted(CARD, "cy", "guest", "Flo", 1);
  expect(couldBeFrom(first, "guest", "ed")).toEqual([1, 2]);
  expect(couldBeFrom(first, "bo", "cy")).toEqual([1, 2]);
  const second = substituted(first, "guest", "ed", undefined, 2);
  expect(makers(second)).toEqual(["cy", "guest", "ed"]);
  expect(second.guests).toEqual({ guest: "Flo" });
  expect(substituted(first, "guest", "cy", undefined, 1)).toEqual({ ...CARD, guests: {} });
});
