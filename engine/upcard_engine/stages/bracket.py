"""Single-elimination playoffs, derived whole from the seeds, the results and recorded choices."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count

from upcard_engine.faults import Fault
from upcard_engine.game import Game
from upcard_engine.plan import Fixture, Plan, Round
from upcard_engine.results.standings import Line, Played
from upcard_engine.stages.playoff_match import Choice, Match, MatchRecord, Teams
from upcard_engine.stages.schedule import MAX_TEAMS, MAX_WEEKS

__all__ = ["FIRST_ROUND", "Bracket", "Choice", "Match", "Teams", "bracket"]

FIRST_ROUND = MAX_WEEKS + 1
_NAMES = {1: "Final", 2: "Semi-finals", 4: "Quarter-finals"}


@dataclass(frozen=True)
class Bracket:
    seeds: tuple[str, ...]
    rounds: tuple[tuple[Match, ...], ...]
    set_aside: tuple[Game, ...] = ()
    """Games of matches that are replayed or wait for a choice, and those that a team left."""
    left: frozenset[str] = frozenset()
    """Teams that have left the season."""

    @property
    def decided(self) -> bool:
        """Whether the final is over. It has no champion if both teams forfeited."""
        return self.rounds[-1][0].over

    @property
    def champion(self) -> str | None:
        return self.rounds[-1][0].winner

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
        """Final, Semi-finals, Quarter-finals, Round of 16 and so on, by round number."""
        return {
            each[0].round: _NAMES.get(len(each), f"Round of {2 * len(each)}")
            for each in self.rounds
        }

    @property
    def plan(self) -> Plan:
        """The rounds due so far, to follow the season's weeks.

        An undecided match lists its third game too, so that a phone with no signal can play it.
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
        """Places 1, 2, 3=, 5= and so on, for `payouts`. Final once the bracket is decided.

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
) -> Bracket:
    """The playoffs of `seeds`, best first, with byes to the top seeds.

    `begun` is the games under way. A `void` or level game is made up with a further one, and a
    double forfeit is a loss for both. `choices` are oldest first, and a later one about a match
    overrides. A team that has `left` gives up any match that is undecided, and any from the round
    given for it (by default the final), whatever the scores say.
    `playoffs.playoffs` gathers all of these from an event's facts.
    """
    if not 2 <= len(seeds) <= MAX_TEAMS:
        raise Fault("bad_bracket", f"Playoffs take 2 to {MAX_TEAMS} teams, not {len(seeds)}.")
    if len(set(seeds)) < len(seeds):
        raise Fault("bad_bracket", "The same team is seeded twice.")
    if best_of not in (1, 3, 5, 7):
        raise Fault("bad_bracket", f"A match is the best of 1, 3, 5 or 7 games, not {best_of}.")
    depths = range((len(seeds) - 1).bit_length())
    gone = {team: number or first_round + depths[-1] for team, number in (left or {}).items()}
    record = MatchRecord(played, begun, void, choices, best_of, gone)
    slots = [seeds[seed] if seed < len(seeds) else None for seed in _seeding(len(seeds))]
    tables = count(1)
    rounds: list[tuple[Match, ...]] = []
    waiting: set[str | None] = set()
    for depth in depths:
        span, matches = 2 << depth, []
        for position in range(len(slots) // span):
            field = slots[position * span : (position + 1) * span]
            feeders = rounds[-1][2 * position : 2 * position + 2] if rounds else ()
            one, other = [feeder.winner for feeder in feeders] or field
            match = Match(first_round + depth, position, (one, other))
            if not feeders and other is None:
                matches.append(replace(match, bye=True, winner=one, over=True))
                continue
            if feeders:
                top, bottom = (feeder.over and not feeder.winner for feeder in feeders)
                match = replace(match, vacant=(top, bottom))
            # Rounds overlap, so a match takes only a table that one of its feeders has left.
            freed = [feeder.table for feeder in feeders if feeder.table]
            match = replace(match, table=min(freed) if freed else next(tables))
            # One question at a time: an earlier choice may settle this match as well.
            match = record.settle(match, field, ask=waiting.isdisjoint(field))
            if match.pending:
                waiting.update(filter(None, field))
            matches.append(match)
        rounds.append(tuple(matches))
    return Bracket(tuple(seeds), tuple(rounds), tuple(record.set_aside), frozenset(gone))


def _seeding(teams: int) -> list[int]:
    """Seeds from 0, top to bottom, so that the best meet as late as possible: 0 3 1 2."""
    order = [0]
    while len(order) < teams:
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    return order


def _fixtures(match: Match) -> Iterator[Fixture]:
    one, other = match.teams
    if one and other and match.table:
        yield from (Fixture(match.table, ((one,), (other,)), number) for number in match.numbers)
