import { useStep } from "../../browser/router";
import { Settle } from "../../components/pad/Pad";
import { Rulebook } from "../../components/Rulebook";
import { currentGame } from "../../event/evening";
import { roundInSentence } from "../../event/rounds";
import type { InEvent } from "../../sync/session";

export function RulesTab({ view }: InEvent) {
  const [settling, setSettling] = useStep<unknown>();
  const round = currentGame(view)?.round ?? Infinity;
  const rules = view.rulesFor(round);
  const coming = view.snapshot.rules.sets.find(
    (set) => set.from_round > round && view.rulesFor(set.from_round) === set,
  );
  if (settling) return <Settle rules={rules} close={() => setSettling()} />;
  return (
    <>
      <button class="main" onClick={() => setSettling(true)}>
        Settle an argument
      </button>
      {coming && (
        <p class="notice">
          The rules change from {roundInSentence(view, coming.from_round)}. This page follows when
          you get there.
        </p>
      )}
      <Rulebook book={rules.book} />
    </>
  );
}
