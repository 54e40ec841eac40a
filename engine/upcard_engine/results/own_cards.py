"""What players' own cards add to the standings, in games that have no score for the table."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from upcard_engine.game import Game
from upcard_engine.plan import Plan
from upcard_engine.results.standings import Award, Played


@dataclass(frozen=True)
class OwnCard:
    """The card that one player carried from table to table: round by round, or as one total."""

    entrant: str
    points: tuple[int | None, ...] = ()
    total: int | None = None
    """Of their games and their byes."""

    def in_round(self, number: int) -> int | None:
        return self.points[number - 1] if number <= len(self.points) else None


@dataclass(frozen=True)
class Carried:
    """Points that only a player's own card speaks for: one round's, or the rest of a total."""

    entrant: str
    points: int
    games: tuple[Game, ...]
    """None, at a night whose tables are not known."""
    rounds: frozenset[int]
    """Those that it shows to have been played."""
    split: bool
    """It is known which round the points are from."""

    @property
    def award(self) -> Award:
        number = min(self.rounds) if self.split else None
        return Award(self.entrant, self.points, number, len(self.games or self.rounds))


@dataclass(frozen=True)
class OwnCards:
    cards: Sequence[OwnCard]
    plan: Plan
    played: Sequence[Played]
    void: Collection[Game]
    bye_points: Callable[[int], int]
    last: int
    """The last round that a total is for."""

    @cached_property
    def _scored(self) -> Mapping[tuple[str, int], Played]:
        return {(e, each.game.round): each for each in self.played for e in each.game.entrants}

    @cached_property
    def _seats(self) -> Mapping[tuple[str, int], Game]:
        games = [*(g for each in self.plan for g in each.games), *(p.game for p in self.played)]
        return {(entrant, game.round): game for game in games for entrant in game.entrants}

    def games_of(self, entrant: str) -> list[Game]:
        """One a round: the game that counts for them, or else the one that they were given."""
        return [game for each in self.plan if (game := self._seats.get((entrant, each.number)))]

    def unscored(self, entrant: str) -> list[Game]:
        games = (game for game in self.games_of(entrant) if game not in self.void)
        return [game for game in games if (entrant, game.round) not in self._scored]

    def byes_of(self, entrant: str) -> list[int]:
        rounds = (each.number for each in self.plan[: self.last] if entrant in each.byes)
        return [number for number in rounds if (entrant, number) not in self._scored]

    def known_points(self, entrant: str) -> int:
        """The part of a total that tables' scores and byes account for."""
        games = (self._scored.get((entrant, number)) for number in range(1, self.last + 1))
        byes = sum(map(self.bye_points, self.byes_of(entrant)))
        return byes + sum(each.points[entrant] for each in games if each)

    @cached_property
    def carried(self) -> tuple[Carried, ...]:
        read = self._carried if self._seats else self._unseated
        return tuple(each for card in self.cards for each in read(card))

    def _unseated(self, card: OwnCard) -> Iterator[Carried]:
        """A past night from a score sheet may seat nobody. Its cards are all that is known."""
        entrant, rounds = card.entrant, range(1, self.last + 1)
        if card.total is not None and rounds:
            rest = card.total - self.known_points(entrant)
            yield Carried(entrant, rest, (), frozenset(rounds), split=False)
        for number in rounds:
            if (points := card.in_round(number)) is not None:
                yield Carried(entrant, points, (), frozenset([number]), split=True)

    def _carried(self, card: OwnCard) -> Iterator[Carried]:
        entrant, games = card.entrant, self.unscored(card.entrant)
        if card.total is None:
            for game in games:
                if (points := card.in_round(game.round)) is not None:
                    yield Carried(entrant, points, (game,), frozenset([game.round]), split=True)
        elif covered := tuple(game for game in games if game.round <= self.last):
            rounds = frozenset([*(game.round for game in covered), *self.byes_of(entrant)])
            rest = card.total - self.known_points(entrant)
            yield Carried(entrant, rest, covered, rounds, split=False)

    @cached_property
    def spoken_for(self) -> frozenset[tuple[str, int]]:
        """Each player and round whose points come from their own card."""
        return frozenset((c.entrant, game.round) for c in self.carried for game in c.games)

    @cached_property
    def on_totals(self) -> frozenset[Game]:
        """Games that can have no score for the table, since a player gave only a total."""
        return frozenset(game for each in self.carried if not each.split for game in each.games)
