"""One deal as it was recorded, card by card. Seats are 0 to 3, clockwise."""

from dataclasses import dataclass

from upcard_engine.faults import Fault
from upcard_engine.referee.bidding import ORDER, PASS, SEATS
from upcard_engine.referee.cards import SUITS, check_cards, deck


@dataclass(frozen=True)
class Variant:
    """Ways to play that recorded games use and that no score pad needs to know."""

    lowest: str = "9"
    """The lowest rank in the deck."""
    canadian: bool = False
    """The dealer's partner must go alone to order the upcard, whatever the rule set says."""


@dataclass(frozen=True)
class Deal:
    dealer: int
    upcard: str
    calls: tuple[str, ...]
    """From the dealer's left: `pass`, `order` or a suit's letter."""
    tricks: tuple[tuple[str, ...], ...] = ()
    """Each in the order played. They may stop once the result is certain."""
    alone: bool = False
    defender: int | None = None
    """Who defended alone."""
    hands: tuple[tuple[str, ...], ...] = ()
    """By seat, as much of each hand as dealt as is known. The plays reveal the rest."""
    discard: str | None = None
    leader: int | None = None
    """Who led first, where the record says."""
    went_under: int | None = None
    """Who traded three cards with the kitty before the bidding."""
    buried: tuple[str, ...] = ()
    """The three that they gave, where known."""
    taken: tuple[str, ...] = ()
    """The three that they got, where known."""

    def check_form(self, variant: Variant) -> None:
        """Raises `Fault` unless every seat, call and card is one that exists."""
        for role in ("dealer", "defender", "leader"):
            if getattr(self, role) not in (None, *range(SEATS)):
                raise Fault("bad_seat", f"The {role} must be a seat from 0 to 3.")
        if self.went_under not in (None, *range(SEATS)):
            raise Fault("bad_seat", "Whoever went under must be a seat from 0 to 3.")
        if self.went_under is None and (self.buried or self.taken):
            raise Fault("bad_seat", "Cards were traded with the kitty. Say who went under.")
        if len(self.hands) not in (0, SEATS):
            raise Fault("bad_seat", "Give a hand for each of the four seats, empty if unknown.")
        for call in self.calls:
            if call not in (PASS, ORDER, *SUITS):
                raise Fault("bad_call", f"{call!r} is not a call: use pass, order, c, d, h or s.")
        groups = (*self.hands, *self.tricks, self.buried, self.taken)
        cards = [card for group in groups for card in group]
        check_cards([self.upcard, self.discard or self.upcard, *cards], deck(variant.lowest))


@dataclass(frozen=True)
class SeatFault:
    seat: int
    code: str
    message: str
