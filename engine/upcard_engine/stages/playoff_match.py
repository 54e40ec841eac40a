"""One match of the playoffs: whose it is, which games count in it, and who goes through."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from upcard_engine.game import Game
from upcard_engine.results.standings import Played

Teams = tuple[str | None, str | None]


@dataclass(frozen=True)
class Choice:
    """The organizer's word on a match that began before an earlier winner was corrected."""

    round: int
    teams: tuple[str, str]
    """Those who began it, as `Match.pending` gives them."""
    decision: Literal["stand", "replay"]


@dataclass(frozen=True)
class Match:
    round: int
    position: int
    """In its round, from 0 at the top."""
    teams: Teams
    """None for a place that is not yet decided, or for the other side of a bye."""
    table: int | None = None
    bye: bool = False
    wins: tuple[int, int] = (0, 0)
    winner: str | None = None
    games: tuple[Played, ...] = ()
    """Those that counted towards it."""
    numbers: tuple[int, ...] = ()
    """The games that are played or may be needed. A third is dropped after 2–0."""
    pending: tuple[str, str] | None = None
    """Other teams have begun this match, and it waits for a `Choice` about them."""
    stood: bool = False
    """The organizer let it stand with teams that the earlier results no longer give."""
    over: bool = False
    """It has its winner, or nobody goes through: each team forfeited, left or never arrived."""
    vacant: tuple[bool, bool] = (False, False)
    """For each side, whether nobody came through to it."""
    left: tuple[str, ...] = ()
    """Teams that gave it up by leaving the season."""
    best_of: int = 0
    """0 for a bye."""

    @property
    def loser(self) -> str | None:
        """None until there is a winner, and where the winner had no opponent."""
        others = (team for team in self.teams if team != self.winner)
        return next(others) if self.winner else None

    @property
    def held(self) -> bool:
        """Whether it has its teams, and waits for a `Choice` about it or another match."""
        return all(self.teams) and not self.over and not self.numbers

    @property
    def forfeit(self) -> bool:
        """Whether its winner went through without winning it at the table."""
        walked_over = bool(self.left) or any(self.vacant)
        unplayed = all(each.forfeited_by for each in self.games)
        return self.winner is not None and not self.bye and (walked_over or unplayed)


class MatchRecord:
    """What was played and chosen, looked up match by match."""

    def __init__(
        self,
        played: Iterable[Played],
        begun: Iterable[Game],
        void: Iterable[Game],
        choices: Iterable[Choice],
        best_of: int,
        left: Mapping[str, int],
    ) -> None:
        self.results = {each.game: each for each in played}
        self.void = set(void)
        self.best_of = best_of
        self.choices = list(choices)
        self.left = left
        self.begun = {*begun, *(g for g, each in self.results.items() if not each.forfeited_by)}
        self.games: defaultdict[int, list[Game]] = defaultdict(list)
        for game in sorted({*self.results, *self.begun} - self.void, key=lambda game: game.key):
            if game.shape == "teams":
                self.games[game.round].append(game)
        self.set_aside: list[Game] = []

    def lineups(self, number: int, field: list[str | None]) -> dict[tuple[str, str], list[Game]]:
        """A round's games between a team in the first half of `field` and one in the second."""
        top, bottom = field[: len(field) // 2], field[len(field) // 2 :]
        lineups: defaultdict[tuple[str, str], list[Game]] = defaultdict(list)
        for game in self.games[number]:
            for one, other in (game.entrants, game.entrants[::-1]):
                if one in top and other in bottom:
                    lineups[one, other].append(game)
        return lineups

    def chosen(
        self, number: int, lineups: Collection[tuple[str, str]]
    ) -> dict[tuple[str, str], int]:
        """For each lineup that has one, the place in `choices` of its latest. Oldest first."""
        latest: dict[tuple[str, str], int] = {}
        for at, choice in enumerate(self.choices):
            for teams in lineups:
                if choice.round == number and set(choice.teams) == set(teams):
                    latest.pop(teams, None)
                    latest[teams] = at
        return latest

    def settle(self, match: Match, field: list[str | None], ask: bool) -> Match:
        """`field` is the teams that it could stand with, those of its top side first."""
        lineups = self.lineups(match.round, field)
        chosen = self.chosen(match.round, lineups)
        decisions = {teams: self.choices[at].decision for teams, at in chosen.items()}
        standing = [teams for teams, decision in decisions.items() if decision == "stand"]
        if standing:
            stood = standing[-1] != match.teams
            match = replace(match, teams=standing[-1], stood=stood, vacant=(False, False))
        strays = [teams for teams in lineups if teams != match.teams]
        self.set_aside += [game for teams in strays for game in lineups[teams]]
        # A forfeit between other teams is set aside with no question, since nobody sat down.
        sat_down = [teams for teams in strays if not self.begun.isdisjoint(lineups[teams])]
        undecided = [] if standing else [teams for teams in sat_down if teams not in decisions]
        if undecided:
            return replace(match, pending=undecided[0] if ask else None)
        return self._walk_over(self._score(match), lineups)

    def _walk_over(self, match: Match, lineups: Mapping[tuple[str, str], list[Game]]) -> Match:
        """Ends a match that has no opponent left in it, once both sides are known."""
        teams = [team for team in match.teams if team]
        if match.over and match.round < self.left.get(match.winner or "", match.round + 1):
            return match
        leavers = tuple(team for team in teams if team in self.left)
        here = tuple(team for team in leavers if self.left[team] <= match.round)
        # A team that left in a later round keeps a match that it had been handed.
        match = replace(match, left=here if here or any(match.vacant) else leavers)
        staying = [team for team in teams if team not in match.left]
        if len(staying) == 2 or len(teams) + sum(match.vacant) < 2:
            return match
        own = [game for pair, games in lineups.items() if pair == match.teams for game in games]
        self.set_aside += [game for game in own if game not in self.results]
        numbers = tuple(each.game.number for each in match.games)
        return replace(match, over=True, winner=next(iter(staying), None), numbers=numbers)

    def _score(self, match: Match) -> Match:
        one, other = match.teams
        if one is None or other is None:
            return match
        wins, both_lost = {one: 0, other: 0}, 0
        games: list[Played] = []
        best_of = match.best_of or self.best_of
        number, last, staying = 0, best_of, [one, other]
        while number < last and len(staying) == 2:
            number += 1
            game = Game.of(match.round, ((one,), (other,)), number)
            result = self.results.get(game)
            games += [result] if result else []
            if result and result.winners:
                wins[result.winners[0]] += 1
            elif result and result.both_forfeit:
                both_lost += 1
            elif result or game in self.void:
                last += 1
            losses = {one: wins[other] + both_lost, other: wins[one] + both_lost}
            staying = [team for team in losses if 2 * losses[team] < best_of]
        over = len(staying) < 2
        numbers = [each.game.number for each in games] if over else range(1, last + 1)
        return replace(
            match,
            wins=(wins[one], wins[other]),
            winner=staying[0] if len(staying) == 1 else None,
            over=over,
            games=tuple(games),
            numbers=tuple(numbers),
        )
