"""One way of taking the names from a list that could be read in several."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from upcard_api.files.cleaning import Cleaned
from upcard_api.files.table import Row
from upcard_engine import Fault


@dataclass(frozen=True)
class Entry:
    row: Row
    written: str
    found: Cleaned
    away: str = ""
    """What another cell says against their coming, to follow the name in a note."""


@dataclass(frozen=True)
class Reading:
    key: str
    label: str
    entries: Callable[[list[str]], Iterable[Entry]] = field(repr=False)
    """Adds its notes to the list that it is given."""


@dataclass(frozen=True)
class Layout:
    readings: list[Reading]
    """The likeliest first."""
    doubt: Fault | None = None
    """Why the first is only a guess, which somebody has to look at."""
