"""The cells of an XLSX workbook, as the text that a person sees in them."""

import io
import warnings
import zipfile
from collections.abc import Callable, Iterator
from contextlib import closing

from upcard_api.files.limits import MAX_COLUMNS, MAX_SHEETS, MAX_UNZIPPED_BYTES
from upcard_engine import Fault

_LAST_ROW = 1_048_576


def workbook_rows(
    data: bytes, is_finished: Callable[[str], bool] = lambda _: False
) -> Iterator[tuple[str, int, list[str]]]:
    """The sheet's name, row number and cells of every row of the visible sheets.

    The rest of a sheet is passed over once `is_finished` says so of its name.
    """
    # Importing openpyxl takes longer than reading most CSV files.
    from openpyxl import load_workbook

    try:
        _check_archive(data)
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="openpyxl")
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            with closing(book):
                if len(book.worksheets) > MAX_SHEETS:
                    raise Fault("too_large", f"The workbook has more than {MAX_SHEETS} sheets.")
                for sheet in book.worksheets:
                    if sheet.sheet_state != "visible":
                        continue
                    # Some programs state a size that leaves cells out.
                    sheet.reset_dimensions()
                    rows = zip(range(1, _LAST_ROW + 1), sheet.values, strict=False)
                    for number, row in rows:
                        if is_finished(sheet.title):
                            break
                        width = len(row) if any(row[MAX_COLUMNS:]) else MAX_COLUMNS
                        yield sheet.title, number, [_shown(value) for value in row[:width]]
    except Fault:
        raise
    except Exception as error:
        # A damaged workbook fails in zipfile, zlib, the XML parser or openpyxl, each in its way.
        raise Fault("not_text", "The workbook is damaged. Open it and save it again.") from error


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
    if sum(part.file_size for part in parts) > MAX_UNZIPPED_BYTES:
        most = MAX_UNZIPPED_BYTES // 10**6
        raise Fault("too_large", f"Unzipped, the workbook is over the limit of {most} MB.")
    if not any(
        part.filename.startswith("xl/") and part.filename.endswith(".xml") for part in parts
    ):
        raise Fault(
            "not_text",
            "This is not an XLSX workbook. From Word, Numbers or OpenDocument, "
            "save it as CSV or XLSX, or paste the text.",
        )


def _shown(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value)
