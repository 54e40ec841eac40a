"""What a league's teams are told."""

from datetime import datetime

import pytest

from tests.support.cashier import close
from tests.support.league import new_season
from upcard_api.push.worker import Worker


class League:
    def __init__(self, organizer, post, monkeypatch, **details):
        self.season, self.post = new_season(organizer, **details), post
        self.inboxes = post.everyone(self.season)
        self.at = 0
        post.worker = Worker(post.app, clock=lambda: self.at)
        monkeypatch.setattr("upcard_api.push.notes.now", lambda: self.at)
        self.wait_until("2027-03-01T12:00Z")

    def wait_until(self, moment):
        self.at = int(datetime.fromisoformat(moment).timestamp() * 1000)
        self.post.run()

    def told(self, team):
        """What both of its players were told."""
        self.post.run()
        members = self.season.members[self.season.ids[team]]
        one, other = (self.inboxes[person].take() for person in members)
        assert one == other
        return one

    def meetings(self, week, team):
        """The table and opponent of each of its games."""
        ours = self.season.ids[team]
        games = sorted(self.season.tables(week), key=lambda game: game.number)
        return [
            (game.table, self.season.name(*set(game.seats) - {ours}))
            for game in games
            if ours in game.seats
        ]


@pytest.fixture
def league(organizer, post, monkeypatch):
    return lambda **details: League(organizer, post, monkeypatch, **details)


def test_a_match_is_told_once_on_its_morning_by_the_clubs_clock(league):
    league = league()
    # Chicago is six hours behind on 2 March, and five from 14 March.
    for week, day, nine in ((1, 2, 15), (3, 16, 14)):
        league.wait_until(f"2027-03-{day:02}T{nine - 1}:58Z")
        assert league.told("Aces") == []
        league.wait_until(f"2027-03-{day:02}T{nine}:00Z")
        table, rival = league.meetings(week, "Aces")[0]
        body = f"Week {week}, Tue Mar {day} at 7:00 pm: Table {table} against {rival}."
        assert league.told("Aces") == [("You play today", body)]
        league.wait_until(f"2027-03-{day:02}T{nine}:30Z")
        assert league.told("Aces") == []
    phone = league.season.phone(league.season.members[league.season.ids["Aces"]][0])
    assert phone.snapshot()["messages"]["messages"][0]["body"] == body


def test_a_server_that_was_off_all_day_does_not_announce_a_match_that_is_over(league):
    league = league()
    league.wait_until("2027-03-03T03:00Z")
    assert league.told("Aces") == []


def test_a_postponed_match_is_told_to_its_two_teams_and_again_on_its_new_day(league):
    league = league(teams=5)
    season = league.season
    (one, other), (third, _) = season.matches(1)
    (idle,) = season.ids.keys() - {team for match in season.matches(1) for team in match}
    teams = [season.ids[one], season.ids[other]]
    season.call("PUT", "schedule/dates", {"round": 1, "teams": teams, "starts": "2027-03-04T18:30"})
    table, _ = league.meetings(1, one)[0]
    body = f"Week 1, Thu Mar 4 at 6:30 pm: Table {table} against {other}."
    assert league.told(one) == [("Your match has changed", body)]
    assert league.told(third) == []
    league.wait_until("2027-03-02T16:00Z")
    assert (league.told(one), len(league.told(third))) == ([], 1)
    assert league.told(idle) == [("No match for you today", "Week 1: you have a bye.")]
    league.wait_until("2027-03-04T16:00Z")
    assert league.told(one) == [("You play today", body)]


def test_a_holiday_that_moves_every_week_is_one_message(league):
    league = league()
    league.season.call("PUT", "schedule/holidays", {"date": "2027-03-09"})
    ((_, body),) = league.told("Aces")
    assert body.startswith("Week 2, Tue Mar 16")
    assert body.endswith("Later matches have changed too.")


def test_in_a_week_against_three_teams_each_game_leads_to_the_next_table(league):
    league = league(opponents=3)
    (_, first), (table, second), _ = league.meetings(1, "Aces")
    league.season.score(league.season.game(1, "Aces", first), 10, 4)
    body = f"Week 1, game 2: Table {table} against {second}."
    assert league.told("Aces") == [("Your next table", body)]


def test_the_playoffs_tell_each_next_match_and_the_final_place(league):
    league = league()
    season = league.season
    season.playoffs("Aces", "Bowers", "Cutters", "Dealers")
    ((title, body),) = league.told("Aces")
    assert (title, body[:11], body[-16:]) == (
        "Your next playoff match",
        "Semi-finals",
        "against Dealers.",
    )
    league.post.drain()
    season.match(101, "Aces", "Dealers", (10, 4), (10, 2))
    assert league.told("Aces") == []
    assert [title for title, _ in league.told("Dealers")] == ["Is this score right?"] * 2
    season.match(101, "Bowers", "Cutters", (4, 10), (2, 10))
    ((_, body),) = league.told("Aces")
    assert (body[:5], body[-16:]) == ("Final", "against Cutters.")
    assert league.told("Bowers") == []
    season.match(102, "Aces", "Cutters", (10, 4), (10, 2))
    league.post.drain()
    close(season, anyway=True)
    assert league.told("Aces")[0][1].startswith("You finished 1st of 4.")
    assert league.told("Bowers")[0][1].startswith("You tied for 3rd of 4.")
