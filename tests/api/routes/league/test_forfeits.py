"""Forfeits, and what does and does not begin a week."""

import pytest

from tests.api.pages.test_website import entries, preview
from tests.api.push.test_push_season import League
from tests.support.cashier import close
from tests.support.league import new_season

SWEEP = ((10, 2), (10, 3), (10, 4))
HOLIDAY = ("PUT", "schedule/holidays", {"date": "2037-03-10"})


@pytest.fixture
def season(organizer):
    """Aces meet Dealers, then Cutters, then Bowers."""
    return new_season(organizer, starts="2037-03-03T19:00")


def forfeit(season, week, loser, other, numbers=(1, 2, 3), **more):
    for number in numbers:
        game = season.game(week, loser, other, number)
        season.rule(game, kind="forfeit", loser=season.ids[loser], reason="Snow", **more)


def next_week(season):
    snapshot = season.snapshot()
    assert snapshot["weeks"]["next"] == snapshot["league"]["next_week"]
    return snapshot["weeks"]["next"]


def record(season, team):
    lines = season.snapshot()["standings"]["lines"]
    return next((e["games_won"], e["games"]) for e in lines if e["entrant"] == season.ids[team])


@pytest.fixture
def two_weeks(season):
    """Cutters end on 5 of 9. Aces have 4 of 6, and Bowers still to play."""
    season.match(1, "Aces", "Dealers", *SWEEP)
    season.match(1, "Cutters", "Bowers", (10, 2), (10, 3), (4, 10))
    season.match(2, "Cutters", "Aces", (10, 2), (10, 3), (4, 10))
    season.match(2, "Bowers", "Dealers", (10, 2), (10, 3), (4, 10))
    season.match(3, "Cutters", "Dealers", (10, 2), (3, 10), (4, 10))
    # A team with no matches yet is due fewer games, so the table ranks by the share won.
    season.add({"name": "Euchres", "players": ["Abe", "Nell"]})
    return season


def test_two_teams_that_do_not_come_are_not_lifted_in_the_share_won(two_weeks):
    season = two_weeks
    assert season.order()[:2] == ["Aces", "Cutters"]
    forfeit(season, 3, "Aces", "Bowers", both=True)
    assert season.order()[:2] == ["Cutters", "Aces"]
    assert [record(season, team) for team in ("Cutters", "Aces", "Bowers")] == [
        (5, 9),
        (4, 9),
        (3, 9),
    ]
    assert season.snapshot()["league"]["unsettled"] == 0
    assert "Aces against Bowers Both teams forfeited" in season.words("schedule")
    assert "Both teams forfeited. It counts as 3 games lost for each" in season.words("results")


def test_the_share_that_ranks_the_table_is_shown_open_or_closed(two_weeks):
    season = two_weeks
    for _ in range(2):
        assert season.snapshot()["shares"]["won"][season.ids["Aces"]] == "66.7%"
        for page in ("standings", "embed"):
            assert "Won Lost % won" in season.words(page)
            assert "1 Aces 4 2 66.7%" in season.words(page)
            assert "2 Cutters 5 4 55.6%" in season.words(page)
        assert "4 won and 2 lost (66.7% won)" in season.words(f"team/{season.ids['Aces']}")
        rows = season.send("GET", "exports/standings.csv").data.decode().splitlines()
        assert [row.split(",")[-1] for row in rows[:3]] == ["share_won", "66.7%", "55.6%"]
        if not season.snapshot()["event"]["closed_at"]:
            close(season, anyway=True)


def test_a_table_that_ranks_by_games_won_shows_no_share(season):
    season.match(1, "Aces", "Dealers", *SWEEP)
    assert "shares" not in season.snapshot()
    assert "%" not in season.words("standings")


def test_a_forfeit_is_not_shown_as_a_score_and_leaves_the_calendar(season):
    forfeit(season, 2, "Cutters", "Aces", [1])
    assert len(entries(season, "Aces")) == 3
    assert "Cutters forfeited 1 of 3 games" in season.words("schedule")
    forfeit(season, 2, "Cutters", "Aces", [2, 3])
    assert [each["dtstart"].dt.day for each in entries(season, "Aces")] == [3, 17]
    for page in ("schedule", "results", f"team/{season.ids['Aces']}"):
        assert "Aces against Cutters Cutters forfeited" in season.words(page)
        assert "3–0" not in season.words(page)
    assert preview(season, "results")["description"] == "Aces against Cutters: forfeit."
    assert season.words("standings").startswith("During week 1")
    assert season.snapshot()["standings"]["round"] == 1

    season.match(1, "Aces", "Dealers", (4, 10))
    forfeit(season, 1, "Dealers", "Aces", [2, 3])
    assert "2–1 in games, with 2 forfeited" in season.words("schedule")
    assert len(entries(season, "Aces")) == 2


