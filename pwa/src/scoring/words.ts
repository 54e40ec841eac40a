/** Scores, names and money as players say them. */
import type { Hand, Names, Score, Scoring } from "../api/types";
import { sidePoints, type Sides } from "./game";

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Unicode lets a Hebrew or Arabic name pull the score after it to its left. This stops that. */
export const isolated = (name: string) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

/** A name to compare, cut or edit. To show one, use `nameOf`. */
export const plainName = (names: Names, id?: string) =>
  id === "desk" ? "The desk" : (names[id ?? ""] ?? "Someone");

export const nameOf = (names: Names, id?: string) => isolated(plainName(names, id));

export const sideName = (names: Names, side: string[]) =>
  side.map((id) => nameOf(names, id)).join(" & ");

export function listed(words: string[]): string {
  return words.length > 1
    ? `${words.slice(0, -1).join(", ")} and ${words[words.length - 1]}`
    : words.join("");
}

/** For a sentence that ends in a name, such as "Mary K.". */
export const withFullStop = (text: string) => text.replace(/\.?$/, ".");

export const scoreLine = (names: Names, sides: Sides, score: Score) =>
  sides.map((side) => `${sideName(names, side)} ${sidePoints(side, score)}`).join(", ");

export const plural = (count: number, word: string) => `${count} ${word}${count === 1 ? "" : "s"}`;

export function dollars(cents: number): string {
  const amount = (Math.abs(cents) / 100).toLocaleString("en-US", { minimumFractionDigits: 2 });
  return `${cents < 0 ? "−" : ""}$${amount}`;
}

export const coins = (cents: number) => (cents < 100 ? `${cents}¢` : dollars(cents));

export function ordinal(place: number): string {
  const teen = Math.floor(place / 10) % 10 === 1;
  return place + ((!teen && ["", "st", "nd", "rd"][place % 10]) || "th");
}

export function handInWords(names: Names, scoring: Scoring, hand: Hand): string {
  const who = (seat = "") => nameOf(names, hand.played_by?.[seat] ?? seat);
  const maker = who(hand.maker);
  const alone = hand.alone ? " alone" : "";
  switch (hand.result) {
    case "made":
      return `${maker} made it${alone}`;
    case "march":
      return `${maker} took all five${alone}`;
    case "euchred":
      return `${maker} was euchred${alone}${hand.defender ? ` by ${who(hand.defender)} alone` : ""}`;
    case "renege":
      return `${who(hand.offender)} reneged${hand.alone ? " in a loner" : ""}`;
    case "redeal":
      return hand.reason
        ? `Re-deal: ${scoring.redeals[hand.reason]?.label ?? hand.reason}`
        : "Re-deal";
  }
}

/** A join code, as it is read out. */
export const spaced = (code: string) => `${code.slice(0, 3)} ${code.slice(3)}`;
