"""What each entrant's buy-in is. The accounts, the pot and the door all ask `due_cents`."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from upcard_engine.event.derived import derived
from upcard_engine.event.money.closings import latest_closing
from upcard_engine.event.money.facts import Tick
from upcard_engine.event.money.ledger import ledger_of
from upcard_engine.event.setup import Setup
from upcard_engine.rules.money import Money


@dataclass(frozen=True)
class Prices:
    door: int = 0
    """The usual buy-in."""
    advance: int = 0
    """0 where there is one price."""

    @staticmethod
    def under(money: Money) -> "Prices":
        return Prices(money.buy_in_cents, money.advance_cents) if money.enabled else Prices()


@derived
def prices_of(setup: Setup) -> Prices:
    """While a closing stands, its envelopes were filled at its own prices."""
    closing = latest_closing(setup)
    if closing and closing.buy_in_cents:
        return Prices(closing.buy_in_cents, closing.advance_cents)
    return Prices.under(setup.rules.money)


@derived
def in_advance(setup: Setup) -> frozenset[str]:
    """Who gets an advance price: those who signed up ahead, unless the organizer says otherwise."""
    said = {e.id: bool(e.signed_up_on) for e in setup.entrants.values()}
    said |= {setup.kept(e.entrant_id): e.advance for e in setup.all(Tick) if e.advance is not None}
    return frozenset(entrant for entrant, advance in said.items() if advance)


def due_cents(setup: Setup, entrant_id: str, prices: Prices | None = None) -> int:
    """The entrant's whole buy-in, paid yet or not, at the event's prices unless others are given.

    In a partners tournament a solo player's is half of a team's, with an odd cent rounded down.
    A team that has paid two such halves has paid in full, whichever price each half was at.
    """
    prices, entrant_id = prices or prices_of(setup), setup.kept(entrant_id)
    wholes = {prices.door, prices.advance or prices.door}
    whole = min(wholes) if entrant_id in in_advance(setup) else prices.door
    takes_solos = setup.format.pairs and not setup.format.weekly
    halves = {cents // 2 for cents in wholes if takes_solos}
    two_halves = {one + other for one in halves for other in halves}
    entrant, paid = setup.entrants.get(entrant_id), ledger_of(setup).paid.get(entrant_id)
    if entrant is None:
        # All that is known of someone who is off the list is what they paid.
        return paid if paid and paid in wholes | halves | two_halves else whole
    if takes_solos and len(entrant.members) == 1:
        return whole // 2
    return paid if paid and paid in two_halves and _payments(setup)[entrant_id] > 1 else whole


def unusual_dues(setup: Setup, prices: Prices | None = None) -> Mapping[str, int]:
    """Each buy-in that is not the door price, of those on the list or in the ledger."""
    prices = prices or prices_of(setup)
    dues = {e: due_cents(setup, e, prices) for e in (*setup.entrants, *ledger_of(setup).paid)}
    return {entrant: cents for entrant, cents in dues.items() if cents != prices.door}


@derived
def _payments(setup: Setup) -> Counter[str]:
    return Counter(line.party for line in ledger_of(setup).standing if line.kind == "payment")
