"""Whose buy-ins are in the pot, and which fines on the cards are not in the cup."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from upcard_engine.money.cup import Cup
from upcard_engine.results.review import Review

RefundCause = Literal["overpaid", "excused", "off_list", "never_played", "not_in_yet"]
Absence = Literal["void", "held"]


@dataclass(frozen=True)
class FinesLeftOut:
    game: str
    cents: int
    why: Absence


@dataclass(frozen=True)
class CupAsClosed(Cup):
    """The cup of an event that was closed while a ruling still took a game's fines out of it."""

    without_cents: int = 0

    @property
    def computed_cents(self) -> int:
        return max(0, super().computed_cents - self.without_cents)


def payers(
    review: Review, statuses: Mapping[str, str], excused: Collection[str], given: Collection[str]
) -> tuple[str, ...]:
    """Whose buy-in is in the pot, paid yet or not. One who left without playing owes none.

    `given` are those who paid and asked for nothing back, whether or not they played.
    """
    played = {
        entrant
        for entry in review.entries.values()
        if entry.verdict.points is not None or entry.verdict.status == "conflict"
        for entrant in entry.verdict.game.entrants
    }
    owing = (
        entrant
        for entrant, status in statuses.items()
        if status == "playing" or (status == "left" and entrant in played)
    )
    return tuple(each for each in dict.fromkeys([*owing, *sorted(given)]) if each not in excused)


def refund_cause(status: str | None, in_pot: bool, excused: bool) -> RefundCause:
    """`status` is None for one who is no longer on the list."""
    if in_pot:
        return "overpaid"
    if status is None:
        return "off_list"
    if excused:
        return "excused"
    return "never_played" if status == "left" else "not_in_yet"


def fines_left_out(review: Review, cup: Cup) -> Iterator[FinesLeftOut]:
    for key, entry in review.entries.items():
        verdict = entry.verdict
        over = verdict.status != "playing" and key not in cup.fines
        if over and verdict.account and (cents := sum(verdict.account.tally.fines.values())):
            yield FinesLeftOut(key, cents, "held" if key in review.held else "void")


def fines_of_counted_cards(review: Review) -> int:
    """The cup as events in format 0001 were closed on it: only cards whose score counts."""
    return sum(sum(each.card.tally.fines.values()) for each in review.played if each.card)
