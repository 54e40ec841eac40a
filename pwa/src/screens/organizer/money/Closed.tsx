/** After closing: anything that has changed since, then the envelopes. */
import { ActionButton } from "../../../components/Form";
import { moment } from "../../../event/dates";
import { endsOnARound } from "../../../event/traits";
import { prizeName } from "../../../scoring/prizes";
import { dollars, plural } from "../../../scoring/words";
import { SaveNight } from "../phoneOnly/Keeping";
import { CashBox, Shortfall } from "./CashBox";
import { Changes } from "./Changes";
import { Gifts } from "./Ledger";
import { type AfterClosing, moneyLink, payee, takings } from "./props";
import { EarlierClosings, Reopen } from "./Reopening";
import { Toggle } from "./Toggle";

export function Closed(at: AfterClosing) {
  const { session, view, till, closing } = at;
  const { kind } = view.snapshot.event;
  const open = till.differs && !till.kept;
  const keep = () => session.call("POST", "closing/keep", { body: { preview: till.preview.tag } });
  return (
    <>
      <h2>
        The {kind} is closed{" "}
        <small class="quiet">
          {moment(closing.at)}, by {till.closings[till.closings.length - 1]?.by}
          {endsOnARound(view) && `, after round\u00a0${closing.rounds}`}
        </small>
      </h2>
      <Shortfall {...at} total={takings(closing)} short={till.cash.short_cents} />
      {open && (
        <>
          <p class="notice bad">
            A score or an amount changed after closing. Places and prizes stay as they were unless
            you close again.
          </p>
          <Changes {...at} />
          <a class="button main" href={moneyLink(view, "close")}>
            Close again
          </a>
          <ActionButton onClick={keep}>Keep the closing as it is</ActionButton>
        </>
      )}
      {till.kept && (
        <details class="card money-fold">
          <summary>You kept this closing after a later change</summary>
          <Changes {...at} />
        </details>
      )}
      {view.phoneOnly && <SaveNight {...at} />}
      {till.envelopes.length > 0 && <Envelopes {...at} />}
      {closing.gifts && (
        <section class="card stack">
          <Gifts view={view} settlement={closing} />
        </section>
      )}
      <CashBox {...at} />
      <a class="button" href={moneyLink(view, "report")}>
        Treasurer's report
      </a>
      <a class="button plain" href={`/desk/e/${view.id}/standings`}>
        Final standings
      </a>
      {!view.phoneOnly && (
        <a class="button plain" href="/desk/raised">
          Raised for {view.snapshot.event.host}
        </a>
      )}
      {!open && (
        <a class="button plain" href={moneyLink(view, "close")}>
          Correct something and close again
        </a>
      )}
      <Reopen {...at} />
      {till.closings.length > 1 && (
        <details class="card money-fold">
          <summary>{plural(till.closings.length - 1, "earlier closing")}</summary>
          <EarlierClosings {...at} />
        </details>
      )}
    </>
  );
}

function Envelopes({ session, view, till, closing }: AfterClosing) {
  const balances = till.envelopes.map(({ cents, paid_cents }) => cents - paid_cents);
  const sum = (sign: number) => balances.reduce((all, each) => all + Math.max(0, sign * each), 0);
  const left = [
    sum(1) && `${dollars(sum(1))} to hand out`,
    sum(-1) && `${dollars(sum(-1))} to get back`,
  ].filter(Boolean);
  return (
    <section class="card" data-testid="envelopes">
      <h3>Envelopes</h3>
      <p class={left.length ? "quiet" : "good"} role="status">
        {left.length ? left.join(", ") : "✓ All settled"}
      </p>
      <ul class="list">
        {till.envelopes.map(({ to, cents, paid_cents }) => {
          const owed = cents - paid_cents;
          const prizes = closing.prizes.filter(({ entrant }) => entrant === to);
          const words = owed < 0 || !cents ? "Got back" : "Paid";
          return (
            <li key={to} class="row">
              <span class="money-name">
                {payee(view, to)} <b>{dollars(cents)}</b>
                <small class="quiet">
                  {prizes.map((prize) => prizeName(closing, prize)).join(", ")}
                </small>
                {owed !== 0 && paid_cents !== 0 && (
                  <b class="bad">
                    Has had {dollars(paid_cents)}:{" "}
                    {owed > 0 ? `pay ${dollars(owed)} more` : `get ${dollars(-owed)} back`}
                  </b>
                )}
              </span>
              <Toggle
                on={!owed}
                label={`${words}: ${payee(view, to)}`}
                set={(paid) =>
                  session.call("PUT", "envelopes/{to}", {
                    params: { to },
                    body: { closing: closing.id, paid },
                  })
                }
              >
                {words}
              </Toggle>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
