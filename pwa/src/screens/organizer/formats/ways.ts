/** The answers to "How do you play?", and the settings that each begins with. */
import { Armchair, ArrowUpRight, CalendarDays, RefreshCw, Users } from "lucide-preact";
import type { Schemas } from "../../../api/types";

export type Play = Schemas["Play"];
export type Kind = Schemas["Event"]["kind"];

export const WAYS = [
  {
    name: "rotation",
    label: "New partner each round",
    about: "Everyone's tables are set at the start",
    Icon: RefreshCw,
    kind: "night",
    play: {},
  },
  {
    name: "winners-move",
    label: "Winners move",
    about: "Winners go up a table; partners split",
    Icon: ArrowUpRight,
    kind: "night",
    play: { way: "winners_move" },
  },
  {
    name: "sit-anywhere",
    label: "Sit anywhere",
    about: "Each table says who is playing",
    Icon: Armchair,
    kind: "night",
    play: { way: "sit_anywhere" },
  },
  {
    name: "tournament",
    label: "Partners tournament",
    about: "One day: pools, a bracket, or both",
    Icon: Users,
    kind: "tournament",
    play: { way: "round_robin", pools: 2, whole: true, bracket: "single", qualify: 4, best_of: 1 },
  },
  {
    name: "league",
    label: "League",
    about: "Fixed teams, week by week",
    Icon: CalendarDays,
    kind: "season",
    play: { way: "round_robin", games: 3, bracket: "single", best_of: 3 },
  },
] satisfies { kind: Kind; play: Play; [more: string]: unknown }[];

export type Way = (typeof WAYS)[number];
