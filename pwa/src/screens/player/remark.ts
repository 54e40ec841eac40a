import type { Night, Seat } from "../../event/view";

/** What to say under a game in the list of my games. */
export function remark(night: Night, { key }: Seat): string {
  const result = night.result(key);
  if (night.hasUnsent(key)) return "Saved on phone";
  if (result?.status === "conflict") return "Scores differ: not counted yet";
  if (result?.held) return "Waiting for the organizer";
  if (!result) return night.playedKeys.includes(key) ? "Begun" : "";
  if (result.status !== "ruled") return "";
  if (result.both) return `Both ${night.season ? "teams" : "sides"} forfeited`;
  return result.loser ? "Forfeit" : result.points ? "Set by the organizer" : "Void";
}
