from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.support.notation import card
from upcard_engine import LEAGUE, Fault, Game, Lineup, Ruling
from upcard_engine.results.review import Facts, review
from upcard_engine.results.standings import Line, Played
from upcard_engine.stages.bracket import bracket
from upcard_engine.stages.playoff_match import Choice
from upcard_engine.stages.playoffs import playoffs


def game(round_number, teams, number=1):
    return Game.of(round_number, [[team] for team in teams], number)


def won(round_number, *games):
    """`won(101, "AD", "DA")`: A beat D in game 1, and D beat A in game 2."""
    return [
        Played(game(round_number, teams, number), dict(zip(teams, (10, 6), strict=True)))
        for number, teams in enumerate(games, 1)
    ]


def due(drawn):
    return ["".join(g.entrants) + str(g.number) for g in drawn.plan[-1].games]


SEMIS = won(101, "AD", "AD") + won(101, "BC", "BC")
CORRECTED = won(101, "DA", "DA") + won(101, "BC", "BC")


@pytest.mark.parametrize("size", range(2, 65))
def test_every_size_plays_down_to_one_champion_with_byes_to_the_top_seeds(size):
    seeds, random, played = [f"t{n:02}" for n in range(size)], Random(size), []
    drawn = bracket(seeds)
    full = 2 ** len(drawn.rounds)
    assert size <= full < 2 * size
    assert sorted(drawn.plan[0].byes) == seeds[: full - size]
    first = [match.teams for match in drawn.rounds[0] if not match.bye]
    assert {seeds.index(one) + seeds.index(other) for one, other in first} == {full - 1}
    while not drawn.champion:
        live = [m for each in drawn.rounds for m in each if all(m.teams) and not m.winner]
        assert len({match.table for match in live}) == len(live) > 0
        for match in random.sample(live, (len(live) + 1) // 2):
            winner = random.sample(match.teams, 2)
            played += won(match.round, winner, *[winner[::-1]] * random.randrange(2), winner)
        drawn = bracket(seeds, random.sample(played, len(played)))
    beaten = [t for each in drawn.rounds for m in each for t in m.teams if t and t != m.winner]
    assert sorted([*beaten, drawn.champion]) == seeds
    assert {g for each in drawn.plan for g in each.games} == {each.game for each in played}
    ranks = [1, *(2 ** (place.bit_length() - 1) + 1 for place in range(1, size))]
    assert Counter(line.rank for line in drawn.places()) == Counter(ranks)


def test_the_top_seeds_meet_as_late_as_possible():
    assert ["".join(m.teams) for m in bracket("12345678").rounds[0]] == ["18", "45", "27", "36"]


def test_there_is_no_third_game_after_two_nil():
    assert due(bracket("AB", won(101, "AB", "BA"))) == ["AB1", "AB2", "AB3"]
    drawn = bracket("AB", won(101, "BA", "BA", "AB"))
    assert (due(drawn), drawn.champion, drawn.rounds[0][0].wins) == (["AB1", "AB2"], "B", (0, 2))


def test_a_forfeit_wins_a_playoff_game():
    forfeit = Played(game(101, "AB", 2), {"A": 0, "B": 0}, forfeited_by="A")
    assert bracket("AB", [*won(101, "BA"), forfeit]).champion == "B"


def test_a_void_or_level_game_is_made_up_with_a_further_one():
    level = Played(game(101, "AB", 3), {"A": 7, "B": 7})
    assert due(bracket("AB", [*won(101, "AB", "BA"), level]))[-1] == "AB4"
    assert due(bracket("AB", won(101, "AB", "BA"), void=[level.game]))[-1] == "AB4"


def test_a_winner_corrected_before_the_next_match_advances_one_team_only():
    assert bracket("ABCD", SEMIS).rounds[1][0].teams == ("A", "B")
    drawn = bracket("ABCD", CORRECTED)
    assert (due(drawn), drawn.pending) == (["BD1", "BD2", "BD3"], ())


def test_a_winner_corrected_after_the_next_match_began_waits_for_the_organizer():
    drawn = bracket("ABCD", CORRECTED, begun=[game(102, "AB")])
    assert [(match.teams, match.pending) for match in drawn.pending] == [(("D", "B"), ("A", "B"))]
    assert [each.number for each in drawn.plan] == [101]


def test_the_organizer_can_let_the_match_stand():
    drawn = bracket("ABCD", CORRECTED + won(102, "AB", "AB"), [Choice(102, ("A", "B"), "stand")])
    assert (drawn.champion, drawn.rounds[1][0].stood, drawn.pending) == ("A", True, ())


def test_the_organizer_can_have_it_replayed_even_after_letting_it_stand():
    choices = [Choice(102, ("A", "B"), "stand"), Choice(102, ("B", "A"), "replay")]
    drawn = bracket("ABCD", CORRECTED + won(102, "BA", "BA"), choices)
    assert (drawn.champion, drawn.rounds[1][0].wins, due(drawn)[0]) == (None, (0, 0), "BD1")


def test_a_correction_two_rounds_back_asks_one_question_at_a_time():
    played = won(101, "ED", "ED") + won(102, "DA", "DA") + won(102, "BC", "BC") + won(103, "DB")
    assert [match.round for match in bracket("ABCDE", played).pending] == [102]
    assert bracket("ABCDE", played, [Choice(102, ("A", "D"), "stand")]).pending == ()
    replayed = bracket("ABCDE", played, [Choice(102, ("A", "D"), "replay")])
    assert [match.round for match in replayed.pending] == [103]


def test_teams_that_missed_the_playoffs_follow_the_playoff_places():
    season = [Line(team, rank) for rank, team in enumerate("ABCDEF", 1)]
    places = bracket("ABCD", SEMIS + won(102, "BA", "BA")).places(season)
    assert [f"{line.entrant}{line.rank}" for line in places] == ["B1", "A2", "C3", "D3", "E5", "F6"]


@pytest.mark.parametrize("seeds", ["A", "ABA"])
def test_senseless_seeds_are_refused(seeds):
    with pytest.raises(Fault):
        bracket(seeds)


def test_a_corrected_semi_final_is_replayed_from_cards_with_nothing_left_to_review():
    def cards(results):
        return [
            card(
                rules=LEAGUE,
                lineup=Lineup(("w", "x", "y", "z"), each.game.entrants),
                round=each.game.round,
                number=each.game.number,
                id=each.game.key,
                totals=each.points,
            )
            for each in results
        ]

    facts = Facts(tuple("ABCD"), ((1, LEAGUE),), cards=cards(SEMIS + won(102, "AB")))
    rulings = [Ruling(each.game.key, each.game, "score", each.points) for each in CORRECTED[:2]]
    facts = replace(facts, rulings=rulings)
    (final,) = playoffs(review(facts), "ABCD")[1].pending

    facts = replace(facts, cards=[*facts.cards, *cards(won(102, "DB", "DB"))])
    reviewed, drawn = playoffs(review(facts), "ABCD", [Choice(102, final.pending, "replay")])
    assert (drawn.champion, reviewed.held, reviewed.missing) == ("D", {}, ())
    assert {line.games for line in reviewed.lines} == {0}
