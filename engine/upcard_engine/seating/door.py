"""Who has one of a night's limited seats."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Protocol, TypeVar


class Listed(Protocol):
    """One name on a night's list."""

    @property
    def id(self) -> str: ...

    @property
    def status(self) -> str:
        """`playing`, `left`, `expected` or `waiting`."""

    @property
    def reserved(self) -> bool:
        """They signed up from elsewhere, and have not been seen at the door."""


L = TypeVar("L", bound=Listed)


@dataclass(frozen=True)
class Handover:
    """What becomes of the held seats when the tables are first assigned."""

    no_shows: tuple[str, ...] = ()
    """Their seats are held no longer."""
    seated: tuple[str, ...] = ()
    """They were waiting at the door, and now play."""


def holds_seat(each: Listed) -> bool:
    return each.status == "playing" or (each.status == "expected" and each.reserved)


def seats_for(each: Listed) -> int:
    """A team has `members`, and takes a seat for each."""
    return len(getattr(each, "members", ())) or 1


def seats_held(listed: Iterable[Listed]) -> int:
    return sum(seats_for(each) for each in listed if holds_seat(each))


def seats_left(cap: int, listed: Iterable[Listed]) -> int:
    return max(0, cap - seats_held(listed))


def first_in_line(waiting: Sequence[L], free: int) -> Sequence[L]:
    """As many as fit the free seats, in order. A single player does not pass a pair."""
    return waiting[: sum(taken <= free for taken in accumulate(map(seats_for, waiting)))]


def handover(cap: int, listed: Sequence[Listed], banned: Collection[str] = ()) -> Handover:
    """`listed` is in order of arrival.

    Those at the door go before those who only signed up to wait, or the seat would be held for
    a second person who is not there.
    """
    free = seats_left(cap, (each for each in listed if each.status == "playing"))
    at_the_door = [
        each
        for each in listed
        if each.status == "waiting" and not each.reserved and each.id not in banned
    ]
    no_shows = (each.id for each in listed if each.status == "expected" and each.reserved)
    return Handover(tuple(no_shows), tuple(each.id for each in first_in_line(at_the_door, free)))
