"""What comes in: the buy-ins at the door, the fines in the cup and any extra takings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from upcard_engine.event.derived import derived
from upcard_engine.event.event import Results
from upcard_engine.event.money.closings import closings, latest_closing
from upcard_engine.event.money.facts import FishbowlDraw, Tick, TillNotes
from upcard_engine.event.money.ledger import ledger_of
from upcard_engine.event.money.prices import prices_of, unusual_dues
from upcard_engine.event.on_record import review_at
from upcard_engine.event.setup import Setup
from upcard_engine.money.cash import CashBox
from upcard_engine.money.cup import Cup, cup
from upcard_engine.money.takings import CupAsClosed, fines_of_counted_cards, payers


@dataclass(frozen=True)
class Till:
    counted_cup_cents: int | None
    recount: bool
    rounds: int | None
    kept_against: str
    upgraded_at_version: int | None
    excused: frozenset[str]
    given: frozenset[str]
    """Those whose payment stays in the pot whether or not they play."""
    gone: frozenset[str]
    draws: Sequence[FishbowlDraw]
    extras: Mapping[str, int] = field(default_factory=dict)
    """What was counted, by name."""


@derived
def till_of(setup: Setup) -> Till:
    notes, paid = setup.one(TillNotes()), ledger_of(setup).paid
    ticks = [(setup.kept(each.entrant_id), each) for each in setup.all(Tick)]
    said = {entrant: tick.gone for entrant, tick in ticks if tick.gone is not None}
    return Till(
        counted_cup_cents=notes.counted_cup_cents,
        recount=notes.recount,
        rounds=notes.rounds,
        kept_against=notes.kept_against,
        upgraded_at_version=notes.upgraded_at_version,
        excused=frozenset(entrant for entrant, tick in ticks if tick.buy_in == "excused"),
        given=frozenset(entrant for entrant, tick in ticks if tick.in_pot and entrant in paid),
        gone=frozenset(e.id for e in setup.entrants.values() if said.get(e.id, e.status == "left")),
        draws=setup.all(FishbowlDraw),
        extras={each["name"]: each["cents"] for each in notes.extras},
    )


@derived
def buy_ins(results: Results) -> tuple[str, ...]:
    """Whose buy-in is in the pot, paid yet or not."""
    till = till_of(results.setup)
    statuses = {each.id: each.status for each in results.setup.entrants.values()}
    return payers(results.review, statuses, till.excused, till.given)


def buy_in_cents(setup: Setup) -> int:
    """The usual one. `due_cents` has each entrant's own."""
    return prices_of(setup).door


def has_fines(setup: Setup) -> bool:
    return any(rules.fines.in_use for rules in setup.rules_by_id.values())


@derived
def cup_of(results: Results) -> Cup:
    till = till_of(results.setup)
    found = cup(results.review, till.counted_cup_cents)
    if till.upgraded_at_version is None:
        return found
    without = _fines_closed_without(results, till.upgraded_at_version)
    return CupAsClosed(found.fines, found.incomplete, found.counted_cents, without)


def _fines_closed_without(results: Results, upgraded: int) -> int:
    """An upgrade must not move the cup of an event that was closed before it."""
    closing = [each for each in closings(results.setup) if each.version <= upgraded][-1]
    then = review_at(results, upgraded)
    scored_since = results.earlier.get(upgraded, results.scores).version > closing.version
    was = fines_of_counted_cards(then) if scored_since or closing.cup_counted else closing.cup_cents
    return cup(then).computed_cents - was


@derived
def cash_box(results: Results) -> CashBox:
    setup, found = results.setup, cup_of(results)
    cents, closing = found.cents, latest_closing(setup)
    if closing and isinstance(found, CupAsClosed) and found.counted_cents is None:
        # A ruling between the closing and the upgrade took no coins out of the box.
        cents = max(cents, min(closing.cup_cents, cents + found.without_cents))
    dues, extras = unusual_dues(setup), sum(till_of(setup).extras.values())
    return CashBox(ledger_of(setup), buy_ins(results), buy_in_cents(setup), cents, dues, extras)
