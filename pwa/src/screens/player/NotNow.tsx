/** A game that is not the one to play now: a later one, or any once the event is closed. */
import type { Offers } from "../../event/table";
import type { Night, Seat } from "../../event/view";
import { hasPlay } from "../../scoring/tally";
import { gameName, nameOf, sideName } from "../../scoring/words";
import { isOverTitle } from "./GameOver";

interface Props {
  night: Night;
  seat: Seat;
  /** The game that comes first. */
  due?: Seat;
  offered: Offers;
  anyway(): void;
}

export function NotNow({ night, seat, due, offered, anyway }: Props) {
  const { card } = offered;
  return (
    <>
      <section class="notice stack" data-testid="not-now">
        <h2>{due ? "This game comes later" : isOverTitle(night)}</h2>
        <p>
          {due
            ? `Your game now is ${gameName(due).toLowerCase()}.`
            : "This game had no score at closing. A late one counts only if the organizer closes again."}
        </p>
        <a class="button main" href={`/e/${night.id}${due ? `/score/${due.key}` : ""}`}>
          {due ? `Back to ${gameName(due).toLowerCase()}` : "See how I finished"}
        </a>
      </section>
      <section class="card center">
        <h2>
          {gameName(seat)}
          {seat.table && `, table ${seat.table}`}
        </h2>
        <p>{seat.sides.map((side) => sideName(night.names, side)).join(" against ")}</p>
        {hasPlay(card) && <p class="quiet">{nameOf(night.names, card.author)} has begun a card.</p>}
      </section>
      <button class="plain" onClick={anyway}>
        {due ? "We are playing this game now" : "Hand in a late score"}
      </button>
    </>
  );
}
