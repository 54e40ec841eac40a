/** A player who can do only what the screen of one game offers. */
import type { Card, Hand } from "../../src/api/types";
import { changing, confirming, disputing, myClaim, scored } from "../../src/event/answers";
import { askingForPad, type Intent, offers } from "../../src/event/table";
import type { TableGame } from "../../src/event/view";
import { scoreFrom } from "../../src/scoring/game";
import { tally } from "../../src/scoring/tally";
import { saveMine } from "../../src/sync/myCard";
import type { Chance } from "./chance";
import type { Phone } from "./hall";

export type Buttons = Record<string, () => unknown>;

export class Player {
  intent: Intent = {};

  constructor(
    readonly phone: Phone,
    private game: TableGame,
    private chance: Chance,
  ) {}

  get offered() {
    return offers(this.phone.view, this.game, this.intent);
  }

  /** `table` has the hands really played so far, which someone taking over would type in. */
  buttons(table: () => Card | undefined): Buttons {
    const { view } = this.phone;
    const { key } = this.game;
    const { screen, card, undo, check, afterAll, takeOver, change, ownCard } = this.offered;
    const save = (content: Card, undoing = false) =>
      saveMine({ session: this.phone.syncer, view }, this.game, content, undoing);
    const write = (content?: Card, undoing = false) => {
      if (!content || !this.canHappen(content)) return;
      if (myClaim(view, key)) this.intent = askingForPad(view, key);
      return save(undoing ? content : scored(view, key, content), undoing);
    };
    const finished = view.tally(card).finished;
    const [onPad, answering] = [screen === "pad", screen === "result" || finished];
    const draft = onPad ? finished && card : change && changing(change);
    const all = {
      "score a hand": onPad && !finished && (() => write(this.withHands(card, 1))),
      "score several": onPad && !finished && (() => write(this.withHands(card, 5))),
      "type a start": onPad && !finished && (() => write(this.typedStart(card, table()))),
      "type the totals": onPad && !finished && (() => write(this.typedTotals(card))),
      undo: undo && (() => (onPad ? write(undo, true) : save(undo, true))),
      "change the points": draft && (() => write(this.otherPoints(draft))),
      "change the fines": draft && (() => write(otherFines(draft))),
      confirm: answering && check && (() => save(confirming(check))),
      dispute: answering && check && (() => save(disputing(view, key, check))),
      "right after all":
        answering && afterAll[0] && (() => save(confirming(this.chance.pick(afterAll)))),
      "take over": takeOver && (() => save(takeOver)),
      "own card": ownCard && (() => (this.intent = askingForPad(view, key))),
    };
    return Object.fromEntries(Object.entries(all).filter(([, tap]) => tap)) as Buttons;
  }

  /** The pad refuses a card that cannot have happened, and saves nothing. */
  private canHappen(card: Card): boolean {
    try {
      return !!tally(this.phone.view.rulesOf(card).scoring, card);
    } catch {
      return false;
    }
  }

  private deal(card: Card): Hand {
    const result = this.chance.pick(["made", "made", "march", "euchred", "euchred"] as const);
    return this.chance.odds(0.08)
      ? { result: "redeal", reason: "misdeal" }
      : { result, maker: this.chance.pick(card.seats) };
  }

  private withHands(card: Card, most: number): Card {
    let next = { ...card, first_dealer: card.first_dealer ?? this.chance.pick(card.seats) };
    for (let count = 0; count < most && !this.phone.view.tally(next).finished; count++) {
      next = { ...next, hands: [...(next.hands ?? []), this.deal(card)] };
    }
    return next;
  }

  private typedStart(card: Card, real?: Card): Card | undefined {
    if (!real) return undefined;
    const { hands, points } = this.phone.view.tally(real);
    return { ...card, start: { hands, points }, hands: [], first_dealer: undefined };
  }

  private typedTotals(card: Card): Card {
    const [ours, theirs] = [this.chance.between(4, 6), this.chance.between(4, 6)];
    return { ...card, totals: scoreFrom(this.game.key, [ours, ours, theirs, theirs]) };
  }

  private otherPoints(card: Card): Card {
    if (card.totals) return this.typedTotals(card);
    const wrong = this.chance.between(0, card.hands!.length - 1);
    return { ...card, hands: card.hands!.map((old, at) => (at === wrong ? this.deal(card) : old)) };
  }
}

/** A euchre and the other side's march are worth the same, and only the euchre is fined. */
function otherFines(card: Card): Card | undefined {
  const hands = [...(card.hands ?? [])];
  const at = hands.findIndex(({ result }) => result === "march" || result === "euchred");
  if (at < 0 || card.totals) return undefined;
  const { result, maker } = hands[at]!;
  const opponent = card.seats[(card.seats.indexOf(maker!) + 1) % 4];
  hands[at] = { result: result === "march" ? "euchred" : "march", maker: opponent };
  return { ...card, hands };
}
