/** Questions about an event's format, for choosing which screens and pages it has. */
import type { Stage } from "../api/types";
import type { EventView } from "./view";

export type Trait = (view: EventView) => boolean;

export const having =
  (...stages: Stage[]): Trait =>
  (view) =>
    stages.some((stage) => view.has(stage));

export const singles: Trait = (view) => !view.pairs;
export const pairs: Trait = (view) => view.pairs;
export const oneDay: Trait = (view) => !view.weekly;
export const pairsOnOneDay: Trait = (view) => view.pairs && !view.weekly;
/** A seating says who plays in each round, and changes as people come and go. */
export const seated = having("rotation", "winners_move");
export const scheduled = having("round_robin", "drop_in");
export const atTables: Trait = (view) => !view.has("sit_anywhere");

/** A league has playoffs. */
export const bracketWord = (view: EventView) => (view.weekly ? "playoffs" : "bracket");

/** The event ends after a round that has a plain number, which a week or a final has not. */
export const endsOnARound: Trait = (view) => !view.weekly && !view.has("bracket");
