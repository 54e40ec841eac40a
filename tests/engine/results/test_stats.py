from dataclasses import replace

from tests.support.notation import TABLE, card, score
from upcard_engine import LEAGUE, LEGION, Fixture, Game, Lineup, Round, Ruling, Start
from upcard_engine.results.highlights import highlights, race
from upcard_engine.results.review import Facts, review
from upcard_engine.results.standings import Played
from upcard_engine.results.stats import Figures, Games, best_partners, games_played, showings
from upcard_engine.scoring.hand import Hand


def figures(*cards):
    found = showings(Played(each.game, each.tally.points, each) for each in cards)
    return {person: showing.figures for person, showing in found.items()}


def night(*cards, rulings=(), byes=()):
    plan = tuple(Round(c.round, (Fixture(1, c.game.sides),), byes) for c in cards)
    cards = [replace(each, id=f"card-{each.round}") for each in cards]
    return review(Facts((*TABLE.seats, *byes), ((1, LEGION),), (plan,), cards, rulings))


def test_calls_and_loners_are_the_makers_and_euchres_are_the_sides():
    text = "Ann made x2, Ann alone march, Ann alone made, Ann alone euchred, redeal, Bo euchred x2"
    found = figures(card(f"{text}, Cy march"))
    both = {"games": 1, "won": 1, "points": 13, "hands": 8, "euchres_given": 2, "euchres_taken": 1}
    assert found["Ann"] == Figures(
        **both, calls=5, calls_made=4, marches=1, loners_tried=3, loners_made=1
    )
    assert found["Cy"] == Figures(**both, calls=1, calls_made=1, marches=1)
    assert found["Di"] == Figures(games=1, points=4, hands=8, euchres_given=1, euchres_taken=2)


def test_a_renege_makes_or_loses_the_call_and_is_no_euchre():
    reneges = [Hand("renege", "Ann", offender=offender) for offender in ("Bo", "Di", "Cy")]
    ann = figures(replace(card(), hands=(*reneges, Hand("renege", offender="Ann"))))["Ann"]
    assert (ann.hands, ann.calls, ann.calls_made, ann.euchres_taken) == (4, 3, 2, 0)


def test_totals_alone_count_for_points_and_for_no_hand():
    ann = figures(card(totals=score(8, 4)))["Ann"]
    assert ann == Figures(games=1, won=1, points=8, totals_only=1)


def test_a_card_that_took_over_gives_the_hands_that_it_has():
    ann = figures(card("Ann made x3", start=Start(5, score(5, 3))))["Ann"]
    assert (ann.points, ann.hands, ann.calls, ann.totals_only) == (8, 3, 3, 0)


def test_at_a_table_of_three_both_defenders_give_the_euchre_and_nobody_has_a_partner():
    three = card("Ann euchred x8", lineup=Lineup(("Ann", "Bo", "Cy")))
    found = showings([Played(three.game, three.tally.points, three)])
    assert [each.figures.euchres_given for each in found.values()] == [0, 8, 8]
    assert [each.partners for each in found.values()] == [{}, {}, {}]


def test_a_substitute_has_the_hands_and_a_score_with_no_card_goes_to_the_teams_own():
    subbed = card("Sub march x5", LEAGUE, Lineup(("Sub", "Bo", "Cy", "Di"), ("Aces", "Kings")))
    ruled = Played(Game.of(2, [["Aces"], ["Kings"]]), {"Aces": 3, "Kings": 10})
    found = showings(
        [Played(subbed.game, subbed.tally.points, subbed), ruled],
        {"Aces": ["Ann", "Cy"], "Kings": ["Bo", "Di"]},
    )
    assert (found["Sub"].figures.calls, found["Sub"].played_for) == (5, {"Aces": 1})
    assert found["Ann"].figures == Figures(games=1, points=3, totals_only=1)
    assert found["Cy"].partners == {"Sub": Games(1, 1, 10), "Ann": Games(1, 0, 3)}


def test_void_games_forfeits_and_byes_are_not_play():
    cards = [card("Ann made x8", round=number) for number in (1, 2, 3)]
    rulings = [
        Ruling("a", cards[0].game, "void"),
        Ruling("b", cards[1].game, "forfeit", loser="Bo"),
    ]
    found = showings(games_played(night(*cards, rulings=rulings, byes=("Ed",))))
    assert (found["Ann"].figures.games, found["Ann"].figures.calls) == (1, 8)
    assert "Ed" not in found


def test_one_lucky_game_does_not_make_the_best_partner():
    partners = {"Once": Games(1, 1, 14), "Often": Games(6, 5, 50), "Never": Games(3, 0, 12)}
    assert best_partners(partners) == ["Often", "Once", "Never"]
    partners = {"Once": Games(1, 1, 14), "Thrice": Games(3, 3, 40), "Old": Games(26, 17, 200)}
    assert best_partners(partners) == ["Old", "Thrice", "Once"]


def test_the_race_and_highlights_tell_of_a_comeback():
    found = night(
        card("Bo made x6, Ann euchred x2"),
        card("Bo made x4, Cy made x4", round=2),
        card("Ann alone march x3, Cy march x5", round=3),
    )
    run = race(found)
    assert (run.places["Ann"], run.points["Ann"]) == ([3, 3, 1], [0, 4, 26])
    told = highlights(found, run, showings(games_played(found)))
    assert {each.feat: (each.who, each.value, each.out_of) for each in told} == {
        "led": (("Bo", "Di"), 2, 3),
        "climb": (("Ann", "Cy"), 2, None),
        "best_game": (("Ann", "Cy"), 22, None),
        "loners": (("Ann",), 3, None),
        "marches": (("Cy",), 5, None),
        "euchres": (("Bo", "Di"), 2, None),
        "surest": (("Bo",), 10, 10),
    }


def test_a_night_of_totals_alone_claims_no_feat_of_the_hands():
    found = night(card(totals=score(8, 4)))
    told = highlights(found, race(found), showings(games_played(found)))
    assert [each.feat for each in told] == ["best_game"]
