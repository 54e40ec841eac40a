"""The file itself: lines of JSON, compressed with gzip.

{"upcard": "club", "format": "0009"}
{"table": "person", "columns": ["id", "club_id", "name", …]}
["k3x…", "p7d…", "Dot", …]

The format is the newest migration of the server that wrote the file.
"""

import gzip
import json
import zlib
from collections.abc import Iterable, Iterator
from io import BytesIO
from typing import Any

from upcard_api import schema
from upcard_api.files.limits import MAX_BYTES
from upcard_engine import Fault

MAX_FILE_BYTES = MAX_BYTES
MAX_EXPANDED_BYTES = 60_000_000
MAX_LINE_BYTES = 2_000_000
MAX_LINES = 200_000

_NOT_OURS = "This is not a club's file. Choose the one from “Download the club's data”."


def packed(lines: Iterable[object]) -> bytes:
    out, heading = BytesIO(), {"upcard": "club", "format": schema.formats()[0]}
    encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
    with gzip.open(out, "wt", encoding="utf-8", newline="\n") as file:
        print(encode(heading), file=file)
        file.writelines(f"{encode(line)}\n" for line in lines)
    return out.getvalue()


def format_of(data: bytes) -> str:
    """Raises `Fault` for a file that is foreign, damaged or too large, without parsing it."""
    if len(data) > MAX_FILE_BYTES:
        raise _too_large(f"is larger than {MAX_FILE_BYTES // 10**6} MB")
    if not data.startswith(b"\x1f\x8b"):
        raise Fault("not_a_club_file", _NOT_OURS)
    raw = _raw_lines(data)
    try:
        heading = _parsed(1, next(raw, b""))
    except Fault as fault:
        raise Fault("not_a_club_file", _NOT_OURS) if fault.code == "bad_line" else fault from None
    if not isinstance(heading, dict) or heading.get("upcard") != "club":
        raise Fault("not_a_club_file", _NOT_OURS)
    if heading.get("format") not in schema.formats():
        message = "A newer Upcard wrote this file. This server has to be upgraded first."
        raise Fault("newer_format", message)
    for _ in raw:
        pass
    return str(heading["format"])


def unpacked(data: bytes) -> Iterator[tuple[int, Any]]:
    """The lines after the heading, with their numbers."""
    for number, line in enumerate(_raw_lines(data), 1):
        if number > 1:
            yield number, _parsed(number, line)


def bad_line(number: int, cause: str) -> Fault:
    return Fault("bad_line", f"Line {number:,} of the file {cause}.")


def _raw_lines(data: bytes) -> Iterator[bytes]:
    size = count = 0
    try:
        with gzip.open(BytesIO(data)) as file:
            while line := file.readline(MAX_LINE_BYTES + 1):
                size, count = size + len(line), count + 1
                if len(line) > MAX_LINE_BYTES:
                    raise _too_large(f"has a line of more than {MAX_LINE_BYTES // 10**6} MB")
                if size > MAX_EXPANDED_BYTES:
                    raise _too_large(f"expands to more than {MAX_EXPANDED_BYTES // 10**6} MB")
                if count > MAX_LINES:
                    raise _too_large(f"has more than {MAX_LINES:,} records")
                yield line
    except (OSError, EOFError, zlib.error):
        raise Fault("damaged", "The file is damaged or cut short. Download it again.") from None


def _parsed(number: int, line: bytes) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        raise bad_line(number, "is not JSON") from None


def _too_large(how: str) -> Fault:
    return Fault("too_large", f"The file {how}, which is the most that a server opens.")
