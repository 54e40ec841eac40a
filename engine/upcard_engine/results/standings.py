"""Standings, recomputed whole from what each entrant did in each round."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import groupby
from statistics import multimode

from upcard_engine.game import Game, MatchId, Score
from upcard_engine.rules.settings import Metric, Ranking
from upcard_engine.scoring.scorecard import Card

FROM_POINTS_ALONE: tuple[Metric, ...] = ("points", "average", "coin_toss")
"""The measures that need to know nothing of a player's opponents or hands."""


@dataclass(frozen=True)
class Played:
    """A game that counts."""

    game: Game
    points: Score
    card: Card | None = None
    forfeited_by: str | None = None
    both_forfeit: bool = False
    account: Card | None = None
    """The card that gives the fines, where that is not `card`: the organizer set another score."""

    def side_points(self, side: tuple[str, ...]) -> int:
        return max(self.points[entrant] for entrant in side)

    @cached_property
    def winners(self) -> tuple[str, ...]:
        """Nobody, when the game ends level or both sides forfeit."""
        sides = self.game.sides
        if self.both_forfeit:
            return ()
        if self.forfeited_by:
            return tuple(e for side in sides if self.forfeited_by not in side for e in side)
        best, second = sorted(sides, key=self.side_points, reverse=True)[:2]
        return best if self.side_points(best) > self.side_points(second) else ()

    @cached_property
    def lines(self) -> Mapping[str, "Line"]:
        """What this game alone adds to each entrant's line."""
        sides, card = self.game.sides, self.card
        lines = {
            entrant: Line(
                entrant,
                points=self.points[entrant],
                points_against=max(self.side_points(other) for other in sides if other != side),
                games_won=int(entrant in self.winners),
            )
            for side in sides
            for entrant in side
        }
        if account := self.account or card:
            for player, cents in account.tally.fines.items():
                lines[account.players[player]].fines_cents += cents
        if card:
            for hand in card.hands:
                if hand.alone and hand.maker and hand.result != "redeal":
                    line = lines[card.lineup.entrant_of(hand.maker)]
                    line.loners_tried += 1
                    line.loners_made += hand.result == "march"
        return lines


@dataclass(frozen=True)
class Award:
    """Points without a game: a bye, a missed round, or the organizer's adjustment (no round)."""

    entrant: str
    points: int
    round: int | None = None
    games: int = 0
    """How many it stands for, where a player's own card is all that is known of them."""


@dataclass(frozen=True)
class TieBreak:
    """One tie-break that was tried on an entrant. `ties.explain` puts a line's into words."""

    metric: Metric
    among: tuple[str, ...] = field(compare=False)
    """Those still level, this entrant included. Renaming them leaves the tie-break the same."""
    level: bool
    """Whether it separated none of them."""
    value: str
    """This entrant's figure, as it is shown. For a coin toss, the place in it, or empty."""
    unmet: tuple[str, ...] = field(default=(), compare=False)
    """For head-to-head, those of `among` against whom this entrant has no game."""


@dataclass
class Line:
    entrant: str
    rank: int = 0
    shared: bool = False
    settled_by: Metric | None = None
    """The tie-break that placed this entrant. None with no tie, or one that still stands."""
    points: int = 0
    points_against: int = 0
    """In each game, the points of the best opposing side."""
    games: int = 0
    games_won: int = 0
    matches_won: int = 0
    loners_tried: int = 0
    loners_made: int = 0
    fines_cents: int = 0
    rounds: dict[int, int] = field(default_factory=dict)
    """Points by round."""
    tie_breaks: tuple[TieBreak, ...] = ()
    """Every tie-break tried on this entrant, in order, those that were level included."""
    by_share: bool = field(default=False, compare=False)
    """The table ranks by the share of games won, in place of their number."""
    unscored_games: int = 0
    """Those of `games` that are known only from the player's own card."""
    unsplit_rounds: int = 0
    """Those that `rounds` lacks, since the card gave one total."""

    @property
    def average(self) -> Fraction:
        return Fraction(self.points, len(self.rounds) + self.unsplit_rounds or 1)

    @property
    def share(self) -> str:
        """As it is shown. Empty where the table does not rank by it."""
        return _shown("games_won", _share(self)) if self.by_share else ""


def standings(
    entrants: Iterable[str],
    games: Sequence[Played],
    awards: Iterable[Award] = (),
    ranking: Ranking = Ranking(),  # noqa: B008
    *,
    due: Mapping[str, int] | None = None,
    tosses: Sequence[Sequence[str]] = (),
    withdrawn: Collection[str] = (),
) -> list[Line]:
    """Best first. Those whom no measure separates share a rank and keep the order given.

    `due` is how many games the plan gives each entrant. A toss lists entrants, winner first.
    The `withdrawn` come last, so that a team that left while unbeaten takes nobody's seed.
    """
    lines = {entrant: Line(entrant) for entrant in entrants}
    for played in games:
        _add_game(lines, played)
    _add_matches(lines, games)
    for award in awards:
        if line := lines.get(award.entrant):
            line.points += award.points
            line.games += award.games
            line.unscored_games += award.games
            if award.round is None:
                line.unsplit_rounds += award.games
            else:
                line.rounds[award.round] = line.rounds.get(award.round, 0) + award.points
    staying = [line for line in lines.values() if line.entrant not in withdrawn]
    gone = [line for line in lines.values() if line.entrant in withdrawn]
    uneven = len({(due or {}).get(line.entrant, 0) for line in staying}) > 1
    by_share = ranking.share_when_uneven and uneven and "games_won" in ranking.order
    judge = _Judge(games, ranking.order, by_share, tosses)
    ranked: list[Line] = []
    for group in judge.split(staying, 0) + judge.split(gone, 0):
        for line in group:
            line.rank, line.shared, line.by_share = len(ranked) + 1, len(group) > 1, by_share
            if line.tie_breaks and not line.shared:
                line.settled_by = line.tie_breaks[-1].metric
        ranked += group
    return ranked


