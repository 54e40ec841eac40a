/** What a desk keeps beside its cards and rulings. A released format: add to it, never change it. */
import type { Schemas } from "../api/types";
import { type Item, type Organizer, revisionOf, type Store } from "../storage/store";

export type Command = Schemas["Command"];
export type Step = Schemas["Step"];
export type Problem = Schemas["CommandProblem"];

export interface Kept {
  id: string;
  event: string;
  /** With no `outcome`, it waits for the engine or the server to decide it. */
  body: Command;
  /** Counts up on this phone. No clock orders anything. */
  order: number;
  /** The cards and rulings saved on this phone since the command before, as `saveOf` names them. */
  after: string[];
  /** Who made it. It is sent under no other sign-in. A night with no server has nobody. */
  by?: Organizer;
  /** Its id and a digest of its outcome, as the server lists it. */
  mark?: string;
  /** Whether the server last listed it. */
  stored: boolean;
  /** Why the server refused it. */
  problem?: Problem;
}

/** Each of `parts` names a further field, such as `entrants.0`, which is a page of facts. */
export type Facts = Schemas["Facts"] & Record<string, unknown>;

export interface DeskRecord {
  id: string;
  /** The event as the server last had it or, if it is `unborn`, as it was begun on this phone. */
  facts?: Facts;
  unborn?: boolean;
}

export type DeskStore = Store<Kept, DeskRecord>;

export function factsOf<T>(facts: Facts | undefined, kind: string): T[] {
  const pages = facts?.parts.filter((name) => name.startsWith(`${kind}.`)) ?? [];
  return pages.flatMap((name) => facts![name] as T[]);
}

export const originIn = (facts?: Facts) => factsOf<Schemas["Origin"]>(facts, "origin")[0];

export type Known = Pick<Schemas["ClubPerson"], "id" | "name" | "banned" | "erased">;

export const peopleIn = (facts?: Facts): Known[] =>
  factsOf<Known & { merged_into: string | null }>(facts, "people").filter((e) => !e.merged_into);

/** A desk that cannot run the engine is sent only what it needs to refill a restored server. */
export const isWhole = (facts?: Facts) => !!facts?.parts.includes("details.0");

export const isUnsent = ({ stored, problem }: Kept) => !stored && !problem;

export const inOrder = (commands: Kept[]) => [...commands].sort((a, b) => a.order - b.order);

export const stepOf = (item: Item): Step => ({ [item.kind]: item.body });

/** A card that is revised after one command has to come before the next as well. */
export const saveOf = (item: Item) => `${item.id}.${revisionOf(item)}`;

/** Each command comes after the scores that it saw, so that a closing counts them. */
export function stepsOf(commands: Kept[], items: Item[]): Step[] {
  return commands.flatMap(({ after, body }) => [
    ...items.filter(({ id }) => after.some((save) => save.split(".")[0] === id)).map(stepOf),
    { command: body },
  ]);
}

/** A command that is done keeps the first outcome that it was given. */
export function withResult(kept: Kept, { mark, outcome, problem }: Schemas["CommandResult"]): Kept {
  if (problem) return { ...kept, problem };
  if (kept.body.outcome) return { ...kept, mark, problem: undefined };
  const body = outcome ? { ...kept.body, outcome } : kept.body;
  return { ...kept, body, mark, problem: undefined };
}
