import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { entrantOf } from "../../scoring/game";
import { nameOf } from "../../scoring/words";
import { lookOf, type Sheet } from "./sheet";

/** Takes the focus, since the button that had it has just gone. */
export function Question({ children }: { children: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    // With large text, the answer just tapped can be a whole screen below the question.
    if (heading.current!.getBoundingClientRect().top < 0) heading.current!.scrollIntoView();
  }, [children]);
  return (
    <h2 class="question" ref={heading} tabIndex={-1}>
      {children}
    </h2>
  );
}

interface SeatsProps {
  sheet: Sheet;
  onPick(player: string): void;
  dealer?: string;
  /** Those who cannot be the answer. */
  without?: (string | undefined)[];
}

/** The table from above, with the viewer nearest. */
export function Seats({ sheet, onPick, dealer, without = [] }: SeatsProps) {
  const { card, me, names } = sheet;
  const from = Math.max(0, card.seats.indexOf(me ?? ""));
  const clockwise = [...card.seats.slice(from), ...card.seats.slice(0, from)];
  const places =
    clockwise.length === 3 ? ["near", "left", "right"] : ["near", "left", "far", "right"];
  const letters = (player: string) =>
    Math.min(
      16,
      Math.max(
        ...nameOf(names, player)
          .split(/[ -]/)
          .map(({ length }) => length),
      ),
    );
  return (
    <div class={`seats of-${clockwise.length}`}>
      {clockwise.map((player, at) => (
        <button
          key={player}
          class={`${places[at]} ${lookOf(sheet, entrantOf(card, player))}`}
          disabled={without.includes(player)}
          onClick={() => onPick(player)}
        >
          <span style={{ "--letters": letters(player) }}>{nameOf(names, player)}</span>{" "}
          <small>
            {[player === me && "you", player === dealer && "dealing"].filter(Boolean).join(" · ")}
          </small>
        </button>
      ))}
    </div>
  );
}

export function Choices({ children }: { children: ComponentChildren }) {
  return <div class="choices">{children}</div>;
}
