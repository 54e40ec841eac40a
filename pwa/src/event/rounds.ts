/** Rounds and games in words. Each round's name and stage are the server's. */
import type { EventView, TableGame } from "./view";

export const isPlayoff = (view: EventView, { round }: { round: number }) =>
  view.round(round).stage === "bracket";

export const roundName = (view: EventView, round: number) => view.round(round).name;

/** As in "after week 3" or "from the final". */
export function roundInSentence(view: EventView, round: number): string {
  const name = roundName(view, round).toLowerCase();
  return /\d$/.test(name) && !name.startsWith("round of") ? name : `the ${name}`;
}

/** A game between two teams has a number, unless it is their `only` one in the round. */
export const gameName = ({ roundName, number, sides, only }: TableGame) =>
  roundName.replace(/s$/, "") + (sides.flat().length === 2 && !only ? `, game ${number}` : "");
