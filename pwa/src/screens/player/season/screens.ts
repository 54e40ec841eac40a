/** One download, so that a phone which has shown any of them can show the rest with no signal. */
export { Lineup } from "./Lineup";
export { MatchCard } from "./MatchCard";
export { MySeason } from "./MySeason";
export { NextMatch } from "./NextMatch";
