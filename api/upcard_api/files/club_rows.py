"""What the shapes of a club's own score sheet share: rounds, names and points in a cell."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from upcard_api.files.cleaning import cleaned, people_in
from upcard_api.files.roster_columns import name_columns, name_in, rejoined
from upcard_api.files.sheet_rows import NOTHING, SheetRow
from upcard_api.files.table import Row, Table, heading_key, quoted, whole_number
from upcard_engine.names import name_key
from upcard_engine.wording import with_full_stop

POINTS = "(score|points|pts)"
_ROUND = r"(round|rnd|rd|week|wk)(no|number)?"
_TITLED = re.compile(r"(?i)\b(?:round|rnd|rd|week|game|r)\W*(\d{1,3})\b")
_SUMMARY = re.compile(r"average|avg|mean|check(sum)?|highest|lowest")


@dataclass(frozen=True)
class Headed:
    """One sheet, and the row of its headings."""

    table: Table
    heading: Row

    def rows(self, notes: list[str]) -> Iterator[tuple[Row, int | None]]:
        """Each with the round that its column, a row above it or the sheet's name gives."""
        column = round_column(self.heading)
        titles = [" ".join(r.filled) for r in self.table.rows if r.number < self.heading.number]
        named = filter(None, map(_TITLED.search, reversed([self.table.name, *titles])))
        number = next((int(found[1]) for found in named), None)
        rows = list(self.table.below(self.heading, notes))
        if len(names := name_columns(self.heading)) == 1:
            rows = rejoined(self.heading, rows, names[0][0])
        for row in rows:
            words = next((cell for cell in row.cells if any(map(str.isalpha, cell))), "")
            if len(row.filled) == 1 and (found := _TITLED.fullmatch(words.rstrip(":"))):
                number = int(found[1])
            elif row.is_footer or _SUMMARY.fullmatch(heading_key(words)):
                notes.append(row.skipped("a title, total or footer"))
            else:
                if cell := row.cell(column):
                    found = _TITLED.fullmatch(cell)
                    number = SheetRow(row, {"round": found[1] if found else cell}).number(
                        "round", 1
                    )
                yield row, number

    def note_unread(self, read: Sequence[int | None], notes: list[str]) -> None:
        read = (*read, round_column(self.heading))
        if unread := [c for at, c in enumerate(self.heading.cells) if c and at not in read]:
            more = f" and {len(unread) - 4} more" * bool(unread[4:])
            notes.append(f"Columns that were not read: {', '.join(map(quoted, unread[:4]))}{more}.")


def matching(heading: Row, form: str) -> list[int]:
    return [at for at, cell in enumerate(heading.cells) if re.fullmatch(form, heading_key(cell))]


def first_matching(heading: Row, *forms: str) -> int | None:
    return next((at for form in forms for at in matching(heading, form)), None)


def round_column(heading: Row) -> int | None:
    return first_matching(heading, _ROUND, "(game|match)(no|number)?")


def table_column(heading: Row) -> int | None:
    return first_matching(heading, "(table|tbl)(no|number)?")


def total_column(heading: Row) -> int | None:
    return first_matching(
        heading,
        f"(grand|final|round|game)?total{POINTS}?|tot",
        f"(final|my|our|team)?{POINTS}(for)?",
    )


def who_columns(heading: Row) -> list[int]:
    """Those that name the row's own player or pair."""
    return [each[0] for each in name_columns(heading)] or matching(heading, "team|pair|couple")[:1]


def points_in(row: Row, heading: Row, column: int | None) -> int | None:
    cell = row.cell(column)
    if not cell or cell.casefold() in (*NOTHING, "x", "absent", "dnp"):
        return None
    value = whole_number(cell)
    if value is None or not 0 <= value <= 999:
        title = quoted(heading.cell(column))
        raise row.fault(
            "bad_number", f"{title} must be a whole number from 0 to 999, not {quoted(cell)}."
        )
    return value


@dataclass
class Names:
    """Reads names as a list's are read, and notes each change once."""

    notes: list[str]
    _noted: set[str] = field(default_factory=set)

    def own(self, row: Row, heading: Row) -> list[str]:
        entry = name_in(row, heading, who_columns(heading))
        return self._people(row, entry.written, entry.found.name)

    def at(self, row: Row, *columns: int | None) -> list[str]:
        cells = [row.cell(at) for at in columns if row.cell(at).casefold() not in NOTHING]
        return [name for cell in cells for name in self._people(row, cell, cleaned(cell).name)]

    def _people(self, row: Row, written: str, name: str) -> list[str]:
        if not any(map(str.isalnum, name)):
            return []
        people = people_in(name)
        if written not in self._noted and (name != written or any(p not in name for p in people)):
            self._noted.add(written)
            read = with_full_stop(" and ".join(people))
            self.notes.append(f"{row.place}: {quoted(written)} was read as {read}")
        return people


def rounds_in_order(tables: Sequence[Sequence[str]], notes: list[str]) -> list[int]:
    """For a sheet that numbers no rounds: a new one begins where somebody plays again."""
    keys = [set(map(name_key, names)) for names in tables]
    by_player = sum(a == b for a, b in pairwise(keys)) * 3 > len(keys)
    seen: Counter[str] = Counter()
    numbers, number = [], 1
    for names in keys:
        if by_player:
            number = max((seen[name] for name in names), default=0) + 1
        elif any(seen[name] == number for name in names):
            number += 1
        for name in names:
            seen[name] = number
        numbers.append(number)
    if max(numbers, default=1) > 1:
        notes.append("The sheet numbers no rounds, so a new one begins where somebody plays again.")
    return numbers


def own_row(source: Row, number: int | None, name: str, points: int) -> SheetRow:
    cells = {"north": name, "result": "own", "ns_points": str(points)}
    return SheetRow(source, cells | ({"round": str(number)} if number else {}))
