/** The formats that two desks play, and what an organizer does to get each stage going. */
import type { DeskPhone } from "./deskPhone";

type Act = (desk: DeskPhone) => Promise<unknown>;

export interface Played {
  event: { kind?: string; play?: object };
  start: Act;
  /** Before each round after the first, until the bracket. */
  beforeRound?(desk: DeskPhone, round: number): Promise<unknown>;
}

const teamsAt = ({ view }: DeskPhone) =>
  view.snapshot.roster.entrants.filter(({ members }) => members.length > 1).map(({ id }) => id);

const assignTables: Act = (desk) => desk.write("POST", "plans", { saw: "" });
const schedule: Act = (desk) => desk.write("POST", "schedule");
const pairWeek = (desk: DeskPhone, week: number) =>
  desk.write("PUT", "schedule/week", { week, teams: teamsAt(desk).slice(week % 2) });

export const FORMATS: Record<string, Played> = {
  rotation: { event: {}, start: assignTables },
  winners_move: { event: { play: { way: "winners_move" } }, start: assignTables },
  sit_anywhere: { event: { play: { way: "sit_anywhere" } }, start: assignTables },
  pools: {
    event: { kind: "tournament", play: { pools: 2, whole: true, bracket: "single", qualify: 4 } },
    start: schedule,
  },
  double_elimination: {
    event: { kind: "tournament", play: { way: "bracket", bracket: "double" } },
    start: (desk) => desk.write("POST", "playoffs", { teams: 2 }),
  },
  divisions: {
    event: { kind: "season", play: { pools: 2, games: 1, best_of: 1 } },
    start: schedule,
  },
  drop_in: {
    event: { kind: "season", play: { way: "drop_in", games: 1, best_of: 1 } },
    start: (desk) => pairWeek(desk, 1),
    beforeRound: pairWeek,
  },
};
