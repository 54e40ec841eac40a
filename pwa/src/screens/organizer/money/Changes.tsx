import { endsOnARound } from "../../../event/traits";
import { placeName, type Settlement, total } from "../../../scoring/prizes";
import { dollars, isolated, nameOf, plural } from "../../../scoring/words";
import { type AtTill, payee } from "./props";

/** What closing again would change, against the closing in force and the cash already handed over. */
export function Changes({ view, till }: AtTill) {
  const { closing } = view.snapshot;
  const { preview, changes } = till;
  if (!closing) return null;
  const moved = preview.lines.flatMap((now) => {
    const was = closing.lines.find(({ entrant }) => entrant === now.entrant);
    return was?.rank === now.rank && was.points === now.points ? [] : [{ was, now }];
  });
  const late = preview.games_left_out - closing.games_left_out;
  const [extrasThen, extrasNow] = [total(closing.extras ?? []), total(preview.extras ?? [])];
  const gifts = ({ gifts: won = [] }: Settlement) =>
    won.map(({ entrant, name }) => `${isolated(name)} to ${payee(view, entrant)}`).join(", ") ||
    "none";
  const facts = [
    preview.rounds !== closing.rounds &&
      endsOnARound(view) &&
      `Rounds that count: ${closing.rounds} then, ${preview.rounds} now.`,
    preview.cup_cents !== closing.cup_cents &&
      `The cup: ${dollars(closing.cup_cents)} then, ${dollars(preview.cup_cents)} now.`,
    extrasNow !== extrasThen &&
      `Extra takings: ${dollars(extrasThen)} then, ${dollars(extrasNow)} now.`,
    gifts(preview) !== gifts(closing) &&
      `Prizes that are not cash. Then: ${gifts(closing)}. Now: ${gifts(preview)}.`,
    preview.buy_ins !== closing.buy_ins &&
      `Paying in: ${closing.buy_ins} then, ${preview.buy_ins} now.`,
    preview.games_unsettled !== closing.games_unsettled &&
      `Games with no score that counts: ${closing.games_unsettled} then, ${preview.games_unsettled} now.`,
    late > 0 && `${plural(late, "more game")} finished after round ${preview.rounds}, not counted.`,
    preview.to_draw > 0 &&
      `${plural(preview.to_draw, "name")} would have to be drawn${preview.undrawn_cents ? `, for ${dollars(preview.undrawn_cents)}` : ""}.`,
  ].filter(Boolean);
  return (
    <div class="card stack" data-testid="changes">
      <h3>{changes.length ? "Who would gain or lose" : "No payout would change"}</h3>
      {changes.length > 0 && (
        <table>
          <tbody>
            {changes.map(({ to, was_cents, cents, paid_cents }) => (
              <tr key={to} class="money-amount">
                <th scope="row">
                  <b>{payee(view, to)}</b>
                  <small>
                    {dollars(cents)} in place of {dollars(was_cents)}. {handed(cents, paid_cents)}
                  </small>
                </th>
                <td class={cents > was_cents ? "number good" : "number bad"}>
                  {cents > was_cents ? "gains" : "loses"}{" "}
                  <b>{dollars(Math.abs(cents - was_cents))}</b>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {facts.map((fact) => (
        <p key={fact}>{fact}</p>
      ))}
      {moved.length > 0 && (
        <details>
          <summary>{plural(moved.length, "line")} of the standings would change</summary>
          <ul class="lines">
            {moved.map(({ was, now }) => (
              <li key={now.entrant}>
                {nameOf(view.names, now.entrant)}: {placeName(now)} with {now.points}
                {was && `, was ${placeName(was)} with ${was.points}`}
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}

function handed(due: number, paid: number): string {
  if (!paid) return "Nothing paid yet.";
  const next =
    due === paid
      ? "which is right"
      : due > paid
        ? `so ${dollars(due - paid)} more to pay`
        : `so ${dollars(paid - due)} to get back`;
  return `Already paid ${dollars(paid)}, ${next}.`;
}
