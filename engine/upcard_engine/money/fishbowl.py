"""What became of each name that was drawn, from the fishbowl or for another prize."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from upcard_engine.money.bowls import FISHBOWL, Bowl
from upcard_engine.money.gifts import WonGift
from upcard_engine.money.payouts import Prize

Fate = Literal["paid", "won_prize", "gone", "not_ranked", "no_share", "set_aside", "after_closing"]


@dataclass(frozen=True)
class Draw:
    names: tuple[str, ...]
    set_aside: bool = False
    after_closing: bool = False
    bowl: Bowl = FISHBOWL


def holders(bowl: Bowl, prizes: Sequence[Prize], gifts: Sequence[WonGift]) -> set[str]:
    """Who has what that bowl is drawn for."""
    if bowl.kind in ("fishbowl", "extra"):
        return {e.entrant for e in prizes if (e.kind, e.name) == (bowl.kind, bowl.name)}
    return {e.entrant for e in gifts if e.kind == bowl.kind and bowl.name in ("", e.name)}


def fates(
    draws: Sequence[Draw],
    prizes: Sequence[Prize],
    ranked: Collection[str],
    gone: Collection[str],
    gifts: Sequence[WonGift] = (),
) -> list[dict[str, Fate]]:
    """For each of the draws, oldest first, why `prizes` does or does not pay each name.

    A closing goes on paying a draw that is set aside afterwards, until the event is closed again.
    """
    lucky = {draw.bowl: holders(draw.bowl, prizes, gifts) for draw in draws}
    winners = {prize.entrant for prize in prizes} | {gift.entrant for gift in gifts}
    in_time = [(at, draw) for at, draw in enumerate(draws) if not draw.after_closing]
    paid_by = {
        bowl: {name: at for at, e in in_time if e.bowl == bowl for name in e.names if name in has}
        for bowl, has in lucky.items()
    }

    def fate(at: int, name: str) -> Fate:
        bowl = draws[at].bowl
        # Setting aside takes all of a bowl's draws that stand, so those after a paid one stood
        # at the closing.
        first_paid = min(paid_by[bowl].values(), default=len(draws))
        if draws[at].after_closing:
            return "after_closing"
        if paid_by[bowl].get(name) == at:
            return "paid"
        if draws[at].set_aside and at < first_paid:
            return "set_aside"
        if name in gone and bowl.kind in ("draw", "extra"):
            return "gone"
        if bowl.kind in ("fishbowl", "draw") and name in winners - lucky[bowl]:
            return "won_prize"
        if name not in ranked:
            return "not_ranked"
        return "gone" if name in gone else "no_share"

    return [{name: fate(at, name) for name in draw.names} for at, draw in enumerate(draws)]
