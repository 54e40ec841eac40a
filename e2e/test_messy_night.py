import re

from playwright.sync_api import expect

from tests.support.driver import NAMES, Night
from tests.support.league import new_season
from tests.support.reseating import arrive


def type_keys(desk, text):
    """A space is Enter."""
    desk.page.keyboard.type(text.replace(" ", "\n"))


def game(desk, title):
    return desk.page.get_by_role("group", name=title, exact=True)


def has_cursor(desk, title):
    expect(game(desk, title).get_by_role("textbox").first).to_be_focused()


def type_in_scores(desk, once):
    """The cursor starts at the first table with no score, so the others must be in."""
    desk.more("Type in scores")
    desk.sees(once)
    desk.tab("Tonight")
    desk.tap("Type in scores")


def publish(desk):
    desk.tap("Save seating")
    desk.sees("✓ Saved:")


def test_a_night_of_35_with_a_late_arrival_a_leaver_and_paper_tables_is_paid_out(organizer, phones):
    desk = phones().sign_in(organizer)
    desk.tap("New event", "New partner each round")
    desk.fill(Rounds=3)
    desk.tap("Create the night")
    desk.fill(Names="\n".join(NAMES[:35]))
    desk.tap(re.compile("^Add$"), "Add 35 names", "Assign tables")
    desk.sees("Tell people where to sit")
    desk.shot("seated", full_page=False)
    night = Night(organizer, organizer.call("GET", "events")[0])
    names = night.names()
    due = dict.fromkeys(names, 0)

    def count(table, *by_side):
        for player, points in table.score(*by_side).items():
            due[player] = due.get(player, 0) + points

    def scorekeeper(table):
        """Not one of the two who have a browser, or the desk would ask about a second phone."""
        return next(at for at, each in enumerate(table.seats) if each not in in_browsers)

    def by_phone(tables):
        for table in tables:
            night.play(table, "Ann made x4, Bo march x2, Di euchred, Bo made", scorekeeper(table))
            count(table, 6, 5)

    *fours, three = night.tables(1)
    assert len(three.sides) == 3
    in_browsers = fours[1].seats[0], three.seats[0]
    desk.tap("I'm playing too", names[fours[1].seats[0]])
    desk.sees("Table 2")
    keeper = phones().join(night.code, names[three.seats[0]])
    keeper.shot("three-seat")
    keeper.tap("Keep score")
    keeper.score("near made x3, left march, right euchred")
    keeper.shot("three-pad")
    keeper.score("near alone march, right made x2")
    keeper.synced()
    count(three, 9, 4, 2)
    keeper.offline()
    by_phone(fours[:1] + fours[2:5] + fours[6:])

    desk.tab("Desk")
    type_in_scores(desk, once="2 games still to score.")
    has_cursor(desk, "Table 2")
    expect(game(desk, "Table 1").get_by_role("textbox")).to_have_count(0)
    type_keys(desk, "32 0 ")
    has_cursor(desk, "Table 6")
    type_keys(desk, "3 2")
    desk.sees("A game cannot end 3–2 after 8 hands.")
    desk.shot("paper-impossible")
    type_keys(desk, "  7 6 ")
    desk.sees("✓ Round 1 is in.")
    count(fours[1], 32, 0)
    count(fours[5], 7, 6)

    desk.tab("Tonight")
    desk.shot("in-play", full_page=False)
    desk.tap("Late or leaving")
    desk.shot("seating")
    desk.tap("Late arrival")
    desk.find("Zed")
    desk.tap("Here + $5: Zed")
    expect(desk.page.get_by_label("First round to change")).to_have_value("2")
    expect(desk.part("preview")).to_contain_text("Zed: table")
    desk.shot("late-preview")
    publish(desk)
    expect(desk.part("behind")).to_contain_text(names[three.seats[0]])
    desk.shot("late-published")
    assert [len(table.seats) for table in night.tables(2)] == [4] * 9
    champion = fours[1].seats[0]
    (rout,) = (table for table in night.tables(2) if champion in table.seats)
    loner = ("Ann", "Bo", "Cy", "Di")[rout.seats.index(champion)]
    night.play(rout, f"{loner} alone march x8", scorekeeper(rout))
    count(rout, *(32 * (champion in side) for side in rout.sides))
    by_phone([table for table in night.tables(2) if table != rout])

    leaver = next(table.seats[0] for table in night.tables(3) if champion not in table.seats)
    desk.tap("Someone leaves")
    desk.shot("who-leaves")
    desk.tap(night.names()[leaver])
    expect(desk.part("preview")).to_contain_text("not playing")
    publish(desk)
    last = night.tables(3)
    short = next(table for table in last if len(table.sides) == 3)
    assert leaver not in [player for table in last for player in table.seats]
    by_phone([table for table in last if table != short])
    type_in_scores(desk, once="1 game still to score.")
    has_cursor(desk, f"Table {short.table}")
    for key in ("5", "Tab", "4", "Tab", "2", "Tab"):
        desk.page.keyboard.press(key)
    count(short, 5, 4, 2)
    expect(desk.control("See the standings")).to_be_focused()
    desk.shot("paper-three")
    type_keys(desk, " ")
    desk.synced()
    desk.tab("Tonight")
    desk.sees("people have not paid")
    desk.tab("Standings")
    assert desk.standings() == {night.names()[player]: total for player, total in due.items()}

    desk.tab("Money")
    desk.tap("Who has paid", "Everyone has paid")
    expect(desk.part("cash-box")).to_contain_text("$180.00")
    desk.tap("Done", "Close the night")
    desk.fill(Dollars_in_the_cup="40")
    desk.tap("Next")
    desk.sees("35 of 36 still here")
    desk.tap("Next", "Draw 2 names")
    expect(desk.page.locator(".money-slip b")).to_have_count(2)
    desk.tap("Close the night")
    desk.sees("The night is closed")
    whole_name = re.compile(rf"^{names[champion]}\b")  # Plain text would find Abe in Mabel.
    envelope = desk.part("envelopes").get_by_role("listitem").filter(has_text=whole_name)
    expect(envelope).to_contain_text("$43.00")
    desk.sees("$220.00 to hand out")
    desk.shot("paid-out")
    desk.tab("Players")
    desk.sees("This night is closed.")


