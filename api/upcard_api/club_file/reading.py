"""Reading a club's file into a database of its own, which is then migrated as a backup is."""

import re
from collections.abc import Iterator
from itertools import groupby, islice
from operator import itemgetter
from pathlib import Path
from typing import Any

from sqlalchemy import JSON, Column, MetaData, Table, insert
from sqlalchemy.exc import IntegrityError

from upcard_api import schema
from upcard_api.backups import opened_file
from upcard_api.club_file.contents import LEFT_OUT, without_phones
from upcard_api.club_file.lines import bad_line, format_of, unpacked
from upcard_api.web.guards import MAX_NESTING
from upcard_engine import Fault

MAX_NUMBER = 10**15
"""A browser holds any whole number up to this exactly."""
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def read_club(data: bytes, club_id: str, draft: Path) -> None:
    """Every row becomes that club's, whichever club the file names."""
    with opened_file(draft, format_of(data)) as engine:
        then = MetaData()
        then.reflect(engine)
        with engine.begin() as target:
            for table, numbered in groupby(_rows(data, then), itemgetter(0)):
                while rows := [_owned(table, row, club_id) for _, row in islice(numbered, 500)]:
                    try:
                        target.execute(insert(table), rows)
                    except IntegrityError:
                        cause = "comes twice, or belongs to something that the file lacks"
                        message = f"A record in the file's table “{table.name}” {cause}."
                        raise Fault("bad_record", message) from None
        schema.upgrade(engine)


def _owned(table: Table, row: dict[str, Any], club_id: str) -> dict[str, Any]:
    owner = "id" if table.name == "club" else "club_id"
    return without_phones(table.name, row | {owner: club_id} if owner in row else row)


def _rows(data: bytes, then: MetaData) -> Iterator[tuple[Table, dict[str, Any]]]:
    table, columns = None, list[tuple[str, tuple[type, ...]]]()
    for number, line in unpacked(data):
        if isinstance(line, dict):
            table = _table(number, line, then)
            columns = [(name, _types(table.c[name])) for name in line["columns"]]
        elif table is None or not isinstance(line, list) or len(line) != len(columns):
            raise bad_line(number, "does not fit its table's columns")
        else:
            row = {}
            for (name, types), value in zip(columns, line, strict=True):
                if type(value) not in types or not _is_storable(value):
                    raise bad_line(number, f"has a “{name}” that cannot be stored")
                row[name] = value
            yield table, row


def _table(number: int, heading: dict[str, Any], then: MetaData) -> Table:
    name, columns = heading.get("table"), heading.get("columns")
    if name not in [each for each in then.tables if each not in (*LEFT_OUT, "alembic_version")]:
        raise bad_line(number, "begins a table that no club's file has")
    table = then.tables[str(name)]
    if not isinstance(columns, list) or sorted(columns, key=str) != sorted(table.c.keys()):
        raise bad_line(number, f"gives the wrong columns for “{name}”")
    return table


def _types(column: Column[Any]) -> tuple[type, ...]:
    types = (dict, list) if isinstance(column.type, JSON) else (column.type.python_type,)
    return (*types, type(None)) if column.nullable else types


def _is_storable(value: object, depth: int = 0) -> bool:
    if isinstance(value, str):
        return value.isprintable() or not _UNSTORABLE.search(value)
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return depth < MAX_NESTING and all(_is_storable(each, depth + 1) for each in value)
    return value is None or (isinstance(value, int) and abs(value) <= MAX_NUMBER)
