"""Winners move and sit anywhere, on the screens."""

import re

from playwright.sync_api import expect

from e2e.names.check import NamesFit
from e2e.no_signal.steps import close_the_night
from e2e.reach.audit import Audit
from tests.support.cashier import enter_scores, mark
from tests.support.driver import Night, Table
from tests.support.long_names import LONG_NAMES

PLAYERS = LONG_NAMES[:14]


def say_who_is_here(phone, night, *others):
    roster = night.snapshot()["roster"]
    for person in others:
        name = roster["short_names"].get(person, roster["names"][person])
        phone.page.locator(".names").get_by_role("button", name=name, exact=True).click()


def test_winners_move_for_14_with_one_phone_offline_throughout(organizer, phones):
    audit, fits = Audit(), NamesFit(PLAYERS)
    desk = phones().sign_in(organizer, "/desk/events")
    desk.tap("New event")
    audit(desk, "how do you play")
    desk.shot("how-do-you-play", full_page=False)
    desk.tap("Winners move")
    desk.fill(Rounds=4)
    expect(desk.part("outline")).to_have_text("24 players, 4 rounds. About 2 hours.")
    desk.shot("new-winners-move")
    desk.tap("Create the night")
    desk.fill(Names="\n".join(PLAYERS))
    desk.tap("Add", "Add 14", "Assign tables")
    desk.sees("Tell people where to sit")
    night = Night(organizer, organizer.call("GET", "events")[0])
    rounds = night.snapshot()["plan"]["rounds"]
    me = rounds[2]["byes"][0]
    phone = phones().join(night.code, night.names()[me])
    phone.ready_for_offline()
    phone.offline()

    def mine(number):
        return next(game for game in night.tables(number) if me in game.seats)

    def others_finish(number, my_side, theirs):
        """The desk has each table's paper card, with the same score for mine."""

        def score(game):
            ours = me in game.sides[0]
            return (
                ((my_side, theirs) if ours else (theirs, my_side)) if me in game.seats else (6, 2)
            )

        enter_scores(night, night.tables(number), score)

    def sit_down(number, table=None):
        game = mine(number)
        ours, theirs = sorted(game.sides, key=lambda side: me not in side)
        phone.tap("Keep score")
        fits(phone, "who is your partner")
        say_who_is_here(phone, night, *(p for p in ours if p != me), *theirs)
        if table:
            phone.page.get_by_label("Table", exact=True).select_option(str(table))
        audit(phone, "who is at the table")
        phone.tap("Start scoring")

    first = mine(1).table
    phone.tap("Keep score")
    phone.score("near made x5, left made x3")
    expect(phone.part("seat")).to_contain_text(f"You won: go to Table {first % 3 + 1}")
    phone.shot("you-won")
    others_finish(1, 5, 3)
    assert mine(2).table == first % 3 + 1

    phone.tap("On to round 2")
    phone.page.reload()
    expect(phone.part("seat")).to_contain_text("You won")
    fits(phone, "my seat, winners move")
    sit_down(2)
    phone.score("near made x4, left made x4")
    fits(phone, "who moves up")
    enter_scores(night, night.tables(2), lambda game: (4, 4) if me in game.seats else (6, 2))
    phone.part("who-moves").get_by_role("button").first.click()
    expect(phone.part("seat")).to_contain_text(re.compile("You sit out round 3.*takes your seat"))
    fits(phone, "sitting out")
    expect(desk.part("who-moves")).to_be_visible()
    fits(desk, "the desk asks who moves")
    desk.part("who-moves").get_by_role("button").first.click()
    expect(desk.part("who-moves")).to_have_count(0)
    desk.synced()
    desk.more("Who sits where")
    desk.page.get_by_label("Round").select_option("4")
    expect(desk.part("to-come")).to_contain_text("'s seat")
    fits(desk, "waiting for results")
    others_finish(3, 0, 0)

    phone.tap("On to round 4")
    sit_down(4, mine(4).table)
    phone.score("near march x8")
    phone.sees("See the standings")
    enter_scores(night, [game for game in night.tables(4) if me not in game.seats])
    phone.offline(False)
    phone.synced()
    assert (night.concerns(), night.points()[me]) == ([], 5 + 4 + 7 + 16)
    assert len(night.snapshot()["results"]["games"]) == 12
    desk.tab("Tonight")
    desk.page.reload()
    close_the_night(desk, cup=9)
    phone.tab("My seat")
    phone.sees("You won $")
    audit.passed()
    fits.passed()


def test_sitting_anywhere_the_pad_asks_who_is_at_the_table(organizer, phones):
    fits = NamesFit(PLAYERS)
    night = organizer.night(PLAYERS[:9], 2, play={"way": "sit_anywhere"}, seat=False)
    a, b, c, d, e, f, g, h, i = night.snapshot()["roster"]["names"]
    mark(night, *night.names(), buy_in="paid")
    desk = phones().sign_in(organizer, f"/desk/e/{night.id}/players")
    desk.tap("Start play")
    desk.sees("Play 2 games each")
    enter_scores(night, [Table(1, 0, 1, [[e, f], [g, h]])])
    phone, partner = (phones().join(night.code, night.names()[each]) for each in (a, c))
    phone.sees("Sit anywhere")
    expect(phone.part("notifications")).to_be_visible()
    expect(phone.page.get_by_text("next table")).to_have_count(0)
    phone.tap("Keep score")
    say_who_is_here(phone, night, b, c, d)
    phone.tap("Start scoring")
    phone.score("near made x2")
    phone.tab("My seat")
    phone.tap("Other partners")
    say_who_is_here(phone, night, c, b, d)
    phone.tap("Start scoring")
    phone.shows_score(2, 0)
    partner.sees("Follow ")
    phone.score("near made x6")
    phone.tap("On to round 2", "Keep score")
    say_who_is_here(phone, night, i, e, f)
    expect(phone.page.get_by_label("Round", exact=True)).to_have_value("2")
    phone.synced()
    assert (night.concerns(), night.points()[c], night.points()[b]) == ([], 8, 0)

    expect(desk.part("short")).to_contain_text("1 player short of games")
    fits(desk, "the desk, sitting anywhere")
    desk.tap("Type in scores")
    desk.page.get_by_label("Round", exact=True).select_option("2")
    desk.page.get_by_text("Add a game").click()
    for label, player in zip(
        ("Player", "Their partner", "Opponent", "Other opponent"), (b, c, g, h), strict=True
    ):
        desk.page.get_by_label(label, exact=True).select_option(player)
    desk.tap("Add this game")
    desk.page.keyboard.type("7\n3\n")
    desk.sees("✓ Saved")
    desk.synced()
    assert night.points()[c] == 15
    tv = phones(viewport={"width": 1280, "height": 720}).open(f"/tv/{night.public_id}")
    tv.sees("Round 2 of 2")
    tv.shot("tv-sit-anywhere")
    fits.passed()


def test_four_with_no_round_in_common_are_told_before_they_play(organizer, phones):
    night = organizer.night(6, 2, play={"way": "sit_anywhere"})
    a, b, c, d, e, f = night.names()
    enter_scores(night, [Table(1, 0, 1, [[a, b], [c, d]]), Table(2, 0, 1, [[a, b], [e, f]])])
    phone = phones().join(night.code, night.names()[e])
    phone.tap("Keep score")
    say_who_is_here(phone, night, c, d, f)
    phone.sees("this game would not count")
    phone.shot("no-round-in-common")
    night.call("PATCH", "", {"rounds": 3})
    expect(phone.page.get_by_label("Round", exact=True)).to_have_value("3")
