"""A club's money policy. Every amount is in whole cents."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from upcard_engine.rules.extras import Extra, Gift, check_lists
from upcard_engine.rules.refusals import BadSetting, check_within
from upcard_engine.wording import dollars, ordinal

MAX_CENTS = 10_000_000
"""The largest amount that any one setting, or the cup, can hold."""


@dataclass(frozen=True)
class Money:
    enabled: bool = True
    buy_in_cents: int = 500
    """From each entrant: a player at a night, a team where pairs play. It is the door price."""
    host_cut: Literal["percent", "flat", "per_head"] = "percent"
    host_percent: int = 50
    host_cents: int = 0
    last_place_cents: int = 500
    most_loners_cents: int = 0
    places_percent: tuple[int, ...] = (50, 30, 20)
    places_cents: tuple[int, ...] = ()
    """Fixed prizes. Where given, they replace the percentages."""
    round_places_cents: int = 100
    round_shares_cents: int = 25
    cup: Literal["joins_prizes", "fishbowl", "host"] = "joins_prizes"
    fishbowl_names: int = 2
    advance_cents: int = 0
    """The lower buy-in of those who sign up ahead. 0 for one price."""
    high_game_cents: int = 0
    """For the most points in one game."""
    win_two: Literal["yes", "not_both", "no"] = "yes"
    """`not_both` keeps high game and most loners apart. `no` is one prize each."""
    gifts: tuple[Gift, ...] = ()
    """These are given whether or not the event is played for money."""
    extras: tuple[Extra, ...] = ()

    def __post_init__(self) -> None:
        for name in ("buy_in", "advance", "host", "last_place", "most_loners", "high_game"):
            check_within(f"money.{name}_cents", getattr(self, f"{name}_cents"), 0, MAX_CENTS)
        check_lists(self.gifts, self.extras)
        check_within("money.host_percent", self.host_percent, 0, 100)
        check_within("money.round_places_cents", self.round_places_cents, 1, 10_000)
        check_within("money.round_shares_cents", self.round_shares_cents, 1, 10_000)
        check_within("money.fishbowl_names", self.fishbowl_names, 0, 20)
        _check_places("places_percent", self.places_percent, 100)
        _check_places("places_cents", self.places_cents, MAX_CENTS)
        if self.places_cents and not any(self.places_cents):
            raise BadSetting("money.places_cents", "gives first place nothing.")
        if not self.places_cents and sum(self.places_percent) != 100:
            raise BadSetting(
                "money.places_percent", f"must add up to 100, not {sum(self.places_percent)}."
            )
        if not self.enabled:
            return
        if self.advance_cents and self.advance_cents >= self.buy_in_cents:
            raise BadSetting(
                "money.advance_cents",
                f"must be less than the buy-in of {dollars(self.buy_in_cents)}, "
                "or 0 for one price.",
            )
        lowest = self.advance_cents or self.buy_in_cents
        if self.host_cut == "per_head" and self.host_cents > lowest:
            raise BadSetting(
                "money.host_cents",
                f"takes {dollars(self.host_cents)} a head from a buy-in of only {dollars(lowest)}.",
            )
        if self.cup == "fishbowl" and not self.fishbowl_names:
            raise BadSetting(
                "money.fishbowl_names", "must be at least 1 when the cup goes to the fishbowl."
            )


def _check_places(name: str, places: tuple[int, ...], most: int) -> None:
    for each in places:
        check_within(f"money.{name}", each, 0, most)
    for place, (better, worse) in enumerate(pairwise(places), 1):
        if worse > better:
            raise BadSetting(
                f"money.{name}",
                f"gives {ordinal(place + 1)} place more than {ordinal(place)} place.",
            )
