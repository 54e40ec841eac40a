"""A file may refer only to what it holds. Ids are global, so any other could be another club's."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, func, select

from upcard_api.club_file.contents import tables
from upcard_api.models.club import ClubRow, PersonRow
from upcard_api.models.event import EntrantRow, EventRow
from upcard_api.models.money import ClosingRow
from upcard_api.models.play import CardRow, PlanRow, RulingRow
from upcard_api.models.rule_sets import SavedRules
from upcard_api.models.season import MembershipRow, PermissionRow
from upcard_api.models.series import SeriesRow
from upcard_engine import Fault
from upcard_engine.event.format import format_of, kinds_where
from upcard_engine.scoring.scorecard import DESK

MOST = {
    EventRow: (1000, "events"),
    PersonRow: (10_000, "people"),
    SavedRules: (100, "rule sets"),
}


def check_references(draft: Connection) -> None:
    if draft.scalar(select(ClubRow.id)) is None:
        raise Fault("bad_record", "The file holds no club.")
    for model, (most, what) in MOST.items():
        if draft.execute(select(func.count()).select_from(model)).scalar_one() > most:
            raise Fault("too_large", f"The file has more than {most:,} {what}, which is the limit.")
    _check_series(draft)
    _check_versions(draft)
    for event in draft.execute(select(EventRow.kind, EventRow.play)):
        format_of(event.kind, event.play)
    merged = {row.id: row.merged_into for row in draft.execute(select(PersonRow))}
    if any(kept not in merged or merged[kept] for kept in filter(None, merged.values())):
        raise _lacks("the person that another was merged into")
    in_pairs = kinds_where(lambda each: each.pairs)
    seasons = set(draft.scalars(select(EventRow.id).where(EventRow.kind.in_(in_pairs))))
    singles = {entrant for event, entrant in _entrants(draft) if event not in seasons}
    if not singles.union(_players(draft)) <= merged.keys():
        raise _lacks("a person who is named in an event")


def team_ids(draft: Connection) -> set[str]:
    """The entrants who are not people. A team that was removed is still named in old plans."""
    return {entrant for _, entrant in _entrants(draft)} - set(draft.scalars(select(PersonRow.id)))


def _lacks(what: str) -> Fault:
    return Fault("bad_reference", f"The file lacks {what}.")


def _check_series(draft: Connection) -> None:
    series_of = {row.id: row.series_id for row in draft.execute(select(EventRow))}
    series = set(draft.scalars(select(SeriesRow.id)))
    if series != set(series_of.values()) - {None}:
        raise _lacks("a night's series, or a series' nights")
    # A series takes its id from its first night, so no other night may have that id.
    if any(series_of.get(each, each) != each for each in series):
        raise _lacks("the series that one of its nights began")


def _check_versions(draft: Connection) -> None:
    """A row from its event's future would be hidden now, and in the way of a later write."""
    for table in tables():
        if "event_id" in table.c and "version" in table.c:
            ahead = select(EventRow.id).join(table).where(table.c.version > EventRow.version)
            if draft.scalar(ahead.limit(1)):
                raise Fault("bad_record", f"A “{table.name}” in the file is newer than its event.")


def _players(draft: Connection) -> Iterator[str]:
    for entrant in draft.execute(select(EntrantRow.id, EntrantRow.members)):
        yield from entrant.members or [entrant.id]
    for column in (MembershipRow.person_id, PermissionRow.person_id):
        yield from draft.scalars(select(column))
    for body in draft.scalars(select(CardRow.body)):
        yield from {*body["seats"], body["author"]} - {DESK}
        for hand in body["hands"]:
            yield from hand.get("played_by", {}).values()


def _entrants(draft: Connection) -> Iterator[tuple[str, str]]:
    """Each id that an event would rank, with the event's."""
    for column, named_in in (
        (EntrantRow.id, lambda key: [key]),
        (MembershipRow.team_id, lambda key: [key]),
        (PlanRow.rounds, _in_plan),
        (CardRow.body, lambda body: body.get("teams", ())),
        (RulingRow.body, lambda body: [each for side in body["sides"] for each in side]),
        (ClosingRow.outcome, lambda outcome: [line["entrant"] for line in outcome["lines"]]),
    ):
        for event_id, value in draft.execute(select(column.class_.event_id, column)):
            yield from ((event_id, entrant) for entrant in named_in(value))


def _in_plan(rounds: list[Any]) -> set[str]:
    sides = (side for each in rounds for one in each["fixtures"] for side in one["sides"])
    return set[str]().union(*sides, *(each["byes"] for each in rounds))
