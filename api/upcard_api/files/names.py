"""A name as Upcard keeps it, wherever it was typed."""

import re
import unicodedata

from upcard_api.files.limits import MAX_NAME_LENGTH
from upcard_engine import Fault
from upcard_engine.names import name_key

__all__ = ["clean_name", "name_key", "tidy"]

# These two shape letters in Persian and Indic scripts, and hold an emoji together.
_JOINERS = "\u200c\u200d"


def tidy(text: str) -> str:
    """Composed accents, single plain spaces and nothing invisible."""
    if not text.isprintable():
        text = re.sub(r"\x1b\[[\d;]*m", "", text)
        text = "".join(char for char in text if char.isspace() or _visible(char))
    words = (word.strip(_JOINERS) for word in text.split())
    return unicodedata.normalize("NFC", " ".join(filter(None, words)))


def clean_name(text: str) -> str:
    """Raises `Fault` for a name that is empty or too long."""
    name = tidy(text)
    if not name:
        raise Fault("bad_name", "A name cannot be empty.")
    if len(name) > MAX_NAME_LENGTH:
        raise Fault(
            "bad_name", f"The name “{name[:20]}…” is longer than {MAX_NAME_LENGTH} characters."
        )
    return name


def _visible(char: str) -> bool:
    if char in "\ufffe\uffff":
        return False
    return char in _JOINERS or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
