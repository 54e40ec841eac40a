/** A large event's games come in pages, such as `results.30.2`, so that one score resends few. */
import type { Snapshot } from "../api/types";

/** The part that a page belongs to. Any other part belongs to itself. */
export const partOf = (name: string) => name.split(".")[0]!;

function withPages<Part extends { games: object }>(
  snapshot: Snapshot,
  name: string,
  part: Part,
): Part {
  const pages = Object.entries(snapshot).filter(([each]) => each.startsWith(`${name}.`));
  if (!pages.length) return part;
  const games = pages.map(([, page]) => (page as Pick<Part, "games">).games);
  return { ...part, games: Object.assign({}, part.games, ...games) };
}

/** The snapshot as screens read it, with all of a part's games in one place. */
export function joined(snapshot: Snapshot): Snapshot {
  const { results, review } = snapshot;
  return {
    ...snapshot,
    results: withPages(snapshot, "results", results),
    review: review && withPages(snapshot, "review", review),
  };
}

type InParts = { tag: string; parts: string[] };

/** Lays the parts that changed over those held. Throws for a reply that is not Upcard's. */
export function withChanges<Whole extends InParts>(
  held: Whole | undefined,
  changes: InParts,
): Whole {
  const parts = (changes.parts as (keyof Whole)[]).map((name) => {
    const part = (changes as Whole)[name] ?? held?.[name];
    if (!part) throw new Error(`The reply lacks ${name as string}.`);
    return [name, part];
  });
  return { ...Object.fromEntries(parts), tag: changes.tag, parts: changes.parts };
}
