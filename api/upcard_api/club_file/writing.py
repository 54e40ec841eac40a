"""Writing a club's file."""

from collections.abc import Iterator

from sqlalchemy import Connection

from upcard_api.backups import one_moment
from upcard_api.club_file.contents import rows_of, tables, without_phones
from upcard_api.club_file.lines import packed


def write_club(club_id: str) -> bytes:
    """The club as of one moment, while play goes on."""
    with one_moment() as source:
        return packed(_lines(source, club_id))


def _lines(source: Connection, club_id: str) -> Iterator[object]:
    for table in tables():
        yield {"table": table.name, "columns": table.c.keys()}
        query = rows_of(table, club_id).execution_options(yield_per=1000)
        for row in source.execute(query).mappings():
            yield list(without_phones(table.name, dict(row)).values())
