import re

from playwright.sync_api import expect

from tests.support.cashier import close, draw, enter_scores, till
from tests.support.league import new_season


def test_a_night_is_paid_in_closed_early_drawn_paid_out_and_corrected(organizer, phones):
    night = organizer.night(13, rounds=3, starts="2027-03-04T19:00", place="The post's hall")
    names = night.names()
    first, second = night.tables(1), night.tables(2)
    night.play(first[0], "Bo euchred, Ann alone march x7", by=1)
    enter_scores(night, first[1:])
    enter_scores(night, second[:1], lambda _: (5, 3))
    winner, partner = first[0].sides[0]
    player = phones().join(night.code, names[winner])

    desk = phones().sign_in(organizer, f"/desk/e/{night.id}/money")
    expect(desk.part("cup")).to_contain_text("It should hold at least $0.50")
    desk.sees("The fines of 3 games are unknown, so count the cup")
    desk.shot("open")
    desk.tap("Who has paid", "Paid $5: Dot")
    expect(desk.part("cash-box")).to_contain_text("$5.00")
    desk.shot("buy-ins")
    desk.tap("Everyone has paid")
    expect(desk.part("cash-box")).to_contain_text("$65.00")
    desk.tap("Done", "Close the night")

    expect(desk.part("unsettled").get_by_role("link")).to_have_count(2)
    desk.shot("games")
    desk.tap("Leave out round 2")
    desk.sees("Every game up to round 1 is in")
    desk.tap("Next")
    desk.fill(Dollars_in_the_cup="twelve")
    desk.tap("Next")
    desk.sees("Type the amount in dollars and cents")
    desk.fill(Dollars_in_the_cup="$9.5")
    desk.tap("Use my count")
    expect(desk.part("cup")).to_contain_text("You counted $9.50")
    desk.tap("Next", f"{names[first[0].sides[1][0]]} has gone")
    desk.sees("12 of 13 still here")
    desk.shot("people")
    desk.tap("Next")
    expect(desk.part("preview")).to_contain_text("so it moves in as 2nd prize")
    expect(desk.part("preview")).to_contain_text("Total out $74.50")
    desk.sees("This counts 1 of the 3 rounds planned")
    desk.shot("preview")

    night.call("PATCH", "till", {"counted_cup_cents": 1000})
    desk.sees("has changed since this preview")
    expect(desk.part("preview")).to_contain_text("$74.50")
    desk.tap("Show the new preview")
    expect(desk.part("preview")).to_contain_text("$75.00")
    desk.tap("Draw 2 names")
    slips = desk.page.locator(".money-slip b")
    expect(slips).to_have_count(1)
    desk.shot("drawing", full_page=False)
    desk.page.reload()
    (recorded,) = till(night)["draws"]
    expect(slips).to_have_text([names[each] for each in recorded["names"]])
    desk.control("Close the night").dblclick()

    desk.sees("The night is closed")
    expect(player.part("finish")).to_contain_text("Tied 1st")
    expect(player.part("finish")).to_contain_text("You won $12.25")
    player.shot("finish")
    desk.tap(f"Paid: {names[winner]}")
    desk.sees("$62.75 to hand out")
    desk.shot("envelopes")
    assert len(till(night)["closings"]) == 1

    night.rule(first[0], 4, 12, reason="The sides were swapped")
    desk.sees("changed after closing")
    expect(desk.part("changes")).to_contain_text("Already paid $12.25")
    desk.shot("changes")
    mine = player.part("rounds").get_by_role("row").first
    expect(mine).to_contain_text("Scored 4, which the final standings do not count")
    expect(mine.locator("b")).to_have_text("30")
    player.sees("Tied 1st of 13")
    player.shot("frozen")
    player.tap("Final standings")
    player.page.reload()
    player.synced()
    expect(player.part("winner")).to_contain_text("$12.25 each")
    assert player.standings()[names[partner]] == 30

    desk.tab("Tonight")
    desk.tap("See what changed", "Close again")
    for step in ("Are the games all in?", "Does the cash add up?", "Has anyone gone home?"):
        desk.sees(step)
        desk.tap("Next")
    desk.sees("Who gets what")
    if wanted := till(night)["preview"]["to_draw"]:
        desk.tap(re.compile(f"^Draw {wanted} name"))
    desk.tap("Close the night again")
    expect(desk.part("envelopes")).to_contain_text("Has had $12.25: get")
    player.sees("Final, corrected")
    assert player.standings()[names[partner]] == 4
    desk.shot("envelopes-again")

    desk.tap("Treasurer's report")
    desk.sees("Earlier closings, replaced by this one")
    for total in ("Total in", "Total out"):
        expect(desk.page.get_by_role("listitem").filter(has_text=total)).to_contain_text("$75.00")
    desk.shot("report")
    for paper in ("Letter", "A4"):
        assert len(re.findall(rb"/Type\s*/Page\b", desk.page.pdf(format=paper))) == 1
    desk.tap("Back", "Raised for the host")
    expect(desk.part("raised")).to_contain_text("from 1 event since March 4, 2027")
    desk.shot("raised")


def test_a_player_sees_fines_that_are_only_on_the_phone(organizer, phones):
    night = organizer.night(8, rounds=2)
    table = night.tables(1)[0]
    night.play(table, "Ann alone euchred, Ann made x7", by=1)
    player = phones().join(night.code, night.names()[table.seats[0]])
    expect(player.part("dues")).to_contain_text("50¢")
    player.ready_for_offline()
    player.offline()
    player.tap("Keep score")
    player.score("near euchred")
    player.tab("My seat")
    expect(player.part("dues")).to_contain_text("75¢")
    player.page.get_by_text("Tonight's prizes").click()
    expect(player.part("pot")).to_contain_text("1st place$8.00")
    player.shot("dues")


def test_names_from_a_real_bowl_replace_a_draw_that_was_set_aside(organizer, phones):
    night = organizer.night(16, rounds=1)
    enter_scores(night, night.tables())
    night.call("PATCH", "till", {"counted_cup_cents": 300})
    picked = draw(night)["bowl"][:2]
    desk = phones(color_scheme="dark", viewport={"width": 320, "height": 640})
    desk.sign_in(organizer, f"/desk/e/{night.id}/money/close/payouts")
    desk.page.get_by_text("Something wrong with the draw?").click()
    desk.fill(Reason="The post has its own bowl")
    desk.tap("Set this draw aside", "We use a real bowl", *map(night.names().get, picked))
    desk.shot("real-bowl")
    desk.tap("Record")
    expect(desk.page.locator(".money-slip")).to_have_count(2)
    assert close(night)["drawn"] == picked


def test_a_season_closes_on_its_playoffs_and_pays_the_champions(organizer, phones):
    money = {"enabled": True, "buy_in_cents": 4000, "places_percent": [70, 30]}
    season = new_season(organizer, weeks=1, rules={"money": money})
    season.playoffs("Aces", "Bowers")
    enter_scores(season, season.tables(1), lambda _: (10, 4))
    season.match(101, "Bowers", "Aces", (10, 4), (10, 8))
    desk = phones().sign_in(organizer, f"/desk/e/{season.id}")
    desk.tap("Close the season")
    desk.sees("The final places come from the playoffs")
    desk.tap("Next", "Next")
    expect(desk.part("preview")).to_contain_text("Bowers, 1st place $112.00")
    desk.shot("season-preview")
    desk.tap("Close the season", "Final standings")
    expect(desk.page.locator(".standings tbody tr").first).to_contain_text("Bowers")
    desk.shot("season-final")
    expect(phones().join(season.code, "Pearl").part("finish")).to_contain_text("team won $112.00")
