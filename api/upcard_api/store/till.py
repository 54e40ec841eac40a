"""What comes in: the buy-ins at the door and the fines in the cup."""

from collections.abc import Sequence
from dataclasses import dataclass

from upcard_api.models.base import db
from upcard_api.models.money import DrawRow, Tick, TillRow
from upcard_api.store.change import Change
from upcard_api.store.closing import closings, latest_closing
from upcard_api.store.ledger import ledger_of
from upcard_api.store.on_record import last_scored_version, review_at
from upcard_api.store.setup import Setup, rows_of
from upcard_api.store.state import Results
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
    draws: Sequence[DrawRow]


def _load(setup: Setup) -> Till:
    event_id, paid = setup.event.id, ledger_of(setup).paid
    row = next(iter(rows_of(TillRow, event_id)), None)
    ticks = [(setup.kept(t.entrant_id), t) for t in rows_of(Tick, event_id, Tick.entrant_id)]
    said = {entrant: tick.gone for entrant, tick in ticks if tick.gone is not None}
    return Till(
        counted_cup_cents=row.counted_cup_cents if row else None,
        recount=row.recount if row else False,
        rounds=row.rounds if row else None,
        kept_against=row.kept_against if row else "",
        upgraded_at_version=row.upgraded_at_version if row else None,
        excused=frozenset(entrant for entrant, tick in ticks if tick.buy_in == "excused"),
        given=frozenset(entrant for entrant, tick in ticks if tick.in_pot and entrant in paid),
        gone=frozenset(e.id for e in setup.entrants.values() if said.get(e.id, e.status == "left")),
        draws=rows_of(DrawRow, event_id, DrawRow.version),
    )


def till_of(setup: Setup) -> Till:
    return setup.extra(_load)


def till_row(made: Change) -> TillRow:
    row = db.session.get(TillRow, made.event_id) or TillRow(event_id=made.event_id)
    db.session.add(row)
    return row


def _buy_ins(results: Results) -> tuple[str, ...]:
    till = till_of(results.setup)
    statuses = {each.id: each.status for each in results.setup.entrants.values()}
    return payers(results.review, statuses, till.excused, till.given)


def buy_ins(results: Results) -> tuple[str, ...]:
    """Whose buy-in is in the pot, paid yet or not."""
    return results.extra(_buy_ins)


def buy_in_cents(setup: Setup) -> int:
    """While a closing stands, its envelopes were filled at its own price."""
    closing, money = latest_closing(setup), setup.rules.money
    return (closing and closing.buy_in_cents) or (money.buy_in_cents if money.enabled else 0)


def has_fines(setup: Setup) -> bool:
    return any(rules.fines.in_use for rules in setup.rules_by_id.values())


def _cup(results: Results) -> Cup:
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
    scored_since = last_scored_version(results.setup, upgraded) > closing.version
    was = fines_of_counted_cards(then) if scored_since or closing.cup_counted else closing.cup_cents
    return cup(then).computed_cents - was


def cup_of(results: Results) -> Cup:
    return results.extra(_cup)


def _cash_box(results: Results) -> CashBox:
    setup, found = results.setup, cup_of(results)
    cents, closing = found.cents, latest_closing(setup)
    if closing and isinstance(found, CupAsClosed) and found.counted_cents is None:
        # A ruling between the closing and the upgrade took no coins out of the box.
        cents = max(cents, min(closing.cup_cents, cents + found.without_cents))
    return CashBox(ledger_of(setup), buy_ins(results), buy_in_cents(setup), cents)


def cash_box(results: Results) -> CashBox:
    return results.extra(_cash_box)
