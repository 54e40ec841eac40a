"""One reader for CSV, TSV, text, a paste and XLSX, as people save them."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from itertools import islice

from upcard_api.files.limits import MAX_CELLS, MAX_COLUMNS, MAX_NAMES, MAX_ROWS
from upcard_api.files.text import check_size, decode_noting, plain_lines
from upcard_api.files.workbook import workbook_rows
from upcard_engine import Fault
from upcard_engine.names import tidy

GUARDED = re.compile(r"'+[=+\-@]")
"""A leading apostrophe keeps a spreadsheet from running such a cell as a formula."""
HEADING_ROWS = 30
"""How far down the headings are looked for."""

_SEPARATORS = "\t;|,"
_YES = {"yes", "y", "true", "t", "1", "x", "on", "✓", "✔", "☑", "✅", "oui", "si", "sí", "ja"}
_NO = {"no", "n", "false", "f", "0", "off", "", "-", "–", "—", "☐", "non", "nein"}
_FENCE = re.compile(r"```\w*")
"""Comes along with a list that is copied from a chat."""
_FOOTER = re.compile(
    r"((grand|sub) ?)?(totals?|sum|count)( (of )?(players|paid|names|teams|points|rows))?"
    r"( ?[:=].*|[ $(]*\d.*)?|\(?\d+ (players|people|names|teams|rows|records)\b.*"
    r"|page \d.*|(printed|exported|generated|updated|last updated)\b.*\d.*|end of \w+",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Row:
    number: int
    """As an editor or a spreadsheet counts it."""
    cells: tuple[str, ...]
    sheet: str = ""
    """Given only where the workbook has several."""

    @property
    def place(self) -> str:
        return f"Sheet “{self.sheet}”, row {self.number}" if self.sheet else f"Row {self.number}"

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def is_footer(self) -> bool:
        words = next((cell for cell in self.cells if any(map(str.isalpha, cell))), "")
        return bool(_FOOTER.fullmatch(words))

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def fault(self, code: str, message: str) -> Fault:
        return Fault(code, f"{self.place}: {message}")

    def skipped(self, why: str) -> str:
        return f"{self.place} was skipped as {why}: {quoted(' '.join(self.filled))}."

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """A `Fault` raised inside gains this row's place."""
        try:
            yield
        except Fault as fault:
            raise self.fault(fault.code, fault.message) from None


@dataclass
class Table:
    """The rows that hold something, from a text file or one sheet of a workbook."""

    rows: list[Row]
    name: str = ""
    notes: list[str] = field(default_factory=list)
    is_prose: bool = False
    """Its cells are parted by a comma and a space, as people write and programs do not."""
    cut: bool = False
    """The sheet goes on below these rows."""

    def check_whole(self) -> None:
        if self.cut:
            raise Fault(
                "too_large",
                f"The sheet “{self.name}” has more than {len(self.rows):,} rows, "
                f"the most that is read for a list of up to {MAX_NAMES:,} names.",
            )

    def find(self, is_heading: Callable[[Row], object]) -> Row | None:
        return next(filter(is_heading, self.rows[:HEADING_ROWS]), None)

    def below(self, heading: Row, notes: list[str]) -> Iterator[Row]:
        """The rows under the headings. Titles and repeats of either are noted and left out."""
        titles = [row for row in self.rows if row.number < heading.number]
        notes += [row.skipped("a title") for row in titles]
        repeats = {_words(row) for row in (*titles, heading)}
        for row in self.rows[len(titles) + 1 :]:
            if _words(row) in repeats:
                notes.append(row.skipped("a repeated heading"))
            else:
                yield row


def read_tables(
    data: bytes | str, most_rows: Callable[[Table], int] = lambda _: MAX_ROWS
) -> list[Table]:
    """One table for text or a paste, and one for each sheet of a workbook that is not empty.

    A workbook is slow to read, so `most_rows` is shown the top of each long sheet, and says how
    many rows are worth reading. A sheet with more is `cut`.
    """
    found: dict[str, Table] = {}
    if isinstance(data, bytes) and data.startswith(b"PK\x03\x04"):
        check_size(data)
        most = cache(lambda name: most_rows(found[name]))

        def is_finished(name: str) -> bool:
            return name in found and found[name].cut

        for row in _filled(workbook_rows(data, is_finished)):
            table = found.setdefault(row.sheet, Table([], row.sheet))
            table.cut = len(table.rows) >= HEADING_ROWS and len(table.rows) >= most(row.sheet)
            if not table.cut:
                table.rows.append(row)
    else:
        text, notes = decode_noting(data) if isinstance(data, bytes) else (plain_lines(data), [])
        separator, text = _split_by(text)
        is_prose = separator == "," and len(re.findall(r",[^\S\n]", text)) * 2 > text.count(",")
        found[""] = Table(list(_filled(_text_rows(text, separator))), "", notes, is_prose)
    tables = [table for table in found.values() if table.rows and not _is_contents(table)]
    if not tables:
        raise Fault("empty_file", "There is nothing in it to read.")
    if len(tables) == 1 and tables[0].name:
        tables[0].rows = [Row(row.number, row.cells) for row in tables[0].rows]
    return tables


