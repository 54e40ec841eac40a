"""Confirmations, disputes and takeovers: what holds once a score has changed."""

from dataclasses import replace
from random import Random

import pytest

from tests.support.notation import card, score
from upcard_engine import LEGION, Lineup, Ruling, Start, merge
from upcard_engine.money.cup import cup
from upcard_engine.results.review import Facts, review
from upcard_engine.rules.settings import Fines
from upcard_engine.scoring.scorecard import Confirmed
from upcard_engine.vectors.table import table_of_cards

GAME = card().game
SEVEN_THREE = "Ann march x2, Ann made x3, Bo made x3"
SIX_FOUR = "Ann march x2, Ann made x2, Bo made x4"
SEVEN_THREE_FINED = "Bo euchred, Ann march, Ann made x3, Bo made x3"
FIVE_HANDS = "Bo euchred, Ann euchred, Ann march, Bo march, Ann made"


def by(author, text="", revision=1, **more):
    more = {"id": author, "vouches_fines": True} | more
    return card(text, author=author, revision=revision, **more)


def confirming(author, theirs, revision=1):
    said = Confirmed(theirs.id, theirs.revision, theirs.tally.points, theirs.tally.fines)
    return replace(theirs, id=author, author=author, revision=revision, confirms=said)


def disputing(author, theirs):
    return by(author, disputes=theirs.tally.points, disputed_fines=theirs.tally.fines)


def result(*cards):
    verdict = merge(GAME, cards)
    return verdict.status, verdict.points


def test_a_confirmation_of_a_withdrawn_score_is_not_held_against_the_new_one():
    first, second = by("Ann", SEVEN_THREE), by("Ann", SIX_FOUR, 2)
    partner, objection = confirming("Cy", first), disputing("Bo", first)
    assert result(first, partner, objection) == ("conflict", None)
    verdict = merge(GAME, [second, partner, objection])
    assert (verdict.status, verdict.points, verdict.lapsed) == ("reported", score(6, 4), (partner,))
    assert verdict.answers.silent == ("Bo", "Cy", "Di")
    assert result(second, partner, confirming("Bo", second, 2)) == ("verified", score(6, 4))


def test_a_confirmation_lapses_with_an_undo_and_holds_again_if_the_score_comes_back():
    witness = confirming("Bo", by("Ann", SEVEN_THREE))
    assert result(by("Ann", "Ann march", 2), witness) == ("playing", None)
    assert result(by("Ann", SEVEN_THREE, 3), witness) == ("verified", score(7, 3))
    moved = by("Ann", SIX_FOUR, id="other-phone", replaces=(("Ann", 1),))
    assert result(moved, witness) == ("reported", score(6, 4))


def test_a_confirmation_keeps_the_score_on_a_server_that_has_lost_the_card():
    witness = confirming("Bo", by("Ann", SEVEN_THREE, 8))
    assert result(witness) == result(witness, by("Ann", "Ann march")) == ("reported", score(7, 3))


def test_two_who_take_each_others_score_at_once_lose_neither():
    ann, bo = by("Ann", SEVEN_THREE), by("Bo", SIX_FOUR)
    ann, bo = confirming("Ann", bo, 2), confirming("Bo", ann, 2)
    assert result(ann, bo) == ("conflict", None)
    assert result(confirming("Ann", bo, 3), bo) == ("verified", score(7, 3))


def test_a_confirmation_that_an_old_app_has_edited_speaks_for_itself():
    ann = by("Ann", SEVEN_THREE)
    edited = replace(confirming("Bo", ann), hands=card(SIX_FOUR).hands)
    assert result(ann, edited) == ("conflict", None)


def test_a_change_of_fines_alone_lapses_every_answer():
    first, second = by("Ann", SEVEN_THREE), by("Ann", SEVEN_THREE_FINED, 2)
    verdict = merge(GAME, [second, confirming("Di", first, 9), disputing("Bo", first)])
    assert (verdict.status, verdict.answers.silent) == ("reported", ("Bo", "Cy", "Di"))
    assert verdict.account.tally.fines == {"Bo": 25, "Di": 25}


def test_two_cards_with_one_score_and_other_fines_count_but_do_not_agree():
    verdict = merge(GAME, [by("Ann", SEVEN_THREE), by("Bo", SEVEN_THREE_FINED)])
    assert (verdict.status, verdict.points) == ("reported", score(7, 3))
    assert [each.author for each in verdict.answers.contested] == ["Ann", "Bo"]


