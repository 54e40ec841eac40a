import type { Card, Score } from "../api/types";
import type { Night } from "./view";

export interface Debts {
  fines: Score;
  /** Some of the game's hands are on no card, so their fines are not known. */
  incomplete: boolean;
}

/**
 * What a table owes for one game: the same on every phone that has the same cards. With `kept`,
 * it is what that card in play comes to, with any earlier hands that join it.
 */
export function debtsIn(night: Night, key: string, kept?: Card): Debts {
  const merged = night.merged(key);
  const own = kept && { card: kept, tally: night.tally(kept) };
  const joined = merged.standing.find(({ card }) => kept?.start && card.id === kept.id);
  const account = joined ?? own ?? merged.account ?? barred(night, key);
  const unfinished = !kept && night.verdict(key) && !account?.tally.finished;
  const partial = account && (account.card.start || account.card.totals || unfinished);
  return {
    fines: account?.tally.fines ?? {},
    incomplete: !!partial && !!night.snapshot.dues && !night.result(key)?.loser,
  };
}

/** My card under other rules is in no merge, but its coins are owed all the same. */
function barred(night: Night, key: string) {
  const card = night.myCard(key);
  return card && !night.isAdmitted(card) ? { card, tally: night.tally(card) } : undefined;
}

/** My fines so far: the server's for games that are over, this phone's for all that it knows better. */
export function myFines(night: Night): { cents: number; incomplete: boolean } {
  const { dues } = night.snapshot;
  const fines = { ...dues?.fines };
  const incomplete = new Set(dues?.incomplete);
  for (const key of night.playedKeys) {
    if (night.result(key)?.status === "ruled" || (key in fines && !night.hasUnsent(key))) continue;
    const debts = debtsIn(night, key);
    fines[key] = debts.fines[night.person ?? ""] ?? 0;
    incomplete[debts.incomplete ? "add" : "delete"](key);
  }
  const cents = Object.values(fines).reduce((sum, each) => sum + each, 0);
  return { cents, incomplete: incomplete.size > 0 };
}
