/** Before a phone changes its name: what to do with the cards that it kept under the old one. */
import type { Card } from "../../api/types";
import { Empty } from "../../components/Feedback";
import { ActionButton } from "../../components/Form";
import { blankCard } from "../../event/evening";
import { gameName } from "../../event/rounds";
import type { EventView } from "../../event/view";
import { gameOf, keyOfCard } from "../../scoring/game";
import { nameOf, plural } from "../../scoring/words";
import type { InEvent } from "../../sync/session";

/**
 * A card is never deleted, so discarding is one more revision with nothing on it. It `replaces`
 * nothing, which lets a card that it had taken over from the real person stand again.
 */
function emptied(view: EventView, card: Card): Card {
  const { format, id, author, rules, round, number, seats, teams, guests } = card;
  const dealer = blankCard(view, view.game(keyOfCard(card))).first_dealer;
  const first_dealer = seats.find((player) => player === dealer);
  const game = { round, number, seats, teams, guests, first_dealer };
  return { format, id, revision: card.revision + 1, author, rules, ...game, hands: [] };
}

function contents(view: EventView, card: Card): string {
  if (view.tally(card).finished) return "a final score";
  if (card.hands?.length) return plural(card.hands.length, "hand");
  return card.disputes ? "a dispute" : "a score so far";
}

export function WrongName({
  session,
  view,
  cards,
  done,
}: InEvent & { cards: Card[]; done(): unknown }) {
  const name = nameOf(view.names, view.person);
  async function discard() {
    await Promise.all(cards.map((card) => session.save(emptied(view, card))));
    await session.sync();
    await done();
  }
  return (
    <Empty title={`This phone kept score as ${name}`}>
      {cards.map((card) => (
        <b key={card.id}>
          {gameName(view.unplanned(gameOf(card)))}: {contents(view, card)}
        </b>
      ))}
      <p>
        If that was a mistake, discard the hands, or {name} gets their score and their fines. If
        they were really played at that table, keep them.
      </p>
      <ActionButton onClick={discard}>Discard the hands</ActionButton>
      <button onClick={done}>Keep the hands</button>
      <a class="button plain" href={`/e/${view.id}`}>
        Back to my seat
      </a>
    </Empty>
  );
}
