import type { Card, Hand } from "../../../api/types";
import { seatedGuests } from "../../../event/season";
import { playersOf } from "../../../event/substitutes";
import type { EventView } from "../../../event/view";
import { whoPlayed } from "../../../scoring/game";
import { randomId } from "../../../storage/store";

/**
 * The card with `person` in the seat of `out` from the hand at index `from`: by default the next.
 * Every hand names the card's own seats, and an earlier one also says who was sitting there.
 */
export function substituted(
  card: Card,
  out: string,
  person: string,
  guest?: string,
  from = card.hands?.length ?? 0,
): Card {
  const swap = (id?: string) => (id === out ? person : id);
  function inHand(hand: Hand, index: number): Hand {
    const earlier = Object.entries(whoPlayed(card, hand))
      .map(([seat, who]) => [swap(seat), seat === out && index >= from ? swap(who) : who])
      .filter(([seat, who]) => seat !== who);
    return {
      ...hand,
      maker: swap(hand.maker),
      offender: swap(hand.offender),
      defender: swap(hand.defender),
      dealer: swap(hand.dealer),
      played_by: earlier.length ? Object.fromEntries(earlier) : undefined,
    };
  }
  const next = {
    ...card,
    seats: card.seats.map((id) => swap(id)!),
    first_dealer: swap(card.first_dealer),
    hands: card.hands?.map(inHand),
  };
  const guests = { ...card.guests, ...(guest && { [person]: guest }) };
  return { ...next, guests: seatedGuests([...playersOf(next).keys()], guests) };
}

/** The indexes of the written hands from which `person` could have played in place of `out`. */
export function couldBeFrom(card: Card, out: string, person: string): number[] {
  const free = (card.hands ?? []).map((hand) => {
    const people = whoPlayed(card, hand);
    return people[out] === out && !Object.values(people).includes(person);
  });
  return [...free.keys()].slice(free.lastIndexOf(false) + 1);
}

export const nameKey = (name: string) =>
  name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();

/** Made from the name, so that two phones with no signal agree on who a guest is. */
export function guestId(view: EventView, name: string): string {
  const hash = (start: number) =>
    [...`${view.id} ${nameKey(name)}`]
      .reduce((sum, letter) => Math.imul(sum ^ letter.codePointAt(0)!, 16777619) >>> 0, start)
      .toString(36)
      .padStart(7, "0");
  const id = `g${hash(2166136261)}${hash(40503)}`;
  return id in view.names ? randomId() : id;
}
