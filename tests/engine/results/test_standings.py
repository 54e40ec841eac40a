import pytest

from tests.support.notation import card
from upcard_engine import LEAGUE, Game
from upcard_engine.results.standings import Award, Played, standings
from upcard_engine.results.ties import briefly, explain
from upcard_engine.rules.settings import Ranking


def table(results, ranking=LEAGUE.ranking, **more):
    """`A10 B4, A10 B6; B10 C9` is two games in week 1 and one in week 2."""
    games = []
    for week, text in enumerate(results.split(";"), 1):
        for number, result in enumerate(text.split(","), 1):
            points = {word[0]: int(word[1:]) for word in result.split()}
            games.append(Played(Game.of(week, [[team] for team in points], number), points))
    teams = sorted({team for each in games for team in each.points})
    return standings(teams, games, ranking=ranking, **more)


def ranks(lines):
    return " ".join(f"{line.entrant}{line.rank}{'=' * line.shared}" for line in lines)


def test_ties_share_a_rank_and_the_next_rank_is_skipped():
    assert ranks(table("A9 B7, C7 D2", Ranking())) == "A1 B2= C2= D4"


def test_a_line_adds_up_points_loners_and_fines():
    scored = card("Ann alone march, Ann alone euchred, Ann alone made, Bo made x5")
    games = [Played(scored.game, scored.tally.points, scored)]
    (ann,) = standings(["Ann"], games, [Award("Ann", 7, 2)])
    assert (ann.points, ann.points_against, ann.rounds) == (12, 9, {1: 5, 2: 7})
    assert (ann.loners_tried, ann.loners_made, ann.fines_cents) == (3, 1, 50)


@pytest.mark.parametrize(
    ("metric", "results"),
    [
        ("games_won", "B10 C9; B2 C1; A12 C13"),
        ("matches_won", "A2 C0, A2 C3, A0 C1; B2 C0, B2 C0, B0 C1"),
        ("head_to_head", "B10 A8; A4 C0; B2 C0"),
        ("difference", "A10 C8; B10 C1"),
        ("points_against", "A10 C8; B10 C1"),
        ("average", "A5 C0; A5 C0; B10 C0"),
    ],
)
def test_each_tie_break_separates_those_level_on_points(metric, results):
    lines = [line for line in table(results, Ranking(("points", metric))) if line.entrant != "C"]
    assert [(line.entrant, line.settled_by) for line in lines] == [("B", metric), ("A", metric)]


def test_loners_made_breaks_a_tie_between_partners():
    scored = card("Cy alone march, Bo made x7")
    games = [Played(scored.game, scored.tally.points, scored)]
    lines = standings(["Ann", "Cy"], games, ranking=Ranking(("points", "loners_made")))
    assert ranks(lines) == "Cy1 Ann2"


def test_a_three_way_circular_tie_shows_what_settled_it():
    lines = table("A10 B8; B10 C2; C10 A9")
    assert ranks(lines) == "B1 A2 C3"
    assert explain(lines[0], {"A": "Owls", "C": "Jacks"}) == (
        "Tied with Owls and Jacks. Level on head-to-head. Settled by point difference (+6)."
    )


def test_a_tie_that_still_stands_is_not_called_settled():
    lines = table("A10 D2; B10 D5; C10 D5")
    assert ranks(lines) == "A1 B2= C2= D4"
    assert [line.settled_by for line in lines] == ["difference", None, None, None]
    assert explain(lines[1]).endswith(
        "Partly settled by point difference (+5). Level on points scored. "
        "No coin toss is recorded yet."
    )
    assert explain(lines[3]) == ""


def test_the_latest_recorded_coin_toss_settles_what_nothing_else_does():
    lines = table("A10 B8; B10 C8; C10 A8", tosses=["ABC", "CAB", "AB"])
    assert (ranks(lines), lines[0].settled_by) == ("C1 A2 B3", "coin_toss")


def test_teams_due_unequal_numbers_of_games_rank_by_share_won():
    results = "A10 C0, A10 C0, A0 C10; B10 C0"
    assert ranks(table(results, due={"A": 6, "B": 6, "C": 6})) == "A1 B2 C3"
    assert ranks(table(results, due={"A": 6, "B": 3, "C": 6})) == "B1 A2 C3"


def test_a_line_shows_its_share_only_where_the_table_ranks_by_it():
    results = "A10 C0, A10 C0, A0 C10; B10 C0"
    assert [line.share for line in table(results, due={"A": 6, "B": 6, "C": 6})] == [""] * 3
    uneven = table(results, due={"A": 6, "B": 3, "C": 6})
    assert [line.share for line in uneven] == ["100.0%", "66.7%", "25.0%"]


def test_a_team_that_never_met_those_it_is_tied_with_is_not_said_to_have_lost_to_them():
    lines = table("A10 B0, A10 B0, B10 A0; B10 D0; C10 E0, C10 E0")
    assert ranks(lines).startswith("A1 B2 C3")
    assert [explain(line) for line in lines[1:3]] == [
        "Tied with A and C. Has not played C. Settled by head-to-head (1).",
        "Tied with A and B. Has not played them. Placed below those who won games in this group.",
    ]
    assert [briefly(line) for line in lines[1:3]] == ["head-to-head", "wins among those tied"]
