import { ActionButton, Field, Form } from "../../../components/Form";
import { coins, dollars, nameOf, plural } from "../../../scoring/words";
import type { Session } from "../../../sync/session";
import { gameAt, titleOf } from "../games/Needs";
import { type AtTill, inOrder } from "./props";

/** Dollars as people type them: 12, $12.5, 12,50 or 1,250.00. */
export function centsIn(typed: string): number {
  const found = /^\$? ?(\d{1,3},\d{3}|\d{0,5})(?:[.,](\d{0,2}))?$/.exec(typed.trim());
  const [, whole = "", part = ""] = found ?? [];
  if (!whole && !part) throw new Error("Type the amount in dollars and cents, such as 12.50.");
  return Number(whole.replace(",", "")) * 100 + Number(part.padEnd(2, "0"));
}

/** The fines that are on a card and not in the cup's figure, each with its reason. */
export function finesLeftOut(at: AtTill): string[] {
  const { fines, fines_left_out, computed_cup_cents, counted_cup_cents, cash } = at.till;
  const games = fines_left_out.map(({ game, cents, why }) => {
    const title = titleOf(gameAt(at, game));
    return why === "void"
      ? `${title} is void, and its ${dollars(cents)} in fines is left out of the cup.`
      : `${title} waits for your ruling, and so does its ${dollars(cents)} in fines.`;
  });
  const inBox = counted_cup_cents === null ? cash.cup_cents : computed_cup_cents;
  const before = Object.values(fines).reduce((all, cents) => all + cents, -inBox);
  const closed = `It was closed without ${dollars(before)} in fines from cards that did not count.`;
  return before > 0 ? [...games, closed] : games;
}

const saveCount = (session: Session, counted_cup_cents: number | null) =>
  session.call("PATCH", "till", { body: { counted_cup_cents } });

/** For leaving the screen: a count that is typed and not yet saved is meant to be used. */
export async function saveTypedCount(session: Session): Promise<void> {
  const typed = document.querySelector<HTMLInputElement>("input[name=counted]")?.value.trim();
  if (typed) await saveCount(session, centsIn(typed));
}

export function Cup(at: AtTill) {
  const { session, view, till } = at;
  if (!till.has_cup) return null;
  const { computed_cup_cents: computed, counted_cup_cents: counted, incomplete, fines } = till;
  const gap = (counted ?? computed) - computed;
  return (
    <section class="card stack" data-testid="cup">
      <h2>The euchre cup</h2>
      <p class="row">
        It should hold{incomplete.length > 0 && " at least"}{" "}
        <b class={counted === null ? "large" : ""}>{dollars(computed)}</b>
      </p>
      {counted === null ? (
        <p class="quiet">From the fines in finished games. A corrected score keeps its fines.</p>
      ) : (
        <>
          <p class="row">
            You counted <b class="large">{dollars(counted)}</b>
          </p>
          <p class="quiet">
            {gap !== 0 && `That is ${dollars(Math.abs(gap))} ${gap > 0 ? "more" : "less"}. `}
            Your count is the one used.
          </p>
        </>
      )}
      {till.recount && (
        <p class="notice">
          That count is from before the {view.format.name} was reopened. Count again, and include
          any coins that you have already moved to the box.
        </p>
      )}
      {finesLeftOut(at).map((words) => (
        <p key={words} class="quiet">
          {words}
        </p>
      ))}
      {incomplete.length > 0 && (
        <details class={counted === null ? "notice money-fold" : ""}>
          <summary>
            The fines of {plural(incomplete.length, "game")} are unknown
            {counted === null && ", so count the cup"}
          </summary>
          <p>These were on paper or taken over, so no card has every hand:</p>
          <ul class="lines">
            {incomplete.map((key) => (
              <li key={key}>{titleOf(gameAt(at, key))}</li>
            ))}
          </ul>
        </details>
      )}
      <Form
        minor
        submit={counted === null ? "Use my count" : "Use the new count"}
        onSubmit={async ({ counted: typed = "" }, form) => {
          await saveCount(session, centsIn(typed));
          form.reset();
        }}
      >
        <Field label="Dollars in the cup" name="counted" inputMode="decimal" autoComplete="off" />
      </Form>
      {counted !== null && (
        <ActionButton class="plain" onClick={() => saveCount(session, null)}>
          Go by the cards instead
        </ActionButton>
      )}
      {computed > 0 && (
        <details>
          <summary>Who owes the cup</summary>
          <table>
            <tbody>
              {inOrder(view, Object.keys(fines)).map((id) => (
                <tr key={id}>
                  <th scope="row">{view.names[id] ? nameOf(view.names, id) : "A guest"}</th>
                  <td class="number">{coins(fines[id] ?? 0)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </details>
      )}
    </section>
  );
}
