from dataclasses import replace

import pytest

from tests.support.notation import TABLE, card, hand, score
from upcard_engine import LEAGUE, LEGION, Card, Fault, Game, Hand, Lineup, Start, from_settings
from upcard_engine.scoring.scorecard import first_difference

THREE = Lineup(("Ann", "Bo", "Cy"))
TEAMS = Lineup(TABLE.seats, ("Owls", "Jacks"))
DEFENDING = from_settings({"points": {"defended_alone": 4}})


def fault(scored):
    with pytest.raises(Fault) as raised:
        _ = scored.tally
    return raised.value


@pytest.mark.parametrize(
    ("text", "league", "legion", "fines"),
    [
        ("Ann made", (1, 0), (1, 0), {}),
        ("Ann alone made", (1, 0), (1, 0), {}),
        ("Bo march", (0, 2), (0, 2), {}),
        ("Cy alone march", (4, 0), (4, 0), {}),
        ("Ann euchred", (0, 2), (0, 2), {"Ann": 25, "Cy": 25}),
        ("Ann alone euchred", (0, 2), (0, 4), {"Ann": 50}),
        ("Di renege", (2, 0), (2, 0), {}),
        ("Di alone renege", (4, 0), (4, 0), {}),
        ("redeal misdeal", (0, 0), (0, 0), {}),
    ],
)
def test_each_hand_scores_as_the_rule_books_say(text, league, legion, fines):
    assert (card(text, LEAGUE).tally.points, card(text, LEAGUE).tally.fines) == (score(*league), {})
    assert (card(text).tally.points, card(text).tally.fines) == (score(*legion), fines)


@pytest.mark.parametrize(
    ("text", "points", "fines"),
    [
        ("Ann made", [1, 0, 0], {}),
        ("Bo alone march", [0, 4, 0], {}),
        ("Ann euchred", [0, 2, 2], {"Ann": 25}),
        ("Cy alone euchred", [4, 4, 0], {"Cy": 50}),
        ("Bo renege", [2, 0, 2], {}),
    ],
)
def test_at_a_table_of_three_everyone_scores_singly(text, points, fines):
    tally = card(text, lineup=THREE).tally
    assert ([tally.points[name] for name in THREE.seats], tally.fines) == (points, fines)


def test_in_a_season_the_points_are_the_teams():
    assert card("Cy march, Ann euchred, Di made", LEAGUE, TEAMS).tally.points == {
        "Owls": 2,
        "Jacks": 3,
    }


def test_a_lone_march_can_give_the_caller_more_than_the_partner():
    rules = from_settings({"points": {"march_alone_bonus": 1}})
    assert card("Cy alone march", rules).tally.points == score(4, 0) | {"Cy": 5}


def test_a_lone_defender_scores_more_only_for_a_euchre():
    defended = (Hand("euchred", "Ann", defender="Bo"), Hand("made", "Ann", defender="Bo"))
    assert Card(DEFENDING, TABLE, defended).tally.points == score(1, 4)


def test_a_club_can_fine_reneges_and_misdeals():
    rules = from_settings({"fines": {"renege": 100, "misdeal": 10}})
    scored = card("Di renege, redeal misdeal, redeal nines_and_tens", rules, first_dealer="Ann")
    assert scored.tally.fines == {"Di": 100, "Bo": 10}


@pytest.mark.parametrize(
    ("rules", "bad", "code"),
    [
        (LEGION, hand("Ed made"), "not_at_table"),
        (LEGION, Hand("made"), "no_maker"),
        (LEGION, Hand("renege", "Ann"), "no_offender"),
        (LEGION, hand("Ann won"), "bad_result"),
        (LEGION, hand("Ann march.alone"), "bad_result"),
        (LEGION, Hand("made", "Ann", tricks=5), "wrong_tricks"),
        (LEGION, Hand("euchred", "Ann", tricks=3), "wrong_tricks"),
        (LEGION, Hand("euchred", "Ann", defender="Bo"), "no_defending_alone"),
        (DEFENDING, Hand("euchred", "Ann", defender="Cy"), "maker_defends"),
        (LEGION, hand("redeal all_pass"), "no_grounds"),
        (LEAGUE, hand("redeal nines_and_tens"), "no_grounds"),
        (LEAGUE, hand("redeal no_natural_trump"), "no_grounds"),
    ],
)
def test_a_hand_that_cannot_have_happened_is_refused_by_number(rules, bad, code):
    found = fault(Card(rules, TABLE, (hand("Bo made"), hand("redeal"), bad)))
    assert (found.code, found.hand, found.message[:7]) == (code, 2, "Hand 2:")


