"""“Bye” in a seat. It is never a player."""

import re
from collections.abc import Iterable, Iterator

from upcard_api.files.doubts import Doubts
from upcard_api.files.sheet_rows import (
    HANDS,
    OF_THE_EVENT,
    SEAT_POINTS,
    SEATS,
    SIDE_POINTS,
    TEAMS,
    SheetRow,
)
from upcard_api.files.table import Row, heading_key
from upcard_engine.names import name_key

_BYE = re.compile(r"byes?\d*|s[ia]t(ting|s)?out")


def is_bye(text: str) -> bool:
    return bool(_BYE.fullmatch(heading_key(text)))


def bye_row(source: Row, round_number: object, name: str, given: object, seat: str) -> SheetRow:
    """`given` is what the sheet gave for it, which is noted if the rules give something else."""
    cells = {"round": str(round_number), seat: name, "result": "bye"}
    return SheetRow(source, cells | ({"given": str(given)} if given else {}))


def without_byes(rows: Iterable[SheetRow], doubts: Doubts) -> Iterator[SheetRow]:
    """A game against nobody becomes a bye for those who sat it out."""
    done: set[tuple[str, str]] = set()
    for row in rows:
        columns = TEAMS if any(row[column] for column in TEAMS) else SEATS
        empty = [column for column in columns if is_bye(row[column])]
        real = [column for column in columns if row[column] and column not in empty]
        if not empty:
            yield row
        elif not real:
            doubts.notes.append(row.source.skipped("“Bye” is not a player"))
        elif row.result in OF_THE_EVENT:
            yield SheetRow(row.source, {c: v for c, v in row.cells.items() if c not in empty})
        elif len(real) == 3 and (played := _three_played(row, real, doubts)):
            yield played
        else:
            for column in real:
                # A match against nobody may have a row for each of its games.
                if (key := (row["round"], name_key(row[column]))) not in done:
                    done.add(key)
                    given = _points(row, column)
                    yield bye_row(row.source, row["round"], row[column], given, columns[0])


def _points(row: SheetRow, column: str) -> int | None:
    side = SIDE_POINTS[(SEATS if column in SEATS else TEAMS).index(column) % 2]
    return row.number(f"{column}_points" if row[f"{column}_points"] else side)


def _three_played(row: SheetRow, seats: list[str], doubts: Doubts) -> SheetRow | None:
    if row.result in HANDS:
        raise row.fault(
            "bad_lineup",
            "“Bye” is not a player. Name the fourth, or leave the seat empty at a table of three.",
        )
    points = {f"{seat}_points": _points(row, seat) for seat in seats}
    if None in points.values():
        return None
    one, two, three = (row[seat] for seat in seats)
    answer = doubts.ask(
        f"bye:{row['round']}:{name_key(one)}",
        f"{row.source.place}: “Bye” is not a player, so {one}, {two} and {three} were a table "
        "of three. Until that is settled, each keeps the points written.",
        {"played": "They played, and keep their points", "bye": "All three had a bye"},
    )
    dropped = (*SEATS, *SIDE_POINTS, *SEAT_POINTS)
    cells = {c: cell for c, cell in row.cells.items() if c in seats or c not in dropped}
    cells |= {column: str(each) for column, each in points.items()}
    cells |= {"result": "ruled", "reason": "Played with an empty seat"}
    return SheetRow(row.source, cells) if answer == "played" else None
