"""Counts, lists and amounts as a sentence has them."""

from collections.abc import Sequence


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def ordinal(place: int) -> str:
    ending = "th" if 11 <= place % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"


def dollars(cents: int) -> str:
    sign = "-" if cents < 0 else ""
    return f"{sign}${abs(cents) // 100:,}.{abs(cents) % 100:02}"


def tag(entrant_id: str) -> str:
    """A person or a team in stored text. Whoever shows the text puts in the name of the day."""
    return f"{{{entrant_id}}}"


def because(reason: str) -> str:
    return f" Reason: {reason}" if reason.strip() else ""
