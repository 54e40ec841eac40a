/** Totals that were typed but not saved. They stay on this phone until saved or cleared. */
import { signal } from "@preact/signals";
import { note, recall } from "../../../browser/preferences";

/** By game key: the digits in each of its boxes. */
type Drafts = Record<string, string[] | undefined>;

const KEY = "paper-drafts";
const byEvent = signal<Record<string, Drafts | undefined>>(JSON.parse(recall(KEY) ?? "{}"));

export const draftsOf = (event: string): Drafts => byEvent.value[event] ?? {};

export function setDraft(event: string, game: string, texts?: string[]): void {
  const drafts = { ...draftsOf(event), [game]: texts };
  const any = Object.values(drafts).some(Boolean);
  const text = JSON.stringify({ ...byEvent.value, [event]: any ? drafts : undefined });
  byEvent.value = JSON.parse(text);
  note(KEY, text);
}

/** The keys of the games that have digits waiting. */
export function unsaved(event: string): string[] {
  const drafts = draftsOf(event);
  return Object.keys(drafts).filter((game) => drafts[game]?.some(Boolean));
}