@pytest.mark.parametrize("kind", ["withdraw", "reopen"])
def test_a_forfeit_entered_ahead_and_taken_back_leaves_its_week_as_it_was(season, kind):
    season.match(1, "Aces", "Dealers", *SWEEP)
    forfeit(season, 3, "Aces", "Bowers")
    assert season.refused("POST", "schedule", {"weeks": 2}) == (409, "under_way")
    for number in (1, 2, 3):
        season.rule(season.game(3, "Aces", "Bowers", number), kind=kind)
    assert (next_week(season), len(entries(season, "Aces"))) == (2, 3)
    season.call(*HOLIDAY)
    assert len(season.call("POST", "schedule", {"weeks": 2})["rounds"]) == 2


def test_a_new_schedule_keeps_a_match_that_is_forfeited_ahead(season):
    forfeit(season, 3, "Aces", "Bowers")
    assert season.refused("POST", "schedule", {"opponents": 3}) == (409, "under_way")
    season.add({"name": "Euchres", "players": ["Abe", "Nell"]})
    season.call("POST", "schedule", {"weeks": 5})
    assert ("Aces", "Bowers") in season.matches(3)


def test_a_hand_on_next_weeks_pad_begins_that_week_only_until_it_is_undone_or_void(season):
    game = season.game(3, "Aces", "Bowers")
    card = season.play(game, "Ann made", seats=season.lineup(game), teams=game.seats)
    assert (next_week(season), season.refused(*HOLIDAY)) == (4, (409, "played"))
    phone = season.phone(card["author"])
    phone.sync(card | {"revision": 2, "hands": []})
    assert next_week(season) == 1
    assert season.call("POST", "schedule/preview", {"opponents": 3})["first_week"] == 1
    phone.sync(card | {"revision": 3})
    assert next_week(season) == 4
    season.rule(game, kind="void")
    assert next_week(season) == 1
    season.call(*HOLIDAY)


def test_a_closed_season_keeps_each_teams_place_before_the_playoffs(season):
    season.match(1, "Aces", "Dealers", *SWEEP)
    season.match(1, "Bowers", "Cutters", (10, 9), (10, 9), (9, 10))
    season.playoffs("Aces", "Bowers")
    season.match(101, "Bowers", "Aces", (10, 2), (10, 3))
    close(season, anyway=True)
    for number in (1, 2):
        season.rule(season.game(1, "Aces", "Dealers", number), 2, 10)
    snapshot, aces = season.snapshot(), season.ids["Aces"]
    assert snapshot["closing"]["lines"][1]["entrant"] == aces
    assert snapshot["season"]["before_playoffs"][aces] == {"rank": 1, "shared": False}


def test_a_forfeit_entered_ahead_silences_only_a_match_with_no_game_left(
    organizer, post, monkeypatch
):
    league = League(organizer, post, monkeypatch)
    season = league.season
    for loser, other, numbers in (("Aces", "Dealers", [1]), ("Bowers", "Cutters", [1, 2, 3])):
        for number in numbers:
            game = season.game(1, loser, other, number)
            season.rule(game, kind="forfeit", loser=season.ids[loser], reason="Away")
    league.post.drain()
    league.wait_until("2027-03-02T16:00Z")
    assert [title for title, _ in league.told("Aces")] == ["You play today"]
    assert league.told("Bowers") == []


def test_a_game_forfeited_ahead_sends_nobody_to_their_next_table(organizer, post, monkeypatch):
    league = League(organizer, post, monkeypatch, opponents=3)
    (_, first), *_ = league.meetings(3, "Aces")
    season = league.season
    season.rule(season.game(3, "Aces", first), kind="forfeit", loser=season.ids["Aces"], reason="x")
    assert "Your next table" not in [title for title, _ in league.told("Aces")]
