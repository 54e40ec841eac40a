/** What the screen of one game shows and offers. */
import type { Card } from "../api/types";
import { furthest } from "../scoring/merge";
import type { Tallied } from "../scoring/takeover";
import { hasPlay } from "../scoring/tally";
import { copyOf, myClaim, scoresAfterAll, scoreToCheck } from "./answers";
import { blankCard, gameSkippedFor, isOver } from "./evening";
import type { EventView, TableGame } from "./view";

/** What the player has asked for on this visit to the screen. */
export interface Intent {
  /** To play this game, though it comes later or the event is closed. */
  anyway?: boolean;
  /** A pad that was not offered, and how things stood then. */
  pad?: { revision?: number; over: boolean };
  /** A hand is half entered, so the pad stays under the finger. */
  midQuestion?: boolean;
}

export const askingForPad = (view: EventView, key: string): Intent => ({
  anyway: true,
  pad: { revision: view.myCard(key)?.revision, over: isOver(view, key) },
});

export interface Offers {
  /** `later` is a game that I have not come to yet, and `closed` one with no score at closing. */
  screen: "pad" | "following" | "result" | "later" | "closed";
  /** The card on the screen. */
  card: Card;
  /** What Undo goes back to. Off the pad, it takes back my confirmation. */
  undo?: Card;
  /** That's right, or That's wrong. */
  check?: Tallied;
  /** Right after all. */
  afterAll: Tallied[];
  takeOver?: Card;
  /** Another's score that Change opens. */
  change?: Tallied;
  /** Whether a pad can be asked for, and whether it has hands of mine on it. */
  ownCard?: "start" | "resume";
}

/** The furthest on of the cards that others keep. */
export function othersCard(view: EventView, key: string): Tallied | undefined {
  const id = view.myCard(key)?.id;
  return furthest(view.merged(key).standing.filter(({ card }) => card.id !== id && hasPlay(card)));
}

export function offers(
  view: EventView,
  game: TableGame,
  { anyway, pad, midQuestion }: Intent = {},
): Offers {
  const { key } = game;
  const { standing, account, claims } = view.merged(key);
  const [saved, claim, over] = [view.myCard(key), myClaim(view, key), isOver(view, key)];
  const confirmation = !!saved && !claim && view.tally(saved).finished && view.isAdmitted(saved);
  const mine = confirmation ? undefined : (claim?.card ?? saved);
  const playing = !!mine && hasPlay(mine);
  const theirs = othersCard(view, key);
  const undo = saved && view.itemOf(saved)?.past.slice(-1)[0];
  const check = scoreToCheck(view, key);
  const answers = { check, afterAll: scoresAfterAll(view, key) };
  const closed = !anyway && !!view.snapshot.event.closed_at;
  const later = !anyway && !!gameSkippedFor(view, game);

  const insisting =
    pad && (pad.over || !over) && (!confirmation || pad.revision === saved.revision);
  const keeping = playing
    ? !over || view.tally(mine).finished
    : !(over || theirs || closed || later);
  if (keeping || insisting || midQuestion) {
    // A card with nothing on it yet takes the rules now in force.
    const rules = view.rulesFor(game.round).id;
    const card = playing ? mine : { ...(mine ?? blankCard(view, game)), rules };
    return { screen: "pad", card, undo: mine && undo, ...answers };
  }
  const ruled = view.result(key)?.status === "ruled";
  const ownCard = playing ? "resume" : ruled ? undefined : "start";
  if (!over) {
    const card = theirs?.card ?? blankCard(view, game);
    const screen = closed ? "closed" : later ? "later" : "following";
    const takeOver = screen === "following" ? copyOf(card) : undefined;
    return { screen, card, takeOver, ownCard, ...answers };
  }
  const agreed = standing.find(({ card }) => confirmation && card.id === saved.id);
  const shown = check ?? (account?.tally.finished ? (agreed ?? account) : claims[0]);
  return {
    screen: "result",
    card: (ruled ? account : shown)?.card ?? blankCard(view, game),
    undo: agreed && !ruled ? undo : undefined,
    change: !ruled && shown?.card.seats.includes(view.person ?? "") ? shown : undefined,
    ownCard,
    ...answers,
  };
}
