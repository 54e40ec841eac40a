/** Where a player goes next when that follows from a result. The engine says where each table leads. */
import { sidePoints } from "../scoring/game";
import { finalScore, isOver, myGames } from "./evening";
import type { EventView, TableGame } from "./view";

export interface Place {
  /** The next that I play in. None after my last. */
  round?: number;
  table?: number;
  /** My last game, if I go straight on from it or hand its seat to another. */
  from?: TableGame;
  /** Whether my side moves as winners do. Unknown until the game is decided. */
  up?: boolean;
  /** The game was level, or void. */
  level?: boolean;
  sitsOut: number[];
  /** Who takes the seat that I leave, and where it is. */
  heir?: { player: string; table?: number };
  /** Whose seat I take. */
  takes?: string;
}

const movingRound = (view: EventView, round?: number) =>
  view.snapshot.movement?.rounds.find(({ number }) => number === round);

export const tablesIn = (view: EventView, round: number) => movingRound(view, round)?.tables ?? [];

/** Where a table's winners and losers go. */
export const leadsTo = (view: EventView, { round, table }: TableGame) =>
  movingRound(view, round)?.after[`${table}`];

/** Those known to be on their way to a table. */
export const boundFor = (view: EventView, round: number, table?: number) =>
  Object.entries(movingRound(view, round)?.heading ?? {}).flatMap(([player, to]) =>
    to === table ? [player] : [],
  );

function winningSide(view: EventView, { key, sides }: TableGame): string[] | undefined {
  const [score, { loser, both } = {}] = [finalScore(view, key), view.result(key)];
  if (loser && !both) return sides.find((side) => !side.includes(loser));
  const [one = 0, other = 0] = sides.map((side) => score && sidePoints(side, score));
  return one === other ? undefined : sides[one > other ? 0 : 1];
}

export function nextPlace(view: EventView): Place {
  const me = view.entrant ?? "";
  const passed = view.held.record.passed ?? [];
  const last = myGames(view)
    .filter(({ key }) => isOver(view, key) || passed.includes(key))
    .pop();
  const reached = last?.round ?? 0;
  const ahead = view.snapshot.plan.rounds.filter(({ number }) => number > reached);
  const round = ahead.find(
    ({ waiting = [], fixtures }) =>
      waiting.includes(me) || fixtures.some(({ sides }) => sides.flat().includes(me)),
  )?.number;
  const sitsOut = ahead
    .filter(({ number, byes }) => byes?.includes(me) && number < (round ?? Infinity))
    .map(({ number }) => number);
  const told = movingRound(view, round)?.heading[me];
  const takes = movingRound(view, round)?.takes[me];
  const following = movingRound(view, reached + 1);
  if (!last || !following) return { round, table: told, sitsOut, takes };

  const { standing } = view.merged(last.key);
  const winners = winningSide(view, last);
  const settled = isOver(view, last.key) && view.verdict(last.key)?.status !== "conflict";
  const named = standing.find(({ card }) => card.moves)?.card.moves;
  const moving = winners ?? last.sides.find((side) => settled && side.includes(named ?? ""));
  const up = moving?.includes(me);
  const earned = moving && leadsTo(view, last)?.[up ? 0 : 1];
  const open = following.tables.find((table) => table === earned);
  const result = { round, sitsOut, takes, from: last, up, level: settled && !winners };
  if (round === reached + 1)
    return { ...result, table: view.hasUnsent(last.key) ? (open ?? told) : (told ?? open) };
  const [player] = Object.entries(following.takes).find(([, whose]) => whose === me) ?? [];
  return { ...result, table: told, heir: player ? { player, table: open } : undefined };
}

/** Where people sit anywhere: the round after the last that any of these has played, if it is free. */
export function roundFor(view: EventView, players: string[], but?: TableGame): number | undefined {
  const theirs = [...view.games, ...myGames(view)]
    .filter(({ key, sides }) => key !== but?.key && sides.flat().some((id) => players.includes(id)))
    .map(({ round }) => round);
  const free = view.snapshot.rounds.rounds
    .map(({ number }) => number)
    .filter((round) => !theirs.includes(round));
  return free.find((round) => round > Math.max(0, ...theirs)) ?? free[0];
}
