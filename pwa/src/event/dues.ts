import type { Card, Score } from "../api/types";
import type { EventView } from "./view";

export interface Debts {
  fines: Score;
  /** Some of the game's hands are on no card, so their fines are not known. */
  incomplete: boolean;
}

/**
 * What a table owes for one game: the same on every phone that has the same cards. With `kept`,
 * it is what that card in play comes to, with any earlier hands that join it.
 */
export function debtsIn(view: EventView, key: string, kept?: Card): Debts {
  const merged = view.merged(key);
  const own = kept && { card: kept, tally: view.tally(kept) };
  const joined = merged.standing.find(({ card }) => kept?.start && card.id === kept.id);
  const account = joined ?? own ?? merged.account ?? barred(view, key);
  const unfinished = !kept && view.verdict(key) && !account?.tally.finished;
  const partial = account && (account.card.start || account.card.totals || unfinished);
  return {
    fines: account?.tally.fines ?? {},
    incomplete: !!partial && !!view.snapshot.dues && !view.result(key)?.loser,
  };
}

/** My card under other rules is in no merge, but its coins are owed all the same. */
function barred(view: EventView, key: string) {
  const card = view.myCard(key);
  return card && !view.isAdmitted(card) ? { card, tally: view.tally(card) } : undefined;
}

/** My fines so far: the server's for games that are over, this phone's for all that it knows better. */
export function myFines(view: EventView): { cents: number; incomplete: boolean } {
  const { dues } = view.snapshot;
  const fines = { ...dues?.fines };
  const incomplete = new Set(dues?.incomplete);
  for (const key of view.playedKeys) {
    if (view.result(key)?.status === "ruled" || (key in fines && !view.hasUnsent(key))) continue;
    const debts = debtsIn(view, key);
    fines[key] = debts.fines[view.person ?? ""] ?? 0;
    incomplete[debts.incomplete ? "add" : "delete"](key);
  }
  const cents = Object.values(fines).reduce((sum, each) => sum + each, 0);
  return { cents, incomplete: incomplete.size > 0 };
}
