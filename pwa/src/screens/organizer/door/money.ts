/** The buy-in, as the door speaks of it. */
import type { EventView } from "../../../event/view";
import { dollars } from "../../../scoring/words";
import { dueFrom, tillOf } from "../money/props";

export const price = (cents: number) => dollars(cents).replace(".00", "");

/** Who has not paid, of those whose buy-in is in the pot, and how much each owes. */
export const owing = (view: EventView) => tillOf(view)?.cash.owes ?? {};

/** What someone would hand over on coming in. With no `id`, a newcomer. */
export function dueAtTheDoor(view: EventView, id = ""): number {
  const till = tillOf(view);
  if (!till || till.excused.includes(id)) return 0;
  return Math.max(0, dueFrom(till, id) - (till.cash.paid[id] ?? 0));
}
