"""Going under: a poor hand trades three of its cards for the three that lie under the upcard."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from upcard_engine.referee.bidding import SEATS
from upcard_engine.referee.cards import HAND_SIZE, named
from upcard_engine.referee.deal import Deal, SeatFault
from upcard_engine.rules.settings import GoingUnder, Rules

TRADED = 3
_LOW = "789T"
"""Sevens and eights are only in the larger decks of recorded games."""


@dataclass(frozen=True)
class PoorHand:
    """A hand is poor enough with `count` cards whose ranks are all in one of `ranks`."""

    ranks: tuple[str, ...] = ()
    count: int = TRADED


POOR_HANDS: Mapping[GoingUnder, PoorHand] = {
    "no": PoorHand(),
    "three_low": PoorHand((_LOW,)),
    "three_alike": PoorHand(tuple(_LOW)),
    "five_low": PoorHand((_LOW,), HAND_SIZE),
}


def poor_cards(rules: Rules, hand: Sequence[str]) -> tuple[str, ...]:
    """The cards that let this hand go under. None, if it may not."""
    poor = POOR_HANDS[rules.going_under]
    groups = (tuple(card for card in hand if card[0] in ranks) for ranks in poor.ranks)
    return next((cards for cards in groups if len(cards) >= poor.count), ())


def trade_faults(rules: Rules, deal: Deal) -> Iterator[SeatFault]:
    """A card that the record does not show gets the benefit of the doubt."""
    seat = deal.went_under
    if seat is None:
        return
    if rules.going_under == "no":
        yield SeatFault(seat, "no_going_under", "Went under, which is barred.")
    elif why := next(_objections(POOR_HANDS[rules.going_under], deal, seat), None):
        yield SeatFault(seat, "bad_going_under", f"Went under, but {why}.")


def _objections(poor: PoorHand, deal: Deal, seat: int) -> Iterator[str]:
    for cards in (deal.buried, deal.taken):
        if len(cards) > TRADED or len(set(cards)) < len(cards):
            yield "did not trade three different cards"
    own = deal.hands[seat] if deal.hands else ()
    known = {*own, *deal.buried}
    elsewhere = {deal.upcard}.union(*(hand for at, hand in enumerate(deal.hands) if at != seat))
    for card in deal.buried:
        if card in elsewhere or (card not in own and len(known) > HAND_SIZE):
            yield f"did not hold {named(card)}"
    for card in deal.taken:
        if card in elsewhere or card in known:
            yield f"{named(card)} was not face down in the kitty"
    possible = [
        ranks
        for ranks in poor.ranks
        if sum(card[0] not in ranks for card in known) <= HAND_SIZE - poor.count
    ]
    if not any(all(card[0] in ranks for card in deal.buried) for ranks in possible):
        yield "these rules do not allow it with those cards"


def after_the_trade(deal: Deal) -> Deal:
    """The same deal, with the hands as they were when the bidding began."""
    if deal.went_under is None:
        return deal
    hands = list(deal.hands or [()] * SEATS)
    dealt = hands[deal.went_under]
    # Where the record does not show all three that went, any of the low cards may have.
    gone = deal.buried if len(deal.buried) == TRADED else [e for e in dealt if e[0] in _LOW]
    hands[deal.went_under] = (*(card for card in dealt if card not in gone), *deal.taken)
    return replace(deal, hands=tuple(hands))
