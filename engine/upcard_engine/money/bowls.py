"""Everything that is decided by drawing a name, and how far each draw has got."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from upcard_engine.rules.extras import GiftFor

BowlKind = Literal["fishbowl", "extra", GiftFor]


@dataclass(frozen=True)
class Bowl:
    """What a name is drawn for.

    That is the fishbowl's cash, an `extra` such as a 50/50, a door prize (`draw`), or a tie for
    a prize that is not cash.
    """

    kind: BowlKind = "fishbowl"
    name: str = ""
    """Of the extra or the door prize."""


FISHBOWL = Bowl()
Claims = Mapping[Bowl, Sequence[str]]
"""The names drawn from each bowl so far, the best claim first."""


@dataclass(frozen=True)
class Drawing:
    bowl: Bowl
    drawn: tuple[str, ...]
    left: tuple[str, ...]
    """The names that can still be drawn."""
    to_draw: int


def drawing(bowl: Bowl, eligible: Sequence[str], shares: int, claims: Claims) -> Drawing:
    """A name that is no longer eligible loses its share, and only that share is drawn again."""
    drawn = tuple(name for name in claims.get(bowl, ()) if name in eligible)[:shares]
    left = tuple(name for name in eligible if name not in drawn)
    return Drawing(bowl, drawn, left, min(shares - len(drawn), len(left)))
