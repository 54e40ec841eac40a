/** Reopening an event that was closed too early, and the closings that no longer stand. */
import { Field, Form } from "../../../components/Form";
import { moment } from "../../../event/dates";
import { endsOnARound } from "../../../event/traits";
import { dollars, plural } from "../../../scoring/words";
import { type AfterClosing, type AtTill, withAmounts } from "./props";

export function Reopen({ session, view, till, closing }: AfterClosing) {
  const { kind } = view.snapshot.event;
  const out = till.cash.handed_out_cents;
  async function reopen({ reason = "" }: Record<string, string>) {
    await session.call("POST", "reopenings", { body: { closing: closing.id, reason } });
    scrollTo(0, 0);
  }
  return (
    <details class="card money-fold">
      <summary>Closed too early?</summary>
      <div class="stack">
        <p>
          Reopen it, and play goes on. Players are told that their places and winnings no longer
          stand. This closing stays on record
          {out > 0 && `, and the ${dollars(out)} handed out counts toward the next envelopes`}.
        </p>
        <Form submit={`Reopen the ${kind}`} onSubmit={reopen}>
          <Field
            label="Reason"
            hint="It goes in the treasurer's report."
            name="reason"
            maxLength={200}
            required
          />
        </Form>
      </div>
    </details>
  );
}

export function Reopened(at: AtTill) {
  const { view, till } = at;
  const reopened = till.closings[till.closings.length - 1]?.reopened;
  if (!reopened) return null;
  const handed = withAmounts(view, till.cash.handed_out);
  return (
    <section class="card stack" data-testid="reopened">
      <h2>
        The {view.format.name} is open again{" "}
        <small class="quiet">
          {moment(reopened.at)}, by {reopened.by}
        </small>
      </h2>
      {handed && <p>Already handed out, and counted toward the next envelopes: {handed}.</p>}
      <details>
        <summary>{plural(till.closings.length, "earlier closing")}</summary>
        <EarlierClosings {...at} />
      </details>
    </section>
  );
}

export function EarlierClosings({ view, till }: AtTill) {
  const inForce = view.snapshot.closing?.number;
  const earlier = till.closings.filter(({ number }) => number !== inForce);
  return (
    <ul class="lines">
      {earlier.map(({ number, at, by, rounds, due, reopened }) => (
        <li key={number}>
          <b>
            {moment(at)}, by {by}
            {endsOnARound(view) && `, after round ${rounds}`}.
          </b>{" "}
          {withAmounts(view, due)}
          {reopened && (
            <small>
              Reopened {moment(reopened.at)}, by {reopened.by}: {reopened.reason}
            </small>
          )}
        </li>
      ))}
    </ul>
  );
}
