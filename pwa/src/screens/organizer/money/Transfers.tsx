/** The ledger: every payment, refund and envelope, with a way to undo a mistake. */
import { useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { ActionButton } from "../../../components/Form";
import { moment } from "../../../event/dates";
import { dollars } from "../../../scoring/words";
import { Statement } from "./CashBox";
import { type AtTill, moneyLink, payee } from "./props";

type Line = Schemas["LedgerLine"];

function what({ kind, cents }: Line): string {
  if (kind === "handout") return cents < 0 ? "was handed" : "gave back";
  return kind === "payment" ? "paid" : "was refunded";
}

const when = ({ at, by }: Line) => (at ? `${moment(at)}, by ${by}` : "Time not recorded");

export function Transfers(at: AtTill) {
  const { session, view, path } = at;
  const [asked, setAsked] = useState<string>();
  const lines = view.snapshot.ledger?.lines ?? [];
  const undoings = new Map(lines.map((line) => [line.undoes, line]));
  const made = lines.filter(({ undoes }) => !undoes).reverse();
  return (
    <>
      <section class="card stack">
        <h2>Every payment in and out</h2>
        <Statement {...at} />
        <p class="quiet">
          {made.length
            ? "Undo only what never happened. The line stays here, marked as undone."
            : "Nothing has been paid yet."}
        </p>
      </section>
      {made.length > 0 && (
        <ul class="card list" data-testid="ledger">
          {made.map((line) => {
            const words = `${payee(view, line.party)} ${what(line)} ${dollars(Math.abs(line.cents))}`;
            const undoing = undoings.get(line.id);
            return (
              <li key={line.id} class="row">
                <span class="money-name">
                  {undoing ? <s>{words}</s> : words}
                  <small class="quiet">{when(line)}</small>
                  {undoing && <small class="warn">Undone {when(undoing)}</small>}
                </span>
                {!undoing && (
                  <button
                    class="plain"
                    aria-expanded={asked === line.id}
                    onClick={() => setAsked(asked === line.id ? undefined : line.id)}
                  >
                    {asked === line.id ? "Keep" : "Undo"} <span class="unseen">{words}</span>
                  </button>
                )}
                {!undoing && asked === line.id && (
                  <ActionButton
                    onClick={() =>
                      session.call("POST", "ledger/{line_id}/undo", {
                        params: { line_id: line.id },
                      })
                    }
                  >
                    Yes, it never happened
                  </ActionButton>
                )}
              </li>
            );
          })}
        </ul>
      )}
      <a class="button" href={moneyLink(view, path[1] ? "close/cash" : "")}>
        Done
      </a>
    </>
  );
}
