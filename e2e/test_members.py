"""Changing who plays for a team, and playoffs that a team leaves."""

from playwright.sync_api import expect

from e2e.hall import LONG_NAMES, spills
from tests.support.league import TEAMS, new_season

NEWCOMER = LONG_NAMES[0]


def test_a_player_is_replaced_from_a_week_and_another_in_mid_game(organizer, phones):
    season = new_season(organizer, rules={"fines": {"euchred": 25}})
    for number in (1, 2, 3):
        season.rule(season.game(1, "Aces", "Dealers", number), 10, 4)
    desk = phones().sign_in(organizer, f"/desk/e/{season.id}/teams")
    desk.tap("Change Aces")
    desk.part("teams").get_by_label("Second player").fill(NEWCOMER)
    week = desk.page.get_by_label("The new player plays from")
    expect(week).to_have_value("2")
    week.select_option("1")
    desk.sees("The team has played since then.")
    week.select_option("2")
    desk.shot("members-from-week")
    desk.tap("Save the team")
    expect(desk.part("teams")).to_contain_text("Hazel through week 1")
    desk.shot("members-changed")

    short = season.snapshot()["roster"]["short_names"][season.id_of(NEWCOMER)]
    game = season.game(2, "Aces", "Cutters")
    dot = phones().join(season.code, "Dot").open(f"/e/{season.id}/score/{game.key}")
    dot.tap("Dot", short, "Euchred", short, "Made it", "More", "Name a substitute", short)
    dot.fill(Name="Flo")
    dot.tap("Seat as a guest")
    dot.sees("When did Flo sit down?")
    dot.shot("members-mid-game")
    dot.tap("Just now", "Flo", "Took all five", "More", "Correct a hand", f"2 {short} made it")
    dot.tap(short, "Took all five")
    expect(dot.part("cup")).to_contain_text(f"{short} 25¢")
    expect(dot.part("cup")).not_to_contain_text("Flo")
    dot.tap("Flo", "Alone", "Took all five", "Flo", "Took all five")
    dot.saved_the_hand()
    dot.synced()
    stats = organizer.call("GET", f"stats/events/{season.id}")["people"]
    done = {each["name"]: (each["figures"]["games"], each["figures"]["calls"]) for each in stats}
    assert (done["Hazel"], done[NEWCOMER], done["Flo"]) == ((3, 0), (0, 2), (1, 3))


def test_the_bracket_shows_an_expulsion_and_a_final_that_nobody_won(organizer, phones):
    season = new_season(organizer, teams=5)
    season.playoffs(*TEAMS[:5])

    def both_forfeit(number, one, other):
        for game in (1, 2):
            ruling = {"kind": "forfeit", "loser": season.ids[one], "both": True, "reason": "Snow"}
            season.rule(season.game(number, one, other, game), **ruling)

    both_forfeit(101, "Dealers", "Euchres")
    desk = phones().sign_in(organizer, f"/desk/e/{season.id}/teams")
    desk.tap("Change Bowers", "Withdraw or expel")
    desk.sees("It leaves the playoffs too")
    desk.tap("Withdraw Bowers")
    desk.sees("Withdrew, results kept.")
    both_forfeit(103, "Aces", "Cutters")
    desk.more("Playoffs")
    for words in (
        "No champions",
        "Final · No winner",
        "Semi-final · Forfeit",
        "Bowers Out",
        "Nobody",
    ):
        expect(desk.part("bracket")).to_contain_text(words)
    desk.sees("On to closing the season")
    assert spills(desk.page, ".bracket") == []
    desk.shot("members-no-champion")
