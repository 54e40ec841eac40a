"""Showing a right-to-left name inside an English line."""

from unicodedata import bidirectional


def isolated(name: str) -> str:
    """Unicode lets a Hebrew or Arabic name pull the score after it to its left. This stops that.

    The marks are invisible, and `tidy` takes them out of anything that is sent back.
    """
    if name.isascii() or not any(bidirectional(char) in ("R", "AL", "AN") for char in name):
        return name
    return f"\u2068{name}\u2069"
