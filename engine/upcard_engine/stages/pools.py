"""Pools, which a league calls divisions: each has a round robin of its own, in one room."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count

from upcard_engine.plan import Plan, Round
from upcard_engine.stages.schedule import week_of


def pool_name(pool: int, *, weekly: bool) -> str:
    return f"{'Division' if weekly else 'Pool'} {chr(ord('A') + pool - 1)}"


def deal(teams: Sequence[str], pool_of: Mapping[str, int], pools: int) -> dict[str, int]:
    """A pool for each team, best first. Those with none go to the smallest: A, B, B, A."""
    dealt = {team: pool_of[team] for team in teams if 0 < pool_of.get(team, 0) <= pools}
    for team in teams:
        sizes = Counter(dealt.values())
        smallest = min(sizes[pool] for pool in range(1, pools + 1))
        wanting = [pool for pool in range(1, pools + 1) if sizes[pool] == smallest]
        dealt.setdefault(team, wanting[-(smallest % 2)])
    return dealt


def whole_round_robin(teams: int) -> int:
    """How many rounds it takes for every team to meet every other once."""
    return teams - 1 + teams % 2


def of_pool(plan: Plan, teams: Iterable[str]) -> Plan:
    ours = set(teams)
    return tuple(
        Round(
            each.number,
            tuple(f for f in each.fixtures if ours.issuperset(team for (team,) in f.sides)),
            tuple(team for team in each.byes if team in ours),
        )
        for each in plan
    )


def in_one_room(
    plans: Sequence[Plan], teams: Sequence[str], current: Plan, first_round: int
) -> Plan:
    """The pools' plans as one. A match that `current` has keeps its table."""
    rounds = list(current[: first_round - 1])
    for number in range(first_round, max(map(len, plans)) + 1):
        ours = [each for plan in plans for each in plan[number - 1 : number]]
        fixtures = {g: f for each in ours for g, f in zip(each.games, each.fixtures, strict=True)}
        tables = {
            game: fixture.table
            for each in current[number - 1 : number]
            for game, fixture in zip(each.games, each.fixtures, strict=True)
            if game in fixtures
        }
        for game in fixtures:
            if game not in tables:
                match = [other for other in fixtures if other.match == game.match]
                numbers = {other.number for other in match}
                taken = {table for other, table in tables.items() if other.number in numbers}
                tables |= dict.fromkeys(match, next(t for t in count(1) if t not in taken))
        seated = [replace(fixture, table=tables[game]) for game, fixture in fixtures.items()]
        rounds.append(week_of(number, seated, teams))
    return tuple(rounds)
