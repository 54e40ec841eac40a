/** What the previews of players, teams and score sheets share. */
import { Labelled } from "../../../components/Form";
import { swapped } from "./names";
import "./lists.css";

export function Notes({ title, notes }: { title: string; notes: string[] }) {
  if (!notes.length) return null;
  return (
    <section class="notice stack">
      <h3>{title}</h3>
      <ul class="lines">
        {notes.map((note, at) => (
          <li key={at}>{note}</li>
        ))}
      </ul>
    </section>
  );
}

interface ChooserProps {
  label: string;
  value: string;
  options: [value: string, words: string][];
  choose(value: string): void;
}

export function Chooser({ label, value, options, choose }: ChooserProps) {
  return (
    <Labelled label={label}>
      {(attributes) => (
        <select {...attributes} value={value} onChange={(e) => choose(e.currentTarget.value)}>
          {options.map(([key, words]) => (
            <option key={key} value={key}>
              {words}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

/** Swaps the name in its form's field, where it can be seen before it is kept. */
export function SwapButton({ field, whose = "" }: { field: string; whose?: string }) {
  function swap({ form }: HTMLButtonElement) {
    const input = form?.elements.namedItem(field) as HTMLInputElement;
    input.value = swapped(input.value);
  }
  return (
    <button type="button" class="plain" onClick={(event) => swap(event.currentTarget)}>
      Swap first and last{whose && `: ${whose}`}
    </button>
  );
}

export function ChangeButton({ of, open, toggle }: { of: string; open: boolean; toggle(): void }) {
  return (
    <button class="plain" aria-expanded={open} onClick={toggle}>
      {open ? "Cancel" : "Change"}
      <span class="unseen"> {of}</span>
    </button>
  );
}

/** For a form that closes: the focus goes back to the button that opened it. */
export const focusRowOf = (form: HTMLFormElement) =>
  form.closest("li")?.querySelector<HTMLElement>("[aria-expanded]")?.focus();
