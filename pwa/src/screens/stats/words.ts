import type { Schemas } from "../../api/types";
import { ordinal, plural } from "../../scoring/words";

export type Figures = Schemas["StatsFigures"];

export const average = (points: number, games: number) =>
  games ? (points / games).toFixed(1) : "–";

export const percent = (part: number, all: number) =>
  all ? `${Math.round((100 * part) / all)}%` : "–";

export function totalsNote(totalsOnly: number, games: number): string {
  const rule = "for points and are left out of calls, loners and euchres.";
  return totalsOnly
    ? `Games with totals alone (${totalsOnly} of ${games}) count ${rule}`
    : `Games with totals alone count ${rule}`;
}

export function finish({ place, shared, entrants, over }: Schemas["StatsFinish"]): string {
  if (!place) return "Substitute";
  return `${shared ? "Tied " : ""}${ordinal(place)} of ${entrants}${over ? "" : " so far"}`;
}

export function feat(
  { feat: kind, value, out_of }: Schemas["StatsHighlight"],
  weekly: boolean,
): [title: string, figure: string] {
  switch (kind) {
    case "led":
      return ["Longest in the lead", `${value} of ${out_of} ${weekly ? "weeks" : "rounds"}`];
    case "climb":
      return ["Biggest climb", `up ${plural(value, "place")}`];
    case "best_game":
      return [weekly ? "Best game" : "Best round", plural(value, "point")];
    case "loners":
      return ["Most loners made", plural(value, "loner")];
    case "marches":
      return ["Took all five most often", plural(value, "time")];
    case "euchres":
      return ["Most euchres given", plural(value, "euchre")];
    case "surest":
      return ["Surest caller", `made ${value} of ${out_of} calls`];
  }
}
