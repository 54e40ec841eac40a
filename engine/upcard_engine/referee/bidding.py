"""Who bids when, what they may say, and who then leads. Seats are 0 to 3, clockwise."""

from collections.abc import Collection

from upcard_engine.referee.cards import SUITS
from upcard_engine.rules.settings import Rules

PASS = "pass"
ORDER = "order"
"""Calls the upcard's suit. Every other call is a suit's letter."""
SEATS = 4
LAST_TURN = 2 * SEATS - 1


def bidder(dealer: int, turn: int) -> int:
    """Turns count from 0, and the second round is turns 4 to 7."""
    return (dealer + 1 + turn) % SEATS


def callable_suits(upcard: str, turned_down: bool) -> tuple[str, ...]:
    return tuple(suit for suit in SUITS if (suit == upcard[1]) != turned_down)


def may_pass(rules: Rules, turn: int) -> bool:
    return turn < LAST_TURN or not rules.stick_dealer


def partner(seat: int) -> int:
    return (seat + 2) % SEATS


def play_order(leader: int, out: Collection[int] = ()) -> tuple[int, ...]:
    """Clockwise from the leader, without those who sit the hand out."""
    return tuple(seat for step in range(SEATS) if (seat := (leader + step) % SEATS) not in out)


def first_leader(rules: Rules, dealer: int, loner: int | None, out: Collection[int]) -> int:
    after = loner if loner is not None and rules.loner_lead == "left_of_loner" else dealer
    return play_order(after + 1, out)[0]
