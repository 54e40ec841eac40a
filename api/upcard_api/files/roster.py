"""A list of players from a file or a paste."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from upcard_api.files import listing
from upcard_api.files.table import HEADING_ROWS, Row, Table, heading_key, quoted, yes_or_no
from upcard_api.files.teams import Team, Teams, read_teams
from upcard_engine.names import clean_name

__all__ = ["Roster", "Team", "Teams", "read_roster", "read_teams"]

_WHO = "(player|member|participant|attendee|guest|entrant|person|contact)s?"
_OWN = f"(what(is|s)|(please)?enter)?(your|{_WHO})?"
_HEADINGS = {
    "first": re.compile(f"{_OWN}(first|given|fore|f)(names?)|first|given|prenom|vorname"),
    "last": re.compile(f"{_OWN}(last|family|sur|l)(names?)|last|nachname|apellidos?"),
    "name": re.compile(
        f"{_OWN}(full|display|first(and)?last)?names?(first(and)?last|lastfirst|required)?"
        f"|nameof{_WHO}|nom|nombre"
    ),
    "who": re.compile(f"{_WHO}|who"),
}
_OTHER_NAME = re.compile(r"team|partner|user|file|club|event|emergency|spouse", re.IGNORECASE)
_WEAK = {"who", "mentioned"}
"""Headings that are also ordinary values, such as Guest beside a name."""
_OTHER_HEADING = re.compile(r"e?mail(address)?|(cell|tele)?phone(number)?|paid|timestamp|notes")
_ANSWER = re.compile(r"attending|coming|playing|rsvp|present|areyou(coming|playing|attending).*")
_DECLINED = re.compile(
    r"cancell?ed|declined|not(coming|going|attending)|noshow|wait(ing)?list(ed)?"
)
_SUBHEADING = re.compile(
    r"(table \d+|wait(ing)? ?list|subs|substitutes|alternates|maybes|regulars):?", re.IGNORECASE
)
_MONEY = r"(not |un)?paid( \$?[\d.]+| cash)?|pd|owes( \$?[\d.]+)?"
_REMARK = re.compile(
    rf"( \(({_MONEY})\)| [-–—] ({_MONEY})|( [-–—])? \$[\d.]+| ?[✓✔☑✅]\ufe0f?)+$", re.IGNORECASE
)
_SEVERAL = re.compile(r"\S (and|&|\+) \S|\+ ?\d\)?$|\w ?/ ?\w", re.IGNORECASE)
_SUFFIX = re.compile(r"[js]r\.?|ii|iii|iv|m\.?d\.?|ph\.?d\.?|esq\.?", re.IGNORECASE)


@dataclass(frozen=True)
class Roster:
    names: list[str]
    notes: list[str]
    """What was skipped or assumed, for the preview."""


def read_roster(data: bytes) -> Roster:
    """Raises `Fault` for a file that cannot be read, or could be read in two ways."""
    table, notes = listing.one_table(data, _heading)
    heading = _heading(table)
    found = _under(heading, table, notes) if heading else _plain(table, notes)
    names = []
    for row, text in found:
        if _SUBHEADING.fullmatch(text):
            notes.append(row.skipped("a heading"))
            continue
        with row.blamed():
            names.append(_name(row, clean_name(text), notes))
    listing.check_count(len(names), "names")
    return Roster(names, notes + listing.repeats(names))


def _name(row: Row, text: str, notes: list[str]) -> str:
    """Without a remark after it. One that may not be one player's name is kept, and noted."""
    name = _REMARK.sub("", text) or text
    if name != text:
        notes.append(f"{row.place}: {quoted(text)} was read as {name}.")
    if _SEVERAL.search(name):
        notes.append(f"{row.place}: {quoted(name)} may be two people, but was read as one.")
    elif "," in name and not _SUFFIX.fullmatch(name.rpartition(",")[2].strip()):
        notes.append(f"{row.place}: {quoted(name)} was read as one name, in that order.")
    return name


def _columns(row: Row) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for at, cell in enumerate(row.cells):
        kind = next((k for k, form in _HEADINGS.items() if form.fullmatch(heading_key(cell))), None)
        if not kind and re.search(r"(?i)\bname\b", cell) and not _OTHER_NAME.search(cell):
            kind = "mentioned"
        if kind:
            found.setdefault(kind, []).append(at)
    return found


def _heading(table: Table) -> Row | None:
    """A title such as "Players" can stand above the real headings, and "Guest" below them."""
    top = table.rows[:HEADING_ROWS]
    found = [(at, row) for at, row in enumerate(top) if _columns(row)]
    strong = [(at, row) for at, row in found if set(_columns(row)) - _WEAK]
    likely = [row for _, row in strong if len(row.filled) > 1]
    likely += [row for at, row in found if len(row.filled) > 1 and _heads(row, top[:at], top[at:])]
    likely += [row for at, row in strong if at < 4]
    likely += [
        row for at, row in found if len(row.filled) == 1 and all(map(listing.is_title, top[:at]))
    ]
    return likely[0] if likely else None


