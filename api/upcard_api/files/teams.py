"""A league's teams from a file or a paste: two players each, and a name if they have one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from upcard_api.files import listing
from upcard_api.files.cleaning import JOINER, cleaned, could_be_name, with_surname, without_contact
from upcard_api.files.limits import MAX_NAME_LENGTH
from upcard_api.files.table import HEADING_ROWS, Row, heading_key, quoted
from upcard_engine.names import clean_name
from upcard_engine.wording import with_full_stop

_TEAM = re.compile(r"(your)?teams?(name)?")
_PLAYER = re.compile(
    r"(your|first|second|1st|2nd)?(player|partner|member|captain|teammate|name)s?"
    r"(name)?(1|2|one|two|a|b)?((first|last|full)?names?)?|p[12]"
)
_AND = re.compile(rf"{JOINER.pattern}| ?, ?", re.IGNORECASE)
_NAMED = re.compile(r"(.+?)(?:: ?| [-–—=] )(.+)|(.+?) ?\((.+?)\)(?:\W*\d[\d\W]*)?")


@dataclass(frozen=True)
class Team:
    name: str
    """The players' names joined by &, where the list gives none."""
    players: tuple[str, str]


@dataclass(frozen=True)
class Unfinished:
    """A row that does not give two players, for a person to mend."""

    written: str
    name: str
    players: list[str]


@dataclass(frozen=True)
class Columns:
    """Counted from 1. A first player's column alone holds both players."""

    first: int
    second: int | None = None
    team: int | None = None


@dataclass(frozen=True)
class Teams:
    teams: list[Team]
    notes: list[str]
    """What was skipped or assumed, for the preview."""
    unfinished: list[Unfinished] = field(default_factory=list)
    columns: dict[int, str] = field(default_factory=dict)
    """Those that can be chosen, each with its heading or its first cell."""


def read_teams(data: bytes | str, columns: Columns | None = None, *, guess: bool = False) -> Teams:
    """Raises `Fault` for a file that cannot be read, or a row without two players.

    Where a person will check the `guess`, such a row is `unfinished` instead.
    """
    table, notes = listing.one_table(data, lambda each: each.find(_is_heading))
    heading = table.find(_is_heading)
    rows = list(
        listing.without_footers(table.below(heading, notes) if heading else table.rows, notes)
    )
    while not heading and rows and _is_title(rows[0]):
        notes.append(rows.pop(0).skipped("a title"))
    listing.check_count(len(rows), "teams")
    rows = listing.unnumbered(rows, heading is not None)
    teams, unfinished = [], []
    for row in rows:
        if columns:
            cells = [row.cell(at - 1) for at in (columns.first, columns.second) if at]
            title = row.cell(columns.team and columns.team - 1)
        else:
            title, cells = _under(heading, row) if heading else _loose(row)
        name, (written, players) = _team_name(title), _players(cells)
        whole = ", ".join(row.filled)
        if len(players) != 2:
            why = f"A team needs two players, and {quoted(whole)} gives {len(players)}."
            if not guess:
                raise row.fault("bad_team", f"{why} Write it like “Aces: Dot & Gus”.")
            notes.append(f"{row.place}: {why}")
            unfinished.append(Unfinished(whole[:200], name, players))
            continue
        with row.blamed():
            one, other = map(clean_name, players)
            teams.append(
                Team(clean_name(name or f"{one} & {other}"[:MAX_NAME_LENGTH]), (one, other))
            )
        if players != written:
            read = with_full_stop(f"{one} and {other}")
            notes.append(f"{row.place}: {quoted(' & '.join(written))} was read as {read}")
    listing.check_count(len(teams) + len(unfinished), "teams")
    notes += listing.repeats([team.name for team in teams])
    notes += listing.repeats([player for team in teams for player in team.players])
    return Teams(teams, notes, unfinished, _choices(heading, rows))


def _is_title(row: Row) -> bool:
    return listing.is_title(row) and len(_players(_loose(row)[1])[1]) != 2


def _choices(heading: Row | None, rows: list[Row]) -> dict[int, str]:
    found: dict[int, str] = {}
    for row in rows[:HEADING_ROWS]:
        for at, cell in enumerate(row.cells):
            if could_be_name(cell):
                found.setdefault(at + 1, (heading and heading.cell(at)) or cell[:MAX_NAME_LENGTH])
    return dict(sorted(found.items())) if len(found) > 1 else {}


def _team_name(text: str) -> str:
    """It is anything but a person's, so it loses only a phone or an address."""
    return f"Team {text}" if text.isdecimal() and not text[6:] else without_contact(text)


def _split(text: str) -> list[str]:
    """`Roy, Al & Poe, Di` is two players. A comma parts players only where nothing else does."""
    text = text.replace(" w/ ", " & ")
    parts = [part.strip() for part in JOINER.split(text) if could_be_name(part)]
    if len(parts) == 2 and all("," in part for part in parts):
        return parts
    return [part.strip() for part in _AND.split(text) if could_be_name(part)]


def _players(cells: Sequence[str]) -> tuple[list[str], list[str]]:
    """As written and as read. Two who were written in one cell may share a surname."""
    written = _split(cells[0]) if len(cells) == 1 else list(filter(None, cells))
    players = [name for each in written if (name := cleaned(each).name)]
    return written, with_surname(players) if len(cells) == 1 else players


def _matching(row: Row, form: re.Pattern[str]) -> list[int]:
    return [at for at, cell in enumerate(row.cells) if form.fullmatch(heading_key(cell))]


def _is_heading(row: Row) -> bool:
    return len(_matching(row, _PLAYER)) + bool(_matching(row, _TEAM)) > 1


def _under(heading: Row, row: Row) -> tuple[str, list[str]]:
    teams, columns = _matching(heading, _TEAM), _matching(heading, _PLAYER)
    keys = [heading_key(heading.cells[at]) for at in columns]
    if not teams and len(columns) == 3 and keys[0] == "name":
        teams, columns, keys = columns[:1], columns[1:], keys[1:]
    cells = [row.cell(at) for at in columns]
    if len(keys) == 4 and all(key.endswith("firstname") for key in keys[0::2]):
        cells = [" ".join(cells[:2]).strip(), " ".join(cells[2:]).strip()]
    elif columns == [len(heading.cells) - 1]:
        cells = [",".join(row.cells[columns[0] :])]
    return row.cell(teams[-1]) if teams else "", cells


def _loose(row: Row) -> tuple[str, list[str]]:
    """The team's name, and a cell for each player or one for both."""
    cells = list(filter(could_be_name, row.filled))
    text = ", ".join(cells)
    if len(cells) == 3 and ":" not in cells[0] and not JOINER.search(", ".join(cells[1:])):
        return cells[0], cells[1:]
    if len(cells) == 2 and not _NAMED.fullmatch(cells[0][:300]):
        if len(_split(cells[1])) == 2:
            return cells[0], cells[1:]
        if len(_split(cells[0])) == 1:
            return "", cells
    if len(text) < 300 and (named := _NAMED.fullmatch(text)):
        before, after = named[1] or named[3], named[2] or named[4]
        if len(_split(after)) == 2 and len(_split(before)) < 2 + bool(named[1]):
            return before, [after]
        if named[3] and len(_split(before)) == 2 and could_be_name(after) and not after.islower():
            return after, [before]
        if named[1] and len(_split(before)) < 2 and could_be_name(after) and len(_split(text)) != 2:
            return before, [after]
    return "", [text]
