import type { Schemas } from "../../../api/types";
import type { Night } from "../../../event/view";
import type { Outcome } from "../../../scoring/prizes";
import { dollars, listed, nameOf } from "../../../scoring/words";
import type { AtDesk } from "../props";

/** What each money screen is given. */
export interface AtTill extends AtDesk {
  till: Schemas["TillPart"];
  /** Told whether a count of the cup is typed and not yet saved. */
  onTyping?(unsaved: boolean): void;
}

export interface AfterClosing extends AtTill {
  closing: Schemas["Closing"];
}

/** A till that an older app stored has no cash box, and waits for the next sync. */
export const tillOf = ({ snapshot: { till } }: Night) => (till?.cash ? till : undefined);

export const moneyLink = (night: Night, path = "") =>
  `/desk/e/${night.id}/money${path && "/"}${path}`;

export const payee = (night: Night, to: string) =>
  to === "host" ? "The host" : (tillOf(night)?.cash.names[to] ?? nameOf(night.names, to));

export const inOrder = (night: Night, ids: string[]) =>
  [...ids].sort((a, b) => payee(night, a).localeCompare(payee(night, b)));

export const namesOf = (night: Night, ids: string[]) => listed(ids.map((id) => payee(night, id)));

export const withAmounts = (night: Night, cents: Record<string, number>) =>
  inOrder(night, Object.keys(cents))
    .filter((id) => cents[id])
    .map((id) => `${payee(night, id)} ${dollars(cents[id]!)}`)
    .join(", ");

/** All that comes in, and so all that goes out. */
export const takings = ({ buy_ins, buy_in_cents, cup_cents }: Outcome) =>
  buy_ins * buy_in_cents + cup_cents;

export const feeName = (night: Night) => (night.season ? "Team fee" : "Buy-in");
