/** The code that a player shows: their own cards, exactly as a sync would send them. */
import * as v from "valibot";
import type { Card, Hand } from "../api/types";
import type { EventView } from "../event/view";
import { handedIn } from "../storage/held";
import type { CardItem } from "../storage/store";
import { type Night, nightOf } from "../sync/sameNight";
import { damaged } from "./frames";
import { byId, id, many, text, whole } from "./shapes";

/** More than a night's rounds. A season's oldest cards are left for a second showing. */
export const MAX_CARDS = 30;
/** A full batch of such cards stays under the server's limit on a request. A real one is 600. */
export const MAX_CARD_CHARACTERS = 8000;

const maybe = v.optional;
const score = byId(whole(0, 999));
const fines = byId(whole(0, 1e9));
const save = { id, revision: whole(1, 10_000) };

// `satisfies` stops the build when a card gains a field that is not listed here.
const hand = v.strictObject({
  result: v.picklist(["made", "march", "euchred", "renege", "redeal"]),
  maker: maybe(id),
  alone: maybe(v.boolean()),
  offender: maybe(id),
  reason: maybe(text(40)),
  defender: maybe(id),
  dealer: maybe(id),
  trump: maybe(v.picklist(["c", "d", "h", "s"])),
  tricks: maybe(whole(0, 5)),
  played_by: maybe(byId(id)),
} satisfies Record<keyof Hand, unknown>);

const card = v.strictObject({
  ...save,
  format: v.literal(1),
  author: v.pipe(id, v.notValue("desk")),
  rules: id,
  round: whole(1, 999),
  number: whole(1, 9),
  seats: many(id, 4, 3),
  teams: maybe(many(id, 2)),
  guests: maybe(byId(text(200))),
  first_dealer: maybe(id),
  hands: many(hand, 200),
  start: maybe(v.strictObject({ hands: whole(0, 99), points: score })),
  totals: maybe(score),
  bell: maybe(v.boolean()),
  disputes: maybe(score),
  replaces: maybe(many(v.strictObject(save), 20)),
  confirms: maybe(v.strictObject({ ...save, points: score, fines })),
  disputed_fines: maybe(fines),
  table: maybe(whole(0, 999)),
  moves: maybe(id),
  vouches_fines: maybe(v.boolean()),
} satisfies Record<keyof Card, unknown>);

const CODE = v.object({
  night: v.object({ id, name: text(200), day: text(10), series: maybe(id) }),
  cards: many(card, MAX_CARDS, 1),
});

export interface CardsCode {
  night: Night;
  cards: Card[];
}

/** Throws `BadCode`. */
export function readCardsCode(contents: unknown): CardsCode {
  const read = v.safeParse(CODE, contents, { abortEarly: true });
  const small = (each: Card) => JSON.stringify(each).length <= MAX_CARD_CHARACTERS;
  if (!read.success || !read.output.cards.every(small)) throw damaged();
  return read.output;
}

/**
 * Synced cards go too, since the desk may be the one with no signal. So does a card that was shown
 * and then taken back, or the desk would go on counting it.
 */
export function cardsCodeOf(view: EventView): CardsCode {
  const { held } = view;
  const due = held.items.filter(
    (item): item is CardItem =>
      item.kind === "card" &&
      item.body.author !== "desk" &&
      (view.tally(item.body).finished || !!item.body.disputes || !!held.record.shown?.[item.id]),
  );
  const done = (item: CardItem) => Number(handedIn(held, [item]));
  const cards = due
    .sort((a, b) => done(a) - done(b) || b.body.round - a.body.round)
    .slice(0, MAX_CARDS)
    .map(({ body }) => body)
    .sort((a, b) => a.round - b.round || a.number - b.number);
  return { night: nightOf(view.snapshot), cards };
}
