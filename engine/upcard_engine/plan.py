"""A seating or a schedule: which games are due in each round."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from upcard_engine.faults import Fault
from upcard_engine.game import Game, MatchId, Sides, by_match


@dataclass(frozen=True)
class Fixture:
    """One game at one table. A season's week has several at a table, told apart by `number`."""

    table: int
    sides: Sides
    number: int = 1


@dataclass(frozen=True)
class Round:
    """A round of a night or a week of a season. Anyone with no fixture and no bye is absent."""

    number: int
    fixtures: tuple[Fixture, ...]
    byes: tuple[str, ...] = ()
    waiting: tuple[str, ...] = ()
    """Those due to play whose game follows from results that are not in. It is never stored."""

    @cached_property
    def games(self) -> tuple[Game, ...]:
        """One for each fixture, in the same order."""
        return tuple(Game.of(self.number, each.sides, each.number) for each in self.fixtures)

    @cached_property
    def matches(self) -> Mapping[MatchId, tuple[int, ...]]:
        """The places in `fixtures` of each match's games, in order of play."""
        place = {game: at for at, game in enumerate(self.games)}
        grouped = by_match(self.games).items()
        return {match: tuple(place[game] for game in own) for match, own in grouped}


Plan = tuple[Round, ...]


def check_plan(plan: Plan) -> None:
    if [each.number for each in plan] != list(range(1, len(plan) + 1)):
        raise Fault("bad_plan", "The rounds must be numbered 1, 2, 3 and so on.")
    for each in plan:
        seats = Counter((game.number, one) for game in each.games for one in game.entrants)
        tables = Counter((fixture.number, fixture.table) for fixture in each.fixtures)
        if max(seats.values(), default=1) > 1 or len(set(each.byes)) < len(each.byes):
            raise Fault("bad_plan", f"Round {each.number} seats someone twice.")
        if max(tables.values(), default=1) > 1:
            raise Fault("bad_plan", f"Round {each.number} uses a table twice.")
        if {one for _, one in seats}.intersection(each.byes):
            raise Fault("bad_plan", f"Round {each.number} gives someone both a game and a bye.")