def test_the_seating_is_changed_from_a_phone_while_games_are_under_way(organizer, phones):
    night = organizer.night(16, rounds=4, seat=False)
    dot = night.id_of("Dot")
    desk = phones(viewport={"width": 320, "height": 640})
    desk.sign_in(organizer, f"/desk/e/{night.id}/seating")
    desk.tap("Keep at one table", "Dot", "Table 1", "Save", "Table out of use", "Table 2", "Save")
    desk.tap("Assign tables")
    expect(desk.part("table")).to_have_count(4)
    desk.more("Late, leaving or swapping")
    drawn = night.tables()
    desk.tap("Shuffle again")
    publish(desk)
    assert night.tables() != drawn
    assert {table.table for table in night.tables()} == {1, 3, 4, 5}
    assert {table.table for table in night.tables() if dot in table.seats} == {1}

    names = night.names()
    _, playing, one, other = night.tables(1)
    desk.tap("Swap two seats", "Round 1", names[one.seats[0]], names[other.seats[0]])
    desk.sees("Round 1: 2 players move")
    night.play(playing, "Ann made x3")
    desk.tap("Save seating")
    desk.sees("A game has begun or the seating has changed")
    desk.shot("stale")
    publish(desk)

    night.play(one)
    desk.tab("Tonight")
    desk.sees("A table kept to an old seating in round 1")
    desk.tap("Seat round 1 again")
    publish(desk)
    assert one.key in [table.key for table in night.tables(1)]

    leaver = names[playing.seats[1]]
    desk.tap("Replace a player", leaver)
    desk.fill(**{"New player's name": "dot"})
    desk.tap("Add and find a seat")
    desk.sees("Dot is already on the list.")
    desk.fill(**{"New player's name": "Zed"})
    desk.tap("Add and find a seat")
    desk.sees(f"Zed can finish it on the same card, and its points go to {leaver}.")
    expect(desk.part("preview")).to_be_visible()
    desk.shot("replace")
    publish(desk)

    before, mistaken = night.tables(), names[other.seats[1]]
    desk.tap("Someone leaves", mistaken, "It has not begun")
    expect(desk.part("preview")).to_contain_text("Round 1:")
    publish(desk)
    desk.tap(f"Bring back: {mistaken}")
    publish(desk)
    assert night.tables() == before

    desk.tap("Sit a round out", "Dot", "Round 3")
    publish(desk)
    desk.tap("Add round 5")
    publish(desk)
    desk.shot("in-force")
    desk.tap("Cut rounds", "Round 3")
    desk.sees("2 rounds will not be played.")
    publish(desk)
    assert [each["byes"] for each in night.snapshot()["plan"]["rounds"]] == [[], [], [dot]]

    arrive(night, "Yul")
    desk.tab("Tonight")
    desk.sees("Yul is playing but has no seat.")
    desk.tap("Find a seat")
    publish(desk)
    desk.tab("Tonight")
    expect(desk.part("table").first).to_be_visible()
    expect(desk.part("needs")).to_have_count(0)