@pytest.mark.parametrize("seats", [("Ann", "Bo"), ("Ann", "Bo", "Ann", "Di")])
def test_a_table_needs_three_or_four_different_players(seats):
    with pytest.raises(Fault):
        Lineup(seats)


def test_a_game_is_the_same_whoever_is_named_first():
    assert Game.of(1, [["Di", "Bo"], ["Cy", "Ann"]]) == card().game


def test_a_round_is_eight_hands_not_counting_re_deals():
    assert not card("Ann made x7, redeal").tally.finished
    assert card("Ann made x4, redeal, Bo made x4").tally.finished
    assert fault(card("Ann made x9")).code == "game_over"


def test_a_league_game_ends_at_ten_and_a_score_above_ten_stands():
    tally = card("Ann made x9, Bo made x9, Ann alone march", LEAGUE).tally
    assert (tally.finished, tally.points) == (True, score(13, 9))
    assert fault(card("Ann march x5, Bo made", LEAGUE)).code == "game_over"


def test_the_bell_ends_a_game_only_where_the_rules_have_one():
    assert card("Ann made", from_settings({"hands": 0, "minutes": 20}), bell=True).tally.finished
    assert fault(card("Ann made", bell=True)).code == "no_bell"


def test_the_deal_passes_left_and_stays_after_a_re_deal():
    assert card("Ann made, redeal, Ann made", first_dealer="Di").tally.dealer == "Bo"
    assert card("Ann made x3", lineup=THREE, first_dealer="Bo").tally.dealer == "Bo"


def test_a_club_can_count_a_re_deal_and_pass_the_deal_on():
    rules = from_settings({"stick_dealer": False, "redeal": {"counts": True, "next_dealer": True}})
    tally = card("redeal misdeal, redeal all_pass", rules, first_dealer="Ann").tally
    assert (tally.hands, tally.dealer) == (1, "Cy")


def test_the_deal_can_be_stolen_in_the_league_and_not_at_the_legion():
    stolen = Card(LEAGUE, TABLE, (Hand("made", "Ann", dealer="Cy"),), first_dealer="Bo")
    assert stolen.tally.dealer == "Di"
    assert fault(replace(stolen, rules=LEGION)).code == "stolen_deal"


def test_another_phone_takes_over_from_five_three_after_five_hands():
    taken = card("Bo made x3", start=Start(5, score(5, 3)))
    assert (taken.tally.points, taken.tally.finished, taken.complete) == (score(5, 6), True, False)


@pytest.mark.parametrize(
    ("rules", "hands", "points"),
    [(LEGION, 5, (1, 1)), (LEGION, 8, (5, 3)), (LEAGUE, 0, (10, 3)), (LEAGUE, -1, (0, 0))],
)
def test_a_take_over_must_start_where_a_game_can_stand(rules, hands, points):
    assert fault(card("", rules, start=Start(hands, score(*points)))).code == "impossible_start"


def test_a_final_score_alone_must_be_reachable_and_name_everyone():
    assert card(totals=score(8, 12)).tally.finished
    assert fault(card(totals=score(3, 2))).message == "A game cannot end 3–2 after 8 hands."
    assert fault(card(totals={"Ann": 8, "Bo": 5})).code == "wrong_players"


def test_two_cards_first_differ_where_their_points_do():
    one = card("Ann made, redeal, Bo march, Cy made")
    assert first_difference(one, card("Cy made, Ann euchred, Di made")) == 3
    assert first_difference(one, card("Bo made", start=Start(2, score(1, 2)))) == 3
    assert first_difference(one, card("Ann made")) is None
