"""A change of seating as the organizer asks for it, and as the history words it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from upcard_engine.wording import tag


@dataclass(frozen=True)
class Replacement:
    leaving: str
    joining: str


@dataclass(frozen=True)
class Turn:
    player: str
    round: int


@dataclass(frozen=True)
class Swap:
    round: int
    players: list[str]


@dataclass(frozen=True)
class SeatingChange:
    first_round: int | None = None
    join: list[str] = field(default_factory=list)
    leave: list[str] = field(default_factory=list)
    replace: Replacement | None = None
    keep_byes: bool = False
    sit_out: Turn | None = None
    sit_in: Turn | None = None
    rounds: int | None = None
    pin: dict[str, int | None] = field(default_factory=dict)
    close_tables: list[int] = field(default_factory=list)
    open_tables: list[int] = field(default_factory=list)
    swap: Swap | None = None
    shuffle: bool = False
    seed: int | None = None

    @property
    def joining(self) -> list[str]:
        return self.join + ([self.replace.joining] if self.replace else [])

    @property
    def leaving(self) -> list[str]:
        return self.leave + ([self.replace.leaving] if self.replace else [])

    @property
    def people(self) -> list[str]:
        turns = [turn.player for turn in (self.sit_out, self.sit_in) if turn]
        swapped = self.swap.players if self.swap else []
        return [*self.joining, *self.leaving, *turns, *self.pin, *swapped]

    def is_only(self, *names: str) -> bool:
        given = {name for name, value in vars(self).items() if value}
        return given <= {*names, "first_round", "seed", "keep_byes"}

    def in_words(self) -> Iterator[str]:
        if self.shuffle:
            yield "Shuffled the seating."
        yield from (f"Seated {tag(player)}." for player in self.join)
        yield from (f"{tag(player)} left." for player in self.leave)
        if self.replace:
            yield f"{tag(self.replace.joining)} replaced {tag(self.replace.leaving)}."
        if self.sit_out:
            yield f"{tag(self.sit_out.player)} sits out round {self.sit_out.round}."
        if self.sit_in:
            yield f"{tag(self.sit_in.player)} no longer sits out round {self.sit_in.round}."
        if self.rounds:
            yield f"The night ends after round {self.rounds}."
        for player, table in self.pin.items():
            yield f"{tag(player)} stays at table {table}." if table else f"{tag(player)} may move."
        yield from (f"Table {table} is out of use." for table in self.close_tables)
        yield from (f"Table {table} is back in use." for table in self.open_tables)
        if self.swap:
            yield f"Swapped {' and '.join(map(tag, self.swap.players))} in round {self.swap.round}."
