from dataclasses import asdict

import pytest

from tests.support.deals import LONE_MARCH, MARCH, random_deal, written
from tests.support.driver import Client


def body(deal, **rules):
    return {key: value for key, value in asdict(deal).items() if value is not None} | {
        "rules": rules
    }


@pytest.fixture
def check(app):
    return lambda deal, **rules: Client(app).call("POST", "referee/deal", body(deal, **rules))


def faults(reply):
    return [(fault["seat"], fault["code"]) for fault in reply["faults"]]


def test_a_legal_deal_has_no_fault_and_scores_by_the_house_rules(check):
    assert all(check(random_deal(seed), extends="league")["faults"] == [] for seed in range(20))
    reply = check(written(LONE_MARCH, alone=True), points={"march_alone_bonus": 1})
    assert (reply["hand"]["points"], reply["winners"]) == ([5, 0, 4, 0], [0] * 5)


def test_a_withheld_left_bower_is_a_renege_with_its_cost(check):
    reply = check(written("Jh 9c Qh Th, Ah Jd 9d 9s"), fines={"renege": 100})
    assert faults(reply) == [(1, "renege")]
    hand = reply["hand"]
    assert (hand["offender"], hand["points"]) == (1, [2, 0, 2, 0])
    assert hand["fines_cents"] == [0, 100, 0, 0]


def test_a_deal_that_cannot_have_happened_gives_its_fault_and_no_hand(check):
    twice = check(written(MARCH.replace("Kc", "Qc")))
    assert (faults(twice), "hand" in twice) == ([(1, "played_twice")], False)
    assert faults(check(written("", calls="pass pass pass pass h"))) == [(0, "turned_down_suit")]


def test_bidding_follows_the_house_rules(check):
    passed = written("", calls="pass " * 8)
    assert faults(check(passed)) == [(3, "dealer_passed")]
    assert check(passed, stick_dealer=False)["hand"]["reason"] == "all_pass"
    from_the_dealers_left = written("", calls="pass order", alone=True, leader=0)
    assert (0, "wrong_lead") not in faults(check(from_the_dealers_left))
    assert (0, "wrong_lead") in faults(check(from_the_dealers_left, loner_lead="left_of_loner"))


def test_a_malformed_deal_is_refused_with_the_cause(app):
    good = body(written(MARCH))
    for change, code in (
        ({"upcard": "2h"}, "bad_card"),
        ({"tricks": [[""]]}, "bad_card"),
        ({"hands": [["Jh"]]}, "bad_seat"),
        ({"dealer": 4}, "invalid"),
        ({"rules": {"hands": -1}}, "bad_rules"),
    ):
        assert Client(app).refused("POST", "referee/deal", good | change) == (422, code)
