"""Text from a file's bytes, in the encodings that editors and spreadsheets save."""

import re

from upcard_api.files.limits import MAX_BYTES
from upcard_engine import Fault

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_OLDER = {"cp1252": "Windows", "mac-roman": "Mac"}
"""Each further one makes short Windows files, which are the commonest, read wrongly more often."""
_KINDS = {"application/pdf": "a PDF", "image/": "a picture", "zip": "a zipped file"}
_BINARY = "not a text file. It may be an old Office file (.xls or .doc), or have a password"


def check_size(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise Fault("too_large", f"The file is over the limit of {MAX_BYTES // 10**6} MB.")


def decode(data: bytes) -> str:
    """The text, with `\\n` ending each line. Raises `Fault` for a file that is not text."""
    return decode_noting(data)[0]


def decode_noting(data: bytes) -> tuple[str, list[str]]:
    """The text, and a note where its encoding had to be guessed."""
    # The desk on a phone has no chardet. It reads only pasted text, which has no encoding.
    import chardet

    check_size(data)
    found = chardet.detect(
        data, include_encodings=(*_UNICODE, *_OLDER), max_bytes=MAX_BYTES, compat_names=False
    )
    encoding, media_type = found["encoding"], found["mime_type"] or ""
    if encoding is None:
        kind = next((words for part, words in _KINDS.items() if part in media_type), _BINARY)
        raise Fault("not_text", f"This is {kind}. Save it as CSV, XLSX or plain text.")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise Fault("not_text", "The text is damaged or cut short. Save it again.") from None
    maker = _OLDER.get(encoding)
    note = f"The file is not Unicode, so it was read as {maker} text. Check any accents."
    return plain_lines(text), [note] if maker else []


def plain_lines(text: str) -> str:
    """With `\\n` ending each line, and none of the marks that begin or end a file."""
    text = text.rstrip("\x00\x1a").replace("\ufeff", "")
    # Some databases end a value with a NUL. A run of them is damage, and may hide lost rows.
    if "\x00\x00" in text:
        raise Fault("not_text", "This is not a text file, or it is damaged. Save it again.")
    return re.sub(r"\r*\n|[\r\u2028\u2029]", "\n", text.replace("\x00", ""))
