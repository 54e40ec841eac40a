/** A closing's places and prizes as players say them. */
import type { Schemas } from "../api/types";
import { isolated, ordinal } from "./words";

export type Settlement = Omit<Schemas["Closing"], "id" | "number" | "at" | "drawn" | "by_round">;

export const total = (amounts: { cents: number }[]) =>
  amounts.reduce((sum, { cents }) => sum + cents, 0);

export const placeName = ({ rank, shared }: Schemas["Line"]) =>
  `${shared ? "Tied " : ""}${ordinal(rank)}`;

const PRIZES = {
  last_place: "Last place",
  most_loners: "Most loners",
  high_game: "High game",
  fishbowl: "Fishbowl",
};

export function prizeName(
  { lines }: Settlement,
  { kind, entrant, name }: Schemas["Prize"],
): string {
  if (kind === "extra") return isolated(name);
  const line = lines.find((each) => each.entrant === entrant);
  const place = line ? `${placeName(line)} place` : "Place prize";
  return kind === "place" ? place : PRIZES[kind];
}

/** Every prize but the cash for a place. */
export const otherPrizes = (settlement: Settlement) => [
  ...settlement.prizes
    .filter(({ kind }) => kind !== "place")
    .map((prize) => ({ ...prize, words: prizeName(settlement, prize), gift: false })),
  ...(settlement.gifts ?? []).map(({ entrant, name }) => ({
    entrant,
    cents: 0,
    words: isolated(name),
    gift: true,
  })),
];
