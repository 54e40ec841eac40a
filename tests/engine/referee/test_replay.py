from dataclasses import replace

import pytest

from tests.support.deals import LONE_MARCH, LONER_EUCHRED, MARCH, random_deal, unseen, written
from tests.support.notation import TABLE, score
from upcard_engine import LEAGUE, LEGION, Fault, Hand, Lineup
from upcard_engine.referee.bidding import bidder, first_leader, partner, play_order
from upcard_engine.referee.cards import left_bower, suit_of
from upcard_engine.referee.deal import Variant
from upcard_engine.referee.replay import replay_deal
from upcard_engine.scoring.hand import worth
from upcard_engine.scoring.table import compile_rules

ALL_PASS = "pass " * 8
LEFT_KEPT = "Jh 9c Qh 9h, Ah Jd 9d 9s"


def faults(deal, rules=LEAGUE, **variant):
    found = replay_deal(rules, TABLE, deal, Variant(**variant)).faults
    return [(fault.seat, fault.code) for fault in found]


def points(deal, rules):
    return worth(compile_rules(rules), TABLE, replay_deal(rules, TABLE, deal).hand).points


def hands(*texts):
    return tuple(tuple(text.split()) for text in texts)


def seats_by_trick(deal):
    maker = bidder(deal.dealer, len(deal.calls) - 1)
    out = [partner(maker)] if deal.alone else []
    first = first_leader(LEAGUE, deal.dealer, None, out)
    return [play_order(seat, out) for seat in (first, *replay_deal(LEAGUE, TABLE, deal).winners)]


def test_a_clean_deal_gives_the_hand_for_the_card():
    replayed = replay_deal(LEGION, TABLE, written(MARCH))
    assert replayed.faults == ()
    assert replayed.hand == Hand("march", maker="Ann", dealer="Di", trump="h", tricks=5)


def test_house_rules_price_the_replayed_hand():
    assert points(written(LONE_MARCH, alone=True), LEGION) == score(4, 0)
    assert points(written(LONER_EUCHRED, alone=True), LEGION) == score(0, 4)
    assert points(written(LONER_EUCHRED, alone=True), LEAGUE) == score(0, 2)


def test_legal_play_has_no_fault_whether_or_not_the_hands_were_seen():
    for seed in range(500):
        seen = replay_deal(LEAGUE, TABLE, random_deal(seed))
        assert seen.faults == ()
        assert seen == replay_deal(LEAGUE, TABLE, unseen(random_deal(seed)))


def test_a_withheld_left_bower_is_a_renege_and_costs_the_hand():
    replayed = replay_deal(LEGION, TABLE, written(LEFT_KEPT))
    assert [fault.message for fault in replayed.faults] == [
        "Did not follow hearts in trick 1: played the nine of clubs "
        "while holding the jack of diamonds (the left bower)."
    ]
    assert replayed.hand.offender == "Bo"
    assert points(written(LEFT_KEPT), LEGION) == score(2, 0)


def test_every_planted_withheld_left_bower_is_found():
    planted = 0
    for seed in range(1500):
        deal = unseen(random_deal(seed))
        trump = deal.upcard[1] if deal.calls[-1] == "order" else deal.calls[-1]
        left, tricks, seats = left_bower(trump), [*map(list, deal.tricks)], seats_by_trick(deal)
        # Swapping the last two plays of a seat leaves all the earlier tricks as they were.
        if left not in tricks[3][1:] or suit_of(tricks[3][0], trump) != trump:
            continue
        at = tricks[3].index(left)
        seat = seats[3][at]
        last = dict(zip(seats[4], tricks[4], strict=True))
        if suit_of(last[seat], trump) == trump:
            continue
        tricks[3][at], last[seat] = last[seat], left
        order = seats_by_trick(replace(deal, tricks=tuple(tricks[:4])))[4]
        tricks[4] = [last[each] for each in order]
        assert faults(replace(deal, tricks=tuple(tricks))) == [(seat, "renege")]
        planted += 1
    assert planted >= 10


def test_every_planted_second_play_of_a_card_is_found():
    for seed in range(200):
        deal = unseen(random_deal(seed))
        trick = 1 + seed % 4
        tricks = [*map(list, deal.tricks)]
        tricks[trick][1] = tricks[0][0]
        found = faults(replace(deal, tricks=tuple(tricks)))
        assert found[0] == (seats_by_trick(deal)[trick][1], "played_twice")
        assert "renege" not in dict(found).values()


def test_every_planted_call_of_the_turned_down_suit_is_found():
    deals = [deal for deal in map(random_deal, range(200)) if len(deal.calls) > 4]
    assert len(deals) > 50
    for deal in deals:
        wrong = replace(unseen(deal), calls=(*deal.calls[:-1], deal.upcard[1]))
        assert faults(wrong) == [(bidder(deal.dealer, len(deal.calls) - 1), "turned_down_suit")]
        assert replay_deal(LEAGUE, TABLE, wrong).hand is None


def test_the_left_bower_need_not_follow_its_printed_suit():
    deal = written("Ad 9c Kd Qd, Ah Jd Th 9h")
    assert faults(deal) == [(1, "unfinished")]


