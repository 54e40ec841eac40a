"""A match moved to another night: its table, its clashes and where it is listed."""

import pytest

from tests.api.pages.test_website import entries
from tests.api.push.test_push_season import League
from tests.support.league import new_season

WEEK_2 = "2037-03-10T19:00"


@pytest.fixture
def season(organizer):
    """Week 1 is Aces against Dealers at Table 1, and Bowers against Cutters at Table 2."""
    return new_season(organizer, starts="2037-03-03T19:00")


def moving(season, starts, *teams, week=1):
    return {"round": week, "teams": [season.ids[team] for team in teams], "starts": starts}


def move(season, *what, **more):
    season.call("PUT", "schedule/dates", moving(season, *what, **more))


def table_of(season, team, week=1):
    (table,) = {game.table for game in season.tables(week) if season.ids[team] in game.seats}
    return table


def clashes(season, body):
    found = season.call("POST", "schedule/dates/preview", body)["clashes"]
    return [
        (each["kind"], sorted(map(season.name, each["teams"])), each["round"]) for each in found
    ]


def test_a_match_moved_to_a_league_night_has_a_free_table_and_is_listed_under_that_night(season):
    dot = season.phone(season.id_of("Dot"))
    move(season, WEEK_2, "Aces", "Dealers")
    assert {game.table for game in season.tables(2)} == {1, 2}
    assert table_of(season, "Aces") == 3
    snapshot = dot.snapshot()
    assert snapshot["season"]["moved"][0]["night"] == 2
    assert snapshot["messages"]["messages"][0]["body"] == (
        "Week 1, Tue Mar 10 at 7:00 pm: Table 3 against Dealers."
    )
    assert "Table 3 against Dealers" in entries(season, "Aces")[0]["description"]
    for page in ("schedule", f"team/{season.ids['Aces']}"):
        first, second = season.words(page).split("Week 2 Tue")
        assert "Aces against Dealers Moved to Tue, Mar 10, 7:00 PM" in first
        assert "Aces against Dealers Table 3 Week 1 match, moved to Tue, Mar 10" in second
    season.match(1, "Aces", "Dealers", (10, 2), (10, 3), (10, 4))
    assert season.words("results").startswith("Week 2 Tue, Mar 10, 7:00 PM")
    assert "Dealers 2 3 4 0 Week 1 match" in season.words("results")
    assert season.concerns() == []
    move(season, None, "Aces", "Dealers")
    assert table_of(season, "Aces") == 1


def test_a_table_once_given_is_kept_through_other_moves_and_a_new_schedule(season):
    move(season, WEEK_2, "Bowers", "Cutters")
    body = moving(season, WEEK_2, "Aces", "Dealers")
    assert season.call("POST", "schedule/dates/preview", body)["table"] == 4
    season.call("PUT", "schedule/dates", body)
    season.call("PUT", "schedule/dates", body)
    season.call("POST", "schedule", {"weeks": 4})
    assert (table_of(season, "Bowers"), table_of(season, "Aces")) == (3, 4)


def test_a_match_moved_to_a_day_with_no_league_night_is_listed_under_that_day(season):
    move(season, "2037-03-12T18:00", "Bowers", "Cutters")
    assert season.snapshot()["season"]["moved"][0]["night"] is None
    assert (
        "Moved matches Thu, Mar 12 Bowers against Cutters Table 2 "
        "Week 1 match, moved to Thu, Mar 12, 6:00 PM Week 3"
    ) in season.words("schedule")


def test_a_preview_warns_of_each_clash_and_changes_nothing(season):
    season.call("PUT", "schedule/holidays", {"date": "2037-03-17"})
    before = season.snapshot()
    for starts, found in {
        WEEK_2: [("two_places", ["Aces", "Dealers"], 2)],
        "2037-03-10T17:00": [],
        "2037-03-17T19:00": [("holiday", [], None)],
        "2036-03-10T19:00": [("before_season", [], None)],
        "": [],
        None: [],
    }.items():
        assert clashes(season, moving(season, starts, "Aces", "Dealers")) == found
    assert clashes(season, {"round": 1, "starts": WEEK_2}) == [
        ("two_places", ["Aces", "Bowers", "Cutters", "Dealers"], 2)
    ]
    assert season.snapshot() == before
    wrong = moving(season, WEEK_2, "Aces", "Bowers")
    assert season.refused("POST", "schedule/dates/preview", wrong) == (404, "no_match")


def test_a_holiday_that_puts_a_week_on_a_postponed_matchs_day_moves_its_table_and_warns(season):
    move(season, "2037-03-24T19:00", "Aces", "Dealers")
    assert (table_of(season, "Aces"), season.snapshot()["league"]["clashes"]) == (1, [])
    season.call("PUT", "schedule/holidays", {"date": "2037-03-10"})
    assert table_of(season, "Aces") == 3
    assert [each["round"] for each in season.snapshot()["league"]["clashes"]] == [1, 3, 3]


def test_a_playoff_match_moved_to_another_rounds_night_has_its_new_table_in_the_bracket(season):
    season.playoffs("Aces", "Bowers", "Cutters", "Dealers")
    move(season, "2037-03-17T16:00", "Aces", "Dealers", week=101)
    assert (
        table_of(season, "Aces", 101) == season.bracket()["rounds"][0]["matches"][0]["table"] == 3
    )
    assert "Semi-final · Table 3" in season.words("bracket")


def test_a_match_played_early_does_not_bring_the_standings_to_its_week(season):
    season.match(1, "Aces", "Dealers", (10, 2), (10, 3), (10, 4))
    season.match(1, "Bowers", "Cutters", (10, 2), (10, 3), (10, 4))
    move(season, "2037-03-05T19:00", "Aces", "Bowers", week=3)
    season.match(3, "Aces", "Bowers", (10, 2), (10, 3), (10, 4))
    assert season.words("standings").startswith("After week 1")
    standings = season.snapshot()["standings"]
    assert (standings["round"], standings["waiting"]) == (1, 0)


def test_a_team_that_makes_up_a_match_on_its_bye_night_is_not_told_to_stay_home(
    organizer, post, monkeypatch
):
    league = League(organizer, post, monkeypatch, teams=5)
    season = league.season
    (idle,) = season.ids.keys() - {team for match in season.matches(2) for team in match}
    move(season, "2027-03-09T19:00", *next(match for match in season.matches(1) if idle in match))
    league.post.drain()
    league.wait_until("2027-03-09T16:00Z")
    ((title, body),) = league.told(idle)
    assert (title, body[:37]) == ("You play today", "Week 1, Tue Mar 9 at 7:00 pm: Table 3")
