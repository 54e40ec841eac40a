import { expect, test } from "vitest";
import { withFullStop } from "../src/scoring/words";

test("a sentence has one full stop, whatever name ends it", () => {
  expect(["Gus", "Mary K.", "J. Smith"].map(withFullStop)).toEqual([
    "Gus.",
    "Mary K.",
    "J. Smith.",
  ]);
});
