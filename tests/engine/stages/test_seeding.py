from collections import Counter
from itertools import combinations, permutations, product
from random import Random

import pytest

from upcard_engine.stages.bracket_shape import seed_lines
from upcard_engine.stages.seeding import seeds_apart


def apart(order):
    """`A1` won pool A."""
    return seeds_apart(order, {team: ord(team[0]) for team in order})


def qualifiers(pools, teams, seed):
    random, letters = Random(seed), "ABCDEFGHIJKLMNOP"[:pools]
    places = range(1, teams + 1)
    return [f"{pool}{place}" for place in places for pool in random.sample(letters, pools)][:teams]


def meetings(seeds):
    """How many pairs of pool-mates could meet in each round, from the first."""
    line = {seed: at for at, seed in enumerate(seed_lines(len(seeds)))}
    pairs = combinations(range(len(seeds)), 2)
    met = Counter((line[a] ^ line[b]).bit_length() for a, b in pairs if seeds[a][0] == seeds[b][0])
    return [met[number] for number in range(1, 7)]


def byes(teams):
    return len(seed_lines(teams)) - teams


def test_seeds_that_are_already_apart_stay():
    assert apart(["A1", "B1", "A2", "B2"]) == ["A1", "B1", "A2", "B2"]
    assert apart(["A1", "A2", "A3"]) == ["A1", "A2", "A3"]


def test_runners_up_change_places_before_winners_do():
    assert apart(["A1", "B1", "B2", "A2"]) == ["A1", "B1", "A2", "B2"]


@pytest.mark.parametrize("teams", range(2, 65))
def test_a_team_keeps_its_bye_and_its_place_in_the_order_of_pool_places(teams):
    order = qualifiers(Random(teams).randint(2, min(teams, 16)), teams, teams)
    seeds = apart(order)
    assert sorted(seeds) == sorted(order)
    assert [team[1:] for team in seeds] == [team[1:] for team in order]
    assert set(seeds[: byes(teams)]) == set(order[: byes(teams)])
    assert meetings(seeds) <= meetings(order)


@pytest.mark.parametrize(("pools", "each"), [(2, 8), (4, 2), (4, 4), (8, 4), (8, 8), (16, 4)])
def test_in_a_full_bracket_no_pool_mates_meet_until_they_must(pools, each):
    seeds = apart(qualifiers(pools, pools * each, each))
    assert not any(meetings(seeds)[: pools.bit_length() - 1])


@pytest.mark.parametrize(("pools", "teams"), [(2, 6), (2, 11), (3, 6), (3, 8), (3, 9), (4, 7)])
def test_no_other_order_keeps_pool_mates_apart_for_longer(pools, teams):
    order = qualifiers(pools, teams, teams)
    tiers = [permutations(order[at : at + pools]) for at in range(0, teams, pools)]
    others = ([team for tier in each for team in tier] for each in product(*tiers))
    fair = (each for each in others if set(each[: byes(teams)]) == set(order[: byes(teams)]))
    assert meetings(apart(order)) == min(map(meetings, fair))
