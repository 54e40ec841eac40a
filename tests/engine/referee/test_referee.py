import gzip
import json
from dataclasses import asdict, replace

import pytest

from upcard_engine import LEAGUE, LEGION, Fault
from upcard_engine.referee.judging import is_redeal, may_call, sentences, was_renege, who_takes
from upcard_engine.referee.table import referee_table
from upcard_engine.rules.settings import Fines, Redeal
from upcard_engine.vectors.referee import referee_vectors

ACE_NO_FACE = replace(LEGION, redeal=Redeal(grounds=("ace_no_face",)))


@pytest.mark.parametrize(
    ("trick", "best"),
    [
        ("Ah Jd Jh Kh", "Jh"),
        ("Ah Jd Qh", "Jd"),
        ("As 9h Ks Qs", "9h"),
        ("9s Ac Ad Ts", "Ts"),
        ("Ad Jd Kd", "Jd"),
        ("Js Qs Ts", "Qs"),
    ],
)
def test_who_takes_the_trick_with_hearts_as_trump(trick, best):
    assert who_takes(trick.split(), "h").cards == (best,)


def test_keeping_the_left_bower_when_trump_is_led_is_a_renege():
    answer = was_renege("Ah", "9c", ["Jd", "Ks"], "h")
    assert (answer.yes, answer.cards) == (True, ("Jd",))
    assert "left bower" in answer.rule(LEGION)
    assert answer.rule(LEGION).endswith("A renege gives the other side 2 points.")


def test_the_left_bower_neither_owes_nor_follows_its_printed_suit():
    assert not was_renege("Ad", "9c", ["Jd"], "h").yes
    assert was_renege("Ad", "Jd", ["9d"], "h").yes
    assert was_renege("Jd", "Ad", ["9h"], "h").yes


def test_a_renege_costs_what_the_house_says():
    rule = was_renege("As", "9c", ["Ks"], "h", alone=True).rule(
        replace(LEGION, fines=Fines(renege=100))
    )
    assert rule.endswith("4 points, and costs the offender $1.00.")


def test_only_the_upcards_suit_is_called_first_and_never_after():
    hand = ["9h", "9s", "9c", "9d", "Ah"]
    for down, allowed in ((False, "h"), (True, "cds")):
        found = [
            suit for suit in "cdhs" if may_call(LEGION, suit, hand, "Kh", turned_down=down).yes
        ]
        assert found == list(allowed)


def test_the_left_bower_is_no_natural_trump():
    hand = ["Jd", "Ad", "Kd", "As", "Ac"]
    answer = may_call(LEGION, "h", hand, "9h", turned_down=False)
    assert (answer.yes, answer.redeal) == (False, "no_natural_trump")
    assert may_call(LEAGUE, "h", hand, "9h", turned_down=False).yes


@pytest.mark.parametrize(
    ("rules", "hand", "reason"),
    [
        (LEGION, "9h 9s Th Ts Tc", "nines_and_tens"),
        (LEAGUE, "9h 9s Th Ts Tc", None),
        (LEGION, "9h 9s Th Ts Ac", None),
        (ACE_NO_FACE, "9h 9s Th Ts Ac", "ace_no_face"),
        (ACE_NO_FACE, "9h 9s Th As Ac", None),
        (ACE_NO_FACE, "9h 9s Th Js Ac", None),
        (LEAGUE, "9h 9s Th Js", "misdeal"),
    ],
)
def test_grounds_for_a_redeal_are_the_houses(rules, hand, reason):
    answer = is_redeal(rules, hand.split())
    assert (answer.yes, answer.redeal) == (reason is not None, reason)
    assert ("is a re-deal here" in answer.rule(rules)) == answer.yes


@pytest.mark.parametrize(
    ("trick", "trump", "code"),
    [
        ("Ah Ah", "h", "same_card"),
        ("Ah 2h", "h", "bad_card"),
        ("Ah Kh", "x", "bad_suit"),
        ("Ah", "h", "wrong_trick_size"),
    ],
)
def test_an_impossible_question_is_refused(trick, trump, code):
    with pytest.raises(Fault) as refused:
        who_takes(trick.split(), trump)
    assert refused.value.code == code


def test_the_phones_table_is_small():
    assert len(gzip.compress(json.dumps(asdict(referee_table(LEGION))).encode())) < 1500


def test_vectors_repeat_and_reach_every_sentence_that_answers_a_question():
    vectors = referee_vectors()
    assert vectors == referee_vectors()
    said = {key for each in vectors for case in each["cases"] for key in case["answer"]["because"]}
    assert said == {*sentences(LEGION), "canadian"} - {"stuck", "first_lead"}


def from_table(table, question, ask):
    """A phone's referee, as `referee_table` describes it: yes or no, why, and the cards."""
    poor, hand = table["poor_hand"], ask.get("hand", [])
    groups = [[card for card in hand if card[0] in ranks] for ranks in poor["ranks"]]
    low = next((cards for cards in groups if len(hand) == 5 and len(cards) >= poor["count"]), [])
    if question == "may_go_under":
        return bool(low), ["under"], low
    if question == "is_redeal":
        high = [card[0] for card in ask["hand"] if card[0] not in "9T"]
        reason = "nines_and_tens" if not high else "ace_no_face" if high == ["A"] else "playable"
        reason = reason if len(ask["hand"]) == 5 else "misdeal"
        yes = reason in table["grounds"]
        return yes, [reason] + ["redeal"] * yes + ["under"] * bool(low), []
    if question == "may_call":
        when = "turned_down" if ask["turned_down"] else "first_round"
        if (ask["suit"] == ask["upcard"][1]) == ask["turned_down"]:
            return False, [when], [ask["upcard"]]
        if table["natural_trump"] and all(card[1] != ask["suit"] for card in ask["hand"]):
            return False, ["natural_trump", "redeal"], []
        bound = table["canadian_loner"] and not ask["turned_down"]
        return True, [when, "natural_trump"] + ["canadian"] * bound, []
    suits, trump = table["suits"][ask["trump"]], ask["trump"]
    led = next(suit for suit in suits if (ask.get("led") or ask["trick"][0]) in suits[suit])
    if question == "who_takes":
        best = next(card for card in suits[trump] + suits[led] if card in ask["trick"])
        why = ["trump_wins"] + ["bowers"] * (best[0] == "J")
        return True, why if best in suits[trump] else ["led_wins"], [best]
    left = suits[trump][1]
    seen = [ask["led"], ask["played"], *ask["held"]]
    bowers = ["bowers"] * (left in seen and led in (trump, left[1]))
    kept = [card for card in ask["held"] if card in suits[led]]
    if ask["played"] in suits[led] or not kept:
        return False, ["follow" if ask["played"] in suits[led] else "void", *bowers], []
    return True, ["follow", *bowers, "renege.alone" if ask["alone"] else "renege"], kept


def test_the_table_alone_answers_every_vector():
    for each in json.loads(json.dumps(referee_vectors())):
        for case in each["cases"]:
            answer = case["answer"]
            expected = (answer["yes"], answer["because"], answer["cards"])
            assert from_table(each["table"], case["question"], case["ask"]) == expected
