"""What goes out: each winner's envelope, and the host's."""

from collections.abc import Mapping
from dataclasses import dataclass

from upcard_api.store.closing import Outcome, latest_closing
from upcard_api.store.ledger import HOST, ledger_of
from upcard_api.store.setup import Setup


@dataclass(frozen=True)
class Envelope:
    to: str
    """An entrant, or `HOST`."""
    cents: int
    paid_cents: int
    """Handed over so far, under this closing or an earlier one."""


def due(outcome: Outcome) -> Mapping[str, int]:
    return {**outcome.winnings, HOST: outcome.raised_cents}


def envelopes(setup: Setup, outcome: Outcome | None = None) -> list[Envelope]:
    """Under `outcome`, or else the latest closing. One paid earlier and due nothing is listed."""
    outcome = outcome or latest_closing(setup)
    if outcome is None:
        return []
    owed, paid = due(outcome), ledger_of(setup).handed_out
    return [
        Envelope(to, owed.get(to, 0), paid.get(to, 0))
        for to in sorted({**owed, **paid}, key=lambda to: to == HOST)
        if owed.get(to) or to in paid
    ]
