import { expect, test } from "vitest";
import {
  blankRow,
  draftOf,
  readDollars,
  rulesOf,
  type Setting,
} from "../src/screens/organizer/rules/draft";

const setting = (key: string, kind: Setting["kind"], more?: Partial<Setting>): Setting => ({
  key,
  kind,
  label: key,
  hint: "",
  choices: [],
  needs: {},
  on_top_of: "",
  only: "",
  ...more,
});
const SETTINGS = [
  setting("points.bonus", "whole", { on_top_of: "points.march" }),
  setting("points.march", "whole"),
  setting("money.enabled", "flag"),
  setting("money.percents", "percents", { needs: { "money.enabled": [true], "money.sums": [[]] } }),
  setting("money.sums", "sums"),
];
const START = {
  points: { bonus: 1, march: 4 },
  money: { enabled: true, percents: [50, 30, 20], sums: [] },
};
const typing = (typed: object) =>
  rulesOf(SETTINGS, { ...draftOf(SETTINGS, START), ...typed }, START);

test("rules that nobody touched come back the same", () => {
  expect(typing({})).toEqual({ rules: START });
});

test("the caller's points are typed whole and stored as an extra", () => {
  expect(draftOf(SETTINGS, START)["points.bonus"]).toBe("5");
  expect(typing({ "points.march": "3" }).rules.points).toEqual({ bonus: 2, march: 3 });
});

test.each(["75/15/10", "75, 15, 10", "75% 15% 10%", "75-15-10"])("prizes read as %s", (text) => {
  expect(typing({ "money.percents": text }).rules.money).toMatchObject({ percents: [75, 15, 10] });
});

test("dollars read to the cent, and anything else is not guessed at", () => {
  const read = ["5", "$5.5", ".25", "25¢", "1,000", "19.99"].map(readDollars);
  expect(read).toEqual([500, 550, 25, 25, 100_000, 1999]);
  for (const text of ["", "$", "five", "-1", "1.005", "2,50"]) {
    expect(readDollars(text), text).toBeUndefined();
  }
  expect(typing({ "money.sums": "$40, 20.50" }).rules.money).toMatchObject({ sums: [4000, 2050] });
  expect(typing({ "money.sums": "1,000/500" }).problem?.setting).toBe("money.sums");
});

test("a slip in a question that is no longer asked blocks nothing", () => {
  expect(typing({ "money.percents": "half" }).problem?.setting).toBe("money.percents");
  expect(typing({ "money.percents": "half", "money.enabled": false }).problem).toBeUndefined();
});

test("a list's rows are read one by one, without the answers that no longer apply", () => {
  const columns = [
    setting("name", "text"),
    setting("goes_to", "choice", { choices: [["host", "The host"]] }),
    setting("percent", "whole", { needs: { goes_to: ["draw"] } }),
  ];
  const extras = [setting("extras", "rows", { columns })];
  const start = { extras: [{ name: "50/50", goes_to: "draw", percent: 50 }] };
  expect(rulesOf(extras, draftOf(extras, start), start)).toEqual({ rules: start });
  const pies = { ...blankRow(columns), name: " Pies ", percent: "half" };
  expect(rulesOf(extras, { extras: [pies] }, start).rules).toEqual({
    extras: [{ name: "Pies", goes_to: "host" }],
  });
  const drawn = { extras: [{ ...pies, goes_to: "draw" }] };
  expect(rulesOf(extras, drawn, start).problem?.setting).toBe("extras");
});
