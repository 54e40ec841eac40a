"""A series' one public page and calendar feed."""

import icalendar

from tests.support.driver import Client
from tests.support.series import finish, statuses, tonight


def feed(app, night):
    """The start of each entry, by its id."""
    data = Client(app).send("GET", f"/p/{night.public_id}/night.ics").data
    entries = icalendar.Calendar.from_ical(data).walk("VEVENT")
    return {str(each["uid"]): f"{each['dtstart'].dt:%m-%d %H:%M}" for each in entries}


def test_once_tonight_is_closed_the_page_takes_names_for_next_week(app, organizer, first, it_is):
    first.call("PATCH", "", {"sign_ups": True})
    first.call("PUT", "series/skips", {"date": "2027-03-18", "skipped": True})
    finish(first)
    visitor, address = Client(app), f"/p/{first.public_id}"
    page = visitor.send("GET", address).data.decode()
    assert "Thursday, March 11, 2027, 7:00 PM" in page
    assert "Every Thursday, but not on Thu, Mar 18." in page
    assert "Last results" in page
    assert first.code not in page

    signed = visitor.send("POST", address, data={"name": "Wilbur"})
    assert signed.headers["Location"].startswith(f"{address}?")
    it_is("03-11 18:00")
    assert "Wilbur" in statuses(tonight(organizer))
    assert "Wilbur" not in statuses(first)


def test_the_feed_drops_a_skipped_date_and_moves_the_rest_in_place(app, first, it_is):
    before = feed(app, first)
    assert list(before.values())[:3] == ["03-04 19:00", "03-11 19:00", "03-18 19:00"]
    ids = list(before)
    first.call("PUT", "series/skips", {"date": "2027-03-11", "skipped": True})
    first.call("PUT", "series", {"weekday": 2, "time": "18:30"})
    after = feed(app, first)
    assert [after.get(each) for each in ids[:3]] == ["03-04 19:00", None, "03-17 18:30"]
    first.call("DELETE", "series")
    assert feed(app, first) == {ids[0]: "03-04 19:00"}
