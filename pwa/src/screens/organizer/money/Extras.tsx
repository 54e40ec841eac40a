/** Counting the extra takings, such as a 50/50 or a loner pot. */
import { ActionButton, Field, Form } from "../../../components/Form";
import { dollars, isolated } from "../../../scoring/words";
import type { Session } from "../../../sync/session";
import { centsIn } from "./Cup";
import type { AtTill } from "./props";

const saveCount = (session: Session, name: string, cents: number | null) =>
  session.call("PATCH", "till", { body: { extras: { [name]: cents } } });

/** For leaving the screen: a count that is typed and not yet saved is meant to be used. */
export async function saveTypedExtras(session: Session): Promise<void> {
  const boxes = Array.from(document.querySelectorAll<HTMLInputElement>("input[data-extra]"));
  for (const { value, dataset } of boxes) {
    if (value.trim()) await saveCount(session, dataset.extra!, centsIn(value));
  }
}

export const uncounted = ({ till }: AtTill) =>
  (till.preview.extras ?? []).filter(({ name }) => typeof till.counted_extras?.[name] !== "number");

export function Extras(at: AtTill) {
  const { session, till } = at;
  const waiting = uncounted(at);
  return (
    <>
      {till.preview.extras?.map((extra) => {
        const { name, cents, why } = extra;
        const counted = !waiting.includes(extra);
        return (
          <section key={name} class="card stack" data-testid="extra">
            <h2>{isolated(name)}</h2>
            <p class="quiet">{why}</p>
            {counted && (
              <p class="row">
                You counted <b class="large">{dollars(cents)}</b>
              </p>
            )}
            <Form
              minor
              submit={counted ? "Save the new total" : "Save the total"}
              onSubmit={async ({ typed = "" }, form) => {
                await saveCount(session, name, centsIn(typed));
                form.reset();
              }}
            >
              <Field
                label={`Dollars from ${isolated(name)}`}
                name="typed"
                data-extra={name}
                inputMode="decimal"
                autoComplete="off"
              />
            </Form>
            {counted && (
              <ActionButton class="plain" onClick={() => saveCount(session, name, null)}>
                Clear the count <span class="unseen">of {name}</span>
              </ActionButton>
            )}
          </section>
        );
      })}
    </>
  );
}
