import { ChevronDown, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import "./settings.css";

interface Props {
  Icon: LucideIcon;
  label: string;
  /** What it holds now, under the label. */
  note?: string;
  children: ComponentChildren;
}

/** A row of a `club-rows` card that opens in place. */
export function Fold({ Icon, label, note, children }: Props) {
  return (
    <details>
      <summary class="club-row">
        <Icon />
        <span>
          {label} {note && <small>{note}</small>}
        </span>
        <ChevronDown />
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
