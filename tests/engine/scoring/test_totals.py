from itertools import product

import pytest

from tests.support.notation import TABLE
from upcard_engine import Fault, Game, Hand, Lineup, from_settings
from upcard_engine.scoring.hand import worth
from upcard_engine.scoring.table import compile_rules
from upcard_engine.scoring.totals import can_finish, can_stand

THREE = Lineup(("Ann", "Bo", "Cy"))
TEAMS = Lineup(TABLE.seats, ("Owls", "Jacks"))


def gains(scoring, lineup, entrants):
    """What every legal hand adds, found by scoring it."""
    results = ("made", "march", "euchred", "renege", "redeal")
    for result, player, alone, defender in product(
        results, lineup.seats, (False, True), (None, *lineup.seats)
    ):
        try:
            one = worth(scoring, lineup, Hand(result, player, alone, player, defender=defender))
        except Fault:
            continue
        if one.counts:
            yield tuple(one.points[entrant] for entrant in entrants)


@pytest.mark.parametrize(
    ("changes", "lineup"),
    [
        ({}, TEAMS),
        ({"extends": "league"}, TEAMS),
        ({"hands": 5, "target": 9}, TEAMS),
        ({"hands": 4, "minutes": 20}, TEAMS),
        ({"hands": 4, "redeal": {"counts": True}}, TEAMS),
        ({"hands": 3, "points": {"defended_alone": 5}}, TEAMS),
        ({"hands": 3}, THREE),
        ({"hands": 0, "target": 5}, THREE),
        ({"hands": 2, "points": {"march_alone": 2, "march_alone_bonus": 1}}, TABLE),
    ],
)
def test_the_reachable_totals_are_those_that_playing_every_game_reaches(changes, lineup):
    rules = from_settings(changes)
    scoring, game = compile_rules(rules), Game.of(1, lineup.sides)
    steps = set(gains(scoring, lineup, game.entrants))
    under_way, final = [{(0,) * len(game.entrants)}], set()
    while under_way[-1]:
        after = {tuple(map(sum, zip(*two, strict=True))) for two in product(under_way[-1], steps)}
        over = {t for t in after if len(under_way) == rules.hands or 0 < rules.target <= max(t)}
        final |= over
        under_way.append(after - over)
    if rules.minutes:
        final.update(*under_way)
    for totals in product(range(-1, max(map(max, final)) + 2), repeat=len(game.entrants)):
        assert can_finish(scoring, game.shape, totals) == (totals in final), totals
        for hands in (1, 3):
            stands = hands < len(under_way) and totals in under_way[hands]
            assert can_stand(scoring, game.shape, totals, hands) == stands, (totals, hands)
