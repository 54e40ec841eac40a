from datetime import UTC

import icalendar
import pytest

from tests.support.door import sign_up, statuses
from tests.support.driver import Client


def test_a_public_page_shows_a_name_as_text_and_is_styled(app, organizer):
    night = organizer.night(name="<b>Euchre</b>")
    page = Client(app).send("GET", f"/p/{night.public_id}").data.decode()
    assert "<b>" not in page
    assert '<meta property="og:title" content="&lt;b&gt;Euchre&lt;/b&gt;">' in page
    assert 'href="/p/page.css"' in page
    assert b"--felt" in Client(app).send("GET", "/p/page.css").data


def test_a_wrong_link_gets_a_page_that_says_so(app):
    reply = Client(app).send("GET", "/p/nothing")
    assert (reply.status, reply.headers["Content-Type"]) == (404, "text/html; charset=utf-8")
    assert b"There is no event at this link." in reply.data


def page_of(night, client=None):
    client = client or Client(night.client.target)
    return client.send("GET", f"/p/{night.public_id}").data.decode()


def test_the_page_gives_what_a_visitor_needs_and_never_the_join_code(app, organizer):
    night = organizer.night(
        30, seat=False, place="Post 42 hall", contact="Marge, 555-0100", starts="2100-7-1T19:00"
    )
    page = page_of(night)
    for words in ("Post 42 hall", "Thursday, July 1, 2100, 7:00 PM", "$5.00", "Marge, 555-0100"):
        assert words in page
    assert "6 of 36 seats left" in page
    assert "Calling trump" in page
    others = (f"/p/{night.public_id}/night.ics", f"public/{night.public_id}/snapshot")
    shown = page + "".join(Client(app).send("GET", path).data.decode() for path in others)
    assert night.code not in shown


@pytest.mark.parametrize(("day", "utc_hour"), [("2030-01-10", 1), ("2030-07-11", 0)])
def test_the_calendar_file_follows_the_clubs_clock_and_keeps_text_as_text(
    app, organizer, day, utc_hour
):
    place = "Hall; side door,\r\nEND:VEVENT"
    night = organizer.night(0, seat=False, starts=f"{day}T19:00", place=place)
    data = Client(app).send("GET", f"/p/{night.public_id}/night.ics").data
    (entry,) = icalendar.Calendar.from_ical(data).events
    assert entry.start.astimezone(UTC).hour == utc_hour
    assert entry["location"] == "Hall; side door,\nEND:VEVENT"


def test_a_sign_up_holds_a_seat_once_and_cancelling_passes_it_on(app, organizer):
    night, ed, flo = organizer.night(3, seat=False, cap=4), Client(app), Client(app)
    assert [sign_up(night, "Ed", ed).status for _ in range(2)] == [303, 303]
    assert b"Ed is already on the list" in sign_up(night, "Ed", flo).data
    sign_up(night, "Flo", flo)
    assert "Ed has a seat" in page_of(night, ed)
    assert "Flo is number 1 on the waiting list" in page_of(night, flo)
    cancel = ("POST", f"/p/{night.public_id}/cancel")
    assert flo.send(*cancel, data={"person": night.id_of("Ed")}).status == 403
    assert ed.send(*cancel, data={"person": night.id_of("Ed")}).status == 303
    assert "Flo has a seat" in page_of(night, flo)
    assert "Ed" not in statuses(night)


def test_a_bad_name_is_refused_on_the_page_with_the_reason(organizer):
    night = organizer.night(0, seat=False)
    for name, reason in ((" \0", b"cannot be empty"), ("x" * 61, b"longer than 60")):
        reply = sign_up(night, name)
        assert (reply.status, reason in reply.data) == (422, True)


@pytest.mark.parametrize(
    "closed",
    [{"seat": True}, {"sign_ups": False}, {"starts": "2020-01-02T19:00"}, {"kind": "season"}],
)
def test_sign_ups_close(organizer, closed):
    night = organizer.night(0 if "kind" in closed else 4, **{"seat": False} | closed)
    assert 'name="name"' not in page_of(night)
    assert sign_up(night, "Ed").status == 409


def test_one_phone_is_slowed_and_a_hall_on_its_address_is_not(app, organizer):
    night, prankster = organizer.night(0, seat=False), Client(app)
    page_of(night, prankster)
    replies = [sign_up(night, f"Prank {at}", prankster) for at in range(13)]
    assert [reply.status for reply in replies] == [303] * 12 + [429]
    assert b'<p class="notice bad">Too many tries' in replies[-1].data
    assert {sign_up(night, f"Neighbour {at}").status for at in range(45)} == {303}


def test_the_page_offers_statistics_only_where_the_club_shows_them(organizer, night):
    assert "Statistics" not in page_of(night)
    organizer.call("PUT", "stats/setting", {"public": True})
    assert f'href="/p/{night.public_id}/stats"' in page_of(night)
