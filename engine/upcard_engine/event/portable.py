"""An event's facts as JSON, from which a phone builds the same event."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields
from typing import Any

from upcard_engine.event import facts
from upcard_engine.event.bodies import Json
from upcard_engine.event.event import Event, with_scores_until
from upcard_engine.event.facts import Fact, StoredCard, StoredRuling, in_stored_order
from upcard_engine.event.league import facts as league
from upcard_engine.event.money import facts as money
from upcard_engine.event.setup import Setup
from upcard_engine.event.tally.facts import PlayerCard

SETUP_KINDS: Mapping[str, type[Fact]] = {
    "details": facts.Details,
    "club": facts.Club,
    "people": facts.Person,
    "entrants": facts.Entrant,
    "rules": facts.RulesFrom,
    "plans": facts.PublishedPlan,
    "seatings": facts.SeatingRecord,
    "adjustments": facts.Adjustment,
    "rivals": facts.Rival,
    "player_cards": PlayerCard,
    "till": money.TillNotes,
    "ticks": money.Tick,
    "draws": money.FishbowlDraw,
    "closings": money.StoredClosing,
    "reopenings": money.Reopening,
    "ledger": money.LedgerLine,
    "league": league.League,
    "moved_dates": league.MovedDate,
    "withdrawals": league.Withdrawal,
    "memberships": league.MembershipRecord,
    "tosses": league.Toss,
    "playoff_choices": league.PlayoffChoice,
    "permissions": league.Permission,
}
"""Phones store facts under these names, so none may change."""


def write_fact(fact: Any) -> Json:
    """Any dataclass's fields, with nothing copied."""
    return {each.name: getattr(fact, each.name) for each in fields(fact)}


def facts_by_kind(event: Event) -> Mapping[str, Sequence[Fact]]:
    """The cards include the saves that a closing counted, although newer ones have come since."""
    saves = (
        save.stored
        for scores in (*event.results.earlier.values(), event.scores)
        for level in scores.cards.values()
        for save in level
    )
    return {name: event.setup.all(kind) for name, kind in SETUP_KINDS.items()} | {
        "cards": in_stored_order(StoredCard, {each.key: each for each in saves}.values()),
        "rulings": in_stored_order(StoredRuling, (e.stored for e in event.rulings.values())),
    }


def write_event(event: Event) -> Json:
    return {name: list(map(write_fact, of)) for name, of in facts_by_kind(event).items() if of}


def read_event(written: Mapping[str, Iterable[Json]], version: int) -> Event:
    """A field or a kind of fact that a later release adds is left out."""

    def read(name: str, kind: Any) -> Any:
        known = {each.name for each in fields(kind)}
        found = ({k: v for k, v in each.items() if k in known} for each in written.get(name, ()))
        return in_stored_order(kind, (kind(**each) for each in found))

    setup = Setup({kind: read(name, kind) for name, kind in SETUP_KINDS.items()})
    cards, rulings = read("cards", StoredCard), read("rulings", StoredRuling)

    def between(after: int, until: int) -> tuple[list[StoredCard], list[StoredRuling]]:
        return (
            [each for each in cards if after < each.version <= until],
            [each for each in rulings if after < each.version <= until],
        )

    return with_scores_until(Event.of(setup), -1, version, between)
