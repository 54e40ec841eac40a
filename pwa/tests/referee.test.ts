import { describe, expect, test } from "vitest";
import vectors from "../generated/referee.json";
import { isRedeal, mayCall, mayGoUnder, wasRenege, whoTakes } from "../src/scoring/referee";

const QUESTIONS = {
  who_takes: whoTakes,
  was_renege: wasRenege,
  may_call: mayCall,
  is_redeal: isRedeal,
  may_go_under: mayGoUnder,
};

describe.each(Object.entries(QUESTIONS))("%s", (name, settle) => {
  test.each(vectors.map((set, at) => [at, set] as const))(
    "gives the engine's answers under rule set %i",
    (_, { table, cases }) => {
      const asked = cases.filter(({ question }) => question === name);
      expect(asked).not.toHaveLength(0);
      for (const { ask, answer } of asked) {
        const given = { renege: null, redeal: null, ...settle(table, ask as never) };
        expect(given, JSON.stringify(ask)).toEqual(answer);
        expect(Object.keys(table.sentences)).toEqual(expect.arrayContaining(given.because));
      }
    },
  );
});
