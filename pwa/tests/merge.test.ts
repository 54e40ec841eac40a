import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isComplete, merge } from "../src/scoring/merge";

const vectors = JSON.parse(readFileSync("generated/tables.json", "utf8"));
const ids = (some) => some.map(({ card }) => card.id);

function answer(scoring, cards) {
  const { status, points, account, standing, claims, contested, silent } = merge(scoring, cards);
  return {
    cards,
    status,
    points: points ?? null,
    account: account ? [account.card.id, isComplete(account), account.tally.fines] : null,
    standing: ids(standing),
    claims: ids(claims),
    contested: ids(contested),
    silent,
  };
}

test.each(vectors.map((_, at) => at))("the phone merges rule set %i as the engine does", (at) => {
  const { scoring, cases } = vectors[at];
  for (const engines of cases) expect(answer(scoring, engines.cards)).toEqual(engines);
});

test("the vectors reach every verdict, lapsed confirmations and joined hands", () => {
  const cases = vectors.flatMap((each) => each.cases);
  expect(new Set(cases.map(({ status }) => status)).size).toBe(4);
  const lapsed = ({ cards, standing }) =>
    cards.some(({ id, confirms }) => confirms && !standing.includes(id));
  const joined = ({ cards, account }) =>
    account?.[1] && cards.every(({ id, start }) => id !== account[0] || start);
  expect(cases.filter(lapsed).length).toBeGreaterThan(10);
  expect(cases.filter(joined).length).toBeGreaterThan(10);
});
