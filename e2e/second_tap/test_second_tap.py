"""A double tap has the effect of one tap, on every action that a player or an organizer has."""

import pytest

from e2e.hall import uneven
from e2e.second_tap.sweep import Sweep
from e2e.test_pad import start_quick_game
from tests.support.cashier import close, enter_scores
from tests.support.driver import NAMES
from tests.support.league import TEAMS, new_season

# The browser's own prompt for notifications would wait for an answer.
ASKS_THE_BROWSER = "Turn on"


@pytest.fixture
def sweep(phones):
    made = Sweep(phones(service_workers="block"))
    yield made
    assert not made.faults, "\n".join(made.faults)


def won_quick_game(sweep):
    phone = sweep.screen.open("/quick")
    start_quick_game(phone, "first to 10")
    phone.seat("right").click()
    phone.score("near alone march x3")
    phone.sees("Ann & Cy win")


def test_a_quick_game(sweep):
    won_quick_game(sweep)
    first = ["Play again", "_", "_", "Made it", "_", "Alone", "Renege", "Back", "Euchred", "Undo"]
    sweep.run("/quick", ["Ann", "Bo", "Cy", "<b>Di</b>"], within="/quick", first=first)
    sweep.has_tapped("Re-deal", "Save the final score", "Start the game")


def test_the_sweep_finds_second_taps_once_the_cover_lets_them_through(sweep):
    won_quick_game(sweep)
    sweep.page.evaluate("document.styleSheets[0].insertRule('.shield { pointer-events: none }')")
    sweep.run("/quick", within="/quick", skip="(?!Undo)")
    assert [fault.split(": ")[0][-6:] for fault in sweep.faults] == ["250 ms", "600 ms"]
    sweep.faults.clear()


def test_a_players_night(sweep, organizer):
    night = organizer.night(4, rounds=5)
    dot = night.id_of("Dot")
    for table in night.tables()[:2]:
        night.play(table, by=table.seats.index(dot) - 1)
    sweep.screen.join(night.code, "Dot")
    sweep.run(f"/e/{night.id}", NAMES, within="/e/", skip=f"Not me|{ASKS_THE_BROWSER}")
    sweep.has_tapped("That's right", "Played it?", "Made it", "/standings")


def test_the_door(sweep, organizer):
    night = organizer.night(8, seat=False)
    for name in NAMES[4:8]:
        night.call("DELETE", f"players/{night.id_of(name)}/check-in")
    door = f"/desk/e/{night.id}/players"
    sweep.screen.sign_in(organizer, door)
    sweep.run(door, NAMES, within=door)
    sweep.has_tapped("Here + ", "Assign tables")


def test_the_desk_of_a_night(sweep, organizer):
    night = organizer.night(13, rounds=3)
    first, *others = night.tables(1)
    night.play(first, "Ann made x5, Bo euchred x3")
    enter_scores(night, others, uneven)
    base = f"/desk/e/{night.id}"
    sweep.screen.sign_in(organizer, base)
    rulings = ["Swap the sides", "Withdraw the ruling", "Put it back", "Void", "Void this game"]
    skip = f"Delete|{ASKS_THE_BROWSER}"
    sweep.run(f"{base}/game/{first.key}", NAMES, within=base, skip=skip, first=rulings)
    sweep.has_tapped("Send to everyone", "Use my count")


def test_the_closing(sweep, organizer):
    night = organizer.night(12, rounds=1, rules={"money": {"cup": "joins_prizes"}})
    enter_scores(night, night.tables(), uneven)
    last_step = f"/desk/e/{night.id}/money/close/payouts"
    sweep.screen.sign_in(organizer, last_step)
    sweep.run(last_step, NAMES, within=last_step, first=["Close the night"])
    assert len(night.call("GET", "closings")) == 1


def test_the_envelopes(sweep, organizer):
    night = organizer.night(12, rounds=1)
    enter_scores(night, night.tables(), uneven)
    close(night)
    money = f"/desk/e/{night.id}/money"
    sweep.screen.sign_in(organizer, money)
    sweep.run(money, NAMES, within=money)
    assert any("envelopes/" in each for each in sweep.page.evaluate("sweep.effect()")["writes"])


@pytest.mark.parametrize("section", ["teams", "schedule", "playoffs"])
def test_the_desk_of_a_season(sweep, organizer, section):
    season = new_season(organizer, weeks=2)
    for pair in season.matches(1):
        season.match(1, *pair, (10, 4), (10, 6), (7, 10))
    path = f"/desk/e/{season.id}/{section}"
    sweep.screen.sign_in(organizer, path)
    sweep.run(path, NAMES + TEAMS, within=path)
    assert sweep.page.evaluate("sweep.effect()")["writes"][1:], sweep.tapped


def test_the_club(sweep, organizer):
    organizer.night(4, seat=False)
    sweep.screen.sign_in(organizer)
    for section in ("people", "rules", "club", "new"):
        path = f"/desk/{section}"
        sweep.run(path, NAMES, within=path, skip=f"Sign out|{ASKS_THE_BROWSER}")
    sweep.has_tapped("Ban from the club", "Merge")
