/** Who has paid. */
import { ActionButton } from "../../../components/Form";
import { dollars, nameOf } from "../../../scoring/words";
import { AdvanceList } from "./Advance";
import { Takings } from "./CashBox";
import { PaidToggle } from "./PaidToggle";
import { type AtTill, dueFrom, feeName, inOrder, moneyLink } from "./props";
import { LeftInPot, Refunds } from "./Refunds";
import { Toggle } from "./Toggle";

export function BuyIns(at: AtTill) {
  const { session, view, till, path } = at;
  const entrants = view.snapshot.roster.entrants
    .filter(({ id, status }) => ["playing", "left"].includes(status) || id in till.cash.paid)
    .map(({ id }) => id);
  const mark = (ids: string[], what: object) =>
    session.call("PATCH", "ticks", {
      body: { entrants: ids, buy_in_cents: till.buy_in_cents, ...what },
    });
  const fee = feeName(view).toLowerCase();
  const { unpaid } = till.preview;
  const excusable = entrants.filter((id) => till.buy_ins.includes(id) || till.excused.includes(id));
  function note(id: string) {
    const [paid, owes] = [till.cash.paid[id], till.cash.owes[id]];
    if (till.excused.includes(id)) return `No ${fee} due`;
    if (paid && paid > dueFrom(till, id)) return `Has paid ${dollars(paid)}`;
    return !paid && !owes && "Left without playing";
  }
  return (
    <>
      <section class="card stack">
        <h2>Who has paid</h2>
        <Takings {...at} />
        {unpaid.length > 1 && (
          <ActionButton onClick={() => mark(unpaid, { buy_in: "paid" })}>
            Everyone has paid
          </ActionButton>
        )}
      </section>
      {entrants.length > 0 && (
        <ul class="card list">
          {inOrder(view, entrants).map((id) => (
            <li key={id} class="row">
              <span class="money-name">
                {nameOf(view.names, id)}
                {note(id) && <small class="quiet">{note(id)}</small>}
              </span>
              <PaidToggle {...at} entrant={id} />
            </li>
          ))}
        </ul>
      )}
      <AdvanceList {...at} />
      <Refunds {...at} early />
      <LeftInPot {...at} />
      {excusable.length > 0 && (
        <details class="card money-fold">
          <summary>Someone plays without paying</summary>
          <div class="stack">
            <p class="quiet">
              Mark a stand-in, or anyone whose {fee} you will not collect. The prizes then leave it
              out, and anything they have paid is due back.
            </p>
            <div class="money-ticks">
              {inOrder(view, excusable).map((id) => (
                <Toggle
                  key={id}
                  on={till.excused.includes(id)}
                  set={(excused) => mark([id], { excused })}
                >
                  {nameOf(view.names, id)}
                </Toggle>
              ))}
            </div>
          </div>
        </details>
      )}
      <a class="button" href={moneyLink(view, path[1] ? "close/cash" : "")}>
        Done
      </a>
    </>
  );
}
