import { dollars, nameOf } from "../../../scoring/words";
import type { AtDesk } from "../props";
import { dueFrom, tillOf } from "./props";
import { Toggle } from "./Toggle";

/** Whether an entrant has paid the buy-in. Nothing, where the rules have no money. */
export function PaidToggle({ session, view, entrant }: AtDesk & { entrant: string }) {
  const { till } = view.snapshot;
  if (!till?.buy_in_cents) return null;
  const short = (cents: number) => dollars(cents).replace(".00", "");
  const { buy_in_cents } = till;
  // An excused player's payment is a refund due, and is settled as one.
  const on = till.paid.includes(entrant) && !till.excused.includes(entrant);
  const paid = tillOf(view)?.cash.paid[entrant] ?? 0;
  const due = dueFrom(till, entrant);
  const part = paid < due ? paid : 0;
  const words = part ? `Paid ${short(due - part)} more` : `Paid ${short(due)}`;
  return (
    <Toggle
      on={on}
      label={`${words}: ${nameOf(view.names, entrant)}`}
      set={(now) =>
        session.call("PATCH", "ticks", {
          body: {
            entrants: [entrant],
            buy_in: now ? "paid" : "owed",
            buy_in_cents,
          },
        })
      }
    >
      <span class="nowrap">{words}</span>
    </Toggle>
  );
}
