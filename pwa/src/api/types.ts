import type { components } from "./schema";

export type Schemas = components["schemas"];

export type Card = Schemas["Card"];
export type Hand = Schemas["Hand"];
export type Ruling = Schemas["Ruling"];
export type RuleSet = Schemas["RuleSet"];
export type Scoring = Schemas["Scoring"];
export type Format = Schemas["Format"];
export type Stage = Format["stages"][number];
export type RoundFacts = Schemas["RoundsPart"]["rounds"][number];
export type StoredCard = Schemas["StoredCard"];

/** Points by entrant, or cents by player. */
export type Score = Record<string, number>;
export type Names = Record<string, string>;

type Always = "event" | "roster" | "plan" | "rounds" | "rules" | "results" | "standings";
/** Every part that the viewer has, not only those that last changed. */
export type Snapshot = Schemas["Snapshot"] & Required<Pick<Schemas["Snapshot"], Always>>;
