"""Prizes that are not cash, and money that comes in apart from the buy-ins and the cup."""

from dataclasses import dataclass
from typing import Literal

from upcard_engine.names import name_key
from upcard_engine.rules.refusals import BadSetting, check_text

LONGEST_TITLE = 40
MAX_GIFTS = 40
MAX_EXTRAS = 8

GiftFor = Literal["draw", "first", "second", "third", "last_place", "most_loners", "high_game"]
ExtraFor = Literal["host", "draw", "prizes", "most_loners", "high_game"]


@dataclass(frozen=True)
class Gift:
    """A prize that is not cash, such as a ham. One that goes to a `draw` is a door prize."""

    name: str = ""
    goes_to: GiftFor = "draw"

    def __post_init__(self) -> None:
        _check_name("money.gifts", self.name)


@dataclass(frozen=True)
class Extra:
    """Takings that the organizer counts, such as a 50/50 or a loner pot."""

    name: str = ""
    goes_to: ExtraFor = "host"
    host_percent: int = 0
    """The host's part, which comes off first."""

    def __post_init__(self) -> None:
        _check_name("money.extras", self.name)
        if not 0 <= self.host_percent <= 100:
            raise BadSetting(
                "money.extras",
                f"must give the host from 0 to 100 percent of “{self.name}”, "
                f"not {self.host_percent}.",
            )


def check_lists(gifts: tuple[Gift, ...], extras: tuple[Extra, ...]) -> None:
    for key, items, most in (("gifts", gifts, MAX_GIFTS), ("extras", extras, MAX_EXTRAS)):
        if len(items) > most:
            raise BadSetting(f"money.{key}", f"can list at most {most}, not {len(items)}.")
    names = [name_key(each.name) for each in extras]
    # What was counted is kept under the name.
    if twice := next((e.name for e in extras if names.count(name_key(e.name)) > 1), None):
        raise BadSetting("money.extras", f"names “{twice}” twice.")


def _check_name(key: str, name: str) -> None:
    if not name.strip():
        raise BadSetting(key, "needs a name for each one.")
    if len(name) > LONGEST_TITLE:
        reason = f"has a name of {len(name)} characters, and the most is {LONGEST_TITLE}."
        raise BadSetting(key, reason)
    check_text(key, name, LONGEST_TITLE)
