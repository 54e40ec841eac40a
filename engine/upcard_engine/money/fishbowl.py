"""What became of each name that was drawn from the fishbowl."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from upcard_engine.money.payouts import Prize

Fate = Literal["paid", "won_prize", "gone", "not_ranked", "no_share", "set_aside", "after_closing"]


@dataclass(frozen=True)
class Draw:
    names: tuple[str, ...]
    set_aside: bool = False
    after_closing: bool = False


def fates(
    draws: Sequence[Draw], prizes: Sequence[Prize], ranked: Collection[str], gone: Collection[str]
) -> list[dict[str, Fate]]:
    """For each of the draws, oldest first, why `prizes` does or does not pay each name.

    A closing goes on paying a draw that is set aside afterwards, until the event is closed again.
    """
    lucky = {prize.entrant for prize in prizes if prize.kind == "fishbowl"}
    winners = {prize.entrant for prize in prizes} - lucky
    in_time = [(at, draw) for at, draw in enumerate(draws) if not draw.after_closing]
    paid_by = {name: at for at, draw in in_time for name in draw.names if name in lucky}
    # Setting aside takes every draw that stands, so those after a paid one stood at the closing.
    first_paid = min(paid_by.values(), default=len(draws))

    def fate(at: int, name: str) -> Fate:
        if draws[at].after_closing:
            return "after_closing"
        if paid_by.get(name) == at:
            return "paid"
        if draws[at].set_aside and at < first_paid:
            return "set_aside"
        if name in winners:
            return "won_prize"
        if name not in ranked:
            return "not_ranked"
        return "gone" if name in gone else "no_share"

    return [{name: fate(at, name) for name in draw.names} for at, draw in enumerate(draws)]
