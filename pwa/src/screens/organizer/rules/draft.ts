/** What is typed in the editor, to and from the settings of a rules file. */
import type { Schemas } from "../../../api/types";

export type Setting = Schemas["RuleSetting"];
export type Settings = Record<string, unknown>;
/** One item of a list, such as a door prize, as typed. By the column's key. */
export type Row = Record<string, string>;
export type Typed = string | boolean | string[] | Row[];
/** By the setting's key. */
export type Draft = Record<string, Typed>;
export type Problem = Schemas["RulesProblem"];
export type EventKind = Schemas["Event"]["kind"];

const valueOf = (rules: Settings, key: string): unknown =>
  key.split(".").reduce((part, name) => part[name] as Settings, rules);

const inDollars = (cents: number) => (cents / 100).toFixed(cents % 100 ? 2 : 0);

function typed({ key, kind, on_top_of, columns = [] }: Setting, rules: Settings): Typed {
  const value = valueOf(rules, key);
  switch (kind) {
    case "whole":
      return String(Number(value) + (on_top_of ? Number(valueOf(rules, on_top_of)) : 0));
    case "dollars":
      return inDollars(value as number);
    case "percents":
      return (value as number[]).join("/");
    case "sums":
      return (value as number[]).map(inDollars).join("/");
    case "rows":
      return (value as Settings[]).map((row) => draftOf(columns, row) as Row);
    default:
      return value as Typed;
  }
}

export function draftOf(settings: Setting[], rules: Settings): Draft {
  return Object.fromEntries(settings.map((setting) => [setting.key, typed(setting, rules)]));
}

/** A row with nothing typed in it. */
export const blankRow = (columns: Setting[]): Row =>
  Object.fromEntries(
    columns.map(({ key, kind, choices }) => [
      key,
      choices[0]?.[0] ?? (kind === "whole" ? "0" : ""),
    ]),
  );

export const same = (one?: Typed, other?: Typed) => JSON.stringify(one) === JSON.stringify(other);

/** No money means no fines either. Turning it back on restores those that the editor began with. */
export function edited(draft: Draft, first: Draft, key: string, value: Typed): Draft {
  const next = { ...draft, [key]: value };
  if (key !== "money.enabled") return next;
  for (const fine of Object.keys(draft).filter((each) => each.startsWith("fines."))) {
    if (!value) next[fine] = "0";
    else if (draft[fine] === "0") next[fine] = first[fine]!;
  }
  return next;
}

export function readWhole(text: string): number | undefined {
  const digits = /^\s*(\d{1,9})\s*%?\s*$/.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** "$5", "5.50", ".25", "1,000" and "25¢" all read, in cents. */
export function readDollars(text: string): number | undefined {
  const coins = /^\s*(\d{1,3})\s*[¢c]\s*$/.exec(text);
  if (coins) return Number(coins[1]);
  const found = /^\s*\$?\s*(\d{1,3}(?:,\d{3}){1,2}|\d{0,9})(?:\.(\d{0,2}))?\s*$/.exec(text);
  if (!found || !(found[1] || found[2])) return undefined;
  return Number(found[1]!.replace(/,/g, "")) * 100 + Number((found[2] ?? "").padEnd(2, "0"));
}

function readList(text: string, between: RegExp, read: (item: string) => number | undefined) {
  const items = text.split(between).filter(Boolean).map(read);
  return items.includes(undefined) ? undefined : items;
}

const WANTED: Partial<Record<Setting["kind"], string>> = {
  whole: "a whole number",
  dollars: "an amount in dollars, such as 5 or 0.25",
  percents: "whole percentages, such as 75/15/10",
  sums: "amounts in dollars, such as 40/20/10",
  rows: "a whole number for each percentage",
};

/** Undefined where it cannot be read. */
function read({ key, kind, on_top_of, columns = [] }: Setting, draft: Draft): unknown {
  const text = draft[key] as string;
  switch (kind) {
    case "whole": {
      const number = readWhole(text);
      const under = on_top_of ? (readWhole(draft[on_top_of] as string) ?? 0) : 0;
      return number === undefined ? number : number - under;
    }
    case "dollars":
      return readDollars(text);
    case "percents":
      return readList(text, /[\s/,;%–-]+/, readWhole);
    case "sums":
      // A comma before three digits could be either a thousand or the next prize.
      return /\d,\d{3}/.test(text) ? undefined : readList(text, /[\s/,;]+/, readDollars);
    case "rows": {
      const rows = (draft[key] as Row[]).map((row) =>
        rulesOf(columns, { ...row, name: row.name!.trim() }, {}),
      );
      return rows.some(({ problem }) => problem) ? undefined : rows.map(({ rules }) => rules);
    }
    default:
      return draft[key];
  }
}

/** Whether a setting has any effect, given the others. */
export function applies(setting: Setting, settings: Setting[], draft: Draft, kind?: EventKind) {
  if (kind && setting.only && setting.only !== kind) return false;
  return Object.entries(setting.needs).every(([key, values]) => {
    const other = settings.find((each) => each.key === key)!;
    return values.some((value) => JSON.stringify(value) === JSON.stringify(read(other, draft)));
  });
}

/** A setting that is out of sight keeps the value it started with, whatever was typed in it. */
export function rulesOf(
  settings: Setting[],
  draft: Draft,
  start: Settings,
  kind?: EventKind,
): { rules: Settings; problem?: Problem } {
  const rules: Settings = JSON.parse(JSON.stringify(start));
  for (const setting of settings.filter((each) => applies(each, settings, draft, kind))) {
    const value = read(setting, draft);
    if (value === undefined) {
      const message = `“${setting.label}” needs ${WANTED[setting.kind]}.`;
      return { rules, problem: { setting: setting.key, message } };
    }
    const [name, inner] = setting.key.split(".") as [string, string?];
    rules[name] = inner ? { ...(rules[name] as Settings), [inner]: value } : value;
  }
  return { rules };
}
