import { roundInSentence } from "../../../event/rounds";
import type { EventView } from "../../../event/view";
import { Heading, Sheet } from "./Sheet";

/** One sheet for each rule set that some round is played under. */
export function RuleSheet({ view }: { view: EventView }) {
  const sets = view.snapshot.rules.sets.filter((set) => view.rulesFor(set.from_round) === set);
  return sets.map(({ name, from_round, book }) => {
    const from = `, from ${roundInSentence(view, from_round)}`;
    return (
      <Sheet key={from_round} kind="flowing">
        <Heading view={view} title="House rules" note={name + (sets.length > 1 ? from : "")} />
        <div class="print-book">
          {book.map(({ title, lines }) => (
            <div key={title}>
              <h4>{title}</h4>
              <ul>
                {lines.map((line, at) => (
                  <li key={at}>{line}</li>
                ))}
              </ul>
            </div>
          ))}
        </div>
      </Sheet>
    );
  });
}
