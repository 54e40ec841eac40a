"""What comes in: the buy-ins at the door and the fines in the cup."""

from collections.abc import Sequence
from dataclasses import dataclass

from upcard_api.models.money import DrawRow, Tick, TillRow
from upcard_api.store.setup import Setup, rows_of
from upcard_api.store.state import Results
from upcard_engine.cup import Cup, cup


@dataclass(frozen=True)
class Till:
    counted_cup_cents: int | None
    rounds: int | None
    kept_against: str
    paid: frozenset[str]
    excused: frozenset[str]
    gone: frozenset[str]
    draws: Sequence[DrawRow]


def _load(setup: Setup) -> Till:
    event_id = setup.event.id
    row = next(iter(rows_of(TillRow, event_id)), None)
    ticks = [(setup.kept(t.entrant_id), t) for t in rows_of(Tick, event_id, Tick.entrant_id)]
    said = {entrant: tick.gone for entrant, tick in ticks if tick.gone is not None}
    paid = frozenset(entrant for entrant, tick in ticks if tick.buy_in == "paid")
    return Till(
        counted_cup_cents=row.counted_cup_cents if row else None,
        rounds=row.rounds if row else None,
        kept_against=row.kept_against if row else "",
        paid=paid,
        excused=frozenset(entrant for entrant, tick in ticks if tick.buy_in == "excused") - paid,
        gone=frozenset(e.id for e in setup.entrants.values() if said.get(e.id, e.status == "left")),
        draws=rows_of(DrawRow, event_id, DrawRow.version),
    )


def till_of(setup: Setup) -> Till:
    return setup.extra(_load)


def _buy_ins(results: Results) -> tuple[str, ...]:
    setup, till = results.setup, till_of(results.setup)
    played = {
        entrant
        for entry in results.review.entries.values()
        if entry.verdict.points is not None or entry.verdict.status == "conflict"
        for entrant in entry.verdict.game.entrants
    }
    return tuple(
        entrant
        for entrant in setup.facts.entrants
        if entrant not in till.excused
        and (setup.entrants[entrant].status != "left" or entrant in till.paid or entrant in played)
    )


def buy_ins(results: Results) -> tuple[str, ...]:
    """Whose buy-in is in the pot, paid yet or not. One who left unpaid and unplayed owes none."""
    return results.extra(_buy_ins)


def has_fines(setup: Setup) -> bool:
    return any(rules.fines.in_use for rules in setup.rules_by_id.values())


def _cup(results: Results) -> Cup:
    return cup(results.review, till_of(results.setup).counted_cup_cents)


def cup_of(results: Results) -> Cup:
    return results.extra(_cup)
