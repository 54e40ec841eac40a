"""A list of players from a file or a paste."""

import re
from dataclasses import dataclass, field

from upcard_api.files import listing, roster_columns, roster_lines
from upcard_api.files.cleaning import labelled, people_in, says_away
from upcard_api.files.roster_reading import Entry, Layout
from upcard_api.files.table import Row, Table, quoted
from upcard_api.files.teams import Team, Teams, read_teams
from upcard_engine import Fault
from upcard_engine.names import clean_name
from upcard_engine.wording import with_full_stop

__all__ = ["Roster", "Team", "Teams", "read_roster", "read_teams"]

_SUBHEADING = re.compile(
    r"(table \d+|wait(ing)? ?list|subs|substitutes|alternates|maybes?|regulars|regrets|confirmed"
    r"|declined|cancell?ed|can[’']?t (come|make it)|(not )?(coming|going|attending|playing))"
    r"( \(\d+\))?|.*:",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Remarks:
    """What the preview shows beside one name."""

    notes: list[str] = field(default_factory=list)
    away: bool = False
    """The list says that they may not be coming."""
    written: str = ""
    """What the list has, where that is not just the name."""


@dataclass(frozen=True)
class Roster:
    names: list[str]
    notes: list[str]
    """What was skipped or assumed, for the preview."""
    remarks: dict[int, Remarks] = field(default_factory=dict)
    """By place in `names`. Their notes are among `notes` too."""
    readings: dict[str, str] = field(default_factory=dict)
    """The ways in which the list can be read, with a label for each."""
    reading: str = ""


def read_roster(data: bytes | str, reading: str = "", *, guess: bool = False) -> Roster:
    """Raises `Fault` for a file that cannot be read.

    One that could be read in two ways needs a `reading`, unless a person will check the `guess`.
    """
    table, notes = listing.one_table(data, roster_columns.find_heading)
    layout = _layout(table, notes)
    readings = {each.key: each.label for each in layout.readings}
    chosen = next((each for each in layout.readings if reading in ("", each.key)), None)
    ways = ", ".join(f"{key} ({label})" for key, label in readings.items())
    if chosen is None:
        raise Fault("no_reading", f"The list cannot be read as {quoted(reading)}, only as {ways}.")
    if layout.doubt and not reading:
        if not guess:
            raise Fault(layout.doubt.code, f"{layout.doubt.message} Choose a reading: {ways}.")
        notes.append(f"{layout.doubt.message} Check how the names were read.")
    entries = list(chosen.entries(notes))
    listing.check_count(len(entries), "names")
    sections, names, remarks = _sections(table.rows), [], {}
    for at, entry in enumerate(entries):
        with entry.row.blamed():
            names.append(clean_name(entry.found.name))
        remarks[at] = _remarks(entry, sections[entry.row.number])
        notes += remarks[at].notes
    return Roster(names, notes + listing.repeats(names), remarks, readings, chosen.key)


def _layout(table: Table, notes: list[str]) -> Layout:
    heading = roster_columns.find_heading(table)
    below = table.below(heading, notes) if heading else table.rows
    rows = list(listing.without_footers(below, notes))
    if not heading:
        rows = roster_lines.without_titles(rows, notes)
        if rows and roster_columns.has_other_headings(rows[0]):
            heading = rows.pop(0)
    rows = listing.unnumbered(rows, True) if heading else roster_lines.bare_lines(rows, notes)
    notes += [row.skipped("a heading") for row in rows if _subheading(row)]
    rows = [row for row in rows if not _subheading(row)]
    if not heading:
        return roster_lines.layout_of_lines(rows, notes, table.is_prose)
    if len(heading.filled) == 1 and any(len(row.cells) > len(heading.cells) for row in rows):
        order = "last-first" if roster_columns.says_surname_first(heading.filled[0]) else "one"
        return roster_lines.layout_of_lines(rows, notes, table.is_prose, order)
    return roster_columns.layout_under(heading, rows)


def _subheading(row: Row) -> str:
    words = [cell for cell in row.filled if any(map(str.isalpha, cell))]
    found = _SUBHEADING.fullmatch(re.sub(r"^\W+|[-=* ]+$", "", words[0])) if words else None
    return found[0].rstrip(":") if found and len(words) == 1 else ""


def _sections(rows: list[Row]) -> dict[int, str]:
    """By row number, the subheading or label that it stands under."""
    sections, current = {}, ""
    for row in rows:
        current = _subheading(row) or labelled(row.filled[0])[0] or current
        sections[row.number] = current
    return sections


def _remarks(entry: Entry, section: str) -> Remarks:
    """A name that may not be a player's, or one player's, is kept and noted."""
    name, away, notes = entry.found.name, entry.away, []
    written = entry.written if name != entry.written else ""
    if written:
        notes.append(with_full_stop(f"{quoted(entry.written)} was read as {name}"))
    if len(people_in(name)) > 1:
        notes.append(f"{quoted(name)} may be two people, but was read as one.")
    if says_away(section):
        away = f"is under {quoted(section)}"
    elif says_away(entry.found.remark):
        away = "may not be coming"
    if away:
        notes.append(f"{name} {away}, and was kept.")
    return Remarks([f"{entry.row.place}: {note}" for note in notes], bool(away), written)
