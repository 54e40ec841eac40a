"""A league on the screens: its organizer's, its players' and its website."""

from contextlib import contextmanager
from datetime import datetime, timedelta
from threading import Thread
from zoneinfo import ZoneInfo

from playwright.sync_api import expect
from werkzeug import Response
from werkzeug.serving import make_server

from tests.support.league import new_season

TEAMS = "Aces: Dot & Hazel\nBowers: Gus & Pearl\nCutters: Mack & Ruth\nDealers: Ivan & Tess"


def league_night(weeks_on=0):
    """Tonight at the club, whose evening lasts until four in the morning."""
    now = datetime.now(ZoneInfo("America/Chicago")) - timedelta(hours=4)
    return f"{now + timedelta(weeks=weeks_on):%Y-%m-%d}T19:00"


@contextmanager
def own_site(page):
    """A club's site, at another origin than Upcard's."""
    with make_server("127.0.0.1", 0, Response(page, mimetype="text/html"), threaded=True) as site:
        Thread(target=site.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{site.port}"
        finally:
            site.shutdown()


def play(phone, hands):
    phone.sees("Who drew the first black jack?")
    phone.seat("left").click()
    phone.score(hands)
    phone.sees("Game over")
    phone.has_in_sight("Undo")


def test_a_weeks_three_games_scored_offline_appear_on_the_website(organizer, phones):
    desk = phones().sign_in(organizer)
    desk.tap("New event", "League")
    desk.fill(Name="Tuesday League", Place="The hall", First_night=league_night(), Weeks=3)
    desk.shot("league-new-season")
    desk.tap("Create the season")
    desk.fill(Teams=TEAMS)
    desk.shot("league-no-teams")
    desk.tap("Preview the list")
    expect(desk.part("preview").get_by_role("listitem")).to_have_count(4)
    desk.shot("league-import")
    desk.tap("Add 4 teams")
    desk.sees("4 teams")
    desk.shot("league-teams")
    desk.tap("On to the schedule")
    desk.shot("league-make")
    desk.tap("Preview")
    desk.sees("Any two teams meet")
    desk.shot("league-preview")
    desk.tap("Save the schedule")
    desk.sees("Re-schedule")
    desk.shot("league-schedule")
    desk.more("Website")
    link = desk.part("link").inner_text()
    frame = desk.part("code").inner_text()
    desk.shot("league-website")
    desk.page.get_by_label("The schedule").check()
    expect(desk.part("code")).to_contain_text("embed/schedule")
    schedule_frame = desk.part("code").inner_text()
    (event,) = organizer.call("GET", "events")

    dot = phones().open(f"/j/{event['code']}")
    dot.sees("Tap your name")
    dot.shot("league-join")
    dot.tap("Dot")
    expect(dot.part("seat")).to_contain_text("against Dealers")
    dot.sees("our season")
    dot.shot("league-seat")
    dot.ready_for_offline()
    dot.offline()
    dot.tap("Keep score")
    dot.shot("league-jack")
    dot.tap("Substitute")
    dot.sees("Who is not playing?")
    dot.shot("league-who")
    dot.tap("Hazel")
    dot.shot("league-bench")
    dot.fill(Name="Cousin Lou")
    dot.tap("Seat as a guest")
    play(dot, "near alone march x2, left made, far made, far march")
    dot.shows_score(11, 1)
    dot.shot("league-over", full_page=False)
    expect(dot.part("next")).to_contain_text("Aces 1, Dealers 0")
    dot.tap("On to game 2")
    dot.page.reload()
    expect(dot.seat("far")).to_contain_text("Cousin Lou")
    play(dot, "near march, left alone march x2, right march")
    dot.tap("On to game 3")
    dot.seat("left").click()
    dot.score("left euchred")
    dot.tap("More", "Deal stolen")
    dot.seat("near").click()
    expect(dot.seat("near")).to_contain_text("dealing")
    dot.shot("league-pad", full_page=False)
    dot.score("near alone march x2")
    expect(dot.part("next")).to_contain_text("That's all for today")
    dot.shot("league-over3", full_page=False)
    dot.tab("My seat")
    expect(dot.part("seat")).to_contain_text("against Cutters")
    dot.shot("league-seat-after")

    fan = phones(java_script_enabled=False)
    fan.page.goto(link)
    fan.sees("No games played yet")
    dot.offline(False)
    dot.synced()
    fan.tab("Results")
    expect(fan.page.locator(".scores tbody tr")).to_have_text(
        ["Aces 11 2 10 2", "Dealers 1 10 0 1"]
    )
    fan.sees("Cousin Lou played for Aces.")
    fan.shot("league-results")
    fan.tab("Standings")
    expect(fan.page.locator(".standings tbody").first).to_have_text("1 Aces 2 1 23 11")
    fan.shot("league-standings")
    fan.tab("Schedule")
    fan.shot("league-schedule")
    fan.control("Aces").first.click()
    fan.sees("Place 1 of 4")
    fan.shot("league-team")
    with own_site(frame) as address:
        fan.page.goto(address)
        embedded = fan.page.frame_locator("iframe").locator(".standings tbody").first
        expect(embedded).to_have_text("1 Aces 2 1 23 11")
    fan.shot("league-embedded")
    with own_site(schedule_frame) as address:
        fan.page.goto(address)
        embedded = fan.page.frame_locator("iframe").locator("main")
        expect(embedded).to_contain_text("Week 2")
    fan.shot("league-embedded-schedule")

    mack = phones().join(event["code"], "Mack")
    mack.tap("Stand in for another team", "Other weeks", "Bowers against Dealers")
    mack.shot("league-stand-in")
    mack.tap("Pearl")
    mack.sees("Week 2, game 1")
    mack.tap("We are playing this game now")
    expect(mack.seat("far")).to_have_text("Gus")


def test_the_desk_postpones_skips_forfeits_and_mends_the_schedule(organizer, phones):
    season = new_season(organizer, teams=5, weeks=5, starts=league_night())
    season.score(season.game(1, "Cutters", "Dealers"), 10, 4)
    desk = phones().sign_in(organizer, f"/desk/e/{season.id}/schedule")
    desk.tap("Bowers against Euchres")
    desk.shot("league-match")
    desk.tap("Postpone")
    desk.shot("league-postpone")
    desk.tap("No date yet")
    desk.sees("Postponed: no date yet")
    desk.tap("Back to the schedule", "Cutters against Dealers", "Forfeit the match")
    desk.page.get_by_label("Dealers").check()
    desk.fill(Reason="Did not come")
    desk.shot("league-forfeit")
    desk.tap("Record the forfeit")
    expect(desk.page.get_by_text("Forfeited by Dealers")).to_have_count(2)
    desk.shot("league-forfeited")
    desk.tap("Back to the schedule")
    desk.page.get_by_text("Week 2").click()
    desk.tap("Skip this date")
    desk.sees("No games on")
    desk.shot("league-schedule")
    desk.tab("Teams")
    desk.tap("Change Aces")
    desk.shot("league-change")
    desk.tap("Withdraw or expel")
    desk.shot("league-withdraw")
    desk.tap("Withdraw Aces")
    desk.sees("Withdrew")
    desk.tab("Tonight")
    desk.shot("league-needs")
    desk.tap("Re-schedule")
    desk.shot("league-mend")
    desk.tap("Preview")
    desk.sees("New matches")
    desk.shot("league-mend")
    desk.tap("Save the schedule")
    desk.sees("No games on")
    assert all("Aces" not in match for week in range(2, 6) for match in season.matches(week))
    assert "1 Cutters 3 0 10 4" in season.words("standings")
    gus = phones().join(season.code, "Gus")
    expect(gus.part("rounds")).to_contain_text("Postponed: no date yet")
    expect(gus.part("seat")).to_contain_text(f" {int(league_night(2)[8:10])}, 7:00")
    gus.shot("league-gus")


def test_a_best_of_three_final_crowns_the_champion(organizer, phones):
    season = new_season(organizer, teams=4, weeks=1, starts=league_night(-1))
    season.match(1, "Dealers", "Aces", (2, 10), (3, 10), (4, 10))
    season.match(1, "Bowers", "Cutters", (10, 2), (10, 3), (10, 4))
    desk = phones().sign_in(organizer, f"/desk/e/{season.id}")
    desk.tap("Start the playoffs")
    desk.fill(Teams_in_the_playoffs=3)
    desk.shot("league-seeding")
    desk.tap("Aces", "Record Aces, then Bowers", "Cutters", "Record Cutters, then Dealers")
    expect(desk.part("toss")).to_have_count(0)
    desk.page.get_by_label("Play every round on that night").check()
    desk.shot("league-seeded")
    desk.tap("Start the playoffs")
    expect(desk.part("bracket")).to_be_visible()
    desk.shot("league-bracket")

    dot = phones().join(season.code, "Dot")
    dot.sees("You're through")
    dot.shot("league-through")
    season.match(101, "Cutters", "Bowers", (10, 7), (5, 10), (10, 9))
    expect(dot.part("seat")).to_contain_text("against Cutters")
    dot.tap("Keep score")
    play(dot, "near alone march x3")
    dot.synced()
    dot.shot("league-over", full_page=False)
    season.rule(season.game(101, "Cutters", "Bowers", 3), 9, 10)
    desk.sees("had begun")
    desk.shot("league-choice")
    dot.tab("My seat")
    dot.sees("Waiting for the organizer")
    desk.tap("Replay")

    expect(dot.part("seat")).to_contain_text("against Bowers")
    dot.tap("Keep score")
    dot.sees("Final, game 1")
    play(dot, "near alone march x3")
    dot.tap("On to game 2")
    play(dot, "left alone march x3")
    dot.tap("On to game 3", "Substitute", "Hazel", "Ivan")
    dot.sees("needs the organizer's permission")
    dot.shot("league-permission")
    dot.tap("Play with Ivan")
    play(dot, "near alone march x3")
    desk.sees("Ivan played for Aces")
    dot.shot("league-held", full_page=False)
    desk.shot("league-allow")
    assert season.bracket()["champion"] is None
    desk.tap("Allow Ivan")
    expect(desk.part("bracket")).to_contain_text("Champions Aces")
    desk.shot("league-champions")
    dot.shot("league-over", full_page=False)
    dot.tab("My seat")
    dot.sees("You are the champions!")
    dot.shot("league-champions")
    fan = phones(java_script_enabled=False).open(f"/p/{season.public_id}/bracket")
    fan.sees("Champions Aces")
    fan.shot("league-bracket")
    dot.tab("Standings")
    dot.shot("league-standings")
    desk.tap("On to closing the season")
    desk.sees("Close the season")


def test_a_week_against_three_teams_leads_from_table_to_table(organizer, phones):
    season = new_season(organizer, teams=5, weeks=1, opponents=3, starts=league_night())
    gus = phones().join(season.code, "Gus")
    gus.tap("Keep score")
    play(gus, "near alone march x3")
    expect(gus.part("next")).to_have_text("You sit out game 2.Next: Table 1against Dealers")
    gus.tap("On to game 3")
    expect(gus.seat("left")).to_have_text("Ivan")