def test_a_known_hand_proves_a_renege_at_once():
    known = hands("", "Jd 9c Tc Qc Kc", "", "")
    assert faults(written("Jh 9c", hands=known)) == [(1, "renege")]


def test_the_dealer_may_have_discarded_the_one_card_that_would_follow():
    def dealer_holds(text, **more):
        return faults(written("As Ks Qs 9h", hands=hands("", "", "", text), **more))

    assert dealer_holds("9s 9c Tc Qc Kc") == [(3, "unfinished")]
    assert dealer_holds("9s 9c Tc Qc Kc", discard="9c") == [(3, "renege")]
    assert dealer_holds("9s Ts Tc Qc Kc") == [(3, "renege")]


@pytest.mark.parametrize(
    ("deal", "fault"),
    [
        (written("", calls="pass s"), (1, "not_upcard_suit")),
        (written("", calls="pass pass pass pass order"), (0, "turned_down_suit")),
        (written("", calls=ALL_PASS), (3, "dealer_passed")),
        (written("", calls="pass pass"), (2, "unfinished")),
        (written(MARCH, calls="order pass"), (1, "bid_out_of_turn")),
        (written("Jh 9h Qh Th"), (1, "not_held")),
        (written("9h", calls="pass pass pass pass s"), (0, "not_held")),
        (written(MARCH, discard="Ks"), (3, "not_held")),
        (written(MARCH, hands=hands("Jh Jd Ah Kh Ac", "", "", "")), (0, "not_held")),
        (written("", calls="pass pass pass pass s", discard="Ks"), (3, "bad_discard")),
        (written(MARCH, hands=hands("", "Ac", "", ""), discard="Ac"), (3, "bad_discard")),
        (written("", hands=hands("Jh", "Jh", "", "")), (1, "dealt_twice")),
        (written("", hands=hands("Jh Jd Ah Kh As Ac", "", "", "")), (0, "misdeal")),
        (written("Jh Th 9h, Jd 9c 9d 9s"), (0, "wrong_trick_size")),
        (written(MARCH, alone=True), (0, "wrong_trick_size")),
        (written(MARCH + ", Ac Ad Jc Js"), (0, "too_many_tricks")),
        (written("As", leader=1), (1, "wrong_lead")),
        (written("", defender=1), (1, "no_defending_alone")),
    ],
)
def test_each_fault_names_its_seat(deal, fault):
    assert faults(deal)[0] == fault


def test_play_may_stop_only_once_the_result_is_certain():
    assert replay_deal(LEAGUE, TABLE, written(LONER_EUCHRED, alone=True)).hand.result == "euchred"
    assert faults(written(MARCH.rpartition(",")[0])) == [(0, "unfinished")]


def test_all_pass_is_a_redeal_where_the_dealer_is_not_stuck():
    free = replace(LEAGUE, stick_dealer=False)
    assert replay_deal(free, TABLE, written("", calls=ALL_PASS)).hand.reason == "all_pass"
    assert faults(written(MARCH, calls=ALL_PASS), free) == [(3, "no_trump")]


def test_calling_on_the_left_bower_alone_is_a_redeal_only_under_natural_trump():
    deal = written("", hands=hands("Jd Ad Kd As Ac", "", "", ""))
    assert replay_deal(LEGION, TABLE, deal).hand.reason == "no_natural_trump"
    assert faults(deal, LEGION) == [(0, "no_natural_trump")]
    assert faults(deal, LEAGUE) == [(0, "unfinished")]


def test_a_stuck_dealer_may_play_kitty_cards_only_where_the_house_allows():
    known = hands("", "", "", "Js 9c Tc Qc Kc")
    deal = written("As Ks Qs Ts", calls="pass " * 7 + "s", hands=known)
    assert faults(deal, LEGION) == [(0, "unfinished")]
    assert faults(deal, LEAGUE) == [(3, "not_held")]


def test_who_leads_against_a_loner():
    left_of_loner = replace(LEAGUE, loner_lead="left_of_loner")
    assert first_leader(LEAGUE, dealer=3, loner=0, out=[2]) == 0
    assert first_leader(LEAGUE, dealer=3, loner=2, out=[0]) == 1
    assert first_leader(left_of_loner, dealer=3, loner=2, out=[0]) == 3
    assert first_leader(left_of_loner, dealer=3, loner=None, out=[]) == 0


def test_a_canadian_partner_must_go_alone_to_order():
    assert faults(written("", calls="pass order"), canadian=True) == [(1, "must_go_alone")]
    assert faults(written(MARCH), canadian=True) == []


@pytest.mark.parametrize(
    ("deal", "code"),
    [
        (written("7h"), "bad_card"),
        (written("", upcard=""), "bad_card"),
        (written("", dealer=4), "bad_seat"),
        (written("", hands=hands("Jh")), "bad_seat"),
        (written("", calls="maybe"), "bad_call"),
    ],
)
def test_a_malformed_deal_is_refused(deal, code):
    with pytest.raises(Fault) as refused:
        replay_deal(LEAGUE, TABLE, deal)
    assert refused.value.code == code


def test_a_three_player_deal_is_refused():
    with pytest.raises(Fault, match="four players"):
        replay_deal(LEGION, Lineup(("Ann", "Bo", "Cy")), written(MARCH))
