"""A list of players under headings: which row they are, and which columns hold the names."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from upcard_api.files import listing
from upcard_api.files.cleaning import Cleaned, cleaned, could_be_name, is_surname
from upcard_api.files.roster_reading import Entry, Layout, Reading
from upcard_api.files.table import HEADING_ROWS, Row, Table, heading_key, quoted, yes_or_no

_WHO = "(player|member|participant|attendee|guest|entrant|person|contact)s?"
_OWN = f"(what(is|s)|(please)?enter)?(your|{_WHO})?"
# A comma splits “Name (last, first)” into two headings, as it does each name below.
_HEADINGS = {
    "first": re.compile(
        f"{_OWN}((first|given|fore|f)names?|(names?|{_WHO})first)|first|given|prenom|vorname"
    ),
    "last": re.compile(
        f"{_OWN}((last|family|sur|l)names?|(names?|{_WHO})(last|surname))|last|nachname|apellidos?"
    ),
    "name": re.compile(
        f"{_OWN}(full|display|first(and)?last)?names?(first(and)?last|lastfirst|required)?"
        f"|last(name)?first(name)?|nameof{_WHO}|nom|nombre"
    ),
    "who": re.compile(f"{_WHO}|who"),
}
_OTHER_NAME = re.compile(r"team|partner|user|file|club|event|emergency|spouse", re.IGNORECASE)
_PARTNER = re.compile(r"partner|spouse|teammate|plus.?one|bringing", re.IGNORECASE)
_WEAK = {"who", "mentioned"}
"""Headings that are also ordinary values, such as Guest beside a name."""
_NO_NAME = re.compile(r"e?mail(address)?|(cell|tele)?phone(number)?|cell|paid|timestamp")
_ANSWER = re.compile(r"attending|coming|playing|rsvp|present|areyou(coming|playing|attending).*")
_DECLINED = re.compile(
    r"cancell?ed|declined|not(coming|going|attending)|noshow|wait(ing)?list(ed)?|maybe"
)
_ERRORS = ("#N/A", "#REF!", "#NAME?", "#VALUE!")


def find_heading(table: Table) -> Row | None:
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


def has_other_headings(row: Row) -> bool:
    """Such as Email or Timestamp, with none for the names."""
    keys = [heading_key(cell) for cell in row.cells[:2]]
    return any(key == "notes" or (key != "paid" and _NO_NAME.fullmatch(key)) for key in keys)


def says_surname_first(heading: str) -> bool:
    return bool(re.search(r"(last|sur)(name)?first", heading_key(heading)))


def name_columns(heading: Row) -> list[list[int]]:
    """For a whole name, or for the first and then the last, the columns that could hold it."""
    found = _columns(heading)
    whole = found.get("name") or found.get("who") or found.get("mentioned", [])
    first, last = found.get("first", []), found.get("last", [])
    if first and last:
        return [first, last]
    if last and found.get("name") and heading_key(heading.cells[whole[0]]) in ("name", "nombre"):
        return [whole, last]
    if first and whole and heading_key(heading.cells[whole[0]]) == "nom":
        return [first, whole]
    return [columns] if (columns := whole or first or last) else []


def name_in(row: Row, heading: Row, columns: Sequence[int]) -> Entry:
    cells = [(row.cell(at), heading.cell(at)) for at in columns if row.cell(at) not in _ERRORS]
    parts = [cleaned(cell, says_surname_first(above)) for cell, above in cells]
    name, remark = (_joined([getattr(e, part) for e in parts]) for part in ("name", "remark"))
    return Entry(row, _joined([cell for cell, _ in cells]), Cleaned(name, remark))


def rejoined(heading: Row, rows: list[Row], column: int) -> list[Row]:
    """An unquoted `Roy, Al` spills into the next column, and pushes the rest along."""

    def is_split(row: Row) -> bool:
        surname, given = row.cell(column), row.cell(column + 1)
        like = is_surname(surname) or says_surname_first(heading.cell(column))
        return like and could_be_name(given) and surname[:1].isupper() == given[0].isupper()

    wide = [row for row in rows if len(row.cells) > len(heading.cells) and is_split(row)]
    holds_no_name = _NO_NAME.fullmatch(heading_key(heading.cell(column + 1)))
    if not (len(wide) * 2 > len(rows) or (wide and holds_no_name)):
        return rows

    def whole(row: Row) -> Row:
        name = ", ".join(row.cells[column : column + 2])
        return replace(row, cells=(*row.cells[:column], name, *row.cells[column + 2 :]))

    return [whole(row) if is_split(row) else row for row in rows]


def layout_under(heading: Row, rows: list[Row]) -> Layout:
    parts, doubt = name_columns(heading), None
    if len(parts) == 1:
        rows = rejoined(heading, rows, parts[0][0])
    top = rows[:HEADING_ROWS]
    width = max(len(row.cells) for row in (heading, *top))
    filled = [at for at in range(width) if any(could_be_name(row.cell(at)) for row in top)]
    own = [columns[0] for columns in parts]
    if not parts:
        own = [max(filled or [0], key=lambda at: sum(" " in row.cell(at) for row in top))]
        doubt = heading.fault("no_names", "No column is headed Name.")
    elif columns := next((each for each in parts if len(each) > 1), None):
        both = " and ".join(quoted(heading.cells[at]) for at in columns[:2])
        doubt = heading.fault("ambiguous", f"Both {both} could hold the names.")
    partners = [
        at
        for at in filled
        if _PARTNER.search(heading.cell(at)) and at not in own and not _is_about(heading.cell(at))
    ][: len(own)]

    def reading(key: str, *people: list[int], offered: Sequence[int] = ()) -> Reading:
        titles = [heading.cell(at) or f"Column {at + 1}" for each in people for at in each]
        return Reading(key, " and ".join(titles), partial(_entries, heading, rows, people, offered))

    readings = [reading("names" if own[1:] else f"column-{own[0] + 1}", own, offered=partners)]
    readings += [reading("partners", own, partners)] if partners else []
    readings += [reading(f"column-{at + 1}", [at]) for at in filled if [at] != own]
    return Layout(readings, doubt)


def _is_about(heading: str) -> bool:
    """`Partner's email` and `Need a partner?` hold no partner."""
    return bool(re.search(r"(?i)mail|phone|paid|need", heading))


def _entries(
    heading: Row,
    rows: list[Row],
    people: Sequence[list[int]],
    offered: Sequence[int],
    notes: list[str],
) -> Iterator[Entry]:
    answers = [at for at, cell in enumerate(heading.cells) if _ANSWER.fullmatch(heading_key(cell))]
    for row in rows:
        if len(row.cells) > len(heading.cells) > max(people[0]):
            extra = quoted(", ".join(row.cells[len(heading.cells) :]))
            notes.append(f"{row.place} has more cells than headings; {extra} was not read.")
        first, *others = (name_in(row, heading, columns) for columns in people)
        found = [first] * any(map(str.isalnum, first.found.name))
        found += [each for each in others if could_be_name(each.found.name)]
        if not found:
            notes.append(row.skipped("it has no name"))
        marks = [
            c for c in row.filled if _DECLINED.fullmatch(heading_key(c)) and c != first.written
        ]
        away = f"is marked {quoted(marks[0])}" if marks else ""
        if any(row.cell(at) and yes_or_no(row.cell(at)) is False for at in answers):
            away = "answered no"
        yield from (replace(each, away=away) for each in found)
    named = (name_in(row, heading, offered).found.name for row in rows if offered)
    if partners := list(filter(could_be_name, named)):
        some = ", ".join(partners[:6]) + ", …" * bool(partners[6:])
        notes.append(
            f"{quoted(heading.cells[offered[0]])} names partners too: {some}. "
            "They are left out unless you choose to read that column as well."
        )


def _joined(parts: list[str]) -> str:
    return " ".join(filter(None, parts))


def _columns(row: Row) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for at, cell in enumerate(row.cells):
        kind = next((k for k, form in _HEADINGS.items() if form.fullmatch(heading_key(cell))), None)
        if not kind and re.search(r"(?i)\bname\b", cell) and not _OTHER_NAME.search(cell):
            kind = "mentioned"
        if kind:
            found.setdefault(kind, []).append(at)
    return found


def _heads(row: Row, above: list[Row], below: list[Row]) -> bool:
    """Whether a row with only a weak heading stands over the list, and is not part of it."""
    titles = all(len(each.filled) < len(row.filled) or listing.is_title(each) for each in above)
    again = (each for each in below if each.filled != row.filled and len(each.filled) > 1)
    return titles and not any(_columns(each) == _columns(row) for each in again)
