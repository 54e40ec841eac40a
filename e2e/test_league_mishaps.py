"""The desk's part in what seldom happens in a season."""

from playwright.sync_api import expect

from tests.support.league import new_season


def test_teams_come_from_a_file_and_one_is_mended_after_a_ban_and_expelled(organizer, phones):
    season = new_season(organizer, teams=0, schedule=False)
    desk = phones().sign_in(organizer, f"/desk/e/{season.id}/teams")
    saved = "Team;Player 1;Player 2\r\nAces;Renée;Hazel\r\nBowers;Gus;Pearl\r\n".encode("cp1252")
    file = {"name": "teams.csv", "mimeType": "text/csv", "buffer": saved}
    desk.page.get_by_label("Or a file").set_input_files(file)
    desk.tap("Preview the list", "Add 2 teams")
    expect(desk.part("teams")).to_contain_text("Renée and Hazel")
    season.call("POST", "schedule", {})

    organizer.call("PATCH", f"people/{season.id_of('Gus')}", {"banned": True})
    desk.tab("Tonight")
    desk.sees("Gus is banned, and is still on a team.")
    desk.shot("league-banned")
    desk.tap("Replace the player", "Change Bowers")
    desk.part("teams").get_by_label("First player").fill("Mack")
    desk.tap("Save the team")
    expect(desk.part("teams")).to_contain_text("Mack and Pearl")
    assert season.snapshot()["league"]["banned"] == []

    desk.tap("Change Bowers", "Withdraw or expel")
    desk.page.get_by_label("The team is expelled").check()
    desk.fill(Reason="Table talk")
    desk.tap("Expel Bowers")
    desk.sees("Expelled, results kept. Table talk")


def test_a_coin_settles_the_standings_and_a_final_that_had_begun_is_let_stand(organizer, phones):
    season = new_season(organizer, weeks=1)
    season.match(1, "Aces", "Dealers", *[(10, 2)] * 3)
    season.match(1, "Bowers", "Cutters", *[(10, 2)] * 3)
    desk = phones().sign_in(organizer, f"/desk/e/{season.id}/standings")
    expect(desk.part("toss")).to_have_count(2)
    desk.shot("league-tosses")
    desk.control("Bowers", desk.part("toss")).click()
    desk.tap("Record Bowers, then Aces")
    expect(desk.part("toss")).to_have_count(1)
    desk.tap("Let Upcard toss")
    expect(desk.part("toss")).to_have_count(0)
    first, second, third, _ = season.order()
    assert (first, second) == ("Bowers", "Aces")

    season.call("POST", "playoffs", {"teams": 3})
    season.match(101, "Aces", third, (10, 7), (5, 10), (10, 9))
    season.match(102, "Aces", "Bowers", (10, 0), (10, 0))
    season.rule(season.game(101, "Aces", third, 3), 9, 10)
    desk.tab("Tonight")
    desk.tap("Let it stand, or replay")
    desk.sees("Nobody goes through until you choose.")
    desk.tap("Let it stand")
    expect(desk.part("bracket")).to_contain_text("Champions Aces")
    desk.shot("league-stood")