def test_a_ruling_is_not_flagged_for_answers_that_have_lapsed():
    first, second = by("Ann", SIX_FOUR), by("Ann", SEVEN_THREE_FINED, 3)
    cards = [second, confirming("Cy", first), disputing("Bo", by("Ann", SEVEN_THREE, 2))]
    ruling = Ruling("r", GAME, "score", score(7, 3))
    assert merge(GAME, cards, [ruling]).unseen == ()
    fresh = disputing("Di", second)
    assert merge(GAME, [*cards, fresh], [ruling]).unseen == (fresh,)


def cup_of(*cards):
    found = cup(review(Facts(GAME.entrants, ((1, LEGION),), (), cards, [SAME_SCORE])))
    return found.by_player, bool(found.incomplete)


TAKEN_OVER = by("Bo", "Di alone euchred, Bo made x2", start=Start(5, score(5, 4)))
SAME_SCORE = Ruling("r", GAME, "score", TAKEN_OVER.tally.points)
ALL_FINES = {"Ann": 25, "Cy": 25, "Bo": 25, "Di": 75}


@pytest.mark.parametrize(
    ("earlier", "fines", "incomplete"),
    [
        pytest.param("", {"Di": 50}, True, id="the phone is still dead"),
        pytest.param(FIVE_HANDS, ALL_FINES, False, id="its hands add up"),
        pytest.param(FIVE_HANDS + ", Cy euchred", ALL_FINES, False, id="it had one more"),
        pytest.param("Bo euchred x2, Ann euchred x3", {"Di": 50}, True, id="they do not add up"),
    ],
)
def test_hands_that_add_up_to_a_typed_start_are_joined_to_it(earlier, fines, incomplete):
    assert cup_of(by("Ann", earlier), TAKEN_OVER) == (fines, incomplete)


def test_a_game_taken_over_twice_is_joined_whole():
    first = by("Cy", "Bo euchred, Ann euchred")
    second = by("Di", "Ann march, Bo march, Ann made", start=Start(2, score(2, 2)))
    verdict = merge(GAME, [TAKEN_OVER, second, first])
    assert verdict.card.hands == card(FIVE_HANDS).hands + TAKEN_OVER.hands


def test_joined_hands_do_not_answer_a_dispute_or_lapse_a_confirmation():
    dead = by("Ann", FIVE_HANDS)
    assert result(dead, TAKEN_OVER, disputing("Cy", TAKEN_OVER))[0] == "conflict"
    assert result(dead, TAKEN_OVER, confirming("Cy", TAKEN_OVER))[0] == "verified"


def test_a_misdeal_stays_with_its_dealer_though_the_phones_had_the_seats_the_other_way_round():
    rules = replace(LEGION, fines=Fines(misdeal=10))
    dead = by("Ann", "Ann made, redeal misdeal, Ann made", rules=rules, first_dealer="Bo")
    mirrored = Lineup(("Bo", "Ann", "Di", "Cy"))
    start = Start(2, score(2, 0))
    taker = by("Bo", "Bo made x6", rules=rules, lineup=mirrored, start=start, first_dealer="Di")
    account = merge(GAME, [dead, taker]).account
    assert (account.complete, account.tally.fines) == (True, {"Cy": 10})


def test_cards_from_before_these_fields_keep_their_verdicts():
    def old(*arguments, **more):
        return by(*arguments, vouches_fines=False, **more)

    assert result(old("Ann", SIX_FOUR, 2), old("Cy", SEVEN_THREE))[0] == "conflict"
    corrected = old("Ann", SEVEN_THREE_FINED, 2)
    assert result(corrected, old("Bo", SEVEN_THREE))[0] == "verified"
    assert result(corrected, old("Bo", disputes=score(7, 3)))[0] == "conflict"
    taken_over = replace(TAKEN_OVER, vouches_fines=False)
    assert cup_of(old("Ann", FIVE_HANDS), taken_over) == ({"Di": 50}, True)


def test_the_order_of_arrival_changes_no_answer():
    chance, game = Random(1), card(lineup=Lineup(tuple("abcd"))).game
    for _ in range(300):
        cards = table_of_cards(chance, LEGION)
        one, other = merge(game, cards), merge(game, chance.sample(cards * 2, len(cards) * 2))
        assert (one, one.account, one.lapsed) == (other, other.account, other.lapsed)
