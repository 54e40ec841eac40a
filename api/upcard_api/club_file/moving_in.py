"""Copying a checked draft into an empty club, in one transaction."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from sqlalchemy import Connection, Table, column, delete, insert, select, update
from sqlalchemy import table as named_table
from sqlalchemy.exc import IntegrityError

from upcard_api.backups import copy_rows, opened_file
from upcard_api.club_file.contents import tables
from upcard_api.club_file.references import team_ids
from upcard_api.models.base import db, new_id
from upcard_api.models.club import ClubRow, PersonRow
from upcard_api.models.event import EventRow, new_code
from upcard_api.models.series import SeriesRow
from upcard_api.models.stats import StatsSetting
from upcard_engine.faults import Conflict

_WITH_LINKS = (EventRow, SeriesRow)


@dataclass(frozen=True)
class MovedIn:
    club: str
    people: int
    events: int
    new_codes: Annotated[int, "Join codes that this server had given to others."]
    new_links: Annotated[int, "The same for public links."]


def check_empty(target: Connection, club_id: str) -> None:
    for table in _with_own_ids():
        if target.scalar(select(table.c.id).filter_by(club_id=club_id).limit(1)):
            message = "This club already has events, people or rule sets of its own."
            raise Conflict("not_empty", f"{message} Open the file in a new, empty club.")


def move_in(draft: Path, club_id: str) -> MovedIn:
    """Rows are only inserted, so none that the server has can be overwritten."""
    with opened_file(draft) as file, file.connect() as source, _beside(draft) as target:
        club = source.execute(select(ClubRow.name, ClubRow.time_zone, ClubRow.host_name)).one()
        ids = {table: set(source.scalars(select(table.c.id))) for table in _with_own_ids()}
        # Some queries find an id in any of these tables, and a TV's key comes from an id alone.
        claimed = team_ids(source).union(*ids.values())
        people = len(source.scalars(select(PersonRow.id).filter_by(merged_into=None)).all())
        events = len(source.scalars(select(EventRow.id)).all())
        try:
            tags = {"people_tag": new_id(), "epoch": new_id()}
            # This takes the club's lock, and on SQLite the whole database's.
            target.execute(update(ClubRow).filter_by(id=club_id).values(club._asdict() | tags))
            check_empty(target, club_id)
            if _taken(target, [table.c.id for table in ids], claimed):
                raise _already_here()
            new_codes = _make_free(source, target, "code", new_code)
            new_links = _make_free(source, target, "public_id", lambda: new_id(16))
            source.commit()
            target.execute(delete(StatsSetting).filter_by(club_id=club_id))
            _copy(source, target, tables()[1:])
            target.commit()
        except IntegrityError:
            # On PostgreSQL, another club opened the same file a moment sooner.
            raise _already_here() from None
    return MovedIn(club.name, people, events, new_codes, new_links)


def _with_own_ids() -> list[Table]:
    return [table for table in tables() if "club_id" in table.c and "id" in table.c]


def _already_here() -> Conflict:
    message = "Another club on this server already has this file's events or people."
    return Conflict("already_here", f"{message} Sign in to that club, or use another server.")


def _taken(target: Connection, columns: Sequence[Any], values: Collection[str]) -> set[str]:
    listed = list(values)
    return {
        value
        for each in columns
        for at in range(0, len(listed), 1000)
        for value in target.scalars(select(each).where(each.in_(listed[at : at + 1000])))
    }


def _make_free(source: Connection, target: Connection, name: str, new: Callable[[], str]) -> int:
    """Replaces the draft's codes or links that the server has in use. Gives how many were."""
    columns = [getattr(model, name) for model in _WITH_LINKS]
    wanted = {value for each in columns for value in source.scalars(select(each))}
    taken = _taken(target, columns, wanted)
    for old in taken:
        while (fresh := new()) in wanted or _taken(target, columns, [fresh]):
            pass
        wanted.add(fresh)
        for each in columns:
            source.execute(update(each.class_).where(each == old).values({name: fresh}))
    return len(taken)


@contextmanager
def _beside(draft: Path) -> Iterator[Connection]:
    """The live database. SQLite can read the draft too, as `draft`."""
    with db.engine.connect() as target:
        if target.dialect.name != "sqlite":
            yield target
            return
        target.exec_driver_sql("ATTACH ? AS draft", (str(draft),))
        try:
            yield target
        finally:
            target.rollback()
            target.exec_driver_sql("DETACH draft")


def _copy(source: Connection, target: Connection, copied: Sequence[Table]) -> None:
    if target.dialect.name != "sqlite":
        copy_rows(source, target, copied)
        return
    # Every club waits for this, so the rows do not go through Python.
    for table in copied:
        names = table.c.keys()
        rows = select(named_table(table.name, *map(column, names), schema="draft"))
        target.execute(insert(table).from_select(names, rows))
