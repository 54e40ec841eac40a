"""Counts, lists and amounts as a sentence has them."""

import re
from collections.abc import Callable, Sequence


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def ordinal(place: int) -> str:
    ending = "th" if 11 <= place % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"


def place_label(rank: int, shared: bool) -> str:
    """As in a column of standings: `2`, or `T-3` for a tie."""
    return f"T-{rank}" if shared else str(rank)


def dollars(cents: int) -> str:
    sign = "-" if cents < 0 else ""
    return f"{sign}${abs(cents) // 100:,}.{abs(cents) % 100:02}"


def tag(entrant_id: str) -> str:
    """A person or a team in stored text. Whoever shows the text puts in the name of the day."""
    return f"{{{entrant_id}}}"


def untagged(text: str, name_of: Callable[[str], str]) -> str:
    """Puts a name in place of each `tag`. One that ends in an initial ends its sentence too."""

    def named(found: re.Match[str]) -> str:
        name = name_of(found[1])
        return with_full_stop(name) if found[2] else name

    return re.sub(r"\{([\w-]+)\}(\.?)", named, text)


def with_full_stop(text: str) -> str:
    """For a sentence that ends in a name, such as "Mary K."."""
    return text.removesuffix(".") + "."


def for_host(text: str, host: str) -> str:
    """The engine's own sentence about "the host", with the club's name for it. Not users' text."""
    return text.replace("the host", host)


def capitalized(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the rest alone: "the VFW" becomes "The VFW"."""
    return text[:1].upper() + text[1:]


def formerly(old: object) -> str:
    """For the history: the value that a change replaced. The screen gives it a line of its own."""
    return f" Was: {old}."


def because(reason: str) -> str:
    return f" Reason: {reason}" if reason.strip() else ""
