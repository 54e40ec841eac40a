"""Changing one's mind at the desk: rulings taken back, voids, and paper scores left half typed."""

from playwright.sync_api import expect

from e2e.hall import LONG_NAMES
from tests.support.cashier import till
from tests.support.driver import NAMES
from tests.support.league import new_season

PLAYERS = [LONG_NAMES[0], LONG_NAMES[3], *NAMES[:6]]


def test_withdrawing_goes_back_one_ruling_and_can_be_undone(phones, organizer):
    night = organizer.night(PLAYERS, rounds=1)
    table = night.tables()[0]
    night.rule(table, 9, 4)
    desk = phones().sign_in(organizer, f"/desk/e/{night.id}/game/{table.key}")
    score = desk.part("game").locator(".side b")

    desk.tap("Swap the sides")
    expect(score).to_have_text(["4", "9"])
    desk.synced()
    desk.tap("Withdraw the ruling")
    expect(score).to_have_text(["9", "4"])
    desk.shot("withdrawn-ruling")

    desk.offline()
    desk.tap("Withdraw the ruling")
    expect(score).to_have_text(["–", "–"])
    desk.tap("Put it back")
    expect(score).to_have_text(["9", "4"])
    desk.offline(False)
    desk.synced()
    assert table.score(9, 4).items() <= night.points().items()
    assert night.concerns() == []


def test_a_void_says_what_it_does_to_the_cup(phones, organizer):
    night = organizer.night(PLAYERS, rounds=1)
    desk = phones().sign_in(organizer)
    for table in night.tables():
        night.play(table, "Ann euchred, Bo made x7")
    for table, keep in zip(night.tables(), (True, False), strict=True):
        desk.open(f"/desk/e/{night.id}/game/{table.key}").tap("Void")
        desk.page.get_by_label("Leave its 50¢ in fines in the cup").set_checked(keep)
        desk.sees("they count toward the prizes" if keep else "Hand back any that were paid")
        desk.shot("void")
        desk.tap("Void this game")
        desk.sees("Void, with its fines left in the cup." if keep else ": Void.")
        desk.synced()
        assert till(night)["computed_cup_cents"] == (100 if keep else 50)


def test_both_teams_can_forfeit_a_game(phones, organizer):
    season = new_season(organizer)
    game = season.tables(1)[0]
    desk = phones().sign_in(organizer, f"/desk/e/{season.id}/game/{game.key}")
    desk.tap("Forfeit")
    desk.page.get_by_label("Both: a loss for each").check()
    desk.fill(Reason="Neither came")
    desk.tap("Record the forfeit")
    desk.sees("Forfeited by both")
    lines = season.snapshot()["standings"]["lines"]
    assert [(e["games"], e["games_won"]) for e in lines if e["entrant"] in game.seats] == [
        (1, 0)
    ] * 2


def test_paper_scores_need_no_enter_key_and_lose_nothing_that_was_typed(phones, organizer):
    night = organizer.night(PLAYERS, rounds=2)
    first, second = night.tables(1)
    desk = phones().sign_in(organizer, f"/desk/e/{night.id}/paper/1")
    boxes = desk.page.locator(".paper-game .boxes input")
    for at, digits in enumerate("9485"):
        boxes.nth(at).fill(digits)
    desk.shot("paper-save")
    desk.tap("Save")
    desk.sees("Round 1 is in")

    boxes.nth(0).fill("1")
    boxes.nth(1).fill("1")
    boxes.nth(3).fill("")
    desk.sees("A game cannot end 1–1")
    expect(desk.part("paper-left")).to_have_text("2 games still to score.")
    desk.shot("paper-not-saved")
    desk.tab("Tonight")
    desk.page.reload()
    desk.sees("Round 1, table 1: a paper score was typed here but not saved.")
    desk.control("Type in scores", desk.part("needs")).first.click()
    assert [box.input_value() for box in boxes.all()] == ["1", "1", "8", ""]

    desk.control("Clear").first.click()
    boxes.nth(3).fill("6")
    desk.tap("Save")
    desk.sees("Round 1 is in")
    desk.synced()
    assert night.points() == first.score(9, 4) | second.score(8, 6)
