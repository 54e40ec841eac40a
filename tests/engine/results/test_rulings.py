"""Taking rulings back, double forfeits, and what a ruling does to the cup."""

from itertools import permutations

import pytest

from tests.support.notation import card, score
from upcard_engine import LEGION, Fixture, Round, Ruling, merge
from upcard_engine.money.cup import cup
from upcard_engine.results.review import Facts, review
from upcard_engine.results.rulings import withdrawn_rulings

GAME = card().game
FINED = card("Ann euchred, Bo made x7", id="ann", author="Ann")


def ruled(name, points, *saw):
    return Ruling(name, GAME, "score", score(*points), saw=frozenset(saw))


def withdrawal(name, *saw):
    return Ruling(name, GAME, "withdraw", saw=frozenset(saw))


def reviewed(*items):
    rulings = [each for each in items if isinstance(each, Ruling)]
    cards = [each for each in items if each not in rulings]
    plan = (Round(1, (Fixture(1, GAME.sides),)),)
    return review(Facts(GAME.entrants, ((1, LEGION),), (plan,), cards, rulings))


PAPER, SWAP = ruled("paper", (9, 4)), ruled("swap", (4, 9), "paper")


@pytest.mark.parametrize(
    ("later", "points", "withdrawn"),
    [
        pytest.param([withdrawal("w", "swap")], (9, 4), ["swap"], id="back to the score before"),
        pytest.param(
            [withdrawal("w", "swap"), withdrawal("again", "swap")],
            (9, 4),
            ["swap"],
            id="two desks withdraw one ruling",
        ),
        pytest.param(
            [withdrawal("w", "swap"), withdrawal("v", "paper")],
            None,
            ["paper", "swap"],
            id="back to no score",
        ),
        pytest.param(
            [withdrawal("w", "swap"), ruled("other", (8, 8), "swap")],
            (8, 8),
            ["swap"],
            id="one desk withdraws what another replaces",
        ),
        pytest.param(
            [withdrawal("w", "swap"), ruled("back", (4, 9), "paper")], (4, 9), [], id="put back"
        ),
        pytest.param(
            [Ruling("r", GAME, "reopen", saw=frozenset({"swap"}))], None, [], id="reopened"
        ),
    ],
)
def test_a_withdrawal_strikes_out_only_what_it_saw_in_any_order(later, points, withdrawn):
    for rulings in permutations([PAPER, SWAP, *later]):
        assert merge(GAME, [], rulings).points == (points and score(*points))
        assert [each.id for each in withdrawn_rulings(rulings)] == withdrawn


def test_a_double_forfeit_is_a_game_lost_by_everyone():
    lines = reviewed(Ruling("f", GAME, "forfeit", loser="Ann", both=True)).lines
    assert [(line.games, line.games_won, line.matches_won) for line in lines] == [(1, 0, 0)] * 4


@pytest.mark.parametrize(
    ("then", "cents"),
    [
        pytest.param(ruled("swap", (9, 0)), 50, id="sides swapped"),
        pytest.param(card(id="bo", author="Bo", disputes=score(0, 9)), 50, id="disputed"),
        pytest.param(card(id="bo", author="Bo", totals=score(5, 5)), 50, id="another total"),
        pytest.param(Ruling("f", GAME, "forfeit", loser="Bo"), 50, id="forfeited"),
        pytest.param(Ruling("v", GAME, "void", keeps_fines=True), 50, id="void, fines kept"),
        pytest.param(Ruling("v", GAME, "void"), 0, id="void, fines handed back"),
    ],
)
def test_the_coins_stay_in_the_cup_whatever_becomes_of_the_score(then, cents):
    found = cup(reviewed(FINED, then))
    assert (found.cents, found.incomplete) == (cents, ())


def test_the_fines_of_a_dead_phone_count_under_a_paper_score_but_the_cup_is_incomplete():
    found = cup(reviewed(card("Ann euchred", id="ann", author="Ann"), PAPER))
    assert (found.by_player, found.incomplete) == ({"Ann": 25, "Cy": 25}, (GAME.key,))


@pytest.mark.parametrize(
    ("items", "begun"),
    [
        pytest.param([card("redeal")], True, id="a re-deal"),
        pytest.param([PAPER], True, id="a paper score"),
        pytest.param([card(first_dealer="Bo")], False, id="a hand undone"),
        pytest.param([PAPER, withdrawal("w", "paper")], False, id="a score withdrawn"),
        pytest.param([Ruling("f", GAME, "forfeit", loser="Bo")], False, id="a forfeit"),
        pytest.param([FINED, Ruling("v", GAME, "void")], False, id="a void"),
    ],
)
def test_a_game_has_begun_once_someone_has_sat_down_to_it(items, begun):
    assert reviewed(*items).entries[GAME.key].begun is begun