def test_paper_totals_are_typed_offline_corrected_and_overridden_with_a_reason(organizer, phones):
    night = organizer.night(16, rounds=2)
    first, second, third, fourth = night.tables(1)
    desk = phones().sign_in(organizer, f"/desk/e/{night.id}/paper")
    has_cursor(desk, "Table 1")
    desk.offline()
    type_keys(desk, "99")
    desk.sees("Nobody can have 99 after 8 hands.")
    desk.page.keyboard.press("Control+a")
    type_keys(desk, "5 3 3 2 7 ")
    desk.sees("Give the reason in words")
    desk.page.keyboard.press("Control+a")
    desk.page.keyboard.type("Stopped early\n")
    has_cursor(desk, "Table 3")
    game(desk, "Table 1").get_by_role("textbox").last.focus()
    type_keys(desk, "4 ")
    expect(game(desk, "Table 1")).to_contain_text("Saved on phone")

    names = night.names()
    mixed = third.sides[0] + fourth.sides[0]
    desk.page.get_by_text("A card with other names").click()
    for label, player in zip(
        ("Player", "Their partner", "Opponent", "Other opponent"), mixed, strict=True
    ):
        desk.page.get_by_label(label, exact=True).select_option(label=names[player])
    desk.tap("Add this game")
    has_cursor(desk, "Other names")
    type_keys(desk, "8 2 ")
    desk.offline(False)
    desk.sees("Already in another game this round")
    desk.synced()
    desk.shot("paper-offline")
    points = night.points()
    assert [points[p] for p in first.seats[:2] + second.seats[:2] + mixed] == [
        5,
        4,
        3,
        2,
        8,
        8,
        2,
        2,
    ]
    desk.more("History")
    desk.sees("Reason: Stopped early")


def test_a_league_week_on_paper_has_three_games_a_table(organizer, phones):
    season = new_season(organizer)
    games = sorted(season.tables(1), key=lambda each: (each.table, each.number))
    season.score(games[1], 10, 2)
    desk = phones().sign_in(organizer, f"/desk/e/{season.id}/paper")
    has_cursor(desk, "Table 1, game 1")
    type_keys(desk, "10 7 9 9")
    desk.sees("A game cannot end 9–9 after play to 10.")
    desk.shot("paper-season")
    type_keys(desk, "  9 12 10 0 4 11 13 8 ")
    desk.sees("✓ Week 1 is in.")
    desk.synced()
    scores = [(10, 7), (10, 2), (9, 12), (10, 0), (4, 11), (13, 8)]
    results = season.snapshot()["results"]["games"]
    for each, score in zip(games, scores, strict=True):
        assert results[each.key]["points"] == [p for _, p in sorted(each.score(*score).items())]
