"""The season race at the desk, on a player's phone, on the public page and on paper."""

from playwright.sync_api import expect

from e2e.hall import uneven
from e2e.reach.audit import Audit
from e2e.test_print import Printer
from tests.support.cashier import enter_scores
from tests.support.long_names import LONG_NAMES
from tests.support.race import past_night, settings, tonight_in_a_series, weeks_ago


def shows_figures(screen, *figures):
    expect(screen.page.locator(".race-figure b")).to_have_text([str(each) for each in figures])


def test_an_organizer_starts_a_race_ends_it_and_starts_the_next(organizer, phones):
    past_night(organizer, 3, "Dot Hazel Gus Pearl", "10-4", name="Holiday party")
    past_night(organizer, 2, "Dot Gus Hazel Pearl", "2-9")
    past_night(organizer, 1, "Dot Pearl Gus Hazel", "8-5")
    night = organizer.night(["Dot", "Hazel", "Gus", "Pearl"], starts=f"{weeks_ago(0)}T19:00")
    dot = phones().join(night.code, "Dot")
    dot.tab("Standings")
    desk = phones().sign_in(organizer, f"/desk/e/{night.id}")
    desk.more("Season race")
    desk.shot("no-series")
    desk.tap("Make it weekly")
    expect(dot.control("Season race")).to_have_count(0)

    desk.fill(First_day=weeks_ago(20), Last_day=weeks_ago(-20), Best_nights=2)
    desk.fill(**{"1st": "20", "2nd": "50"})
    desk.sees("Each player's best 2 nights, added up.")
    desk.tap("Start the race")
    desk.sees("The 2nd prize is more than the 1st")
    desk.fill(**{"1st": "$75"})
    desk.shot("form")
    desk.control("Start the race").dblclick()
    shows_figures(desk, 17, 14, 10, 7)
    desk.shot("desk")
    desk.tap("Count it")
    shows_figures(desk, 19, 18, 17, 9)

    dot.tap("Season race")
    dot.sees("You are 2nd, with 18 points.")
    dot.page.get_by_text("Dot (you)").click()
    expect(dot.page.locator(".race-scores s")).to_have_text("2")
    dot.shot("player")

    desk.tap("Change")
    desk.page.get_by_text("Stop this race").click()
    desk.tap("End it with")
    expect(desk.part("race-winner")).to_contain_text("Hazel19 points · $75.00")
    desk.shot("final")
    desk.tap("Start the next race")
    expect(desk.page.get_by_label("Best nights")).to_have_value("2")
    desk.tap("Start the race")
    desk.sees("No nights have counted yet")

    visitor = phones().open(f"/p/{night.public_id}")
    visitor.tap("Season race", "Season race:")
    shows_figures(visitor, 19, 18, 17, 9)
    visitor.sees("Season winner")

    desk.tap("Change")
    desk.page.get_by_text("Stop this race").click()
    desk.tap("Remove this race")
    expect(desk.part("race-winner")).to_be_visible()
    dot.tab("Standings")
    dot.offline()
    dot.tap("Season race")
    dot.sees("Check your signal")
    dot.offline(False)
    dot.tap("Try again")
    dot.sees("You finished 2nd")


def test_a_race_of_long_names_fits_every_screen_and_one_page(organizer, phones):
    for weeks, names in ((2, LONG_NAMES[:32]), (1, LONG_NAMES[3:])):
        past = organizer.night(names, rounds=3, starts=f"{weeks_ago(weeks)}T19:00")
        enter_scores(past, past.tables(), uneven)
    night = tonight_in_a_series(organizer, LONG_NAMES, rounds=1)
    enter_scores(night, night.tables(), uneven)
    rule = {"by": "average", "best": 2, "minimum": 3, "prizes": [10000, 5000, 2500]}
    night.call("PUT", "race", settings(last=0, **rule))
    audit = Audit()

    desk = phones().sign_in(organizer, f"/desk/e/{night.id}/standings")
    desk.tap("Season race")
    desk.sees("Did not qualify")
    desk.shot("long-desk", full_page=False)
    audit(desk, "race at the desk")
    desk.tap("Change")
    desk.sees("Play 3 to qualify")
    audit(desk, "race form")
    player = phones().join(night.code, LONG_NAMES[3])
    player.tab("Standings")
    player.tap("Season race")
    player.sees("You finished")
    audit(player, "race for a player")
    visitor = phones()
    for public in (False, True):
        organizer.call("PUT", "stats/setting", {"public": public})
        audit(visitor.open(f"/p/{night.public_id}/race"), f"public race {public}")
    audit.passed()

    desk.more("Print")
    desk.shot("print-menu")
    printer = Printer(phones, organizer, night, "race")
    assert printer.pages("Season race") == 1
    printed = [row[1] for row in printer.rows(".race-paper") if len(row) > 1]
    assert sorted(printed) == sorted(LONG_NAMES)
