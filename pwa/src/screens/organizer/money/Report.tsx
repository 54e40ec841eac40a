/** The treasurer's report: the closing in force, and what has changed hands. */
import { endsOnARound } from "../../../event/traits";
import { placeName, total } from "../../../scoring/prizes";
import { dollars, nameOf, plural, withFullStop } from "../../../scoring/words";
import { Shortfall, unpaidWords } from "./CashBox";
import { finesLeftOut } from "./Cup";
import { drawOnRecord } from "./draws";
import { Gifts, MoneyIn, MoneyOut } from "./Ledger";
import { type AfterClosing, feeName, inOrder, moneyLink, namesOf, payee } from "./props";
import { longDate } from "./Raised";
import { CAUSES } from "./Refunds";
import { EarlierClosings } from "./Reopening";

export function Report(at: AfterClosing) {
  const { view, till, closing } = at;
  const { event } = view.snapshot;
  const out = total([...closing.prizes, closing.host, closing.leftover]);
  const day = event.starts ? longDate(event.starts) : "";
  const closed = new Date(closing.at).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <>
      <div class="stack money-screen-only">
        <button class="main" onClick={() => print()}>
          Print or save as PDF
        </button>
        <a class="button plain" href={moneyLink(view)}>
          Back
        </a>
      </div>
      <article class="card stack money-report">
        <h2>Treasurer's report: {event.name}</h2>
        <p>
          {[event.club, event.place, day].filter(Boolean).join(" · ")}
          <small>
            Closed {closed} by {till.closings[till.closings.length - 1]?.by}, with{" "}
            {plural(closing.lines.length, view.pairs ? "team" : "player")}
            {endsOnARound(view) && ` and ${plural(closing.rounds, "round")}`}.
          </small>
        </p>
        <Shortfall {...at} total={out} short={till.cash.short_cents} />
        {out > 0 ? (
          <>
            <MoneyIn view={view} settlement={closing} />
            <MoneyOut view={view} settlement={closing} />
            <p class="row money-raised">
              <b>Raised for {view.snapshot.event.host}</b>{" "}
              <b>{dollars(total([closing.host, closing.leftover]))}</b>
            </p>
          </>
        ) : (
          <p>
            There were no {closing.gifts && "cash "}prizes, and nothing for{" "}
            {view.snapshot.event.host}.
          </p>
        )}
        {closing.gifts && <Gifts view={view} settlement={closing} />}
        <h3>For the record</h3>
        <ul class="lines">
          {notes(at).map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
        {till.closings.length > 1 && (
          <>
            <h3>Earlier closings, replaced by this one</h3>
            <EarlierClosings {...at} />
          </>
        )}
        <div class="money-signatures">
          <p>Organizer</p>
          <p>Received for {view.snapshot.event.host}</p>
          <p>Date</p>
        </div>
      </article>
    </>
  );
}

function notes(at: AfterClosing): string[] {
  const { view, till, closing } = at;
  const names = (ids: string[]) => namesOf(view, inOrder(view, ids));
  const balances = (sign: number) =>
    till.envelopes
      .filter(({ cents, paid_cents }) => sign * (cents - paid_cents) > 0)
      .map(
        ({ to, cents, paid_cents }) => `${payee(view, to)} ${dollars(sign * (cents - paid_cents))}`,
      )
      .join(", ");
  const [toPay, toGet] = [balances(1), balances(-1)];
  const { cash } = till;
  const { refunds_due, given, short_cents } = cash;
  const flows = Object.entries({
    paid: cash.payments_cents,
    "from the cup": cash.cup_cents,
    "of extra takings": cash.extras_cents,
    refunded: cash.refunded_cents,
    "handed out": cash.handed_out_cents,
  }).flatMap(([words, cents]) => (cents ? [`${dollars(cents)} ${words}`] : []));
  const fee = feeName(view);
  const refunded = (view.snapshot.ledger?.lines ?? [])
    .filter(({ kind, stands }) => stands && kind === "refund")
    .map(({ party, cents }) => `${payee(view, party)} ${dollars(-cents)}`);
  const top = closing.lines.filter(({ rank }) => rank <= 3);
  return [
    withFullStop(
      top.map((line) => `${placeName(line)} ${nameOf(view.names, line.entrant)}`).join(", "),
    ),
    till.differs && "A score or an amount changed after this closing, and is not reflected in it.",
    closing.games_unsettled && `${plural(closing.games_unsettled, "game")} had no score to count.`,
    closing.games_left_out &&
      `${plural(closing.games_left_out, "finished game")} after round ${closing.rounds} did not count.`,
    flows.length && `The cash box should hold ${dollars(cash.holds_cents)}: ${flows.join(", ")}.`,
    closing.buy_in_cents && (unpaidWords(at, Infinity) || `Every ${fee.toLowerCase()} was paid.`),
    till.excused.length &&
      `No ${fee.toLowerCase()} was due from ${withFullStop(names(till.excused))}`,
    given.length && `Paid, did not play, and left it in the pot: ${withFullStop(names(given))}`,
    refunded.length && `Refunded: ${refunded.join(", ")}.`,
    ...refunds_due.map(
      ({ entrant, cents, why }) =>
        `A refund of ${dollars(cents)} is due to ${payee(view, entrant)}, who ${CAUSES[why]}.`,
    ),
    short_cents < 0 &&
      `${dollars(-short_cents)} in the box came after this closing, and is in no envelope.`,
    closing.cup_counted &&
      `The fines on the cards come to ${dollars(till.computed_cup_cents)}, against ${dollars(closing.cup_cents)} counted.`,
    till.incomplete.length &&
      `The fines of ${plural(till.incomplete.length, "game")} are on no card.`,
    ...finesLeftOut(at),
    ...till.draws.map((draw) => drawOnRecord(view, draw)),
    toPay && `Still to hand out: ${toPay}.`,
    toGet && `Overpaid, still to get back: ${toGet}.`,
    !toPay && !toGet && till.envelopes.length && "Every envelope has been handed over.",
  ].filter((note): note is string => typeof note === "string" && note !== "");
}