def _heads(row: Row, above: list[Row], below: list[Row]) -> bool:
    """Whether a row with only a weak heading stands over the list, and is not part of it."""
    titles = all(len(each.filled) < len(row.filled) or listing.is_title(each) for each in above)
    again = (each for each in below if each.filled != row.filled and len(each.filled) > 1)
    return titles and not any(_columns(each) == _columns(row) for each in again)


def _under(heading: Row, table: Table, notes: list[str]) -> Iterator[tuple[Row, str]]:
    columns = _name_columns(heading)
    rows = listing.unnumbered(
        list(listing.without_footers(table.below(heading, notes), notes)), True
    )
    if len(heading.filled) == 1 and any(len(row.cells) > len(heading.cells) for row in rows):
        yield from _unheaded(rows, notes, "lastfirst" in heading_key(heading.filled[0]))
        return
    answers = [at for at, cell in enumerate(heading.cells) if _ANSWER.fullmatch(heading_key(cell))]
    for row in rows:
        name = " ".join(filter(None, map(row.cell, columns)))
        if len(row.cells) > len(heading.cells):
            extra = quoted(", ".join(row.cells[len(heading.cells) :]))
            notes.append(f"{row.place} has more cells than headings; {extra} was not read.")
        if not any(map(str.isalnum, name)) or name in ("#N/A", "#REF!", "#NAME?", "#VALUE!"):
            notes.append(row.skipped("it has no name"))
            continue
        if any(row.cell(at) and yes_or_no(row.cell(at)) is False for at in answers):
            notes.append(f"{row.place}: {name} answered no, and was kept.")
        for cell in filter(lambda cell: _DECLINED.fullmatch(heading_key(cell)), row.filled):
            if cell != name:
                notes.append(f"{row.place}: {name} is marked {quoted(cell)}, and was kept.")
        yield row, name


def _name_columns(heading: Row) -> list[int]:
    found = _columns(heading)
    whole = found.get("name") or found.get("who") or found.get("mentioned", [])
    first, last = found.get("first", []), found.get("last", [])
    if first and last:
        parts = [first, last]
    elif last and found.get("name") and heading_key(heading.cells[whole[0]]) in ("name", "nombre"):
        parts = [whole, last]
    elif first and whole and heading_key(heading.cells[whole[0]]) == "nom":
        parts = [first, whole]
    else:
        parts = [whole or first or last]
    for columns in parts:
        if len(columns) > 1:
            both = " and ".join(quoted(heading.cells[at]) for at in columns[:2])
            raise heading.fault("ambiguous", f"Both {both} could hold the names. Keep only one.")
    return [columns[0] for columns in parts]


def _plain(table: Table, notes: list[str]) -> Iterator[tuple[Row, str]]:
    rows = list(listing.without_footers(table.rows, notes))
    while len(rows) > 1 and listing.is_title(rows[0]):
        notes.append(rows.pop(0).skipped("a title"))
    if rows and any(_OTHER_HEADING.fullmatch(heading_key(cell)) for cell in rows[0].cells[:2]):
        others = [cell for cell in rows[0].filled if _OTHER_HEADING.fullmatch(heading_key(cell))]
        if any(heading_key(cell) != "paid" for cell in others):
            raise rows[0].fault("no_names", "No column is headed Name. Add that heading.")
    bare = listing.unnumbered(rows, False)
    # In a numbered list, what stands above number 1 is no name.
    same = {row.number for row in set(rows) & set(bare)}
    if len(same) < min(3, len(bare) / 2):
        while bare[0].number in same and len(bare[0].filled) == 1:
            notes.append(bare.pop(0).skipped("a title"))
    if len(bare) > 2 and bare[1].number - bare[0].number > 1 == bare[2].number - bare[1].number:
        notes.append(f"{bare[0].place} stands apart like a title, but was read as a name.")
    return _unheaded(bare, notes)


def _unheaded(
    rows: list[Row], notes: list[str], last_first: bool = False
) -> Iterator[tuple[Row, str]]:
    found = []
    for row in rows:
        names = _names_in(row)
        if not names:
            notes.append(row.skipped("it has no name"))
        elif len(names) == 1 and names[0].endswith(":"):
            notes.append(row.skipped("a title"))
        else:
            found.append((row, [" ".join(reversed(names))] if last_first else names))
    if any(len(row.filled) > len(names) for row, names in found):
        notes.append("Only the names were read, not what stands beside them.")
    crowded = [(row, names) for row, names in found if len(names) > 1]
    if len(found) == 1 and crowded:
        row, names = found[0]
        yield from ((row, re.sub(r"^(and|&) ", "", name)) for name in names)
        return
    for row, names in crowded:
        if " " not in names[0] or not all(name.islower() for name in names[1:]):
            raise row.fault(
                "ambiguous",
                f"{quoted(', '.join(names))} could be one player or several. Put one name on each "
                "line, or add headings such as “Name” or “Last name, First name”.",
            )
    notes += [
        f"{row.place}: {quoted(', '.join(rest))} was not read." for row, (_, *rest) in crowded
    ]
    yield from ((row, names[0]) for row, names in found)


def _names_in(row: Row) -> list[str]:
    names: list[str] = []
    for cell in row.filled:
        if names and _SUFFIX.fullmatch(cell):
            names[-1] += f", {cell}"
        elif listing.could_be_name(cell):
            names.append(listing.without_contact(cell))
    return names
