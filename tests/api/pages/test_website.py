"""The league's public pages, read as a browser with no JavaScript reads them."""

import html
import re
from datetime import UTC, datetime

import icalendar
import pytest

from tests.support.cashier import close
from tests.support.driver import Client
from tests.support.league import new_season

PAGES = ("standings", "schedule", "results", "bracket", "embed", "embed/schedule")
SWEEP = ((10, 2), (10, 3), (10, 4))


def preview(season, path):
    found = re.findall(r'property="og:(\w+)" content="([^"]*)"', season.page(path).data.decode())
    return {name: html.unescape(value) for name, value in found}


def entries(season, team):
    reply = season.page(f"team/{season.ids[team]}/calendar.ics")
    assert reply.headers["Content-Type"].startswith("text/calendar")
    return icalendar.Calendar.from_ical(reply.data).walk("VEVENT")


@pytest.fixture
def season(organizer):
    """Week 1 is Aces against Dealers and Bowers against Cutters. It is far ahead, so is next."""
    return new_season(organizer, starts="2037-03-03T19:00", place="The hall")


@pytest.mark.parametrize("teams", [0, 3])
def test_every_page_says_something_before_there_is_a_schedule(organizer, teams):
    season = new_season(organizer, teams, schedule=False, starts="")
    assert ("No games played yet" if teams else "No teams") in season.words("standings")
    assert "not made the schedule" in season.words("schedule")
    assert "not made the schedule" in season.words("embed/schedule")
    assert "No games played yet" in season.words("results")
    assert "have not started" in season.words("bracket")
    assert "No games played yet" in season.words("embed")
    if teams:
        assert season.words(f"team/{season.ids['Aces']}") == "Aces Dot and Hazel"
        assert entries(season, "Aces") == []


def test_the_pages_follow_each_sync(season):
    season.match(1, "Aces", "Dealers", (10, 4), (7, 11))
    assert "During week 1" in season.words("standings")
    assert "Aces 10 7 – 1 Dealers 4 11 – 1" in season.words("results")
    assert "1–1 in games so far" in season.words("schedule")
    season.score(season.game(1, "Aces", "Dealers", 3), 10, 9)
    season.match(1, "Cutters", "Bowers", *SWEEP)
    assert "1 Cutters 3 0 30 9 2 Aces 2 1 27 24" in season.words("standings")
    assert "1 Cutters 3 0 30 9 2 Aces 2 1 27 24" in season.words("embed")
    assert "Next Tue, Mar 10, 7:00 PM" in season.words("standings")
    team = season.words(f"team/{season.ids['Dealers']}")
    assert "Place 3 of 4, with 1 won and 2 lost." in team
    assert "Dealers 4 11 9 1 Aces 10 7 10 2" in team


def test_the_embedded_schedule_opens_on_the_next_matches(season):
    assert "Schedule Week 1 Tue, Mar 3, 7:00 PM Aces against" in season.words("embed/schedule")
    season.match(1, "Aces", "Dealers", *SWEEP)
    season.match(1, "Cutters", "Bowers", *SWEEP)
    page = season.page("embed/schedule").data.decode()
    folded, _, shown = page.partition("</details>")
    assert (re.findall(r"Week \d", folded), re.findall(r"Week \d", shown)) == (
        ["Week 1"],
        ["Week 2", "Week 3"],
    )


def test_a_shared_link_previews_with_the_news(season):
    season.match(1, "Aces", "Dealers", (10, 4), (7, 11), (10, 9))
    season.match(1, "Cutters", "Bowers", *SWEEP)
    shown = preview(season, "standings")
    assert shown["title"] == "Standings · Tuesday League"
    assert shown["description"] == "After week 1: 1 Cutters (3–0), 2 Aces (2–1), 3 Dealers (1–2)."
    assert shown["url"].endswith(f"/p/{season.public_id}/standings")
    assert preview(season, "results")["description"] == "Aces 2, Dealers 1 · Bowers 0, Cutters 3."
    assert preview(season, "schedule")["description"].startswith("Next: Tue, Mar 10, 7:00 PM, at")
    assert preview(season, f"team/{season.ids['Aces']}")["description"] == (
        "Dot and Hazel. Place 2 of 4, with 2 won and 1 lost. Next match: Tue, Mar 10, 7:00 PM."
    )


def test_results_say_what_was_unusual_and_keep_the_reasons_private(season):
    games = [season.game(1, "Aces", "Dealers", number) for number in (1, 2, 3)]
    seats = [*season.lineup(games[0])[:2], "guest-1", season.lineup(games[0])[3]]
    season.score(games[0], 10, 4, seats=seats, guests={"guest-1": "Cousin Lou"})
    season.rule(games[1], kind="forfeit", loser=season.ids["Aces"], reason="Table talk")
    season.score(games[2], 10, 4)
    season.score(games[2], 4, 10, by=1)
    season.rule(season.game(1, "Bowers", "Cutters"), kind="void")
    results = season.words("results")
    assert "Aces 10 L – 1 Dealers 4 W – 1" in results
    for remark in ("Lou played for Aces", "2 was forfeited by Aces", "3 is with the", "1 is void"):
        assert remark in results
    expulsion = {"results": "strike", "expelled": True, "reason": "Table talk"}
    season.call("PUT", f"teams/{season.ids['Aces']}/withdrawal", expulsion)
    assert "Withdrew, with results struck: Aces" in season.words("standings")
    assert "Struck from the standings" in season.words("results")
    for path in ("results", "schedule", f"team/{season.ids['Aces']}"):
        assert "Table talk" not in season.words(path)


