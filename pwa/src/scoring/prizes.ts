/** A closing's places and prizes as players say them. */
import type { Schemas } from "../api/types";
import { ordinal } from "./words";

export type Settlement = Omit<Schemas["Closing"], "id" | "number" | "at" | "drawn" | "by_round">;

export const total = (amounts: { cents: number }[]) =>
  amounts.reduce((sum, { cents }) => sum + cents, 0);

export const placeName = ({ rank, shared }: Schemas["Line"]) =>
  `${shared ? "Tied " : ""}${ordinal(rank)}`;

export const PRIZES = {
  last_place: "Last place",
  most_loners: "Most loners",
  fishbowl: "Fishbowl",
};

export function prizeName({ lines }: Settlement, { kind, entrant }: Schemas["Prize"]): string {
  const line = lines.find((each) => each.entrant === entrant);
  const place = line ? `${placeName(line)} place` : "Place prize";
  return kind === "place" ? place : PRIZES[kind];
}
