"""One round as the search sees it: numbered players in a row of seats."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

Leftover = Literal["three", "byes"]
"""Whether three players left over get a table or sit out. One or two always sit out."""

Table = Sequence[int]
"""Two partners and then the other two, or three who play singly."""


def seats_for(players: int, leftover: Leftover) -> int:
    spare = players % 4
    return players if spare == 3 and leftover == "three" else players - spare


@dataclass
class Layout:
    seats: list[int] = field(default_factory=list)
    """Those who may move: the tables of four, then any table of three, then the byes."""
    seated: int = 0
    """How many of `seats` are at a table."""
    numbers: list[int] = field(default_factory=list)
    """The number on each table."""
    settled: list[Table] = field(default_factory=list)
    """Games under way or played."""
    resting: list[int] = field(default_factory=list)
    """Byes that cannot change."""
    pins: Mapping[int, int] = field(default_factory=dict)
    """The only table at which a player may sit."""
    homes: Mapping[int, tuple[int, int]] = field(default_factory=dict)
    """Each player's published table (0 for a bye) and partner (-1 for none)."""
    held: Mapping[int, int] = field(default_factory=dict)
    """The seat of each player whom the search may not move, after a swap made by hand."""

    def __post_init__(self) -> None:
        self.paired = self.seated - self.seated % 4
        """How many of `seats` have a partner, who is in seat `at ^ 1`."""
        self.mates: list[tuple[int, ...]] = [()] * len(self.seats)
        self.table_at = [0] * len(self.seats)
        for at in range(self.seated):
            first = at - at % 4
            self.mates[at] = tuple(s for s in range(first, min(first + 4, self.seated)) if s != at)
            self.table_at[at] = self.numbers[at // 4]

    @property
    def tables(self) -> list[Table]:
        return [self.seats[at : min(at + 4, self.seated)] for at in range(0, self.seated, 4)]

    @property
    def bench(self) -> list[int]:
        return self.seats[self.seated :]

    def allows(self, player: int, at: int) -> bool:
        if player in self.held:
            return self.held[player] == at
        table = self.table_at[at]
        return not table or self.pins.get(player, table) == table

    def may_swap(self, one: int, other: int) -> bool:
        return self.allows(self.seats[one], other) and self.allows(self.seats[other], one)
