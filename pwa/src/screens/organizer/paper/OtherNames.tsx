import { Form, Labelled } from "../../../components/Form";
import type { EventView } from "../../../event/view";
import type { Sides } from "../../../scoring/game";
import { nameOf } from "../../../scoring/words";
import { byName, withStatus } from "../seating/places";

const SEATS = ["Player", "Their partner", "Opponent", "Other opponent"];

/** A sheet printed before a change of seating names those who really played. */
export function OtherNames({ view, add }: { view: EventView; add(sides: Sides): void }) {
  const players = byName(view, withStatus(view, "playing", "left"));
  async function submit(values: Record<string, string>, form: HTMLFormElement) {
    const ids = SEATS.map((_, at) => values[`seat-${at}`] ?? "").filter(Boolean);
    if (new Set(ids).size < ids.length) throw new Error("The same player is in two seats.");
    add(ids.length === 3 ? ids.map((id) => [id]) : [ids.slice(0, 2), ids.slice(2)]);
    form.reset();
    form.closest("details")!.open = false;
  }
  return (
    <details>
      <summary>
        {view.has("sit_anywhere") ? "Add a game: who played?" : "A card with other names"}
      </summary>
      <Form submit="Add this game" onSubmit={submit}>
        {SEATS.map((label, at) => (
          <Labelled key={label} label={label}>
            {(attributes) => (
              <select {...attributes} name={`seat-${at}`} required={at !== 1}>
                <option value="">{at === 1 ? "None: three played" : "Choose"}</option>
                {players.map((id) => (
                  <option key={id} value={id}>
                    {nameOf(view.names, id)}
                  </option>
                ))}
              </select>
            )}
          </Labelled>
        ))}
      </Form>
    </details>
  );
}
