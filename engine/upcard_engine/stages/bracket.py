"""A bracket, derived whole from the seeds, the results and recorded choices."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from upcard_engine.faults import Fault
from upcard_engine.game import Game
from upcard_engine.plan import Fixture, Plan, Round
from upcard_engine.results.standings import Line, Played
from upcard_engine.stages.bracket_shape import SINGLE, Layout, Shape, shape_of
from upcard_engine.stages.bracket_walk import Walk
from upcard_engine.stages.playoff_match import Choice, Match, MatchRecord, Teams
from upcard_engine.stages.schedule import MAX_WEEKS

__all__ = ["FIRST_ROUND", "Bracket", "Choice", "Match", "Teams", "bracket"]

FIRST_ROUND = MAX_WEEKS + 1


@dataclass(frozen=True)
class Bracket:
    seeds: tuple[str, ...]
    rounds: tuple[tuple[Match, ...], ...]
    """A match for each slot of its `shape`."""
    set_aside: tuple[Game, ...] = ()
    """Games of matches that are replayed or wait for a choice, and those that a team left."""
    left: frozenset[str] = frozenset()
    """Teams that have left the season."""
    layout: Layout = SINGLE
    swapped: frozenset[int] = frozenset()
    """The ids of matches whose winner and loser went each other's way, as a later match stood."""

    @property
    def shape(self) -> Shape:
        return shape_of(len(self.seeds), self.layout)

    @property
    def final(self) -> Match:
        """The match that gives the champion: the second final, unless that is not needed."""
        (first,), (last,) = self.rounds[self.shape.final], self.rounds[-1]
        return last if any(last.teams) else first

    @property
    def decided(self) -> bool:
        """Whether the final and any third-place match are over. There may be no champion."""
        parts = zip(self.shape.rounds, self.rounds, strict=True)
        return self.final.over and all(m.over for s, (m, *_) in parts if s.part == "third_place")

    @property
    def champion(self) -> str | None:
        return self.final.winner

    def reached(self, team: str) -> int | None:
        """The last round that a team is in, or had begun. None for one that was not seeded."""
        every = (match for matches in self.rounds for match in matches)
        ours = (m.round for m in every if team in m.teams or team in (m.pending or ()))
        return max(ours, default=None)

    @property
    def pending(self) -> tuple[Match, ...]:
        return tuple(match for matches in self.rounds for match in matches if match.pending)

    @property
    def names(self) -> dict[int, str]:
        """Final, Semi-finals, Losers' round 2 and so on, by round number."""
        rounds = zip(self.rounds, self.shape.rounds, strict=True)
        return {matches[0].round: each.name for matches, each in rounds}

    @property
    def plan(self) -> Plan:
        """The rounds due so far, to follow the season's weeks.

        An undecided match lists every game it may need, so that a phone with no signal can play on.
        """
        rounds = (
            Round(
                matches[0].round,
                tuple(fixture for match in matches for fixture in _fixtures(match)),
                tuple(match.winner for match in matches if match.bye and match.winner),
            )
            for matches in self.rounds
        )
        return tuple(each for each in rounds if each.fixtures)

    def places(self, standings: Sequence[Line] = ()) -> list[Line]:
        """For `payouts`, and final once decided. Teams that go out in one round share a place.

        Given the season's `standings`, the lines keep their figures, and the teams that missed
        the playoffs follow in order. A team that left gives up its place in the playoffs, so it
        is where the standings put it: last, or nowhere if its results were struck.
        """
        reached = {
            team: (match.round, match.winner == team or not match.over)
            for matches in self.rounds
            for match in matches
            for team in match.teams
            if team
        }
        lines = {line.entrant: line for line in standings}
        merit = {team: (*reached[team], 0) for team in self.seeds if team not in self.left}
        if not lines:
            merit |= {team: (0, False, 0) for team in self.seeds if team in self.left}
        merit |= {team: (0, False, -line.rank) for team, line in lines.items() if team not in merit}
        order = sorted(merit, key=merit.__getitem__, reverse=True)
        merits = [merit[team] for team in order]
        return [
            replace(
                lines.get(team, Line(team)),
                rank=merits.index(merit[team]) + 1,
                shared=merits.count(merit[team]) > 1,
                settled_by=None,
                tie_breaks=(),
            )
            for team in order
        ]


def bracket(
    seeds: Sequence[str],
    played: Iterable[Played] = (),
    choices: Iterable[Choice] = (),
    *,
    begun: Iterable[Game] = (),
    void: Iterable[Game] = (),
    best_of: int = 3,
    first_round: int = FIRST_ROUND,
    left: Mapping[str, int | None] | None = None,
    final_best_of: int = 0,
    layout: Layout = SINGLE,
) -> Bracket:
    """The playoffs of `seeds`, best first, with byes to the top seeds.

    `begun` is the games under way. A `void` or level game is made up with a further one, and a
    double forfeit is a loss for both. `choices` are oldest first, and a later one about a match
    overrides. A team that has `left` gives up any match that is undecided, and any from the round
    given for it (by default the final), whatever the scores say. A `final_best_of` of 0 is the
    same as the other matches.
    `playoffs.playoffs` gathers all of these from an event's facts.
    """
    shape = shape_of(len(seeds), layout)
    if len(set(seeds)) < len(seeds):
        raise Fault("bad_bracket", "The same team is seeded twice.")
    final_best_of = final_best_of or best_of
    for games in (best_of, final_best_of):
        if games not in (1, 3, 5, 7):
            raise Fault("bad_bracket", f"A match is the best of 1, 3, 5 or 7 games, not {games}.")
    gone = {team: number or first_round + shape.final for team, number in (left or {}).items()}
    record = MatchRecord(played, begun, void, choices, best_of, gone)
    walk = Walk(shape, seeds, record, first_round, final_best_of)
    rounds = walk.rounds()
    aside = tuple(record.set_aside)
    return Bracket(tuple(seeds), rounds, aside, frozenset(gone), layout, walk.swapped)


def _fixtures(match: Match) -> Iterator[Fixture]:
    one, other = match.teams
    if one and other and match.table:
        yield from (Fixture(match.table, ((one,), (other,)), number) for number in match.numbers)
