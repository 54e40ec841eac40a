/** Who holds which numbered card, and which set to hand out. */
import { Pencil, Printer } from "lucide-preact";
import { useStep } from "../../../browser/router";
import { Field, Form } from "../../../components/Form";
import { nameOf } from "../../../scoring/words";
import { Menu } from "../Menu";
import { Toggle } from "../money/Toggle";
import type { AtDesk } from "../props";
import { PrintSet } from "./PrintSet";
import "./tally.css";
import { inCardOrder, offTheCards } from "./words";

export function Numbers(at: AtDesk) {
  const { session, view, path } = at;
  const { tally } = view.snapshot;
  const base = `/desk/e/${view.id}`;
  if (path[0] === "print") return <PrintSet {...at} />;
  return (
    <div class="column">
      <h2>Numbered cards</h2>
      <p>
        Print the sets at home. Each person gets a number at the door, and Upcard seats them as
        their card does.
      </p>
      <Toggle on={!!tally?.numbered} set={(on) => session.call("PUT", "numbers", { body: { on } })}>
        Use numbered cards
      </Toggle>
      {tally?.numbered && <Holders {...at} />}
      <Menu
        items={[
          { label: "Print a set", Icon: Printer, href: `${base}/numbers/print` },
          { label: "Type in players' cards", Icon: Pencil, href: `${base}/cards` },
        ]}
      />
    </div>
  );
}

function Holders({ session, view }: AtDesk) {
  const { numbers, set_name, off_rounds, has_play } = view.snapshot.tally!;
  const [changing, change] = useStep<string>();
  const holders = inCardOrder(view, Object.keys(numbers));
  if (!holders.length) {
    return view.games.length ? (
      <p class="notice">These tables were assigned without numbers, so no printed set fits them.</p>
    ) : (
      <p class="notice">People get their numbers as you check them in.</p>
    );
  }
  const give = (person_id: string, number: number) =>
    session.call("PUT", "numbers/{person_id}", { params: { person_id }, body: { number } });
  return (
    <section class="card stack">
      <h3>The set for {set_name}</h3>
      {off_rounds.length > 0 && <p class="notice">{offTheCards(off_rounds)}</p>}
      <ul class="list" data-testid="numbers">
        {holders.map((id) => (
          <li key={id} class="stack">
            <div class="tally-row">
              <b class="tile-number">{numbers[id]}</b>
              <span class="grow">{nameOf(view.fullNames, id)}</span>
              {!has_play && changing !== id && (
                <button
                  class="plain"
                  aria-label={`Change: ${nameOf(view.fullNames, id)}`}
                  onClick={() => change(id)}
                >
                  Change
                </button>
              )}
            </div>
            {changing === id && (
              <Form
                submit="Save"
                onSubmit={({ number }) => give(id, Number(number)).then(() => change())}
              >
                <Field
                  label="Number"
                  hint="Whoever has it now gets theirs."
                  name="number"
                  type="number"
                  min={1}
                  required
                />
              </Form>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
