"""Rows to an event's facts, and back. A fact's fields are its table's columns."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields
from functools import cache
from typing import Any

from sqlalchemy import Select, bindparam, delete, func, insert, select, tuple_, update

from upcard_api.models.base import Base, db, upsert
from upcard_api.models.club import ClubRow, PersonRow
from upcard_api.models.desks import RivalRow
from upcard_api.models.event import EntrantRow, EventRow, InEvent
from upcard_api.models.money import ClosingRow, DrawRow, ReopeningRow, TickRow, TillRow, TransferRow
from upcard_api.models.play import AdjustmentRow, CardRow, PlanRow, RulesRow, RulingRow
from upcard_api.models.season import (
    MembershipRow,
    MovedDateRow,
    PermissionRow,
    PlayoffChoiceRow,
    SeasonRow,
    TossRow,
    WithdrawalRow,
)
from upcard_api.models.seating import SeatingRow
from upcard_api.models.tally import PlayerCardRow
from upcard_engine.event.bodies import Json
from upcard_engine.event.facts import (
    Adjustment,
    Club,
    Details,
    Entrant,
    F,
    Fact,
    Person,
    PublishedPlan,
    Rival,
    RulesFrom,
    SeatingRecord,
    StoredCard,
    StoredRuling,
    in_stored_order,
)
from upcard_engine.event.league.facts import (
    League,
    MembershipRecord,
    MovedDate,
    Permission,
    PlayoffChoice,
    Toss,
    Withdrawal,
)
from upcard_engine.event.money.facts import (
    FishbowlDraw,
    LedgerLine,
    Reopening,
    StoredClosing,
    Tick,
    TillNotes,
)
from upcard_engine.event.portable import write_fact
from upcard_engine.event.setup import Stored
from upcard_engine.event.tally.facts import PlayerCard

SETUP_TABLES: Mapping[type[Fact], type[InEvent]] = {
    Entrant: EntrantRow,
    RulesFrom: RulesRow,
    PublishedPlan: PlanRow,
    SeatingRecord: SeatingRow,
    Adjustment: AdjustmentRow,
    Rival: RivalRow,
    PlayerCard: PlayerCardRow,
    TillNotes: TillRow,
    Tick: TickRow,
    FishbowlDraw: DrawRow,
    StoredClosing: ClosingRow,
    Reopening: ReopeningRow,
    LedgerLine: TransferRow,
    League: SeasonRow,
    MovedDate: MovedDateRow,
    Withdrawal: WithdrawalRow,
    MembershipRecord: MembershipRow,
    Toss: TossRow,
    PlayoffChoice: PlayoffChoiceRow,
    Permission: PermissionRow,
}
_TABLES: Mapping[type[Fact], type[InEvent]] = {
    **SETUP_TABLES,
    StoredCard: CardRow,
    StoredRuling: RulingRow,
}
_ONLY_ADDED_TO = (RulesFrom, PublishedPlan, SeatingRecord, StoredClosing, LedgerLine)
"""So only their newer rows need reading."""


def _names(kind: Any) -> list[str]:
    return [each.name for each in fields(kind)]


def _columns(kind: type[Fact], model: type[Base]) -> Select[Any]:
    return select(*(model.__table__.columns[name] for name in _names(kind)))


def _read(kind: type[F], query: Select[Any], **values: object) -> tuple[F, ...]:
    rows = db.session.connection().execute(query, values).mappings()
    return in_stored_order(kind, (kind(**row) for row in rows))


def _query(kind: type[Fact]) -> Select[Any]:
    model: Any = _TABLES[kind]
    query = _columns(kind, model).where(model.event_id == bindparam("event"))
    if kind in (*_ONLY_ADDED_TO, StoredCard, StoredRuling):
        query = query.where(model.version > bindparam("after"), model.version <= bindparam("until"))
    if kind is StoredCard:
        newest = query.with_only_columns(CardRow.id, func.max(CardRow.revision)).group_by(
            CardRow.id
        )
        query = query.where(tuple_(CardRow.id, CardRow.revision).in_(newest.correlate(None)))
    return query


# Building a query costs more than running it, and these run for every hand.
_QUERIES = {kind: _query(kind) for kind in _TABLES}


def read_people(club_id: str) -> tuple[Person, ...]:
    return _read(Person, _columns(Person, PersonRow).where(PersonRow.club_id == club_id))


def in_another_club(club_id: str, people: Iterable[str]) -> bool:
    """A phone chooses the ids of people whom it adds, and must not take over another club's."""
    elsewhere = (PersonRow.id.in_(list(people)), PersonRow.club_id != club_id)
    return db.session.scalar(select(PersonRow.id).where(*elsewhere).limit(1)) is not None


def read_club(club_id: str) -> Stored:
    club = _read(Club, _columns(Club, ClubRow).where(ClubRow.id == club_id))
    return {Club: club, Person: read_people(club_id)}


def read_setup(event_id: str, known: Stored, after: int, until: int) -> Stored:
    """All but the club and its people. `known` is what was stored at the version `after`."""
    details = _read(Details, _columns(Details, EventRow).where(EventRow.id == event_id))
    found: dict[type[Fact], tuple[Fact, ...]] = {Details: details}
    for kind in SETUP_TABLES:
        facts = _read(kind, _QUERIES[kind], event=event_id, after=after, until=until)
        found[kind] = known.get(kind, ()) + facts if kind in _ONLY_ADDED_TO else facts
    return found


def read_scores(
    event_id: str, after: int, until: int
) -> tuple[Sequence[StoredCard], Sequence[StoredRuling]]:
    """Stored between two versions, less the cards that had been saved again by the second."""
    span = {"event": event_id, "after": after, "until": until}
    cards = _read(StoredCard, _QUERIES[StoredCard], **span)
    return cards, _read(StoredRuling, _QUERIES[StoredRuling], **span)


def write_people(club_id: str, people: Iterable[Person]) -> None:
    _put(PersonRow, [write_fact(each) | {"club_id": club_id} for each in people])


def write_facts(event_id: str, added: Iterable[Fact], removed: Iterable[Fact] = ()) -> None:
    """All but the club's people, who belong to no one event."""
    connection = db.session.connection()
    for fact in removed:
        key = dict(zip(fact.KEY, fact.key, strict=True))
        connection.execute(delete(_TABLES[type(fact)]).filter_by(event_id=event_id, **key))
    by_kind: dict[type[Fact], list[Json]] = {}
    for fact in added:
        if isinstance(fact, Details):
            connection.execute(update(EventRow).filter_by(id=event_id).values(write_fact(fact)))
        elif not isinstance(fact, Person):
            by_kind.setdefault(type(fact), []).append(write_fact(fact) | {"event_id": event_id})
    for kind, rows in by_kind.items():
        if kind in (*_ONLY_ADDED_TO, StoredCard, StoredRuling):
            connection.execute(insert(_TABLES[kind]), rows)
        else:
            _put(_TABLES[kind], rows)


def _put(model: type[Base], rows: list[Json]) -> None:
    if rows:
        connection = db.session.connection()
        connection.execute(_upsert(model, tuple(rows[0]), connection.dialect.name), rows)


@cache
def _upsert(model: type[Base], columns: tuple[str, ...], _dialect: str) -> Any:
    statement = upsert(model)
    key = [column.name for column in model.__table__.primary_key]
    renewed = {name: statement.excluded[name] for name in columns if name not in key}
    return statement.on_conflict_do_update(index_elements=key, set_=renewed)
