/** The last step of closing. It holds still on the preview that was read, and closes on no other. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { useAction } from "../../../browser/requests";
import { go } from "../../../browser/router";
import { Problem } from "../../../components/Feedback";
import { endsOnARound } from "../../../event/traits";
import { placeName } from "../../../scoring/prizes";
import { isolated, listed, nameOf, plural, withFullStop } from "../../../scoring/words";
import { isSynced } from "../../../storage/store";
import { withStatus } from "../seating/places";
import { Shortfall } from "./CashBox";
import { Changes } from "./Changes";
import { cashByDraw, drawingsIn } from "./draws";
import { uncounted } from "./Extras";
import { DrawButton, Fishbowl, useDraw } from "./Fishbowl";
import { Gifts, MoneyIn, MoneyOut } from "./Ledger";
import { type AtTill, moneyLink, namesOf, takings, withAmounts } from "./props";

type Preview = Schemas["ClosingPreview"];

export function Payouts({ back, ...at }: AtTill & { back: ComponentChildren }) {
  const { session, view, till } = at;
  const [seen, setSeen] = useState(till.preview);
  const draw = useDraw(session, seen, setSeen);
  const { drawing } = draw;
  const action = useAction();
  const stale = seen.tag !== till.preview.tag && !drawing && !action.busy;
  // The desk's own view counts them already.
  const unsent = !view.held.record.local && view.held.items.some((item) => !isSynced(item));
  const taken = takings(seen);
  const bowl = drawingsIn(seen).length > 0;
  const again = till.closings.length > 0;
  const closed = !!view.snapshot.closing;
  const handed = withAmounts(view, till.cash.handed_out);

  const hindrance = stale
    ? "A score or an amount has changed since this preview."
    : unsent
      ? "This phone has a score that is not synced. Closing waits for it."
      : closed &&
        !till.differs &&
        !action.busy &&
        "The closing on record is the same as this, so it stands.";

  function showLatest() {
    setSeen(till.preview);
    void action.run(async () => scrollTo(0, 0));
  }

  async function close() {
    try {
      await session.call("POST", "closings", { body: { preview: seen.tag, anyway: true } });
    } catch (error) {
      void session.sync();
      throw error;
    }
    go(moneyLink(view), { replace: true });
  }

  return (
    <>
      <Shortfall {...at} total={takings(till.preview)} short={till.preview.short_cents} />
      <Cautions {...at} seen={seen} />
      {taken > 0 ? (
        <section class="card stack" data-testid="preview">
          <MoneyOut view={view} settlement={seen} byDraw={cashByDraw(seen)} />
          {handed && <p class="notice">Already handed out, and counted toward these: {handed}.</p>}
          <PassedOver {...at} seen={seen} />
          <details>
            <summary>Where it comes from</summary>
            <MoneyIn view={view} settlement={seen} />
          </details>
        </section>
      ) : null}
      <details class="card money-fold" open={!taken}>
        <summary>
          Final standings{endsOnARound(view) && `, after round\u00a0${seen.rounds}`}
        </summary>
        <table>
          <tbody>
            {seen.lines.map((line) => (
              <tr key={line.entrant}>
                <td>{placeName(line)}</td>
                <th scope="row">{nameOf(view.names, line.entrant)}</th>
                <td class="number">{view.pairs ? `${line.games_won} won` : line.points}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
      {bowl && !stale && <Fishbowl {...at} {...{ seen, draw }} />}
      {seen.gifts && !drawing && (
        <section class="card stack">
          <Gifts view={view} settlement={seen} />
        </section>
      )}
      {closed && !stale && !drawing && !seen.to_draw && till.differs && <Changes {...at} />}
      {endsOnARound(view) && seen.last_played > 1 && (
        <a class="button plain" href={moneyLink(view, "close/games")}>
          Change which rounds count
        </a>
      )}
      <div class="dock">
        <Problem>{action.error ?? draw.action.error}</Problem>
        {hindrance && (
          <p class={stale ? "bad" : ""} role="alert">
            {hindrance}
          </p>
        )}
        <div class="money-onward">
          {back}
          {stale ? (
            <button class="main" onClick={showLatest}>
              Show the new preview
            </button>
          ) : seen.to_draw ? (
            <DrawButton {...{ view, seen, draw }} />
          ) : (
            !hindrance &&
            !drawing && (
              <button class="main" aria-disabled={action.busy} onClick={() => action.run(close)}>
                Close the {view.format.name}
                {again && " again"}
                {(seen.unsettled.length > 0 || seen.no_champion) && " anyway"}
              </button>
            )
          )}
        </div>
      </div>
    </>
  );
}

/** Says why the name at the foot of the standings is not the one who wins last place. */
function PassedOver({ view, seen }: AtTill & { seen: Preview }) {
  const winner = seen.prizes.find(({ kind }) => kind === "last_place")?.entrant;
  const rank = seen.lines.find(({ entrant }) => entrant === winner)?.rank ?? Infinity;
  const below = seen.lines.filter(
    (line) => line.rank >= rank && !seen.stayed.includes(line.entrant),
  );
  if (!below.length) return null;
  return (
    <p class="quiet">
      Passed over for last place, having come late, missed a round or gone:{" "}
      {withFullStop(below.map(({ entrant }) => nameOf(view.names, entrant)).join(", "))}
    </p>
  );
}

function Cautions({ seen, ...at }: AtTill & { seen: Preview }) {
  const { view, till } = at;
  const extras = uncounted(at).map(({ name }) => isolated(name));
  const short = till.preview.short_cents;
  const unknown = seen.cup_counted ? 0 : till.incomplete.length;
  const planned = view.snapshot.plan.rounds.length;
  const cut = endsOnARound(view) ? planned - seen.rounds : 0;
  const cautions = [
    ["games", cut, `This counts ${seen.rounds} of the ${planned} rounds planned.`],
    ["games", Number(seen.no_champion), "There is no champion yet."],
    ["games", seen.unsettled.length, `${plural(seen.unsettled.length, "game")} not settled.`],
    ["games", seen.games_left_out, `${plural(seen.games_left_out, "finished game")} left out.`],
    ["cash", short, "Collect it, or excuse whoever will not pay."],
    ["cash", Number(till.recount), "The cup was counted before reopening. Count it again."],
    ["cash", unknown, `The cup is not counted, and lacks the fines of ${plural(unknown, "game")}.`],
    ["cash", extras.length, `Not counted yet: ${listed(extras)}.`],
  ] as const;
  const idle = withStatus(view, "playing").filter(
    (id) => till.cash.paid[id] && !seen.lines.some(({ entrant }) => entrant === id),
  );
  return (
    <>
      {idle.length > 0 && (
        <a class="notice money-caution" href={`/desk/e/${view.id}/teams`}>
          {namesOf(view, idle)} paid and never played. That money is in the prizes. To refund it,
          take them off the list.
        </a>
      )}
      {cautions.map(
        ([step, count, words]) =>
          count > 0 && (
            <a key={words} class="notice money-caution" href={moneyLink(view, `close/${step}`)}>
              {words}
            </a>
          ),
      )}
    </>
  );
}
