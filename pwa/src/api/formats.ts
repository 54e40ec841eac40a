/**
 * Formats and rounds where the server does not spell them out: in a snapshot that an older app
 * stored, in a list that gives only each event's `kind`, and for a round that has left the plan.
 */
import type { Format, RoundFacts } from "./types";

const FORMATS: Record<Format["name"], Format> = {
  night: { name: "night", entrants: "singles", calendar: "day", stages: ["rotation"] },
  season: {
    name: "season",
    entrants: "pairs",
    calendar: "weekly",
    stages: ["round_robin", "bracket"],
  },
  tournament: { name: "tournament", entrants: "pairs", calendar: "day", stages: ["round_robin"] },
};

export const formatOf = ({ kind }: { kind: Format["name"] }) => FORMATS[kind];

export const roundWord = ({ calendar }: Format) => (calendar === "weekly" ? "Week" : "Round");

/** Stored games know their stage by their round's number alone. */
const FIRST_BRACKET_ROUND = 101;

export function unlistedRound(format: Format, number: number): RoundFacts {
  const place = number - FIRST_BRACKET_ROUND + 1;
  const ranked = place < 1 || !format.stages.includes("bracket");
  return {
    number,
    name: ranked ? `${roundWord(format)} ${number}` : `Playoff round ${place}`,
    stage: ranked ? format.stages[0]! : "bracket",
    ranked,
    matches: [],
  };
}

export const onCalendar = <T extends { kind: Format["name"] }>(
  events: T[],
  calendar: Format["calendar"],
) => events.filter((event) => formatOf(event).calendar === calendar);

/** Statistics keep those who score alone apart from those who score as a team. */
export const playedAs = <T extends { kind: Format["name"] }>(
  events: T[],
  entrants: Format["entrants"],
) => events.filter((event) => formatOf(event).entrants === entrants);
