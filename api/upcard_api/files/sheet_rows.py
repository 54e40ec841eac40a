"""The rows of a hand sheet, each read by its headings."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from upcard_api.files.table import (
    Row,
    Table,
    heading_key,
    quoted,
    whole_number,
    yes_or_no,
)
from upcard_engine import Fault

SEATS = ("north", "east", "south", "west")
"""Clockwise."""
TEAMS = ("ns_team", "ew_team")
SIDE_POINTS = ("ns_points", "ew_points")
SEAT_POINTS = tuple(f"{seat}_points" for seat in SEATS)
USUAL = (
    "round",
    "table",
    "north",
    "south",
    "east",
    "west",
    "maker",
    "alone",
    "result",
    *SIDE_POINTS,
)
OPTIONAL = (
    *("game", *TEAMS, *SEAT_POINTS, "offender", "defender", "dealer"),
    *("trump", "tricks", "hands_played", "reason", "settings"),
)
HANDS = ("made", "march", "euchred", "renege", "redeal")
COUNTING = ("ruled", "forfeit", "double_forfeit")
DECISIONS = (*COUNTING, "void", "unplayed")
OF_A_GAME = ("total", "start", "bell", *DECISIONS)
NOTHING = ("-", "–", "—", "n/a", "na", "null", "none")
OF_THE_EVENT = (
    "bye",
    "own",
    "absent",
    "adjustment",
    "struck",
    "withdrawn",
    "toss",
    "playoffs",
    "rules",
)


def _spellings(words: tuple[str, ...], **others: str) -> dict[str, str]:
    return {heading_key(w): word for word in words for w in (word, *others.get(word, "").split())}


_COLUMNS = _spellings(
    USUAL + OPTIONAL,
    round="rd rnd week roundno roundnumber",
    table="tbl tableno tablenumber",
    game="gameno gamenumber",
    north="n",
    south="s",
    east="e",
    west="w",
    maker="caller calledby bidder",
    alone="loner wentalone",
    result="outcome",
    ns_points="ns nspts nsscore northsouth northsouthpoints",
    ew_points="ew ewpts ewscore eastwest eastwestpoints",
    offender="reneger renegedby",
    defender="lonedefender",
    trump="suit",
)
_RESULTS = _spellings(
    HANDS + OF_A_GAME + OF_THE_EVENT,
    made="make madeit",
    march="marched sweep allfive",
    euchred="euchre set",
    renege="reneged renig",
    redeal="redealt",
    total="totals final finalscore",
    bye="sitout satout",
    double_forfeit="bothforfeit",
    withdrawn="withdrew",
)


@dataclass(frozen=True)
class SheetRow:
    source: Row
    cells: Mapping[str, str]
    """Those that hold something, by column."""

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    @property
    def result(self) -> str:
        return self["result"]

    def fault(self, code: str, message: str) -> Fault:
        return self.source.fault(code, message)

    def number(self, column: str, least: int = 0, most: int = 999) -> int | None:
        if not self[column]:
            return None
        value = whole_number(re.sub(rf"(?i)^({column}|{column[0]}|#) ?", "", self[column]))
        if value is None or not least <= value <= most:
            raise self.fault(
                "bad_number",
                f"{column} must be a whole number from {least} to {most}, "
                f"not {quoted(self[column])}.",
            )
        return value

    @property
    def alone(self) -> bool:
        answer = heading_key(self["alone"]) in ("alone", "loner") or yes_or_no(self["alone"])
        if answer is None:
            raise self.fault("bad_answer", f"alone must be yes or no, not {quoted(self['alone'])}.")
        return answer


def lacks(row: Row) -> list[str]:
    """The headings that a hand sheet needs. One with only final scores needs no result."""
    found = {_COLUMNS.get(heading_key(cell)) for cell in row.cells}
    sides = TEAMS if found.issuperset(TEAMS) else SEATS
    only_scores = found.issuperset(SIDE_POINTS) and "maker" not in found
    needed = ("round", *sides) if only_scores else ("round", *sides, "result")
    return [column for column in needed if column not in found]


def _columns(heading: Row, notes: list[str]) -> dict[str, int]:
    columns: dict[str, int] = {}
    for at, cell in enumerate(heading.cells):
        column = _COLUMNS.get(heading_key(cell))
        if column in columns:
            raise heading.fault("ambiguous", f"Two columns are headed {column}. Keep only one.")
        if column:
            columns[column] = at
        elif cell:
            notes.append(f"The column {quoted(cell)} was not read.")
    if "maker" in columns and "alone" not in columns:
        raise heading.fault("no_headings", "No column is headed alone, so loners cannot be told.")
    return columns


def hand_sheet_rows(table: Table, heading: Row, notes: list[str]) -> Iterator[SheetRow]:
    columns = _columns(heading, notes)
    above: dict[str, str] = {}
    for row in table.below(heading, notes):
        cells = {column: cell for column, at in columns.items() if (cell := row.cell(at))}
        for column in ("table", "game", "trump", "tricks", "alone", *SIDE_POINTS, *SEAT_POINTS):
            if cells.get(column, "").casefold() in NOTHING:
                del cells[column]
        seated = not cells.keys().isdisjoint(SEATS + TEAMS)
        result = _RESULTS.get(heading_key(cells.get("result", "")))
        if not result and "maker" not in cells and _is_aside(row, cells):
            notes.append(row.skipped("a title, total or footer"))
            continue
        if seated and cells.keys().isdisjoint(("result", "maker")):
            result = _result_of_a_score(row, cells, "result" in columns, notes)
        if not result:
            given = f"{quoted(cells['result'])} is no result" if "result" in cells else "No result"
            raise row.fault("bad_result", f"{given}. Use {', '.join(HANDS)}, total or bye.")
        # Merged cells, and people who write a table's names once, leave the rows below blank.
        if not seated and result in HANDS + OF_A_GAME:
            if all(above.get(c) == cells[c] for c in ("round", "table") if c in cells):
                kept = ("round", "table", "game", *SEATS, *TEAMS)
                cells = {column: above[column] for column in kept if column in above} | cells
        elif "round" in above and result in (*HANDS, *OF_A_GAME, "bye"):
            cells.setdefault("round", above["round"])
        above = cells
        yield SheetRow(row, {**cells, "result": result})


def _result_of_a_score(
    row: Row, cells: Mapping[str, str], has_results: bool, notes: list[str]
) -> str | None:
    """For a row that names players, and no result or maker."""
    if not cells.keys().isdisjoint(SIDE_POINTS + SEAT_POINTS):
        return "total"
    if has_results:
        return None
    notes.append(f"{row.place} has no score, so no game counts for it.")
    return "unplayed"


def _is_aside(row: Row, cells: Mapping[str, str]) -> bool:
    if row.is_footer or not cells:
        return True
    return len(row.filled) == 1 and "result" not in cells
