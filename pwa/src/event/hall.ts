/** The event as the whole room sees it, on paper and on the TV. */
import { nameOf } from "../scoring/words";
import type { EventView, TableGame } from "./view";
import { inClub, listingOf } from "./weeks";

/** A match's games at one table: one at a night, up to three in a week. */
export interface Sitting {
  round: number;
  table?: number;
  sides: string[][];
  games: TableGame[];
}

export function sittings(view: EventView): Sitting[] {
  const found = new Map<string, Sitting>();
  for (const game of view.games) {
    const { round, table, sides } = game;
    const id = `${game.match} ${table}`;
    if (!found.has(id)) found.set(id, { round, table, sides, games: [] });
    found.get(id)!.games.push(game);
  }
  return [...found.values()];
}

/** Each entrant's sittings, in order of play. */
export function sittingsByEntrant(view: EventView): Map<string, Sitting[]> {
  const found = new Map<string, Sitting[]>();
  for (const sitting of sittings(view)) {
    for (const id of sitting.sides.flat()) found.set(id, [...(found.get(id) ?? []), sitting]);
  }
  return found;
}

const alphabet = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

/** Those still in, in alphabetical order. */
export function playing(view: EventView, names = view.names): string[] {
  return view.snapshot.roster.entrants
    .filter(({ status }) => status === "playing")
    .map(({ id }) => id)
    .sort((a, b) => alphabet.compare(nameOf(names, a), nameOf(names, b)));
}

export function hasBye(view: EventView, entrant: string, round: number): boolean {
  return view.snapshot.plan.rounds.some((r) => r.number === round && r.byes?.includes(entrant));
}

/**
 * The round that the room is in: the first with a game to finish. Once most of a later round has
 * begun, a slow table or a paper score not yet typed in no longer holds it back.
 */
export function roundInPlay(view: EventView): number | undefined {
  const live = view.snapshot.board?.games ?? {};
  const planned = view.snapshot.plan.rounds.filter(({ fixtures }) => fixtures.length);
  const rounds = planned.map(({ number }) => {
    const games = view.games.filter(
      (game) => listingOf(view, game) === number && inClub(view, game) !== "",
    );
    const over = games.filter(({ key }) => view.result(key)).length;
    const begun = over + games.filter(({ key }) => live[key]).length;
    // Forfeits can be entered ahead, so the server says how far a season's weeks have got.
    const ahead = view.round(number).ranked && number >= (view.snapshot.weeks?.next ?? Infinity);
    return { number, open: over < games.length, reached: !ahead && begun * 2 > games.length };
  });
  const from = Math.max(0, rounds.map(({ reached }) => reached).lastIndexOf(true));
  return (rounds.slice(from).find(({ open }) => open) ?? rounds[rounds.length - 1])?.number;
}

/** Splits a list into runs of at most `size`. */
export function chunks<T>(items: T[], size: number): T[][] {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, at) => items.slice(at * size, (at + 1) * size));
}

/** As few runs as `chunks` gives, of about one length, so that no last page holds one name. */
export function evenChunks<T>(items: T[], most: number): T[][] {
  return chunks(items, Math.ceil(items.length / Math.ceil(items.length / most)) || 1);
}
