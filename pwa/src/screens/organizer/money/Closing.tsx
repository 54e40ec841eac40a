/** Closing, one question at a time. */
import { useEffect, useRef } from "preact/hooks";
import { useAction } from "../../../browser/requests";
import { go } from "../../../browser/router";
import { Empty, Problem } from "../../../components/Feedback";
import { engineState } from "../../../desk/engine";
import { nameOf } from "../../../scoring/words";
import { CashBox } from "./CashBox";
import { Cup, saveTypedCount } from "./Cup";
import { Extras, saveTypedExtras } from "./Extras";
import { Games } from "./Games";
import { Payouts } from "./Payouts";
import { type AtTill, inOrder, moneyLink } from "./props";
import { Toggle } from "./Toggle";

/** With every planned game of a night in, there is nothing to ask about the games. */
function gamesNeedALook({ view, till, path }: AtTill): boolean {
  const { unsettled, rounds } = till.preview;
  const whole = !unsettled.length && rounds === view.snapshot.plan.rounds.length;
  const short = Object.keys(view.snapshot.movement?.behind ?? {}).length > 0;
  return !whole || short || view.pairs || path[1] === "games";
}

function stepsOf({ view, till }: AtTill, withGames: boolean) {
  const forMoney =
    till.buy_in_cents > 0 || till.has_cup || view.snapshot.ledger || till.preview.extras;
  return [
    ...(withGames ? [{ name: "games", title: "Are the games all in?", Step: Games }] : []),
    ...(forMoney ? [{ name: "cash", title: "Does the cash add up?", Step: Cash }] : []),
    ...(till.presence_matters && !view.weekly
      ? [{ name: "people", title: "Has anyone gone home?", Step: People }]
      : []),
    { name: "payouts", title: forMoney ? "Who gets what" : "The final standings", Step: Payouts },
  ];
}

export function Closing(at: AtTill) {
  const { session, view, till, path } = at;
  // A step that has been shown stays, so that a score coming in does not turn the page.
  const withGames = useRef(false);
  withGames.current ||= gamesNeedALook(at);
  const steps = stepsOf(at, withGames.current);
  const first = useRef(steps[0]!.name);
  const index = Math.max(
    0,
    steps.findIndex(({ name }) => name === (path[1] ?? first.current)),
  );
  const { title, Step } = steps[index]!;
  const [before, next] = [steps[index - 1], steps[index + 1]];
  const heading = useRef<HTMLHeadingElement>(null);
  const action = useAction();
  useEffect(() => heading.current?.focus({ preventScroll: true }), [title]);
  async function moveOn() {
    await saveTypedCount(session);
    await saveTypedExtras(session);
    go(moneyLink(view, `close/${next!.name}`));
  }
  if (!till.preview.last_played) {
    return (
      <Empty title="Nothing to close yet">
        <p>No game has a score that counts.</p>
        <a class="button" href={`/desk/e/${view.id}`}>
          See the tables
        </a>
      </Empty>
    );
  }
  const back = (
    <a class="button plain" href={moneyLink(view, before && `close/${before.name}`)}>
      {before ? "Back" : "Not now"}
    </a>
  );
  return (
    <>
      <h2 ref={heading} tabIndex={-1}>
        <small class="quiet">
          Closing{till.closings.length > 0 && " again"}, step {index + 1} of {steps.length}
        </small>{" "}
        {title}
      </h2>
      {view.held.link === "offline" && engineState.value.is === "unable" && (
        <p class="notice">No signal. This is as last synced, and closing needs a signal.</p>
      )}
      <Step {...at} back={back} />
      {next && (
        <div class="dock">
          <Problem>{action.error}</Problem>
          <div class="money-onward">
            {back}
            <button class="main" aria-disabled={action.busy} onClick={() => action.run(moveOn)}>
              Next
            </button>
          </div>
        </div>
      )}
    </>
  );
}

function Cash(at: AtTill) {
  return (
    <>
      <Cup {...at} />
      <Extras {...at} />
      <CashBox {...at} />
    </>
  );
}

function People({ session, view, till }: AtTill) {
  const entrants = till.preview.lines.map(({ entrant }) => entrant);
  const here = entrants.filter((id) => !till.gone.includes(id)).length;
  return (
    <section class="card stack">
      <p>
        Mark anyone who has gone. They keep a prize for their place, but cannot win last place or{" "}
        {till.preview.table.gifts || till.preview.extras ? "a draw" : "the fishbowl"}.
      </p>
      {view.snapshot.closing && <p class="warn">Go by who was there when you closed.</p>}
      <p role="status">
        <b>
          {here} of {entrants.length} still here
        </b>
      </p>
      <div class="money-ticks">
        {inOrder(view, entrants).map((id) => (
          <Toggle
            key={id}
            on={till.gone.includes(id)}
            label={`${nameOf(view.names, id)} has gone`}
            set={(gone) => session.call("PATCH", "ticks", { body: { entrants: [id], gone } })}
          >
            {nameOf(view.names, id)}
          </Toggle>
        ))}
      </div>
    </section>
  );
}
