/** Who gets the advance price. Nothing, where there is one price. */
import { ActionButton } from "../../../components/Form";
import { dollars, nameOf } from "../../../scoring/words";
import type { AtDesk } from "../props";
import "./money.css";
import { type AtTill, inOrder } from "./props";
import { Toggle } from "./Toggle";

const mark = ({ session }: AtDesk, entrants: string[], advance: boolean) =>
  session.call("PATCH", "ticks", { body: { entrants, advance } });

export function AdvanceToggle(at: AtDesk & { entrant: string }) {
  const { till } = at.view.snapshot;
  if (!till?.advance_cents) return null;
  return (
    <Toggle on={!!till.in_advance?.includes(at.entrant)} set={(on) => mark(at, [at.entrant], on)}>
      Advance price
    </Toggle>
  );
}

export function AdvanceList(at: AtTill) {
  const { view, till } = at;
  const { advance_cents, in_advance = [] } = till;
  const listed = view.snapshot.roster.entrants.map(({ id }) => id);
  if (!advance_cents || !listed.length) return null;
  return (
    <details class="card money-fold">
      <summary>Who gets the advance price</summary>
      <div class="stack">
        <p class="quiet">
          It is {dollars(advance_cents)}, and {dollars(till.buy_in_cents)} at the door. Those who
          signed up ahead are marked already. Mark anyone else who bought a ticket.
        </p>
        <ActionButton class="plain" onClick={() => mark(at, listed, true)}>
          Mark everyone on the list now
        </ActionButton>
        <div class="money-ticks">
          {inOrder(view, listed).map((id) => (
            <Toggle
              key={id}
              on={in_advance.includes(id)}
              label={`Advance price: ${nameOf(view.names, id)}`}
              set={(on) => mark(at, [id], on)}
            >
              {nameOf(view.names, id)}
            </Toggle>
          ))}
        </div>
      </div>
    </details>
  );
}
