/** Money in the box that belongs to someone else. */
import { useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { ActionButton } from "../../../components/Form";
import { dollars } from "../../../scoring/words";
import type { AtDesk } from "../props";
import "./money.css";
import { feeName, payee, tillOf } from "./props";
import { Toggle } from "./Toggle";

type Refund = Schemas["RefundDue"];

export const CAUSES: Record<Refund["why"], string> = {
  overpaid: "paid more than is due",
  excused: "paid, and was then excused",
  off_list: "paid, and is off the list",
  never_played: "paid, and left without playing",
  not_in_yet: "paid, and is not checked in",
};

/** Someone who has paid ahead may yet come, until the event is closed. */
export const refundsDue = ({ view }: AtDesk) =>
  (tillOf(view)?.cash.refunds_due ?? []).filter(
    ({ why }) => why !== "not_in_yet" || view.snapshot.closing,
  );

/** `early` also lists those who have paid ahead. */
export function Refunds(at: AtDesk & { early?: boolean }) {
  const { session, view, early } = at;
  const till = tillOf(view);
  const due = early ? (till?.cash.refunds_due ?? []) : refundsDue(at);
  // A settled row stays where it is, so that the next name does not slide under the finger.
  const [seen] = useState(() => new Map<string, Refund>());
  for (const each of due) seen.set(each.entrant, each);
  if (!till || !seen.size) return null;
  const lines = view.snapshot.ledger?.lines ?? [];
  const leave = (entrant: string, in_pot: boolean) =>
    session.call("PATCH", "ticks", { body: { entrants: [entrant], in_pot } });
  return (
    <section class="card" data-testid="refunds">
      <h3>Refunds due</h3>
      <ul class="list">
        {[...seen.values()].map(({ entrant, cents, why }) => {
          const open = due.some((each) => each.entrant === entrant);
          const last = lines.filter(({ party, stands }) => stands && party === entrant).pop();
          const refund = !open && last?.kind === "refund" ? last : undefined;
          const given = !open && !refund && till.cash.given.includes(entrant);
          const name = payee(view, entrant);
          return (
            <li key={entrant} class="row">
              <span class="money-name">
                {name} <b>{dollars(cents)}</b>
                <small class="quiet">
                  {open || refund ? CAUSES[why] : given ? "stays in the pot" : "no longer due"}
                </small>
              </span>
              {(open || refund) && (
                <Toggle
                  on={!open}
                  label={`Refunded: ${name}`}
                  set={() =>
                    refund
                      ? session.call("POST", "ledger/{line_id}/undo", {
                          params: { line_id: refund.id },
                        })
                      : session.call("POST", "refunds", { body: { entrant, cents } })
                  }
                >
                  Refunded
                </Toggle>
              )}
              {why !== "overpaid" && why !== "excused" && (open || given) && (
                <Toggle
                  on={given}
                  label={`Leave in the pot: ${name}`}
                  set={(on) => leave(entrant, on)}
                >
                  Leave in the pot
                </Toggle>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** Those who paid, did not play and asked for nothing back. They may change their minds. */
export function LeftInPot({ session, view }: AtDesk) {
  const given = tillOf(view)?.cash.given ?? [];
  if (!given.length) return null;
  return (
    <details class="card money-fold">
      <summary>Left in the pot without playing</summary>
      <ul class="list">
        {given.map((id) => (
          <li key={id} class="row">
            <span class="money-name">{payee(view, id)}</span>
            <ActionButton
              class="plain"
              onClick={() =>
                session.call("PATCH", "ticks", { body: { entrants: [id], in_pot: false } })
              }
            >
              Give it back <span class="unseen">to {payee(view, id)}</span>
            </ActionButton>
          </li>
        ))}
      </ul>
    </details>
  );
}

/** For a screen that is about to take someone out of the event before they have played. */
export function RefundNote({ view, entrant }: AtDesk & { entrant: string }) {
  const cash = tillOf(view)?.cash;
  const cents = cash?.paid[entrant];
  if (!cents || cash.given.includes(entrant)) return null;
  return (
    <p class="notice">
      {payee(view, entrant)} paid {dollars(cents)}. A {feeName(view).toLowerCase()} is due back to
      anyone who leaves without playing, and Money will list the refund.
    </p>
  );
}
