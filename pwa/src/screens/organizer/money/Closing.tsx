/** Closing, one question at a time. */
import { useEffect, useRef, useState } from "preact/hooks";
import { Empty } from "../../../components/Feedback";
import { nameOf } from "../../../scoring/words";
import { CashBox } from "./CashBox";
import { Cup } from "./Cup";
import { Games } from "./Games";
import { Payouts } from "./Payouts";
import { type AtTill, inOrder, moneyLink } from "./props";
import { Toggle } from "./Toggle";

function stepsOf({ view, till }: AtTill) {
  const forMoney = till.buy_in_cents > 0 || till.has_cup || view.snapshot.ledger;
  return [
    { name: "games", title: "Are the games all in?", Step: Games },
    ...(forMoney ? [{ name: "cash", title: "Does the cash add up?", Step: Cash }] : []),
    ...(till.presence_matters && !view.weekly
      ? [{ name: "people", title: "Has anyone gone home?", Step: People }]
      : []),
    { name: "payouts", title: forMoney ? "Who gets what" : "The final standings", Step: Payouts },
  ];
}

export function Closing(at: AtTill) {
  const { view, till, path } = at;
  const steps = stepsOf(at);
  const index = Math.max(
    0,
    steps.findIndex(({ name }) => name === path[1]),
  );
  const { title, Step } = steps[index]!;
  const [before, next] = [steps[index - 1], steps[index + 1]];
  const heading = useRef<HTMLHeadingElement>(null);
  const [unsaved, setUnsaved] = useState(false);
  useEffect(() => {
    setUnsaved(false);
    heading.current?.focus({ preventScroll: true });
  }, [index]);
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
  return (
    <>
      <h2 ref={heading} tabIndex={-1}>
        <small class="quiet">
          Closing{till.closings.length > 0 && " again"}, step {index + 1} of {steps.length}
        </small>{" "}
        {title}
      </h2>
      {view.held.link === "offline" && (
        <p class="notice">No signal. This is as last synced, and closing needs a signal.</p>
      )}
      <Step {...at} onTyping={setUnsaved} />
      {unsaved && <p class="notice">To go on, use the count that you typed, or clear it.</p>}
      {next && !unsaved && (
        <a class="button main" href={moneyLink(view, `close/${next.name}`)}>
          Next
        </a>
      )}
      <a class="button plain" href={moneyLink(view, before && `close/${before.name}`)}>
        {before ? "Back" : "Not now"}
      </a>
    </>
  );
}

function Cash(at: AtTill) {
  return (
    <>
      <CashBox {...at} />
      <Cup {...at} />
    </>
  );
}

function People({ session, view, till }: AtTill) {
  const entrants = till.preview.lines.map(({ entrant }) => entrant);
  const here = entrants.filter((id) => !till.gone.includes(id)).length;
  return (
    <section class="card stack">
      <p>
        Mark anyone who has gone. They keep a prize for their place, but cannot win last place or
        the fishbowl.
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
