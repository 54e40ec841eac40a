"""The door and the seating off the planned path."""

import pytest
from playwright.sync_api import expect

from e2e.hall import LONG_NAMES, spills
from tests.support.door import add, sign_up, statuses
from tests.support.driver import NAMES, Night
from tests.support.reseating import finish, publish, rounds

ROWS = "rows => rows.map(row => row.getBoundingClientRect().top)"


def test_namesakes_are_asked_rows_stay_put_and_a_second_seating_is_refused(organizer, phones):
    last = organizer.night([*LONG_NAMES[:4], *NAMES[:5]], seat=False, cap=9, walk_ins=True)
    night = Night(organizer, last.call("POST", "next"))

    visitor = phones(java_script_enabled=False).open(f"/p/{night.public_id}")
    visitor.fill(Your_name="Hazel")
    visitor.tap("Sign up")
    visitor.sees("Is this you?")
    visitor.shot("is-it-you", full_page=False)
    visitor.tap("Yes, that's me")
    visitor.sees("Hazel has a seat")

    walk_in = phones().open(f"/j/{night.code}")
    walk_in.fill(Your_name="Gus")
    walk_in.tap("Add me")
    walk_in.sees("Are you the Gus who is already on the list?")
    walk_in.shot("which-gus")
    walk_in.tap("No, I'm someone else")
    walk_in.fill(Your_name="Gus K")
    walk_in.tap("Add me")
    walk_in.sees("You're in, Gus K")

    sign_up(night, "Dot", same_person="yes")
    desk = phones(viewport={"width": 320, "height": 640})
    desk.sign_in(organizer, f"/desk/e/{night.id}/players")
    rows = desk.page.locator(".door-row")
    desk.control("Here + $5: Dot").evaluate("button => button.scrollIntoView({ block: 'center' })")
    tops, box = rows.evaluate_all(ROWS), desk.control("Here + $5: Dot").bounding_box()
    desk.page.mouse.dblclick(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, delay=80)
    expect(desk.control("Here · paid: Dot")).to_be_visible()
    night.call("PATCH", "", {"cap": 4})
    add(night, "Pearl", "Aaron")
    night.call("DELETE", f"players/{night.id_of(LONG_NAMES[3])}")
    expect(desk.control("Waiting, no. 1: Aaron")).to_be_attached()
    desk.shot("checked-in", full_page=False)
    assert rows.evaluate_all(ROWS)[: len(tops)] == pytest.approx(tops, abs=2)
    assert statuses(night, "Dot", "Gus") == ["playing", "expected"]
    desk.sees("$5 taken")
    desk.sees("Signed up, and will lose the seat: Hazel. From the waiting list: Aaron.")
    desk.shot("door-320")
    assert spills(desk.page, ".door-row") == []

    # The other organizer's seating is made while this one's tap is on its way.
    def rival(request):
        if "live" in request.request.post_data_json:
            night.call("POST", "plans", {"seed": 1})
        request.continue_()

    desk.page.context.route("**/commands", rival)
    desk.tap("Assign tables")
    desk.sees("The tables were already assigned")
    desk.shot("already-assigned", full_page=False)
    assert sum("Seated 4" in line["text"] for line in night.call("GET", "history")) == 1


def test_the_preview_says_what_a_leaver_scores_and_a_swap_can_be_taken_back(organizer, phones):
    night = organizer.night([*LONG_NAMES[:2], *NAMES[:7]], rounds=3)
    gus = night.id_of("Gus")
    night.call("PATCH", "ticks", {"entrants": [gus], "buy_in": "paid"})
    desk = phones().sign_in(organizer, f"/desk/e/{night.id}/seating/leave/{gus}")
    desk.sees("Gus paid $5")
    desk.sees("With no score, Gus will not be in the standings.")

    finish(night, 1)
    night.rule(night.tables(2)[0], 5, 3)
    leaver = rounds(night)[1]["byes"][0]
    with_the_bye = night.points()[leaver]
    desk.open(f"/desk/e/{night.id}/seating/leave/{leaver}")
    desk.sees("will not score the bye in round 2 (7 points)")
    desk.shot("leaver")
    desk.tap("Save seating")
    desk.sees("✓ Saved:")
    assert night.points()[leaver] == with_the_bye - 7
    desk.tap("Bring back", "Save seating")
    desk.sees("is back")
    expect(desk.control("Bring back")).to_have_count(0)
    desk.sees("✓ Saved:")
    desk.open(f"/desk/e/{night.id}/seating/leave/{leaver}").tap("Let them keep the bye")
    desk.sees("keeps the bye in round 2")
    desk.tap("Save seating")
    desk.sees("has left")
    assert night.points()[leaver] == with_the_bye

    before = rounds(night)
    publish(night, swap={"round": 3, "players": [table.seats[0] for table in night.tables(3)]})
    desk.sees("swapped seats in round 3")
    desk.shot("in-force")
    desk.tap("Swap back", "Save seating")
    desk.sees("✓ Saved:")
    assert rounds(night) == before