def _is_contents(table: Table) -> bool:
    """Numbers exports a first sheet that lists the others. Any language's names both programs."""
    top = " ".join(cell for row in table.rows[:3] for cell in row.filled)
    return bool(table.name) and (
        table.name == "Export Summary" or ("Numbers" in top and "Excel" in top)
    )


def heading_key(text: str) -> str:
    """`NS Points`, `ns_points` and `N/S points:` are one heading."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def yes_or_no(text: str) -> bool | None:
    word = text.casefold().removesuffix(".0").rstrip(".\ufe0f")
    return True if word in _YES else False if word in _NO else None


def whole_number(text: str) -> int | None:
    """8, 8.0 and 8,00 are eight. 1,000 and 1.000 could be one or a thousand, so are not read."""
    if re.fullmatch(r"\d(\.\d+)?[eE]\+?0*\d", text):
        text = repr(float(text))
    found = re.fullmatch(r"'?([+-]?\d{1,6})(?:[.,]0{0,2}|\.0{4,})?", text.replace("−", "-"))
    return int(found[1]) if found else None


def quoted(text: str) -> str:
    return f"“{text}”" if len(text) <= 60 else f"“{text[:60]}…”"


def _words(row: Row) -> tuple[str, ...]:
    return tuple(cell.casefold() for cell in row.filled)


def _filled(rows: Iterable[tuple[str, int, list[str]]]) -> Iterator[Row]:
    kept = seen = widest = 0
    for sheet, number, raw in rows:
        seen += len(raw) or 1
        if seen > MAX_CELLS:
            raise Fault("too_large", f"The file has more than {MAX_CELLS:,} cells.")
        cells = [cell and tidy(cell) for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if not cells or (len(cells) == 1 and _FENCE.fullmatch(cells[0])):
            continue
        kept += 1
        if kept > MAX_ROWS:
            raise Fault(
                "too_large", f"The file has more than {MAX_ROWS:,} rows, the most that is read."
            )
        # One line by itself may be a whole roster, with commas between the names.
        widest = max(widest, len(cells))
        if widest > (MAX_COLUMNS if kept > 1 else MAX_NAMES):
            raise Fault("too_large", f"The file has more than {MAX_COLUMNS} columns.")
        plain = tuple(cell[1:] if GUARDED.match(cell) else cell for cell in cells)
        yield Row(number, plain, sheet)


def _split_by(text: str) -> tuple[str, str]:
    """The separator, and the text without any line that states it."""
    if re.match(r"\s*<(\?xml|!doctype|html|table)|\s*[\[{]\s*[{\"]", text, re.IGNORECASE):
        raise Fault("not_text", "This is a web page or a program's data. Save it as CSV or XLSX.")
    if text.startswith("{\\rtf"):
        raise Fault("not_text", "This is a rich text (.rtf) document. Save it as plain text.")
    stated = re.match(r'"?sep=(.)"?[,;\t ]*\n', text, re.IGNORECASE)
    if stated and stated[1] not in '" ':
        return stated[1], text[stated.end() - 1 :]
    return _separator(text), text


def _text_rows(text: str, separator: str) -> Iterator[tuple[str, int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    lines = text.split("\n")
    number = first = 0
    try:
        for number, cells in enumerate(reader, 1):
            whole = "\n".join(lines[first : reader.line_num])
            if any("\n" in cell for cell in cells) and _left_open(whole, separator):
                raise Fault("bad_csv", f"Row {number}: A quotation mark is never closed.")
            first = reader.line_num
            yield "", number, cells
    except csv.Error:
        raise Fault(
            "bad_csv", f"Row {number + 1}: A cell is too long, or a quotation mark is never closed."
        ) from None


def _left_open(record: str, separator: str) -> bool:
    """A stray quotation mark would swallow the rows below it into one cell."""
    try:
        list(csv.reader([record], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return True
    return False


def _separator(text: str) -> str:
    """The one that splits the most rows alike. A comma, which also sits inside cells, is last."""
    bare = re.sub(r'"[^"]*"', "", text[:50_000])
    lines = list(islice(filter(str.strip, bare.split("\n")), 200))

    def rows_alike(separator: str) -> int:
        widths = Counter(line.count(separator) for line in lines if separator in line)
        return max(widths.values(), default=0)

    best = max(_SEPARATORS, key=rows_alike)
    return best if rows_alike(best) else ","