def test_names_stay_text_and_no_page_has_a_script_or_the_join_code(season):
    name, aces = '<script>"x"</script>; a, b', season.ids["Aces"]
    season.call("PATCH", f"teams/{aces}", {"name": name, "players": ["<i>Al", "Bo"]})
    season.members[aces] = next(
        each["members"] for each in season.snapshot()["roster"]["entrants"] if each["id"] == aces
    )
    season.match(1, "Aces", "Dealers", *SWEEP)
    season.playoffs("Aces", "Bowers", "Cutters")
    for path in (*PAGES, f"team/{aces}"):
        page = season.page(path).data.decode()
        assert name in season.words(path)
        assert not re.search(f"<script|<i>|{season.code}|&amp;lt;", page)
    assert name in preview(season, "standings")["description"]
    assert entries(season, "Dealers")[0]["summary"] == f"Euchre: Dealers against {name}"


def test_only_the_embedded_pages_can_be_framed(season):
    policies = {path: season.page(path).headers["Content-Security-Policy"] for path in PAGES}
    framed = [path for path in PAGES if "frame-ancestors 'none'" not in policies[path]]
    assert framed == ["embed", "embed/schedule"]
    assert "X-Frame-Options" not in season.page("embed").headers


def test_a_night_a_wrong_link_and_a_wrong_team_get_a_page_that_says_so(app, night, season):
    for path, words_on_it in {
        f"/p/{night.public_id}/schedule": "This is a night",
        "/p/nowhere/standings": "no event at this link",
        f"/p/{season.public_id}/team/nobody": "not in this season",
        f"/p/{season.public_id}/team/nobody/calendar.ics": "not in this season",
    }.items():
        reply = Client(app).send("GET", path)
        assert (reply.status, words_on_it in reply.data.decode()) == (404, True)


def test_a_calendar_keeps_the_hour_through_daylight_saving_and_follows_changes(season):
    def starts():
        return {e["uid"]: e["dtstart"].dt.astimezone(UTC) for e in entries(season, "Aces")}

    before = starts()
    one, two, three = before
    assert [(at.day, at.hour) for at in before.values()] == [(4, 1), (11, 0), (18, 0)]
    season.call("PUT", "schedule/holidays", {"date": "2037-03-17"})
    match = {"round": 1, "teams": [season.ids["Aces"], season.ids["Dealers"]]}
    season.call("PUT", "schedule/dates", match | {"starts": "2037-04-04T14:00"})
    assert starts() == {
        one: datetime(2037, 4, 4, 19, tzinfo=UTC),
        two: before[two],
        three: datetime(2037, 3, 25, 0, tzinfo=UTC),
    }
    schedule = season.words("schedule")
    assert "No games on Tue, Mar 17" in schedule
    assert "Moved to Sat, Apr 4, 2:00 PM" in schedule
    season.call("PUT", "schedule/dates", match | {"starts": ""})
    assert list(starts()) == [two, three]
    assert "Postponed: no date yet" in season.words("schedule")


def test_a_week_against_three_teams_is_one_calendar_entry(organizer):
    season = new_season(organizer, weeks=2, opponents=3)
    first, _ = entries(season, "Aces")
    assert first["summary"] == "Euchre: Aces against Dealers, Cutters and Bowers"
    assert first["description"].count("Table") == 3


def test_a_closed_season_stays_as_closed_until_it_is_closed_again(season):
    season.match(1, "Aces", "Dealers", *SWEEP)
    season.match(1, "Bowers", "Cutters", (10, 9), (10, 9), (9, 10))
    season.playoffs("Aces", "Bowers", "Cutters")
    assert "Semi-final · Bye Seed 1 Aces Match 2 · Final · Table 1" in season.words("bracket")
    season.match(101, "Cutters", "Bowers", (10, 2), (10, 3))
    season.match(102, "Cutters", "Aces", (10, 2), (3, 10), (10, 9))
    close(season, anyway=True)
    closed = {path: season.words(path) for path in PAGES}
    assert "1 Cutters 1 2 28 29 Champions 2 Aces 3 0 30 9 Reached the final" in closed["standings"]
    assert closed["bracket"].startswith("Champions Cutters")

    season.rule(season.game(102, "Cutters", "Aces", 3), 9, 10)
    season.rule(season.game(1, "Aces", "Dealers"), 2, 10)
    assert {path: season.words(path) for path in PAGES} == closed
    close(season, anyway=True)
    assert "Champions Aces Final standings, corrected" in season.words("standings")
    assert "1 Aces 2 1 22 17 Champions" in season.words("embed")
