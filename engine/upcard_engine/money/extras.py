"""Extra takings, such as a 50/50 or a loner pot, divided as the rules say."""

from collections.abc import Mapping
from dataclasses import dataclass

from upcard_engine.rules.extras import Extra, ExtraFor
from upcard_engine.rules.money import Money

_TO: Mapping[ExtraFor, str] = {
    "host": "the host",
    "draw": "a name drawn from everyone still here, winner or not",
    "prizes": "the prize fund",
    "most_loners": "whoever wins most loners",
    "high_game": "whoever wins high game",
}


@dataclass(frozen=True)
class Taking:
    name: str
    """The club's own words. They are never put into a `why`."""
    cents: int
    """As counted."""
    host_cents: int
    goes_to: ExtraFor
    """Where the rest goes."""
    why: str

    @property
    def rest_cents(self) -> int:
        return self.cents - self.host_cents


def destination(extra: Extra) -> str:
    if extra.goes_to == "host" or extra.host_percent == 100:
        return "It all goes to the host."
    if extra.host_percent:
        return f"{extra.host_percent}% goes to the host, and the rest to {_TO[extra.goes_to]}."
    return f"It all goes to {_TO[extra.goes_to]}."


def divided(money: Money, counted: Mapping[str, int]) -> tuple[Taking, ...]:
    """Each extra of the rules, counted yet or not. The host's part rounds down.

    Cash that was counted under a name which the rules no longer have is still in the box, and
    goes to the host.
    """
    named = {extra.name: extra for extra in money.extras if money.enabled}
    found = []
    for name, extra in named.items():
        cents = counted.get(name, 0)
        percent = 100 if extra.goes_to == "host" else extra.host_percent
        goes_to = "host" if percent == 100 else extra.goes_to
        found.append(Taking(name, cents, cents * percent // 100, goes_to, destination(extra)))
    why = "It is no longer in the rules, so it all goes to the host."
    dropped = ((name, cents) for name, cents in counted.items() if cents and name not in named)
    return (*found, *(Taking(name, cents, cents, "host", why) for name, cents in dropped))
