import { useState } from "preact/hooks";
import { lazy } from "../../components/lazy";
import { myFines } from "../../event/dues";
import { coins } from "../../scoring/words";
import type { InEvent } from "../../sync/session";

export const Finish = lazy(() => import("./Finish").then((module) => module.Finish));

/** My fines and the prizes on offer; after closing, my place and what I won. */
export function Winnings({ view }: InEvent) {
  const { closing, pot, dues } = view.snapshot;
  const [opened, setOpened] = useState(false);
  const { cents: fines, incomplete } = myFines(view);
  const owed = dues && (
    <p class="row" data-testid="dues">
      <span>
        {closing ? "My fines for the cup" : "I owe the cup so far"}
        {incomplete && <small class="quiet"> (incomplete: some hands are missing)</small>}
      </span>{" "}
      <b>{fines ? coins(fines) : "Nothing"}</b>
    </p>
  );
  if (closing) return <Finish view={view}>{fines > 0 && owed}</Finish>;
  const prizes = pot && (pot.places[0] || pot.gifts);
  if (!prizes && !owed) return null;
  return (
    <section class="card">
      {owed}
      {prizes && (
        <details onToggle={() => setOpened(true)}>
          <summary>{view.weekly ? "The season's prizes" : "Tonight's prizes"}</summary>
          {opened && <Finish view={view} />}
        </details>
      )}
    </section>
  );
}
