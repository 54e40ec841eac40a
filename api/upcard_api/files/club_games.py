"""A club's sheet with a row for each game: who played, and only the final score."""

import re
from collections.abc import Iterator, Sequence

from upcard_api.files.club_rows import (
    POINTS,
    Headed,
    Names,
    first_matching,
    matching,
    points_in,
    round_column,
    rounds_in_order,
    table_column,
)
from upcard_api.files.doubts import Doubts
from upcard_api.files.sheet_byes import is_bye
from upcard_api.files.sheet_rows import SEAT_POINTS, SIDE_POINTS, TEAMS, SheetRow
from upcard_api.files.table import Row, heading_key
from upcard_engine import Rules

_PARTNERS_FIRST = ("north", "south", "east", "west")
_WHICH = "([1-4a-d]|one|two)?"
_SIDE = f"(team|side|pair|couple|home|away|visit(or|ing)|winn(er|ing)|los(er|ing)|ns|ew)s?{_WHICH}"
_PEOPLE = (
    f"({_SIDE})?(team|player|name|partner|opponent|opp)s?{_WHICH}|{_SIDE}|p[1-4]|[ab][12]"
    "|us|them|we|they|northsouth|eastwest"
)
_PAIRED = re.compile(r"(\d{1,3}) ?(?:[-–—:/]|to) ?(\d{1,3})")


def is_heading(row: Row) -> bool:
    people, points = _people(row), _points(row)
    own_row = matching(row, "(player)?(name)?") and matching(row, "partners?(name)?")
    if own_row and (len(points) < 2 or first_matching(row, "name|playername") is not None):
        return False
    if len(people) == 2 and len(points) < 2 and matching(row, "(name|player|partner).*"):
        return False
    return len(people) in (2, 4) and len(points) in (1, 2, len(people))


def read(sheets: Sequence[Headed], _: Rules, doubts: Doubts) -> Iterator[SheetRow]:
    games: list[tuple[Row, int | None, dict[str, str]]] = []
    for sheet in sheets:
        heading, names = sheet.heading, Names(doubts.notes)
        people, points = _people(heading), _points(heading)
        further = {"table": table_column(heading), "game": first_matching(heading, "game(no)?")}
        sheet.note_unread([*people, *points, *further.values()], doubts.notes)
        if re.fullmatch(r"(player|name|p)[3c]", heading_key(heading.cell(people[-2]))):
            one, two = (heading.cells[at] for at in people[:2])
            doubts.notes.append(f"“{one}” and “{two}” were taken to be partners.")
        for row, number in sheet.rows(doubts.notes):
            if not any(map(row.cell, people)) or len(row.filled) == 1:
                doubts.notes.append(row.skipped("a title, total or footer"))
                continue
            cells = {
                key: row.cell(at) for key, at in further.items() if at != round_column(heading)
            }
            cells |= _seats(row, people, names) | _score(row, heading, points)
            games.append((row, number, {key: cell for key, cell in cells.items() if cell}))
    numbers = [number for _, number, _ in games]
    # A column headed Game may count the games, and not the rounds.
    counts_games = not any(matching(each.heading, "(r|w).{0,10}") for each in sheets)
    if None in numbers or (counts_games and numbers == list(range(1, len(numbers) + 1))):
        seated = ([c[s] for s in (*_PARTNERS_FIRST, *TEAMS) if s in c] for *_, c in games)
        real = [[name for name in each if not is_bye(name)] for each in seated]
        numbers = list(rounds_in_order(real, doubts.notes))
    for (row, _number, cells), number in zip(games, numbers, strict=True):
        if cells.keys().isdisjoint((*SIDE_POINTS, *SEAT_POINTS)):
            cells["result"] = "unplayed"
            if not any(map(is_bye, cells.values())):
                doubts.notes.append(f"{row.place} has no score, so the game does not count.")
        yield SheetRow(row, {"result": "total", **cells, "round": str(number)})


def _people(heading: Row) -> list[int]:
    """One side's columns, then the other's."""
    compass = [first_matching(heading, f"{seat}|{seat[0]}") for seat in _PARTNERS_FIRST]
    if None not in compass:
        return [at for at in compass if at is not None]
    found = matching(heading, _PEOPLE)
    # A column that names the winner, or the teams beside their players, adds nothing.
    for spare in ("winners?|winningteam", _SIDE):
        if len(found) not in (2, 4):
            found = [at for at in found if at not in matching(heading, spare)]
    return found


def _points(heading: Row) -> list[int]:
    """In the order of `_people`."""
    who = f"{_PEOPLE}|north|south|east|west|final|our|their|[12ab]"
    found = matching(heading, f"({who})?({POINTS}|total)({who}|[34]|for|against)?")
    found = found or [at for at in matching(heading, "ns|ew|result") if at not in _people(heading)]
    order = [("ns", "north"), ("south",), ("ew", "east"), ("west",)]
    keys = {at: heading_key(heading.cells[at]) for at in found}
    places = {at: p for at in found for p, each in enumerate(order) if keys[at].startswith(each)}
    by_compass = len(places) == len(found) and matching(heading, "north|n")
    return sorted(found, key=places.__getitem__) if by_compass else found


def _seats(row: Row, columns: list[int], names: Names) -> dict[str, str]:
    half = len(columns) // 2
    sides = [names.at(row, *columns[:half]), names.at(row, *columns[half:])]
    if half == 1 and not any(side[1:] for side in sides):
        return dict(zip(TEAMS, map(row.cell, columns), strict=True))
    if half == 2 and all(len(names.at(row, at)) < 2 for at in columns):
        cells = (names.at(row, at) for at in columns)
        return {seat: cell[0] for seat, cell in zip(_PARTNERS_FIRST, cells, strict=True) if cell}
    sides = [side * 2 if len(side) == 1 and is_bye(side[0]) else side for side in sides]
    if any(len(side) != 2 for side in sides):
        raise row.fault("bad_lineup", "Each side needs two players, written like “Dot & Gus”.")
    return dict(zip(_PARTNERS_FIRST, (*sides[0], *sides[1]), strict=True))


def _score(row: Row, heading: Row, columns: list[int]) -> dict[str, str]:
    if any(is_bye(row.cell(at)) for at in columns):
        return {}
    if len(columns) == 1 and (cell := row.cell(columns[0])):
        if both := _PAIRED.fullmatch(cell):
            return dict(zip(SIDE_POINTS, both.groups(), strict=True))
        raise row.fault("no_points", f"Give both sides' points, like 8-6, and not “{cell:.20}”.")
    keys = SIDE_POINTS if len(columns) < 4 else [f"{seat}_points" for seat in _PARTNERS_FIRST]
    given = zip(keys, (points_in(row, heading, at) for at in columns), strict=False)
    return {key: str(points) for key, points in given if points is not None}
