from collections import Counter
from random import Random

import pytest

from upcard_engine.plan import check_plan
from upcard_engine.stages.drop_in import pair_week
from upcard_engine.stages.pools import deal


def fewest_rematches(teams, met):
    """By trying every way to pair them."""
    if not teams:
        return 0
    first, *rest = teams
    return min(
        met[frozenset((first, other))] ** 2 + fewest_rematches([t for t in rest if t != other], met)
        for other in rest
    )


@pytest.mark.parametrize("seed", range(10))
def test_no_other_pairing_of_those_who_came_has_fewer_rematches(seed):
    chance, plan, met = Random(seed), (), Counter()
    for week in range(1, 13):
        here = chance.sample("ABCDEFGHIJ", chance.choice([2, 4, 6, 8]))
        plan += (pair_week(plan, week, here, 1, 1),)
        matches = [frozenset(game.entrants) for game in plan[-1].games]
        assert sum(met[match] ** 2 for match in matches) == fewest_rematches(here, met)
        met.update(matches)
    check_plan(plan)


@pytest.mark.parametrize("teams", [3, 7, 33, 64])
def test_several_opponents_a_week_are_all_different_and_byes_go_round(teams):
    names, plan = [f"T{at}" for at in range(teams)], ()
    for week in range(1, 4):
        plan += (pair_week(plan, week, names, 2, 2),)
        assert len(plan[-1].matches) == len(plan[-1].games) == teams // 2 * 2
    check_plan(plan)
    single = ()
    for week in range(1, 4):
        single += (pair_week(single, week, names, 1, 1),)
    assert len({team for each in single for team in each.byes}) == 3 * (teams % 2)


def test_seeds_are_dealt_into_pools_there_and_back():
    assert list(deal("ABCDEFG", {}, 3).values()) == [1, 2, 3, 3, 2, 1, 1]
    assert deal("ABCD", {"C": 1, "D": 1}, 2) == {"A": 2, "B": 2, "C": 1, "D": 1}
