"""A list of players with no headings, where a line may hold a name, its two halves or several."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from upcard_api.files import listing
from upcard_api.files.cleaning import SUFFIX, Cleaned, cleaned, could_be_name, is_surname, says_away
from upcard_api.files.roster_reading import Entry, Layout, Reading
from upcard_api.files.table import Row, quoted

_LABELS = {
    "each": "Every name on each line",
    "last-first": "Last name, then first name",
    "first-last": "First name, then last name",
}
_MOST_COLUMNS = 6


@dataclass(frozen=True)
class _Line:
    row: Row
    names: list[str]
    """The cells that could be names, as written."""
    beside: list[str]

    @property
    def bare(self) -> list[str]:
        return [cleaned(name).name for name in self.names]


def without_titles(rows: list[Row], notes: list[str]) -> list[Row]:
    rows = list(rows)
    while len(rows) > 1 and listing.is_title(rows[0]):
        notes.append(rows.pop(0).skipped("a title"))
    return rows


def bare_lines(rows: list[Row], notes: list[str]) -> list[Row]:
    """Without numbers and bullets. In a numbered list, what stands above number 1 is no name."""
    bare = listing.unnumbered(rows, False)
    same = {row.number for row in set(rows) & set(bare)}
    if len(same) < min(3, len(bare) / 2):
        while bare[0].number in same and len(bare[0].filled) == 1:
            notes.append(bare.pop(0).skipped("a title"))
    if len(bare) > 2 and bare[1].number - bare[0].number > 1 == bare[2].number - bare[1].number:
        notes.append(f"{bare[0].place} stands apart like a title, but was read as a name.")
    return bare


def layout_of_lines(rows: list[Row], notes: list[str], is_prose: bool, order: str = "") -> Layout:
    """`order` is `last-first` if a heading says so, or `one` if it gives a line to each player."""
    lines = []
    for line in map(_line, rows):
        if line.names:
            lines.append(line)
        else:
            notes.append(line.row.skipped("it has no name"))
    if any(line.beside for line in lines):
        notes.append("Only the names were read, not what stands beside them.")
    crowded = [line for line in lines if line.names[1:]]
    if not crowded:
        return Layout([Reading("each", _LABELS["each"], partial(_entries, lines, "each", ""))])
    widest, first = max(len(line.names) for line in crowded), crowded[0]
    labels = dict(_LABELS) if widest == 2 else {"each": _LABELS["each"]}
    for at in range(min(widest, _MOST_COLUMNS) * (len(lines) > 1)):
        example = next(line.bare[at] for line in crowded if line.names[at:])
        labels[f"column-{at + 1}"] = f"Only column {at + 1}, such as {example}"
    key, is_likely = _likeliest(lines, crowded, is_prose, order)
    count = "one player or two" if len(first.names) == 2 else "one player or several"
    doubt = f"{quoted(', '.join(first.bare))} could be {count}."
    is_clear = order == "last-first" or (len(lines) == 1 and not _are_halves(crowded))
    taken = "Each line was read as one." if key != "each" else "Each name was read as a player."
    note = {key: f"{first.row.place}: {doubt} {taken}"} if is_likely and not is_clear else {}
    readings = [
        Reading(each, labels[each], partial(_entries, lines, each, note.get(each, "")))
        for each in sorted(labels, key=lambda each: each != key)
    ]
    return Layout(readings, None if is_likely else first.row.fault("ambiguous", doubt))


def _are_halves(crowded: list[_Line]) -> bool:
    """Whether these lines look like a surname and a first name, in either order."""
    pairs = [line.bare for line in crowded]
    like = sum(is_surname(names[0]) for names in pairs)
    return all(len(names) == 2 for names in pairs) and like * 2 > len(pairs)


def _likeliest(
    lines: list[_Line], crowded: list[_Line], is_prose: bool, order: str
) -> tuple[str, bool]:
    """The reading, and whether it is more than a guess."""
    widths = {len(line.names) for line in crowded}
    if order == "last-first" and widths == {2}:
        return "last-first", True
    if _are_halves(crowded):
        if len(lines) == 1 and not (order or lines[0].beside):
            return "each", True
        return ("last-first", True) if is_prose else ("first-last", False)
    whole = [[" " in name for name in line.bare] for line in crowded]
    if len(lines) == 1 or (is_prose and (all(map(all, whole)) or len(widths) > 1)):
        return "each", True
    return ("column-1" if all(each[0] and not all(each) for each in whole) else "each"), False


def _entries(lines: list[_Line], key: str, note: str, notes: list[str]) -> Iterator[Entry]:
    notes += filter(None, [note])
    for line in lines:
        marks = [cell for cell in line.beside if says_away(cell)]
        away = f"is marked {quoted(marks[0])}" if marks else ""
        names = line.names
        if key in ("last-first", "first-last") and names[1:]:
            one, other = cleaned(names[0]), cleaned(names[1])
            name = f"{one.name} {other.name}"
            if key == "last-first":
                name = cleaned(f"{one.name}, {other.name}", surname_first=True).name
            found = Cleaned(name, f"{one.remark} {other.remark}".strip())
            yield Entry(line.row, ", ".join(names), found, away)
            continue
        if key.startswith("column-"):
            names = names[int(key.removeprefix("column-")) - 1 :][:1]
        for name in (re.sub(r"^(and|&) ", "", each) for each in names):
            yield Entry(line.row, name, cleaned(name), away * (len(names) == 1))


def _line(row: Row) -> _Line:
    names: list[str] = []
    beside = []
    for cell in row.filled:
        is_open = bool(names) and (
            names[-1].count('"') % 2 or names[-1].count("(") > names[-1].count(")")
        )
        # Among whole names with capitals, words with none are a remark.
        is_remark = bool(names) and " " in names[0] and not names[0].islower() and cell.islower()
        if is_open or (names and SUFFIX.fullmatch(cell)):
            names[-1] += f", {cell}"
        elif could_be_name(cell) and not is_remark:
            names.append(cell)
        else:
            beside.append(cell)
    # An email program puts quotation marks round a name that has a comma.
    return _Line(row, [re.sub(r'"([^"]*,[^"]*)"', r"\1", name) for name in names], beside)
