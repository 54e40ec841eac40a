import type { Night } from "../../../event/view";
import { roundName } from "../../../scoring/words";
import { Heading, Sheet } from "./Sheet";

/** One sheet for each rule set that some round is played under. */
export function RuleSheet({ night }: { night: Night }) {
  const sets = night.snapshot.rules.sets.filter((set) => night.rulesFor(set.from_round) === set);
  return sets.map(({ name, from_round, book }) => {
    const from = `, from ${roundName(from_round, night.season).toLowerCase()}`;
    return (
      <Sheet key={from_round} kind="flowing">
        <Heading night={night} title="House rules" note={name + (sets.length > 1 ? from : "")} />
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