def _add_game(lines: Mapping[str, Line], played: Played) -> None:
    number = played.game.round
    for entrant, more in played.lines.items():
        if line := lines.get(entrant):
            line.points += more.points
            line.points_against += more.points_against
            line.games += 1
            line.games_won += more.games_won
            line.loners_tried += more.loners_tried
            line.loners_made += more.loners_made
            line.fines_cents += more.fines_cents
            line.rounds[number] = line.rounds.get(number, 0) + more.points


def _add_matches(lines: Mapping[str, Line], games: Sequence[Played]) -> None:
    matches: defaultdict[MatchId, list[tuple[str, ...]]] = defaultdict(list)
    for played in games:
        if winners := played.winners:
            matches[played.game.match].append(winners)
    for wins in matches.values():
        leaders = multimode(wins) if wins[1:] else wins
        if len(leaders) == 1:
            for entrant in leaders[0]:
                if entrant in lines:
                    lines[entrant].matches_won += 1


@dataclass(frozen=True)
class _Judge:
    games: Sequence[Played]
    order: tuple[Metric, ...]
    by_share: bool
    tosses: Sequence[Sequence[str]]

    def split(self, tied: list[Line], depth: int) -> list[list[Line]]:
        """Each measure is applied once, in order, to those whom the earlier ones left level."""
        if len(tied) < 2 or depth == len(self.order):
            return [tied] if tied else []
        metric = self.order[depth]
        if depth and metric not in FROM_POINTS_ALONE and any(e.unscored_games for e in tied):
            # Figures that are known for only some of them would settle the tie unfairly.
            return self.split(tied, depth + 1)
        values = self._values(metric, tied)
        best_first = sorted(tied, key=lambda line: values[line.entrant], reverse=True)
        groups = [list(same) for _, same in groupby(best_first, lambda line: values[line.entrant])]
        if depth:
            among = tuple(line.entrant for line in tied)
            unmet = self._unmet(among) if metric == "head_to_head" else {}
            for line in tied:
                shown, strangers = _shown(metric, values[line.entrant]), unmet.get(line.entrant, ())
                line.tie_breaks += (TieBreak(metric, among, len(groups) == 1, shown, strangers),)
        return [part for group in groups for part in self.split(group, depth + 1)]

    @cached_property
    def _games_of(self) -> Mapping[str, Sequence[Played]]:
        found: defaultdict[str, list[Played]] = defaultdict(list)
        for played in self.games:
            for entrant in played.game.entrants:
                found[entrant].append(played)
        return found

    def _unmet(self, among: tuple[str, ...]) -> Mapping[str, tuple[str, ...]]:
        unmet = {}
        for entrant in among:
            sides = (side for played in self._games_of[entrant] for side in played.game.sides)
            met = {entrant}.union(*(side for side in sides if entrant not in side))
            unmet[entrant] = tuple(other for other in among if other not in met)
        return unmet

    def _wins_over(self, names: set[str], entrant: str) -> int:
        won = (played for played in self._games_of[entrant] if entrant in played.winners)
        return sum(bool(names.intersection(p.game.entrants).difference(p.winners)) for p in won)

    def _values(self, metric: Metric, tied: list[Line]) -> Mapping[str, int | Fraction]:
        names = {line.entrant for line in tied}
        if metric == "head_to_head":
            return {name: self._wins_over(names, name) for name in names}
        if metric == "coin_toss":
            toss = next((each for each in reversed(self.tosses) if names <= set(each)), None)
            order = [name for name in toss or () if name in names]
            return {name: -1 - order.index(name) if order else 0 for name in names}
        return {line.entrant: self._value(metric, line) for line in tied}

    def _value(self, metric: Metric, line: Line) -> int | Fraction:
        if metric == "average":
            return line.average
        if metric == "games_won" and self.by_share:
            return _share(line)
        if metric == "difference":
            return line.points - line.points_against
        if metric == "points_against":
            return -line.points_against
        value: int = getattr(line, metric)
        return value


def _share(line: Line) -> Fraction:
    return Fraction(line.games_won, line.games or 1)


def _shown(metric: Metric, value: int | Fraction) -> str:
    if metric == "coin_toss":
        return str(-value or "")
    if metric == "points_against":
        return str(-value)
    if isinstance(value, Fraction):
        return f"{float(value):.1%}" if metric == "games_won" else f"{float(value):.2f}"
    return f"{value:+}" if metric == "difference" and value else str(value)
