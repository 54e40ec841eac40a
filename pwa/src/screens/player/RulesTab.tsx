import { useStep } from "../../browser/router";
import { Settle } from "../../components/pad/Pad";
import { Rulebook } from "../../components/Rulebook";
import { RuleChanges } from "../../components/RuleChanges";
import { currentGame } from "../../event/evening";
import type { InEvent } from "../../sync/session";

export function RulesTab({ view }: InEvent) {
  const [settling, setSettling] = useStep<unknown>();
  const round = currentGame(view)?.round ?? Infinity;
  const rules = view.rulesFor(round);
  if (settling) return <Settle rules={rules} close={() => setSettling()} />;
  return (
    <>
      <button class="main" onClick={() => setSettling(true)}>
        Settle an argument
      </button>
      <RuleChanges view={view} />
      <Rulebook book={rules.book} />
    </>
  );
}
