"""A league's teams from a file or a paste: two players each, and a name if they have one."""

import re
from dataclasses import dataclass

from upcard_api.files import listing
from upcard_api.files.limits import MAX_NAME_LENGTH
from upcard_api.files.table import Row, heading_key, quoted
from upcard_engine.names import clean_name

_TEAM = re.compile(r"(your)?teams?(name)?")
_PLAYER = re.compile(
    r"(your|first|second|1st|2nd)?(player|partner|member|captain|teammate|name)s?"
    r"(name)?(1|2|one|two|a|b)?((first|last|full)?names?)?|p[12]"
)
_AND = re.compile(r" ?[&/,] ?| (?:and|with|\+) ", re.IGNORECASE)
_NAMED = re.compile(r"(.+?)(?:: ?| [-–—=] )(.+)|(.+?) ?\((.+)\)")


@dataclass(frozen=True)
class Team:
    name: str
    """The players' names joined by &, where the list gives none."""
    players: tuple[str, str]


@dataclass(frozen=True)
class Teams:
    teams: list[Team]
    notes: list[str]
    """What was skipped or assumed, for the preview."""


def read_teams(data: bytes) -> Teams:
    """Raises `Fault` for a file that cannot be read, or a row without two players."""
    table, notes = listing.one_table(data, lambda each: each.find(_is_heading))
    heading = table.find(_is_heading)
    rows = list(
        listing.without_footers(table.below(heading, notes) if heading else table.rows, notes)
    )
    while not heading and rows and listing.is_title(rows[0]) and len(_loose(rows[0])[1]) != 2:
        notes.append(rows.pop(0).skipped("a title"))
    listing.check_count(len(rows), "teams")
    teams = []
    for row in listing.unnumbered(rows, heading is not None):
        name, players = _under(heading, row) if heading else _loose(row)
        if len(players) != 2:
            raise row.fault(
                "bad_team",
                f"A team needs two players, and {quoted(', '.join(row.filled))} gives "
                f"{len(players)}. Write it like “Aces: Dot & Gus”.",
            )
        with row.blamed():
            one, other = map(clean_name, players)
            teams.append(
                Team(clean_name(name or f"{one} & {other}"[:MAX_NAME_LENGTH]), (one, other))
            )
    listing.check_count(len(teams), "teams")
    notes += listing.repeats([team.name for team in teams])
    notes += listing.repeats([player for team in teams for player in team.players])
    return Teams(teams, notes)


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
    elif len(cells) == 1:
        last = columns[0] == len(heading.cells) - 1
        cells = _AND.split(",".join(row.cells[columns[0] :]) if last else cells[0])
    name = row.cell(teams[-1]) if teams else ""
    return f"Team {name}" if name.isdecimal() else name, list(filter(None, cells))


def _loose(row: Row) -> tuple[str, list[str]]:
    cells = list(filter(listing.could_be_name, row.filled))
    if len(cells) == 3 and ":" not in cells[0]:
        return cells[0], cells[1:]
    if len(cells) == 2 and len(_AND.split(cells[1])) == 2:
        return cells[0], _AND.split(cells[1])
    name, text = "", ",".join(cells)
    if len(text) < 300 and (named := _NAMED.fullmatch(text)):
        name, text = named[1] or named[3], named[2] or named[4]
        if named[3] and len(_AND.split(text)) == 1:
            name, text = text, name
    return name, [player.strip() for player in _AND.split(text) if player.strip()]
