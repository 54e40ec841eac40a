from dataclasses import replace

from tests.support.notation import TABLE, card, score
from upcard_engine import LEAGUE, LEGION, Fixture, Lineup, Round, Ruling, from_settings
from upcard_engine.results.review import Facts, review
from upcard_engine.results.standings import Award
from upcard_engine.stages.schedule import schedule

WON = "Ann made x5, Bo made x3"
WITH_ED = Lineup(("Ann", "Bo", "Cy", "Ed"))
OLD = (
    Round(1, (Fixture(1, TABLE.sides),), ("Ed",)),
    Round(2, (Fixture(1, WITH_ED.sides),), ("Di",)),
)
NEW = (Round(1, (Fixture(1, WITH_ED.sides),), ("Di",)),)
PLAYED = card(WON, id="a", author="Ann")
OTHER = card(WON, lineup=WITH_ED, id="b", author="Ed")


def night(*cards, plans=(OLD,), rules=((1, LEGION),), **more):
    return review(Facts(("Ann", "Bo", "Cy", "Di", "Ed", "Flo"), rules, plans, cards, **more))


def points(reviewed):
    return {line.entrant: line.points for line in reviewed.lines if line.points}


def concerns(reviewed):
    return [flag.concern for flag in reviewed.flags]


def test_a_bye_scores_seven_once_its_round_has_a_result():
    assert points(night()) == {}
    assert points(night(PLAYED)) == score(5, 3) | {"Ed": 7}


def test_a_missed_round_scores_what_the_club_sets():
    assert points(night(PLAYED, rules=((1, from_settings({"absent_points": 4})),)))["Flo"] == 4


def test_games_with_no_result_are_missing():
    assert night(PLAYED).missing == OLD[1].games


def test_a_conflict_waits_and_counts_for_nobody():
    reviewed = night(PLAYED, card("Bo made x8", id="b", author="Bo"))
    assert (concerns(reviewed), points(reviewed)) == (["conflict"], {})


def test_a_card_from_the_old_seating_credits_those_who_really_played():
    reviewed = night(PLAYED, plans=(OLD, NEW))
    assert (points(reviewed), concerns(reviewed)) == (score(5, 3), [])


def test_a_player_in_two_games_of_one_round_holds_both_until_one_is_void():
    reviewed = night(PLAYED, OTHER, plans=(OLD, NEW))
    assert (concerns(reviewed), points(reviewed)) == (["two_games"] * 2, {})
    assert reviewed.flags[0].entrants == ("Ann", "Bo", "Cy")
    void = Ruling("r", OTHER.game, "void", saw=frozenset([OTHER.mark]))
    settled = night(PLAYED, OTHER, plans=(OLD, NEW), rulings=[void])
    assert (concerns(settled), points(settled)) == ([], score(5, 3))


def test_a_lineup_in_no_plan_is_held_until_the_organizer_accepts_it():
    assert (concerns(night(OTHER)), points(night(OTHER))) == (["no_plan"], {})
    accepted = night(OTHER, rulings=[Ruling("r", OTHER.game, "score", OTHER.tally.points)])
    assert (concerns(accepted), points(accepted)["Ed"]) == ([], 3)


def test_a_card_from_someone_not_at_the_table_is_held_and_keeps_its_fines_if_accepted():
    outside = card("Ann euchred, Ann made x7", id="a", author="Ed")
    assert (concerns(night(outside)), points(night(outside))) == (["outsider"], {})
    accepted = night(outside, rulings=[Ruling("r", outside.game, "score", score(7, 2))])
    assert (concerns(accepted), sum(line.fines_cents for line in accepted.lines)) == ([], 50)


def test_a_change_of_rules_applies_from_its_round_and_earlier_games_keep_their_points():
    rules = ((1, LEGION), (2, from_settings({"hands": 12, "bye_points": 10})))
    reviewed = night(PLAYED, replace(OTHER, round=2), rules=rules)
    assert (concerns(reviewed), points(reviewed)) == (["wrong_rules"], score(5, 3) | {"Ed": 7})


def test_a_change_to_the_prizes_puts_no_card_under_the_wrong_rules():
    rules = ((1, from_settings({"money": {"buy_in_cents": 1000}})),)
    assert points(night(PLAYED, rules=rules))["Ann"] == 5


def test_a_score_entered_for_the_wrong_side_is_swapped_by_a_ruling():
    swap = Ruling("r", PLAYED.game, "score", score(3, 5), loser="Bo")
    assert concerns(night(PLAYED, rulings=[swap])) == ["unseen_card"]
    assert night(PLAYED, rulings=[swap]).played[0].winners == ("Bo", "Di")


def test_an_adjustment_adds_to_the_total():
    assert points(night(PLAYED, adjustments=(Award("Ann", -2),)))["Ann"] == 3


def test_an_earlier_review_saves_work_and_changes_nothing():
    later = night(PLAYED, card("Bo made x8", id="a", revision=2)).facts
    assert review(later, night(PLAYED)) == review(later)


def season(**more):
    """Each team forfeits the first game against any earlier in the alphabet."""
    plan = schedule("ABC", 3)
    games = [week.games[0] for week in plan]
    rulings = [Ruling(game.key, game, "forfeit", loser=max(game.entrants)) for game in games]
    lines = review(Facts(tuple("ABC"), ((1, LEAGUE),), (plan,), (), rulings, **more)).lines
    return [(line.entrant, line.games_won, line.games, line.points) for line in lines]


def test_a_forfeit_is_a_game_won_and_lost_and_a_bye_week_adds_nothing():
    assert season() == [("A", 2, 2, 0), ("B", 1, 2, 0), ("C", 0, 2, 0)]


def test_a_withdrawn_teams_results_are_kept_or_struck():
    assert season(withdrawn=frozenset("A")) == [("B", 1, 2, 0), ("C", 0, 2, 0), ("A", 2, 2, 0)]
    assert season(struck=frozenset("A")) == [("B", 1, 1, 0), ("C", 0, 1, 0)]
