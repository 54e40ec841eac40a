"""Who played whom. An entrant is a person at a night and a team in a season."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from upcard_engine.faults import Fault

Sides = tuple[tuple[str, ...], ...]
Score = Mapping[str, int]
"""Points by entrant."""
MatchId = tuple[int, tuple[str, ...]]

Shape = Literal["pairs", "three", "teams"]

_SHAPES: dict[tuple[int, ...], Shape] = {(2, 2): "pairs", (1, 1, 1): "three", (1, 1): "teams"}


@dataclass(frozen=True)
class Game:
    """A game is known by its sides, never by its table, which re-seating reuses."""

    round: int
    number: int
    sides: Sides

    @staticmethod
    def of(round: int, sides: Iterable[Iterable[str]], number: int = 1) -> "Game":  # noqa: A002
        """The same game, however its sides and partners are ordered."""
        return Game(round, number, tuple(sorted(tuple(sorted(side)) for side in sides)))

    def __post_init__(self) -> None:
        if tuple(map(len, self.sides)) not in _SHAPES:
            raise Fault("bad_lineup", "A game has two sides of two, or three players.")
        if len(set(self.entrants)) < len(self.entrants):
            raise Fault("bad_lineup", "The same player is in two seats.")

    @cached_property
    def key(self) -> str:
        return f"{self.round}.{self.number}." + "~".join("_".join(side) for side in self.sides)

    @cached_property
    def entrants(self) -> tuple[str, ...]:
        return tuple(entrant for side in self.sides for entrant in side)

    @property
    def match(self) -> MatchId:
        """A match is all the games between the same sides in one round."""
        return self.round, self.entrants

    @cached_property
    def order(self) -> tuple[int, int, str]:
        """Sorts games in order of play."""
        return self.round, self.number, self.key

    @property
    def shape(self) -> Shape:
        return _SHAPES[tuple(map(len, self.sides))]

    def side_of(self, entrant: str) -> tuple[str, ...]:
        return next(side for side in self.sides if entrant in side)


def by_match(games: Iterable[Game]) -> Mapping[MatchId, Sequence[Game]]:
    """Each match's games, in order of play."""
    found: dict[MatchId, list[Game]] = {}
    for game in sorted(games, key=lambda game: game.number):
        found.setdefault(game.match, []).append(game)
    return found


@dataclass(frozen=True)
class Lineup:
    """The people at a table, clockwise. With four, partners face each other."""

    seats: tuple[str, ...]
    teams: tuple[str, ...] = ()
    """In a season: the team of seats 0 and 2, then the team of seats 1 and 3."""

    def __post_init__(self) -> None:
        if (len(self.seats), len(self.teams)) not in ((3, 0), (4, 0), (4, 2)):
            raise Fault("bad_lineup", "A game has two sides of two, or three players.")
        if len(set(self.seats)) < len(self.seats):
            raise Fault("bad_lineup", "The same player is in two seats.")

    @property
    def sides(self) -> Sides:
        if self.teams:
            return tuple((team,) for team in self.teams)
        if len(self.seats) == 3:
            return tuple((player,) for player in self.seats)
        return (self.seats[0::2], self.seats[1::2])

    def entrant_of(self, player: str) -> str:
        return self.teams[self.seats.index(player) % 2] if self.teams else player

    def partner_of(self, player: str) -> str | None:
        return self.seats[self.seats.index(player) - 2] if len(self.seats) == 4 else None

    def left_of(self, player: str) -> str:
        return self.seats[(self.seats.index(player) + 1) % len(self.seats)]
