"""Postponed and forfeited matches, and the share won, on each screen that shows them."""

from playwright.sync_api import expect

from e2e.hall import spills
from e2e.test_league import league_night
from tests.support.cashier import close
from tests.support.league import new_season

FULL_HD = {"width": 1920, "height": 1080}
SWEEP = ((10, 2), (10, 3), (10, 4))
LONG = "Knights of Columbus Council Number 12"


def test_a_postponed_match_is_checked_then_listed_under_its_night_at_a_free_table(
    organizer, phones
):
    season = new_season(organizer, starts=league_night(-1))
    season.call("PATCH", f"teams/{season.ids['Dealers']}", {"name": LONG})
    season.match(1, "Bowers", "Cutters", *SWEEP)
    desk = phones().sign_in(organizer, f"/desk/e/{season.id}/schedule/1")
    desk.tap("Aces against Knights", "Postpone")
    desk.fill(New_date=league_night(-60))
    desk.tap("Save the date")
    desk.sees("That day is before the season starts.")
    desk.tap("Pick another date")
    desk.fill(New_date=league_night())
    desk.tap("Save the date")
    desk.sees("would be in two places")
    desk.has_in_sight("Save anyway")
    desk.shot("dates-clash")
    assert season.snapshot()["season"]["moved"] == []
    desk.tap("Save anyway")
    desk.sees("Week 1 · Table 3")
    desk.tap("Back to the schedule")
    expect(desk.control("Aces against Knights")).to_contain_text("Check the date")
    desk.shot("dates-schedule")
    desk.tap("Aces against Knights", "Change the date")
    desk.fill(New_date=league_night().replace("19:00", "17:00"))
    desk.tap("Save the date")
    desk.sees("5:00")
    desk.tap("Back to the schedule")
    tonight = desk.page.locator("details", has=desk.page.locator("summary", has_text="Week 2"))
    expect(tonight.get_by_role("link").last).to_contain_text("Table 3 · Week 1 · Moved to")
    expect(desk.page.get_by_text("Check the date")).to_have_count(0)
    desk.tab("Tonight")
    expect(desk.part("table")).to_have_count(9)
    expect(desk.part("table").last).to_contain_text("Table 3")

    desk.open(f"/desk/e/{season.id}/print/schedule")
    first, second = (desk.page.locator(".print-round").nth(at) for at in (0, 1))
    expect(first.locator(".print-fixture").last).to_contain_text("moved to")
    expect(second.locator(".print-fixture b")).to_have_text(["Table 1", "Table 2", "Table 3"])
    expect(second).to_contain_text("week 1, 5:00")
    desk.open(f"/desk/e/{season.id}/print/sheets/2")
    expect(desk.part("score-sheet")).to_have_count(3)
    expect(desk.part("score-sheet").last).to_contain_text("Table 3 · Week 1")

    dot = phones().join(season.code, "Dot")
    expect(dot.part("seat")).to_contain_text("Table 3")
    expect(dot.part("news")).to_have_count(0)
    dot.shot("dates-seat")
    dot.open(f"/p/{season.public_id}/schedule").shot("dates-website")

    season.call("PUT", "schedule/dates", {"round": 2, "starts": league_night(3)})
    tv = phones(viewport=FULL_HD).open(f"/tv/{season.public_id}")
    desk.open(f"/desk/e/{season.id}")
    expect(desk.part("table")).to_have_count(3)
    desk.open(f"/desk/e/{season.id}/schedule").sees("Moved matches")
    season.call("PUT", "schedule/dates", {"round": 2, "starts": None})
    season.call("PATCH", "tv", {"round": 2})
    expect(tv.page.locator(".tv-table")).to_have_text(["1", "2", "3"])


