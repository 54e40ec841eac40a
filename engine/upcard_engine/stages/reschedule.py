"""A season's remaining weeks, mended after a team joins or withdraws."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from itertools import count

from upcard_engine.faults import Fault
from upcard_engine.game import Game
from upcard_engine.plan import Fixture, Plan, Round
from upcard_engine.stages.pairings import BYE, Pair, Season, Turn, pair
from upcard_engine.stages.schedule import check_season, game_numbers, schedule, week_of

_CATCHING_UP = 16
"""The largest league in which the search tries to make a newcomer level with the rest."""


def reschedule(
    current: Plan,
    teams: Sequence[str],
    first_week: int,
    weeks: int | None = None,
    games: int = 3,
    opponents: int = 1,
    *,
    fixed: Iterable[Game] = (),
    fill: bool = True,
) -> Plan:
    """The whole season for `teams` as they now are, changed from `first_week` on.

    `current` is the regular season, without playoff rounds, and `weeks` defaults to its length.
    Earlier weeks never change, nor does a match with a game in `fixed` (played ahead, or begun).
    Other matches keep their week and table unless a bounded search moves them to even out the
    meetings and byes of the whole season, or to avoid a rematch in successive weeks. A new team
    catches up where the weeks that it missed can count as its byes; otherwise its meetings are
    evened out among themselves. Where only extra byes can keep the meetings even after a
    withdrawal, they are given.

    With `fill` off, no match moves, and a withdrawn team's opponents simply get a bye.
    """
    weeks = len(current) if weeks is None else weeks
    check_season(teams, weeks, games, opponents)
    fixed = tuple(fixed)
    if not 1 <= first_week <= min(weeks, len(current)) + 1:
        raise Fault("bad_schedule", f"The season has no week {first_week} to change from.")
    if late := [game.round for game in fixed if weeks < game.round <= len(current)]:
        raise Fault("bad_schedule", f"Week {max(late)} has begun, so it cannot be cut.")
    joined = {team: week.number for week in reversed(current) for team in _roster(week)}
    known = set(joined)
    if not fill and (weeks > len(current) or not known.issuperset(teams)):
        raise Fault("bad_schedule", "A new team or a new week needs new matches.")
    if fill and first_week == 1 and not fixed and set(teams) != known:
        return schedule(teams, weeks, games, opponents)

    planned = {week.number: week.fixtures for week in current}
    turns, tables = [], []
    for week in range(1, weeks + 1):
        for at in range(opponents):
            numbers = game_numbers(at, games, opponents)
            was = {_pair(f): f.table for f in planned.get(week, ()) if f.number in numbers}
            begun = {pair(*g.entrants) for g in fixed if g.round == week and g.number in numbers}
            locked = list(was) if week < first_week else sorted(begun)
            busy = {team for match in locked for team in match}
            free = [team for team in teams if team not in busy] if week >= first_week else []
            kept = [match for match in was if set(match) <= set(free)]
            turns.append(Turn(week, locked, free, kept))
            tables.append(was)
    if fill:
        since = {team: min(joined.get(team, first_week), first_week) for team in teams}
        turns = _mended(turns, since, first_week)

    plan = list(current[: first_week - 1])
    for week in range(first_week, weeks + 1):
        fixtures = [
            Fixture(table, ((one,), (other,)), number)
            for at, index in enumerate(range((week - 1) * opponents, week * opponents))
            for (one, other), table in _seated(turns[index], tables[index]).items()
            for number in game_numbers(at, games, opponents)
        ]
        same = {(_pair(f), f.number, f.table): f for f in planned.get(week, ())}
        fixtures = [same.get((_pair(f), f.number, f.table), f) for f in fixtures]
        plan.append(week_of(week, fixtures, teams))
    return tuple(plan)


def _mended(turns: list[Turn], since: dict[str, int], first_week: int) -> list[Turn]:
    """`since` is the week in which each team joined."""
    teams, newcomers = list(since), [team for team in since if since[team] > 1]
    if newcomers and len(teams) <= _CATCHING_UP:
        tried = deepcopy(turns)
        season = Season(teams, (), tried, _byes(tried, dict.fromkeys(teams, 1), first_week))
        season.mend()
        if season.fair:
            return tried
    Season(teams, newcomers, turns, _byes(turns, since, first_week)).mend()
    return turns


def _pair(fixture: Fixture) -> Pair:
    (one,), (other,) = fixture.sides
    return pair(one, other)


def _roster(week: Round) -> set[str]:
    return set(week.byes).union(*(game.entrants for game in week.games))


def _byes(turns: list[Turn], since: dict[str, int], before: int) -> dict[str, int]:
    """Byes so far. Weeks before a team joined are not byes: it starts level with the most."""
    byes = dict.fromkeys(since, 0)
    for turn in turns:
        if turn.week < before:
            playing = {team for match in turn.locked for team in match}
            for team in since:
                byes[team] += since[team] <= turn.week and team not in playing
            most = max(byes.values())
            byes.update({team: most for team in since if since[team] > turn.week})
    return byes


def _seated(turn: Turn, was: dict[Pair, int]) -> dict[Pair, int]:
    matches = [match for match in (*turn.locked, *turn.matches) if BYE not in match]
    taken = {was[match] for match in matches if match in was}
    spare = (table for table in count(1) if table not in taken)
    return {match: was[match] if match in was else next(spare) for match in matches}
