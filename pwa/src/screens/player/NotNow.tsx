/** A game that is not the one to play now: a later one, or any once the event is closed. */
import { gameName } from "../../event/rounds";
import type { Offers } from "../../event/table";
import type { EventView, TableGame } from "../../event/view";
import { hasPlay } from "../../scoring/tally";
import { nameOf, sideName } from "../../scoring/words";
import { isOverTitle } from "./GameOver";

interface Props {
  view: EventView;
  game: TableGame;
  /** The game that comes first. */
  due?: TableGame;
  offered: Offers;
  anyway(): void;
}

export function NotNow({ view, game, due, offered, anyway }: Props) {
  const { card } = offered;
  return (
    <>
      <section class="notice stack" data-testid="not-now">
        <h2>{due ? "This game comes later" : isOverTitle(view)}</h2>
        <p>
          {due
            ? `Your game now is ${gameName(due).toLowerCase()}.`
            : "This game had no score at closing. A late one counts only if the organizer closes again."}
        </p>
        <a class="button main" href={`/e/${view.id}${due ? `/score/${due.key}` : ""}`}>
          {due ? `Back to ${gameName(due).toLowerCase()}` : "See how I finished"}
        </a>
      </section>
      <section class="card center">
        <h2>
          {gameName(game)}
          {game.table && `, table ${game.table}`}
        </h2>
        <p>{game.sides.map((side) => sideName(view.names, side)).join(" against ")}</p>
        {hasPlay(card) && <p class="quiet">{nameOf(view.names, card.author)} has begun a card.</p>}
      </section>
      <button class="plain" onClick={anyway}>
        {due ? "We are playing this game now" : "Hand in a late score"}
      </button>
    </>
  );
}
