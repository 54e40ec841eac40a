"""Every section of the desk, the TV and the public pages, found by following their links."""

from e2e.hall import uneven
from e2e.reach.audit import FULL_HD, NARROW, visit
from e2e.reach.sections import unreached
from tests.support.cashier import close, enter_scores
from tests.support.driver import NAMES
from tests.support.sheets import any_sheet


def night_under_way(organizer):
    """One table's cards differ, one is playing, and one has no card."""
    names = ["Bartholomew Kowalczyk", *NAMES[:12]]
    details = {"starts": "2027-03-04T19:00", "place": "The post's hall", "sign_ups": True}
    night = organizer.night(names, rounds=2, **details)
    first, *others = night.tables(1)
    night.play(first, "Ann made x5, Bo march x3")
    night.play(first, "Ann made x5, Bo euchred x3", by=1)
    enter_scores(night, others, uneven)
    night.play(night.tables(2)[0], "Ann made x2, Bo alone march")
    return night


def choose(desk, label, data):
    file = {"name": "file.csv", "mimeType": "text/csv", "buffer": data}
    desk.page.get_by_label(label).set_input_files(file)


def test_the_desk_of_a_night(phones, organizer, audit):
    night = night_under_way(organizer)
    base = f"/desk/e/{night.id}"
    desk = phones().sign_in(organizer, base)
    paths = audit.crawl(desk, base, "night")
    desk.page.set_viewport_size(NARROW)
    assert desk.page.get_by_role("navigation").bounding_box()["height"] < 60, "one row of tabs"
    visit(desk, base)
    desk.page.get_by_label("Round").select_option("Round 1")
    paths.append(desk.page.url.split(base)[1])
    desk.page.set_viewport_size({"width": 1280, "height": 720})
    audit(desk, "night on a laptop")
    assert unreached("EVENT_SECTIONS", paths, "rotation") == set()
    audit.passed()


def test_the_club_the_forms_of_the_desk_the_tv_and_the_public_pages(phones, organizer, audit):
    night = night_under_way(organizer)
    base = f"/desk/e/{night.id}"
    desk = phones()

    def at(path, words, *taps):
        visit(desk, path)
        desk.tap(*taps)
        desk.sees(words)
        audit(desk, words)

    desk.open("/desk/sign-up")
    at("/desk/sign-up", "Create my account")
    at("/desk", "Sign in")
    desk.sign_in(organizer)
    at(f"{base}/game/{night.tables(1)[0].key}", "Save this score", "Enter another score")
    at(f"{base}/players", "Rename", "Dot")
    visit(desk, f"{base}/players")
    desk.find("a")
    desk.sees("New name")
    audit(desk, "the door's search")
    visit(desk, f"{base}/players/list")
    choose(desk, "Read a file", b"Name\nDot\nZeke\nZeke\n")
    desk.sees("Zeke")
    audit(desk, "a roster's preview")
    visit(desk, "/desk/import")
    desk.fill(Name="Last spring", Date="2025-03-06")
    choose(desk, "Score sheet", any_sheet(8, 2, seed=1))
    desk.tap("Check the sheet")
    desk.sees("Import this night")
    audit(desk, "a hand sheet's preview")
    at(f"{base}/rules", "Hands in a game", "Change the rules")
    at("/desk/people", "Ban from the club", "Gus")

    tv = phones(viewport=FULL_HD).open(f"/tv/{night.public_id}")
    tv.sees("Round 2 of 2")
    audit(tv, "TV", phone=False)
    visitor = phones()
    audit.crawl(visitor, f"/p/{night.public_id}", "public night")
    audit(visitor.open("/p/nothing"), "no such page")

    enter_scores(night, night.tables(2), uneven)
    night.rule(night.tables(1)[0], 5, 6)
    at(f"{base}/money/close/payouts", "Who gets what")
    close(night)
    at(f"{base}/money", "to hand out")
    at(f"{base}/money", "Total out", "Treasurer's report")
    tv.sees("Winners")
    audit(tv, "TV winners", phone=False)

    paths = audit.crawl(desk, "/desk", "club", shallow=("/e/",))
    assert unreached("CLUB_SECTIONS", paths) == {"new-season"}, "only bookmarks lead there"
    at("/desk/new-season", "Create the season")
    audit.passed()
