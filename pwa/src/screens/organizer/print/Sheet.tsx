import type { ComponentChildren } from "preact";
import { FittedText } from "../../../components/Fitted";
import { wallClock } from "../../../event/dates";
import type { EventView } from "../../../event/view";

/** One side of paper, of a size that both Letter and A4 can hold. A `flowing` one runs on. */
export function Sheet({ kind = "", children }: { kind?: string; children: ComponentChildren }) {
  return (
    <div class="print-paper">
      <section class={`print-sheet ${kind}`}>{children}</section>
    </div>
  );
}

export function eventLine({ snapshot: { event }, weekly }: EventView): string {
  return [event.name, !weekly && wallClock(event.starts.slice(0, 10))].filter(Boolean).join(" · ");
}

interface HeadingProps {
  view: EventView;
  title: string;
  note?: string;
  page?: [at: number, of: number];
}

export function Heading({ view, title, note, page }: HeadingProps) {
  const count = page && page[1] > 1 && `Page ${page[0] + 1} of ${page[1]}`;
  return (
    <div class="print-heading">
      <p class="print-event">
        <FittedText text={eventLine(view)} room={47} tall={1.6} />
      </p>
      <h3>{title}</h3>
      <p class="print-note">{[note, count].filter(Boolean).join(" · ")}</p>
      <Suits />
    </div>
  );
}

/** The variation selectors keep a phone from drawing them as emoji. */
export function Suits() {
  return (
    <p class="print-suits" aria-hidden="true">
      {"♠\ufe0e"}
      <i>{"♥\ufe0e"}</i>
      {"♣\ufe0e"}
      <i>{"♦\ufe0e"}</i>
    </p>
  );
}
