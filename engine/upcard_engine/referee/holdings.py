"""Who held which card in a deal, from the hands that are known and the cards as they fall."""

from upcard_engine.referee.bidding import SEATS
from upcard_engine.referee.cards import HAND_SIZE, following, named
from upcard_engine.referee.deal import Deal, SeatFault


class Holdings:
    def __init__(self, deal: Deal, *, picked_up: bool, from_kitty: int = 0) -> None:
        """`from_kitty` is how many unseen cards the dealer may have swapped in."""
        self.faults: list[SeatFault] = []
        self._deal = deal
        self._holder: dict[str, int] = {}
        self._gone: dict[str, str] = {}
        """Cards out of play, and where they went."""
        self._room = [HAND_SIZE] * SEATS
        self._room[deal.dealer] += picked_up + from_kitty
        for seat, hand in enumerate(deal.hands):
            self._dealt(seat, hand)
        if picked_up:
            self._holder[deal.upcard] = deal.dealer
        elif not from_kitty:
            self._gone[deal.upcard] = "was turned down"
        if not from_kitty:
            self._gone |= dict.fromkeys(deal.buried, "was put under the kitty")
        self._unknown_discards = picked_up + from_kitty
        if deal.discard:
            self._discarded(deal.discard)

    def _dealt(self, seat: int, hand: tuple[str, ...]) -> None:
        if len(hand) > HAND_SIZE:
            self.faults.append(SeatFault(seat, "misdeal", f"Was dealt {len(hand)} cards."))
        for card in hand:
            if card in self._holder or card == self._deal.upcard:
                message = f"Was dealt {named(card)}, which is in the deal twice."
                self.faults.append(SeatFault(seat, "dealt_twice", message))
            self._holder.setdefault(card, seat)

    def _discarded(self, card: str) -> None:
        dealer = self._deal.dealer
        why = self.take(dealer, card) if self._unknown_discards else "replaced no card picked up"
        if why:
            message = f"Discarded {named(card)}, which {why}."
            self.faults.append(SeatFault(dealer, "bad_discard", message))
        else:
            self._gone[card] = "was discarded"
            self._unknown_discards -= 1

    def of(self, seat: int) -> list[str]:
        """Every card that a seat is known to have had."""
        return [card for card, holder in self._holder.items() if holder == seat]

    def take(self, seat: int, card: str) -> str | None:
        """Put a card down to a seat, or say why the seat cannot have had it."""
        if card in self._gone:
            return self._gone[card]
        if self._holder.get(card, seat) != seat:
            return "another player held"
        if card not in self._holder and len(self.of(seat)) >= self._room[seat]:
            return "was not in the hand"
        self._holder[card] = seat
        return None

    def withheld(self, seat: int, plays: list[str], at: int, led: str, trump: str) -> str | None:
        """A card that follows, which a seat surely still had after making play `at` of `plays`."""
        if later := following(plays[at + 1 :], led, trump):
            return later[0]
        unplayed = [card for card in self.of(seat) if card not in plays and card not in self._gone]
        # Any of the dealer's unplayed cards may be a discard that nobody saw.
        doubt = self._unknown_discards if seat == self._deal.dealer else 0
        return next(iter(following(unplayed, led, trump)[doubt:]), None)
