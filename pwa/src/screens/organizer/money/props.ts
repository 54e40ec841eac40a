import type { Schemas } from "../../../api/types";
import type { EventView } from "../../../event/view";
import { type Settlement, total } from "../../../scoring/prizes";
import { dollars, listed, nameOf } from "../../../scoring/words";
import type { AtDesk } from "../props";

/** What each money screen is given. */
export interface AtTill extends AtDesk {
  till: Schemas["TillPart"];
}

export interface AfterClosing extends AtTill {
  closing: Schemas["Closing"];
}

/** A till that an older app stored has no cash box, and waits for the next sync. */
export const tillOf = ({ snapshot: { till } }: EventView) => (till?.cash ? till : undefined);

export const moneyLink = (view: EventView, path = "") =>
  `/desk/e/${view.id}/money${path && "/"}${path}`;

export const payee = (view: EventView, to: string) =>
  to === "host"
    ? view.snapshot.event.host.replace(/^./, (first) => first.toUpperCase())
    : (tillOf(view)?.cash.names[to] ?? nameOf(view.names, to));

export const inOrder = (view: EventView, ids: string[]) =>
  [...ids].sort((a, b) => payee(view, a).localeCompare(payee(view, b)));

export const namesOf = (view: EventView, ids: string[]) => listed(ids.map((id) => payee(view, id)));

export const withAmounts = (view: EventView, cents: Record<string, number>) =>
  inOrder(view, Object.keys(cents))
    .filter((id) => cents[id])
    .map((id) => `${payee(view, id)} ${dollars(cents[id]!)}`)
    .join(", ");

/** All that comes in, and so all that goes out. */
export const takings = (settlement: Settlement) =>
  buyInsCents(settlement) + settlement.cup_cents + total(settlement.extras ?? []);

export const pricesIn = ({ prices, buy_ins, buy_in_cents }: Settlement) =>
  prices ?? [{ cents: buy_in_cents, count: buy_ins }];

export const buyInsCents = (settlement: Settlement) =>
  pricesIn(settlement).reduce((sum, { cents, count }) => sum + cents * count, 0);

/** One entrant's whole buy-in, as the engine gave it. */
export const dueFrom = (till: Schemas["TillPart"], entrant: string) =>
  till.dues?.[entrant] ?? till.buy_in_cents;

export const feeName = (view: EventView) => (view.weekly ? "Team fee" : "Buy-in");
