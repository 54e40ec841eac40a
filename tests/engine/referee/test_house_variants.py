"""The Canadian loner and going under."""

from dataclasses import replace

import pytest

from tests.support.deals import LONE_MARCH, MARCH, written
from tests.support.notation import TABLE
from upcard_engine import LEAGUE, LEGION, Fault
from upcard_engine.referee.judging import is_redeal, may_call, may_go_under
from upcard_engine.referee.replay import replay_deal

CANADIAN = replace(LEAGUE, canadian_loner=True)
UNDER = replace(LEGION, going_under="three_low")
# In MARCH, seat 0 holds Jh Jd Ah Kh As. Here three of them come from the kitty.
FARMER = ("9c", "9d", "Tc", "Kh", "As")
SHORT_MARCH = "Jh Th Qh 9h, Jd Qc Qd Qs, Ah Kc Kd Ks, Kh Jc Ad Js, As Ac Td Ts"


def faults(rules, deal):
    return [(fault.seat, fault.code) for fault in replay_deal(rules, TABLE, deal).faults]


def went_under(text=SHORT_MARCH, dealt=FARMER, **more):
    trade = {"went_under": 0, "buried": FARMER[:3], "taken": ("Jh", "Jd", "Ah")}
    return written(text, hands=(dealt, (), (), ()), **trade | more)


def test_only_ordering_up_a_partner_binds_a_player_to_go_alone():
    assert faults(CANADIAN, written("", calls="pass order")) == [(1, "must_go_alone")]
    assert faults(CANADIAN, written(MARCH)) == []
    assert faults(CANADIAN, written(LONE_MARCH, alone=True)) == []
    for calls, alone in (("pass order", True), ("pass " * 5 + "s", False)):
        assert faults(CANADIAN, written("", calls=calls, alone=alone)) == [(0, "unfinished")]


def test_the_referee_says_so_while_the_upcard_shows():
    assert "go alone" in may_call(CANADIAN, "h", FARMER, "9h", turned_down=False).rule(CANADIAN)
    assert "canadian" not in may_call(CANADIAN, "s", FARMER, "9h", turned_down=True).because
    assert "canadian" not in may_call(LEAGUE, "h", FARMER, "9h", turned_down=False).because


@pytest.mark.parametrize(
    ("hand", "allowed"),
    [
        ("9c 9d Kh As Ah", []),
        ("9c 9d Tc Kh As", ["three_low"]),
        ("Tc Td Ts Kh As", ["three_low", "three_alike"]),
        ("9c 9d 9s Tc Td", ["three_low", "three_alike", "five_low"]),
    ],
)
def test_which_hands_may_go_under(hand, allowed):
    for way in ("no", "three_low", "three_alike", "five_low"):
        rules = replace(LEAGUE, going_under=way)
        assert may_go_under(rules, hand.split()).yes == (way in allowed)
        assert ("under" in is_redeal(rules, hand.split()).because) == (way in allowed)


@pytest.mark.parametrize("unknown", [{}, {"buried": ()}, {"taken": ()}, {"dealt": ()}])
def test_a_deal_is_played_with_the_cards_from_the_kitty(unknown):
    replayed = replay_deal(UNDER, TABLE, went_under(**unknown))
    assert (replayed.faults, replayed.hand.result) == ((), "march")


@pytest.mark.parametrize(
    ("rules", "deal", "fault"),
    [
        (LEGION, went_under(), (0, "no_going_under")),
        (replace(UNDER, going_under="three_alike"), went_under(), (0, "bad_going_under")),
        (replace(UNDER, going_under="five_low"), went_under(), (0, "bad_going_under")),
        (UNDER, went_under(buried=("9c", "9d", "Kh")), (0, "bad_going_under")),
        (UNDER, went_under(buried=("9c", "9d", "9s")), (0, "bad_going_under")),
        (UNDER, went_under(taken=("Jh", "Jd", "9h")), (0, "bad_going_under")),
        (UNDER, went_under("Jh 9c Qh 9h"), (1, "not_held")),
    ],
)
def test_a_trade_that_cannot_be_is_a_fault_and_scores_nothing(rules, deal, fault):
    assert faults(rules, deal) == [fault]
    assert replay_deal(rules, TABLE, deal).hand is None


def test_a_trade_needs_its_seat():
    for seat in (None, 4):
        with pytest.raises(Fault, match="went under"):
            replay_deal(UNDER, TABLE, went_under(went_under=seat))