def test_a_double_forfeit_is_a_loss_for_each_on_every_screen_until_withdrawn(organizer, phones):
    season = new_season(organizer, starts=league_night(-3 / 7))
    season.call("PATCH", f"teams/{season.ids['Dealers']}", {"name": LONG})
    season.match(1, "Aces", "Dealers", *SWEEP)
    season.match(1, "Bowers", "Cutters", (10, 2), (10, 3), (4, 10))
    season.add({"name": "Euchres", "players": ["Abe", "Nell"]})
    hazel = phones().join(season.code, "Hazel")
    hazel.open(f"/e/{season.id}/score/{season.game(3, 'Aces', 'Bowers').key}")
    hazel.tap("We are playing this game now")
    hazel.sees("Who drew the first black jack?")
    hazel.seat("left").click()
    hazel.score("near made")
    hazel.tap("Undo")
    hazel.shows_score(0, 0)
    hazel.synced()
    hazel.tab("My seat")
    expect(hazel.part("seat")).to_contain_text("Week 2, game 1")

    match = f"/desk/e/{season.id}/schedule/match/{season.game(2, 'Aces', 'Cutters').key}"
    desk = phones().sign_in(organizer, match)
    desk.tap("Forfeit the match")
    desk.page.get_by_label("Neither team came").check()
    desk.fill(Reason="Snow")
    desk.shot("forfeit-form")
    desk.tap("Record the forfeit")
    expect(desk.page.get_by_text("Forfeited by both")).to_have_count(3)
    desk.shot("forfeit-match")
    week = hazel.part("rounds").get_by_role("listitem").nth(1)
    expect(week).to_contain_text("LostLostLostBoth teams forfeited")
    hazel.shot("forfeit-seat")
    hazel.tab("Standings")
    hazel.sees("ranked by share of games won")
    expect(hazel.page.locator(".standings .me")).to_contain_text("50.0% 3 of 6")
    hazel.shot("forfeit-standings")
    hazel.open(f"/p/{season.public_id}/standings").shot("forfeit-website")
    hazel.open(f"/p/{season.public_id}/results").shot("forfeit-results")

    season.call("PATCH", "tv", {"round": 2})
    tv = phones(viewport=FULL_HD).open(f"/tv/{season.public_id}")
    expect(tv.page.locator(".tv-versus", has_text="F–F")).to_have_count(1)
    tv.sees("66.7%")
    tv.shot("forfeit-tv")
    assert spills(tv.page, ".tv") == []
    for paper, words in {
        "schedule": "both forfeited",
        "cards": "LLL",
        "standings": "66.7%",
    }.items():
        desk.page.set_viewport_size({"width": 900, "height": 1200})
        desk.open(f"/desk/e/{season.id}/print/{paper}")
        expect(desk.page.locator(".print-pages")).to_contain_text(words)
        desk.shot(f"forfeit-print-{paper}")
        assert spills(desk.page, ".print-pages > *") == []

    desk.open(match).tap("Withdraw the forfeit")
    desk.synced()
    expect(desk.control("Forfeit the match")).to_be_visible()
    desk.tap("Back to the schedule")
    expect(desk.control("Skip this date")).to_be_visible()
    assert season.snapshot()["league"]["unsettled"] == 12


def test_neither_team_comes_to_a_semi_final_and_the_closed_season_keeps_both_places(
    organizer, phones
):
    season = new_season(organizer, weeks=1, starts=league_night(-1))
    season.match(1, "Aces", "Dealers", *SWEEP)
    season.match(1, "Bowers", "Cutters", (10, 2), (10, 3), (4, 10))
    season.call("POST", "playoffs", {"teams": 4})
    season.match(101, "Cutters", "Bowers", (10, 2), (10, 3))
    semi = season.game(101, "Aces", "Dealers")
    desk = phones().sign_in(organizer, f"/desk/e/{season.id}/schedule/match/{semi.key}")
    desk.tap("Forfeit the match")
    desk.page.get_by_label("Neither team came").check()
    desk.fill(Reason="Snow")
    desk.tap("Record the forfeit")
    expect(desk.page.get_by_text("Forfeited by both")).to_have_count(2)
    assert season.name(season.bracket()["champion"]) == "Cutters"
    close(season, anyway=True)
    ruth = phones().join(season.code, "Ruth")
    ruth.sees("Before the playoffs: 3rd of 4")
    ruth.sees("Final place: 1st of 4")
    ruth.shot("forfeit-closed")
