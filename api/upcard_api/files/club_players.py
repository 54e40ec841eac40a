"""A club's sheet with a row for each player and a column for each round."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from upcard_api.files.club_rows import (
    POINTS,
    Headed,
    Names,
    first_matching,
    own_row,
    points_in,
    round_column,
    total_column,
    who_columns,
)
from upcard_api.files.doubts import Doubts
from upcard_api.files.sheet_byes import bye_row, is_bye
from upcard_api.files.sheet_rows import SheetRow
from upcard_api.files.table import Row, heading_key, whole_number
from upcard_engine import Rules
from upcard_engine.names import name_key

_WORD = "(?:round|rnd|rd|r|game|gm|g|week|wk|table|hand|match)"
_ROUND = re.compile(
    rf"{POINTS}?{_WORD}?(?:no)?(?P<number>\d{{1,2}})(?:st|nd|rd|th)?{_WORD}?{POINTS}?"
)
_SPELLED = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def is_heading(row: Row) -> bool:
    """Rounds run from 1, which tells them from a row of scores beside a player called Guest."""
    return (
        bool(who_columns(_named(row))) and 1 in _rounds(row).values() and round_column(row) is None
    )


def read(sheets: Sequence[Headed], rules: Rules, doubts: Doubts) -> Iterator[SheetRow]:
    for sheet in sheets:
        sheet.table.check_whole()
        heading, names = _named(sheet.heading), Names(doubts.notes)
        rounds, partner = _rounds(heading), first_matching(heading, "partners?(name)?")
        if len(set(rounds.values())) < len(rounds):
            raise heading.fault("ambiguous", "Two columns are for the same round. Keep only one.")
        used = [*rounds, *who_columns(heading), total_column(heading), partner]
        sheet.note_unread(used, doubts.notes)
        rows = [(row, names.own(row, heading)) for row, _ in sheet.rows(doubts.notes)]
        listed = {name_key(name) for _, people in rows for name in people}
        for row, people in rows:
            if not people or all(map(is_bye, people)):
                why = "“Bye” is not a player" if people else "it has no name"
                doubts.notes.append(row.skipped(why))
                continue
            people += [name for name in names.at(row, partner) if name_key(name) not in listed]
            for name in people:
                yield from _player(row, heading, name, rounds, rules, doubts)


def _named(heading: Row) -> Row:
    """The corner above the names is often left empty."""
    rounds = _rounds(heading)
    corner = min(rounds, default=0) - 1
    if who_columns(heading) or len(rounds) < 2 or corner < 0 or heading.cells[corner]:
        return heading
    return replace(heading, cells=(*heading.cells[:corner], "Name", *heading.cells[corner + 1 :]))


def _rounds(heading: Row) -> dict[int, int]:
    """By column. `Table 1` is a round's score only where nothing else is."""
    found = {}
    for at, cell in enumerate(heading.cells):
        key = heading_key(str(whole_number(cell) or cell))
        for number, word in enumerate(_SPELLED, 1):
            key = key.replace(word, str(number))
        if (match := _ROUND.fullmatch(key)) and int(match["number"]):
            found[at] = int(match["number"])
    plain = {at: n for at, n in found.items() if "table" not in heading_key(heading.cells[at])}
    return plain or found


def _player(
    row: Row, heading: Row, name: str, rounds: dict[int, int], rules: Rules, doubts: Doubts
) -> list[SheetRow]:
    byes = [number for at, number in rounds.items() if is_bye(row.cell(at))]
    cells = {n: points_in(row, heading, at) for at, n in rounds.items() if n not in byes}
    points = {number: each for number, each in cells.items() if each is not None}
    total = points_in(row, heading, total_column(heading))
    if not (points or byes):
        if total:
            return [own_row(row, None, name, total)]
        if len(row.filled) == 1:
            doubts.notes.append(row.skipped("it has no points"))
            return []
        return [SheetRow(row, {"north": name, "result": "absent"})]
    found = [own_row(row, number, name, each) for number, each in points.items()]
    found += [bye_row(row, number, name, None, "north") for number in byes]
    added = sum(points.values()) + rules.bye_points * len(byes)
    # A spreadsheet's sum passes over a cell that says Bye.
    if total is not None and total not in (added, sum(points.values())):
        answer = doubts.ask(
            f"total:{name_key(name)}",
            f"{row.place}: {name}'s rounds add up to {added}, but the total says {total}. "
            "Until that is settled, the rounds count.",
            {"rounds": f"Count the rounds: {added}", "total": f"Count the total: {total}"},
        )
        if answer == "total":
            return [own_row(row, None, name, total)]
    elif byes and total not in (None, added):
        doubts.notes.append(
            f"{row.place}: The total of {total} leaves out {name}'s bye, so it becomes {added}."
        )
    return found
