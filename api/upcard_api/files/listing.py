"""What a list of players and a list of teams share: numbering, footers and several sheets."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from upcard_api.files.cleaning import without_contact
from upcard_api.files.limits import MAX_LIST_ROWS, MAX_NAMES
from upcard_api.files.table import Row, Table, read_tables
from upcard_engine import Fault
from upcard_engine.names import name_key

_NUMBERING = re.compile(
    r"(?:[(#]?\d{1,4} ?[.):\-–]+ ?(?! ?\d{3}[ .-]\d{4}|\d{4})|(?:\d\ufe0f?\u20e3)+ ?"
    r"|[•·◦▪‣●○■□☐☑✓✔]+\ufe0f? ?|\[[ xX]?\] )+"
)
_DASH = re.compile(r"[-–—*+>] ")
_LOOSE_NUMBERING = re.compile(r"#?\d{1,4} |[a-z][.)] |[-–—*] ?")
_TITLE = re.compile(
    r"\b(euchre|roster|sign[- ]?ups?|sign[- ]?in|tournament|league|players|attendees|attendance"
    r"|teams|report|export(ed)?|list (of|for))\b|\b20\d\d\b|^(subject|sent|date|re|fwd?):",
    re.IGNORECASE,
)
# Each of these can be a name too, so they make a title only with nothing else beside them.
_TITLE_WORDS = re.compile(
    r"\b((mon|tues|wednes|thurs|fri|satur|sun)day|night|tonight|evening|list|player|name|guest"
    r"|member|card|cards|club|game|week|this|the|for)\b|\b[a-z]{3,9}\.? \d+\w*|\d+\w* [a-z]{3,9}",
    re.IGNORECASE,
)
_SHEET_NAME = re.compile(r"roster|players|names|sign.?up|teams", re.IGNORECASE)


def one_table(data: bytes | str, heading: Callable[[Table], Row | None]) -> tuple[Table, list[str]]:
    """The sheet that holds the list, and notes on how it was chosen."""
    tables = read_tables(data, lambda _: MAX_LIST_ROWS)
    headed = [table for table in tables if heading(table)] or tables
    named = [table for table in headed if _SHEET_NAME.search(table.name)] or headed
    if len(named) > 1:
        sheets = ", ".join(f"“{table.name}”" for table in named)
        raise Fault(
            "ambiguous",
            f"More than one sheet could be the list: {sheets}. "
            "Save the right one by itself, or paste its names.",
        )
    named[0].check_whole()
    others = [f"The sheet “{each.name}” was not read." for each in tables if each is not named[0]]
    return named[0], [*named[0].notes, *others]


def unnumbered(rows: Sequence[Row], headed: bool) -> list[Row]:
    """Without numbers and bullets. `4 Aces` or `-Dot` loses its start only if most rows do."""
    loose = sum(1 for row in rows if _LOOSE_NUMBERING.match(row.filled[0]))
    patterns = [_NUMBERING] if headed else [_NUMBERING, _DASH]
    if loose > max(1, len(rows) / 2):
        patterns.append(_LOOSE_NUMBERING)

    def bare(cell: str) -> str:
        found = next(filter(None, (pattern.match(cell) for pattern in patterns)), None)
        return cell[found.end() :].strip() if found else cell

    stripped = (replace(row, cells=tuple(map(bare, row.cells))) for row in rows)
    return [row for row in stripped if row.filled]


def without_footers(rows: Iterable[Row], notes: list[str]) -> Iterator[Row]:
    for row in rows:
        if row.is_footer:
            notes.append(row.skipped("a total or footer"))
        elif re.match(r"#( |$)|//", row.filled[0]):
            notes.append(row.skipped("a comment"))
        else:
            yield row


def is_title(row: Row) -> bool:
    text = without_contact(" ".join(row.filled))
    if text.endswith(":") or _TITLE.search(text):
        return True
    starts = _TITLE_WORDS.search(text)
    plain = starts is not None and starts[0].isalpha()
    return plain and not any(map(str.isalpha, _TITLE_WORDS.sub("", text)))


def check_count(count: int, what: str) -> None:
    if not count:
        raise Fault("no_names", f"No {what} were found.")
    if count > MAX_NAMES:
        raise Fault("too_large", f"The list has more than {MAX_NAMES:,} {what}.")


def repeats(names: Sequence[str]) -> list[str]:
    counts = Counter(map(name_key, names))
    spelled = {name_key(name): name for name in reversed(names)}
    return [
        f"{spelled[key]} is listed {count} times, and each was kept."
        for key, count in counts.items()
        if count > 1
    ]
