"""Seeded fields under every setting for prizes and takings."""

from collections import Counter
from random import Random
from typing import get_args

import pytest

from upcard_engine.money.bowls import FISHBOWL
from upcard_engine.money.payouts import payouts
from upcard_engine.money.prizes import prices_among
from upcard_engine.results.standings import Line
from upcard_engine.rules.extras import Extra, ExtraFor, Gift, GiftFor
from upcard_engine.rules.money import Money


def some_money(chance):
    def sometimes(most):
        return chance.choice([0, chance.randint(1, most)])

    door = chance.randint(200, 5000)
    return Money(
        enabled=chance.random() < 0.9,
        buy_in_cents=door,
        advance_cents=chance.choice([0, chance.randint(100, door - 1)]),
        host_cut=chance.choice(["percent", "flat", "per_head"]),
        host_percent=chance.randint(0, 100),
        host_cents=sometimes(100),
        last_place_cents=sometimes(900),
        most_loners_cents=sometimes(4000),
        high_game_cents=sometimes(4000),
        places_percent=chance.choice([(100,), (50, 30, 20), (10,) * 10]),
        places_cents=chance.choice([(), (), (5000, 2001)]),
        cup=chance.choice(["joins_prizes", "fishbowl", "host"]),
        win_two=chance.choice(["yes", "not_both", "no"]),
        gifts=tuple(
            Gift(chance.choice("AB"), chance.choice(("draw", *get_args(GiftFor))))
            for _ in range(sometimes(8))
        ),
        extras=tuple(
            Extra(name, chance.choice(get_args(ExtraFor)), sometimes(100))
            for name in "XYZ"[: chance.randint(0, 3)]
        ),
    )


def some_lines(chance):
    points = sorted((chance.randint(0, 9) for _ in range(chance.randint(1, 20))), reverse=True)
    return [
        Line(f"p{at}", points.index(each) + 1, loners_made=max(0, chance.randint(-3, 2)))
        for at, each in enumerate(points)
    ]


def to_the_end(seed):
    """Makes every draw. At each step, what came in must equal what goes out."""
    chance = Random(seed)
    money, lines, cup = some_money(chance), some_lines(chance), chance.randint(0, 3000)
    wholes = [money.buy_in_cents, money.advance_cents or money.buy_in_cents]
    dues = [chance.choice(wholes) // chance.choice([1, 1, 2]) for _ in lines]
    extras = {name: chance.randint(0, 9999) for name in chance.sample("XYZ", 2)}
    present = [line.entrant for line in lines if chance.random() < 0.8]
    given = {"prices": prices_among(dues), "extras": extras, "present": present, "stayed": present}
    given["high_games"] = {line.entrant: chance.randint(0, 4) for line in lines}
    claims = {}
    while True:
        paid = payouts(money, lines, cup, drawn=claims.get(FISHBOWL), claims=claims, **given)
        out = [paid.table.host.cents, paid.leftover.cents, paid.undrawn_cents]
        out += [prize.cents for prize in paid.prizes]
        assert min(out) >= 0, seed
        assert sum(out) == sum(dues) * money.enabled + cup + sum(extras.values()), seed
        wanted = next((each for each in paid.drawings if each.to_draw), None)
        if wanted is None:
            assert paid.undrawn_cents == 0, seed
            return money, paid, present
        claims[wanted.bowl] = chance.sample(wanted.left, wanted.to_draw)


@pytest.fixture(scope="module")
def nights():
    return [to_the_end(seed) for seed in range(1500)]


def test_money_in_equals_money_out_with_every_kind_of_prize(nights):
    kinds = {prize.kind for _, paid, _ in nights for prize in paid.prizes}
    assert kinds == {"place", "last_place", "most_loners", "high_game", "fishbowl", "extra"}


def test_each_gift_goes_once_and_a_door_prize_to_someone_here_who_has_no_other(nights):
    for money, paid, present in nights:
        on_offer = Counter((each.goes_to, each.name) for each in money.gifts)
        assert Counter((each.kind, each.name) for each in paid.gifts) <= on_offer
        lucky = [each.entrant for each in paid.gifts if each.kind == "draw"]
        assert len(set(lucky) & set(present)) == len(lucky)
        if money.win_two != "no":
            assert len(lucky) == min(len(present), sum(e.goes_to == "draw" for e in money.gifts))


def test_nobody_wins_two_that_the_limit_keeps_apart(nights):
    both = Counter()
    for money, paid, _ in nights:
        goes_to = {each.name: each.goes_to for each in money.extras}
        won = {(p.entrant, goes_to[p.name] if p.name else p.kind) for p in paid.prizes}
        won = {each for each in won if each[1] != "draw"}
        won |= {(gift.entrant, gift.kind) for gift in paid.gifts}
        for entrant in {entrant for entrant, _ in won}:
            kinds = {kind for who, kind in won if who == entrant}
            both[money.win_two] += {"most_loners", "high_game"} <= kinds
            if money.win_two == "no" and kinds & {"most_loners", "high_game", "fishbowl", "draw"}:
                assert len(kinds) == 1
    assert both["yes"] > 0 == both["not_both"] == both["no"]
