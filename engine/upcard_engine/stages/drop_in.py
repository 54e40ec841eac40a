"""Pairing the teams that have come to one week of a drop-in league."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from itertools import combinations, count
from random import Random

from upcard_engine.game import Game
from upcard_engine.plan import Fixture, Plan, Round
from upcard_engine.stages.pairings import BYE, Pair, pair
from upcard_engine.stages.schedule import game_numbers, week_of

_TRIES = 100


def pair_week(
    plan: Plan,
    week: int,
    teams: Sequence[str],
    games: int,
    opponents: int,
    fixed: Collection[Game] = (),
) -> Round:
    """As few rematches and second byes as a bounded search finds.

    A match with a game in `fixed` stays, and any other that the week has stays if it costs nothing.
    """
    met: Counter[Pair] = Counter()
    for earlier in (each for each in plan if each.number != week):
        met.update(pair(*entrants) for _, entrants in earlier.matches)
        met.update(pair(team, BYE) for team in earlier.byes)
    current = [f for each in plan if each.number == week for f in each.fixtures]
    fixtures: list[Fixture] = []
    tonight: set[Pair] = set()
    for turn in range(opponents):
        numbers = game_numbers(turn, games, opponents)
        was = {pair(*f.sides[0], *f.sides[1]): f.table for f in current if f.number in numbers}
        begun = sorted(
            {pair(*g.entrants) for g in fixed if g.round == week and g.number in numbers}
        )
        free = [team for team in teams if not any(team in match for match in begun)]

        def cost(match: Pair, was: Collection[Pair] = was) -> int:
            return 1000 * (met[match] + 10 * (match in tonight)) ** 2 + (
                bool(was) and match not in was
            )

        matches = [*begun, *_cheapest([*free, *[BYE] * (len(free) % 2)], cost, Random(week))]
        tonight.update(matches)
        spare = (t for t in count(1) if t not in {was[match] for match in matches if match in was})
        for one, other in (match for match in matches if BYE not in match):
            table = was.get((one, other)) or next(spare)
            fixtures += (Fixture(table, ((one,), (other,)), number) for number in numbers)
    return week_of(week, fixtures, teams)


def _cheapest(teams: Sequence[str], cost: Callable[[Pair], int], chance: Random) -> list[Pair]:
    """From each of several deals, two matches trade opponents for as long as that helps."""
    best: list[Pair] = []
    for _ in range(min(_TRIES, 1 + 40_000 // max(len(teams), 1) ** 2)):
        order = chance.sample(teams, len(teams))
        matches = list(map(pair, order[::2], order[1::2]))
        while _trade(matches, cost):
            pass
        best = min(best or matches, matches, key=lambda found: sum(map(cost, found)))
        if not any(map(cost, best)):
            break
    return best


def _trade(matches: list[Pair], cost: Callable[[Pair], int]) -> bool:
    traded = False
    for i, j in combinations(range(len(matches)), 2):
        (a, b), (c, d) = matches[i], matches[j]
        for one, other in ((pair(a, c), pair(b, d)), (pair(a, d), pair(b, c))):
            if cost(one) + cost(other) < cost(matches[i]) + cost(matches[j]):
                matches[i], matches[j], traded = one, other, True
    return traded
