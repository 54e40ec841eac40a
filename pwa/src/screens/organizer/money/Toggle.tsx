import type { ComponentChildren } from "preact";
import { useAction } from "../../../browser/requests";
import { Problem } from "../../../components/Feedback";

interface Props {
  on: boolean;
  set(on: boolean): Promise<unknown>;
  /** For a screen reader, where the words shown do not say whose box it is. */
  label?: string;
  children: ComponentChildren;
}

/** A check box that shows only what the server has recorded. */
export function Toggle({ on, set, label, children }: Props) {
  const action = useAction();
  return (
    <>
      <button
        type="button"
        class="plain toggle"
        aria-label={label}
        aria-pressed={on}
        aria-disabled={action.busy}
        onClick={(event) => event.detail < 2 && action.run(() => set(!on))}
      >
        {children}
      </button>
      <Problem>{action.error}</Problem>
    </>
  );
}
