"""What goes out: each winner's envelope, and the host's."""

from collections.abc import Mapping
from dataclasses import dataclass

from upcard_engine.event.money.closings import Settlement, latest_closing
from upcard_engine.event.money.ledger import HOST, ledger_of
from upcard_engine.event.setup import Setup


@dataclass(frozen=True)
class Envelope:
    to: str
    """An entrant, or `HOST`."""
    cents: int
    paid_cents: int
    """Handed over so far, under this closing or an earlier one."""


def due(settlement: Settlement) -> Mapping[str, int]:
    return {**settlement.winnings, HOST: settlement.raised_cents}


def envelopes(setup: Setup, settlement: Settlement | None = None) -> list[Envelope]:
    """By default under the latest closing. One paid earlier and due nothing is listed."""
    settlement = settlement or latest_closing(setup)
    if settlement is None:
        return []
    owed, paid = due(settlement), ledger_of(setup).handed_out
    return [
        Envelope(to, owed.get(to, 0), paid.get(to, 0))
        for to in sorted({**owed, **paid}, key=lambda to: to == HOST)
        if owed.get(to) or to in paid
    ]
