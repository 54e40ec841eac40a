import { roundInSentence } from "../event/rounds";
import type { EventView } from "../event/view";
import { Lines } from "./Rulebook";

/** What differs from the rules that the event began with, and from when. */
export function RuleChanges({ view }: { view: EventView }) {
  return view.snapshot.rules.sets
    .filter((set) => set.changes?.length && view.rulesFor(set.from_round) === set)
    .map(({ from_round, changes = [] }) => (
      <section key={from_round} class="notice stack" data-testid="rule-change">
        <h3>The rules change from {roundInSentence(view, from_round)}</h3>
        <Lines lines={changes} />
      </section>
    ));
}
