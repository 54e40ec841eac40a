"""Which shape a score sheet has. Every shape is read into the rows of a hand sheet."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from upcard_api.files import club_games, club_players, club_rounds
from upcard_api.files.club_rows import Headed
from upcard_api.files.doubts import Doubts
from upcard_api.files.limits import MAX_LIST_ROWS, MAX_ROWS
from upcard_api.files.near_misses import Sitting, respellings
from upcard_api.files.sheet_byes import is_bye, without_byes
from upcard_api.files.sheet_rows import SEATS, TEAMS, USUAL, SheetRow, hand_sheet_rows, lacks
from upcard_api.files.table import HEADING_ROWS, Row, Table, read_tables
from upcard_engine import Fault, Rules
from upcard_engine.names import name_key

_ROLES = (*SEATS, "maker", "offender", "defender", "dealer")


@dataclass(frozen=True)
class _Shape:
    is_heading: Callable[[Row], bool]
    read: Callable[[Sequence[Headed], Rules, Doubts], Iterable[SheetRow]]
    most_rows: int = MAX_ROWS


def _hands(sheets: Sequence[Headed], _: Rules, doubts: Doubts) -> Iterator[SheetRow]:
    for sheet in sheets:
        yield from hand_sheet_rows(sheet.table, sheet.heading, doubts.notes)


_SHAPES = (
    _Shape(lambda row: not lacks(row), _hands),
    _Shape(club_games.is_heading, club_games.read),
    _Shape(club_rounds.is_heading, club_rounds.read),
    _Shape(club_players.is_heading, club_players.read, MAX_LIST_ROWS),
    _Shape(club_rounds.is_total_heading, club_rounds.read, MAX_LIST_ROWS),
)
"""The one that tells the most comes first, since a workbook may hold its standings too."""


def sheet_rows(data: bytes, rules: Rules, doubts: Doubts) -> list[SheetRow]:
    """From every sheet that has the shape, so that a round can have its own."""
    tables = read_tables(data, _most_rows)
    doubts.notes += tables[0].notes
    shape = _shape_of(tables)
    if shape is None:
        raise _no_headings(tables)
    sheets = []
    for table in tables:
        if heading := table.find(shape.is_heading):
            sheets.append(Headed(table, heading))
        else:
            doubts.notes.append(f"The sheet “{table.name}” has other headings and was not read.")
    rows = list(shape.read(sheets, rules, doubts))
    # Players' own rows have been respelled already, since their tables depend on it.
    return list(
        without_byes(rows if shape.read is club_rounds.read else _spelled(rows, doubts), doubts)
    )


def _shape_of(tables: Sequence[Table]) -> _Shape | None:
    return next((s for s in _SHAPES if any(table.find(s.is_heading) for table in tables)), None)


def _most_rows(table: Table) -> int:
    shape = _shape_of([table])
    return shape.most_rows if shape else 0


def _no_headings(tables: Sequence[Table]) -> Fault:
    top = (row for table in tables for row in table.rows[:HEADING_ROWS])
    nearest = min(top, key=lambda row: len(lacks(row)))
    if len(lacks(nearest)) > 3:
        return nearest.fault(
            "no_headings",
            "No headings of a score sheet were found. Head the columns such as “Name, Round 1, "
            "Round 2”, “Name, Total”, “Round, Name, Partner, Opponent 1, Opponent 2, Total” "
            "or “Round, Team 1, Score 1, Team 2, Score 2”.",
        )
    return nearest.fault(
        "no_headings",
        f"No column is headed {' or '.join(lacks(nearest))}. "
        f"A hand sheet's headings are {', '.join(USUAL)}.",
    )


def _spelled(rows: list[SheetRow], doubts: Doubts) -> list[SheetRow]:
    """In a season another name in the same seat is a substitute, so only a night's are checked."""
    if any(row[column] for row in rows for column in TEAMS):
        return rows
    # Only a row that counts in a round shows where somebody sat.
    sittings = (
        Sitting(
            row.source,
            (row.number("round", 1), row.number("game", 1) or 1),
            [row[seat] for seat in SEATS if row[seat] and not is_bye(row[seat])],
        )
        for row in rows
        if row["round"] and row.result not in ("adjustment", "toss", "void", "unplayed")
    )
    slips = respellings(sittings, doubts)

    def mended(row: SheetRow) -> SheetRow:
        names = {c: slips[name_key(row[c])] for c in _ROLES if name_key(row[c]) in slips}
        return SheetRow(row.source, {**row.cells, **names})

    return list(map(mended, rows)) if slips else rows
