/** What is typed in the editor stays on this phone until it is saved or discarded. */
import { useEffect } from "preact/hooks";
import { note, recall } from "../../../browser/preferences";
import { useStep } from "../../../browser/router";
import { type Draft, same } from "./draft";

const keyOf = (owner: string) => `rules-draft/${owner}`;

/** Only the changed answers are kept, so a draft cannot undo what someone else saved meanwhile. */
export function keepDraft(owner: string, first: Draft, draft: Draft): void {
  const changed = Object.entries(draft).filter(([key, value]) => !same(value, first[key]));
  note(keyOf(owner), changed.length ? JSON.stringify(Object.fromEntries(changed)) : undefined);
}

export function keptDraft(owner: string, first: Draft): Draft | undefined {
  const kept = recall(keyOf(owner));
  return kept ? { ...first, ...JSON.parse(kept) } : undefined;
}

/** Which editor a screen has open. After a reload it opens again, if it had a draft. */
export function useOpenEditor<T extends { owner: string }>(screen: string) {
  const [open, setOpen] = useStep<T>();
  const key = `rules-open/${screen}`;
  useEffect(() => {
    const last: T | null = JSON.parse(recall(key) ?? "null");
    if (last && recall(keyOf(last.owner))) setOpen(last);
  }, []);
  function show(next?: T) {
    if (open && next?.owner !== open.owner) note(keyOf(open.owner));
    note(key, JSON.stringify(next));
    setOpen(next);
  }
  return [open, show] as const;
}
