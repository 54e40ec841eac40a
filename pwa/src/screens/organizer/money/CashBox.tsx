/** What the cash box should hold, and whether that is enough. */
import { dollars } from "../../../scoring/words";
import { Amount } from "./Ledger";
import { type AtTill, feeName, moneyLink, withAmounts } from "./props";
import { Refunds } from "./Refunds";

export function Statement({ view, till }: AtTill) {
  const { cash } = till;
  return (
    <ul class="money-ledger" data-testid="cash-box">
      <Amount cents={cash.payments_cents}>{feeName(view)}s paid</Amount>
      <Amount cents={-cash.refunded_cents}>Refunded</Amount>
      <Amount cents={cash.cup_cents}>From the cup</Amount>
      <Amount cents={cash.extras_cents ?? 0}>Extra takings</Amount>
      <Amount cents={-cash.handed_out_cents}>Handed out</Amount>
      <li>
        <span>The cash box should hold</span> <b class="large">{dollars(cash.holds_cents)}</b>
      </li>
    </ul>
  );
}

/** "$15.00 is still unpaid: Ann $5.00, …". A long list is left to Who has paid. */
export function unpaidWords({ view, till }: AtTill, most = 6): string {
  const owes = Object.values(till.cash.owes);
  if (!owes.length) return "";
  const sum = `${dollars(owes.reduce((all, cents) => all + cents))} is still unpaid`;
  if (owes.length <= most) return `${sum}: ${withAmounts(view, till.cash.owes)}.`;
  const each = new Set(owes).size === 1 ? `, ${dollars(owes[0]!)} each` : "";
  return `${sum}, by ${owes.length} ${view.pairs ? "teams" : "players"}${each}.`;
}

export function Takings(at: AtTill) {
  const { till } = at;
  const { unpaid, prices } = till.preview;
  return (
    <>
      <Statement {...at} />
      {till.buy_in_cents > 0 && (
        <p class="quiet">
          {till.buy_ins.length - unpaid.length} of {till.buy_ins.length} have paid
          {!prices && ` ${dollars(till.buy_in_cents)}`}.
        </p>
      )}
      {unpaid.length > 0 && <p class="warn">{unpaidWords(at)} The prizes count on it.</p>}
    </>
  );
}

export function CashBox(at: AtTill) {
  const { view, till, path } = at;
  const { ledger } = view.snapshot;
  if (!till.buy_in_cents && !ledger && !till.cash.extras_cents) return null;
  const backTo = path[0] === "close" ? "/closing" : "";
  return (
    <>
      <Refunds {...at} early />
      <section class="card stack">
        <h2>The cash box</h2>
        <Takings {...at} />
        {till.buy_in_cents > 0 && (
          <a class="button plain" href={moneyLink(view, `buy-ins${backTo}`)}>
            Who has paid
          </a>
        )}
        {ledger && (
          <a class="button plain" href={moneyLink(view, `ledger${backTo}`)}>
            Every payment in and out
          </a>
        )}
      </section>
    </>
  );
}

/** Goes before the amounts, so that nobody fills envelopes from a box that will run out. */
export function Shortfall(at: AtTill & { total: number; short: number; most?: number }) {
  const { till, total, short, most } = at;
  if (short <= 0) return null;
  const { holds_cents, handed_out_cents, refunds_due, owes } = till.cash;
  const unpaid = Object.values(owes).reduce((all, cents) => all + cents, 0);
  const refunds = holds_cents + short - (total - handed_out_cents);
  const words = [
    `The envelopes total ${dollars(total)}`,
    handed_out_cents > 0 && `, with ${dollars(handed_out_cents)} handed out`,
    refunds > 0 &&
      `, and ${refunds_due.length > 1 ? "refunds" : "a refund"} of ${dollars(refunds)} must come out too`,
    `. The box holds ${dollars(holds_cents)}. ${unpaidWords(at, most)}`,
    short > unpaid && ` ${dollars(short - unpaid)} is from a change since the closing.`,
  ];
  return (
    <p class="notice bad" data-testid="shortfall">
      <b>The cash box is {dollars(short)} short.</b> {words.filter(Boolean).join("")}
    </p>
  );
}
