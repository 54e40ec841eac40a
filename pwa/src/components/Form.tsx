import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";
import { useAction } from "../browser/requests";
import { Problem } from "./Feedback";

interface FormProps {
  /** The words on the button. */
  submit: string;
  /** A rejection is shown, and what was typed stays. */
  onSubmit(values: Record<string, string>, form: HTMLFormElement): Promise<unknown>;
  /** The screen has another main button. */
  minor?: boolean;
  children?: ComponentChildren;
}

export function Form({ submit, onSubmit, minor, children }: FormProps) {
  const action = useAction();
  function send(event: SubmitEvent) {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const values = Object.fromEntries(new FormData(form)) as Record<string, string>;
    void action.run(() => onSubmit(values, form));
  }
  return (
    <form class="stack" onSubmit={send}>
      {children}
      <Problem>{action.error}</Problem>
      <button class={minor ? "" : "main"} aria-disabled={action.busy}>
        {submit}
      </button>
    </form>
  );
}

interface LabelProps {
  label: string;
  hint?: string;
}

type Control = (attributes: { id: string; "aria-describedby"?: string }) => ComponentChildren;

/** A label and hint around any control. */
export function Labelled({ label, hint, children }: LabelProps & { children: Control }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {hint && <small id={`${id}-hint`}>{hint}</small>}
      {children({ id, "aria-describedby": hint && `${id}-hint` })}
    </div>
  );
}

export function Field({
  label,
  hint,
  ...input
}: LabelProps & InputHTMLAttributes<HTMLInputElement>) {
  return (
    <Labelled label={label} hint={hint}>
      {(attributes) => <input {...attributes} {...(input as object)} />}
    </Labelled>
  );
}

interface ButtonProps {
  onClick(): Promise<unknown>;
  class?: string;
  children: ComponentChildren;
}

/** A button that runs one request, and says why if it fails. */
export function ActionButton({ onClick, children, ...rest }: ButtonProps) {
  const action = useAction();
  return (
    <>
      <button
        type="button"
        {...rest}
        aria-disabled={action.busy}
        onClick={() => action.run(onClick)}
      >
        {children}
      </button>
      <Problem>{action.error}</Problem>
    </>
  );
}
