/** What a player is asked about a finished game, and the card that each answer saves. */
import type { Card } from "../api/types";
import { differ, samePointsAndFines } from "../scoring/merge";
import type { Tallied } from "../scoring/takeover";
import { hasPlay } from "../scoring/tally";
import { myGames } from "./evening";
import type { EventView, TableGame } from "./view";

const isRuled = (view: EventView, key: string) => view.result(key)?.status === "ruled";

/** My finished card, unless it only confirms another's. */
export function myClaim(view: EventView, key: string): Tallied | undefined {
  const id = view.myCard(key)?.id;
  return view.merged(key).claims.find(({ card }) => card.id === id);
}

/** The scores that I say are wrong. */
export function myDisputes(view: EventView, key: string): Tallied[] {
  const id = view.myCard(key)?.id;
  return view.merged(key).disputes.flatMap(([card, claim]) => (card.id === id ? [claim] : []));
}

function rivals(view: EventView, key: string): Tallied[] {
  const mine = myClaim(view, key);
  return view.merged(key).claims.filter((claim) => mine && differ(mine, claim));
}

/** The one score that waits for my answer. Whoever has answered is asked nothing more. */
export function scoreToCheck(view: EventView, key: string): Tallied | undefined {
  const { status, silent, claims, disputes } = view.merged(key);
  if (isRuled(view, key) || status === "verified" || myDisputes(view, key).length) return;
  const open = silent.includes(view.person ?? "") ? claims : rivals(view, key);
  return open.find((claim) => !disputes.some(([, against]) => against === claim)) ?? open[0];
}

/** The scores that I can go over to, once I have said that one is wrong. */
export function scoresAfterAll(view: EventView, key: string): Tallied[] {
  const disputed = myDisputes(view, key);
  if (isRuled(view, key) || !disputed.length) return [];
  return [...disputed, ...rivals(view, key)].filter(
    (claim, at, all) => all.findIndex(({ tally }) => samePointsAndFines(tally, claim.tally)) === at,
  );
}

export function isContested(view: EventView, key: string): boolean {
  return !isRuled(view, key) && view.merged(key).contested.includes(myClaim(view, key)!);
}

/** The game that most needs me, besides the one on screen: a dispute first, then the latest. */
export function waitingGame(view: EventView, except?: string): TableGame | undefined {
  if (view.snapshot.event.closed_at) return undefined;
  const played = myGames(view)
    .filter(({ key }) => view.result(key) && view.playedKeys.includes(key))
    .reverse();
  const open = played.filter(
    ({ key }) => key !== except && /reported|conflict/.test(view.result(key)!.status),
  );
  // Nobody remembers a score from some weeks ago, so a season asks only about the last evening.
  const recent = open.filter(({ round }) => !view.weekly || round === played[0]!.round);
  return (
    open.find(({ key }) => isContested(view, key)) ??
    recent.find(({ key }) => scoreToCheck(view, key))
  );
}

const NO_DISPUTE = { disputes: undefined, disputed_fines: undefined };

/** Another's card as the start of mine, without what its author said of other cards. */
export const copyOf = (card: Card): Card => ({ ...card, ...NO_DISPUTE, confirms: undefined });

export function confirming({ card, tally: { points, fines } }: Tallied): Card {
  return { ...copyOf(card), confirms: { id: card.id, revision: card.revision, points, fines } };
}

const against = ({ tally }: Tallied) => ({ disputes: tally.points, disputed_fines: tally.fines });

/** My own hands stay on the card: they may be the first part of a game that was taken over. */
export function disputing(view: EventView, key: string, theirs: Tallied): Card {
  const mine = view.myCard(key);
  const nothing = { hands: [], totals: undefined, start: undefined, bell: undefined };
  const keep = mine && hasPlay(mine) && view.isAdmitted(mine);
  return { ...(keep ? mine : { ...copyOf(theirs.card), ...nothing }), ...against(theirs) };
}

/** The draft of a change to another's score. To change it is to say that it was wrong. */
export const changing = (theirs: Tallied): Card => ({ ...copyOf(theirs.card), ...against(theirs) });

/** A card as the pad leaves it: my own word, and no dispute of a score that it now agrees with. */
export function scored(view: EventView, key: string, content: Card): Card {
  const card = { ...content, confirms: undefined, vouches_fines: true };
  const tally = view.tally(card);
  const theirs = view.merged(key).claims.filter((claim) => claim !== myClaim(view, key));
  const said = { points: card.disputes ?? {}, fines: card.disputed_fines };
  const moot =
    card.disputes &&
    tally.finished &&
    !theirs.some(
      (claim) =>
        samePointsAndFines(claim.tally, { ...said, fines: said.fines ?? claim.tally.fines }) &&
        differ(claim, { card, tally }),
    );
  return moot ? { ...card, ...NO_DISPUTE } : card;
}
