import type { EventView, TableGame } from "../../event/view";

/** What to say under a game in the list of my games. */
export function remark(view: EventView, { key }: TableGame): string {
  const result = view.result(key);
  if (view.hasUnsent(key)) return view.isShown(key) ? "Shown to the desk" : "Saved on phone";
  if (result?.status === "conflict") return "Scores differ: not counted yet";
  if (result?.held) return "Waiting for the organizer";
  if (!result) return view.playedKeys.includes(key) ? "Begun" : "";
  if (result.status !== "ruled") return "";
  if (result.both) return `Both ${view.pairs ? "teams" : "sides"} forfeited`;
  return result.loser ? "Forfeit" : result.points ? "Set by the organizer" : "Void";
}
