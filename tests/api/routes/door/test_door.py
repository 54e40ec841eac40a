"""The cap, the waiting list, bans, walk-ins and the next night."""

import io
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from threading import Barrier

import openpyxl
import pytest

from tests.support.door import add, sign_up, statuses
from tests.support.driver import Client, Organizer
from upcard_api.files.limits import MAX_BYTES

FOUR = ["Ann", "Bo", "Cy", "Di"]


@pytest.fixture
def full(organizer):
    """Four seats, all taken, and not yet seated."""
    return organizer.night(FOUR, seat=False, cap=4, walk_ins=True)


def test_the_doors_close_at_36(organizer):
    night = organizer.night(35, seat=False)
    assert [each["status"] for each in add(night, "Yan", "Zed")] == ["playing", "waiting"]


def test_lifting_the_cap_lets_in_those_named_and_nobody_else(full):
    add(full, "Ed")
    add(full, "Flo", "Gil", lift_cap=True)
    assert full.call("GET", "")["cap"] == 6
    assert statuses(full, "Ed", "Flo", "Gil") == ["waiting", "playing", "playing"]


def test_freed_seats_go_to_the_waiting_list_in_order(full):
    add(full, "Zed")
    sign_up(full, "Ed")
    add(full, "Al")
    full.call("DELETE", f"players/{full.id_of('Ann')}")
    assert statuses(full, "Zed", "Ed", "Al") == ["playing", "waiting", "waiting"]
    full.call("PATCH", "", {"cap": 5})
    assert statuses(full, "Ed", "Al") == ["expected", "waiting"]
    full.call("DELETE", f"players/{full.id_of('Bo')}/check-in")
    assert statuses(full, "Bo", "Al") == ["expected", "playing"]


def test_a_seat_freed_after_seating_is_held_until_its_owner_shows(full):
    add(full, "Ed")
    full.call("POST", "plans", {})
    full.call("PATCH", "", {"cap": 5})
    add(full, "Flo")
    assert statuses(full, "Ed", "Flo") == ["expected", "waiting"]
    assert add(full, "Ed")[0]["status"] == "playing"


def test_lowering_the_cap_puts_nobody_out(full):
    full.call("PATCH", "", {"cap": 3})
    assert statuses(full, *FOUR) == ["playing"] * 4


def test_the_last_seat_goes_to_one_of_those_who_take_it_at_once(make_app):
    apps = [make_app(), make_app()]
    night = Organizer(apps[0]).night(FOUR, seat=False, cap=5, walk_ins=True)
    start = Barrier(8)

    def take(at):
        client, name = Client(apps[at % 2]), f"Racer {at}"
        start.wait()
        if at < 4:
            return sign_up(night, name, client).status
        return client.send("POST", f"join/{night.code}/walk-in", {"name": name}).status

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(take, range(8))) == [303] * 4 + [200] * 4
    assert statuses(night, *(f"Racer {at}" for at in range(8))).count("waiting") == 7


def test_a_walk_in_needs_the_organizers_leave(app, organizer):
    night, phone = organizer.night(FOUR, seat=False), Client(app)
    asked = ("POST", f"join/{night.code}/walk-in", {"name": "Ed"})
    assert phone.refused(*asked) == (409, "no_walk_ins")
    night.call("PATCH", "", {"walk_ins": True})
    assert phone.call(*asked) == phone.call(*asked)
    assert phone.call("GET", f"events/{night.id}/snapshot")["mine"]["person"] == night.id_of("Ed")
    assert Client(app).refused(*asked) == (409, "name_taken")
    assert list(statuses(night)) == [*FOUR, "Ed"]


def test_a_revoked_phone_cannot_come_back_as_a_walk_in(full):
    ann = full.id_of("Ann")
    phone = full.phone(ann).client
    full.call("PATCH", f"phones/{full.snapshot()['desk']['phones'][0]['id']}", {"revoked": True})
    full.call("DELETE", f"players/{ann}")
    assert phone.refused("POST", f"join/{full.code}/walk-in", {"name": "Ed"}) == (403, "revoked")
    assert "Ed" not in statuses(full)


def test_a_new_code_shuts_out_the_old_and_keeps_joined_phones(app, full):
    phone = full.phone(full.id_of("Ann"))
    code = full.call("POST", "code")["code"]
    assert Client(app).refused("GET", f"join/{full.code}") == (404, "wrong_code")
    assert Client(app).call("GET", f"join/{code}")["event_id"] == full.id
    assert phone.snapshot()["mine"]["person"] == full.id_of("Ann")


def test_a_banned_player_cannot_enter_by_any_path(app, organizer, full):
    add(full, "Ed", "Annie")
    ann = full.id_of("Ann")
    organizer.call("POST", f"people/{full.id_of('Annie')}/merge", {"into": ann})
    organizer.call("PATCH", f"people/{ann}", {"banned": True})
    assert statuses(full) == dict.fromkeys(["Bo", "Cy", "Di", "Ed"], "playing")
    for body in ({"names": ["Flo", "ANN"]}, {"pasted": "ann."}, {"people": [ann]}):
        assert full.refused("POST", "players", body) == (422, "banned")
    for name in ("Ann", " a\u200bnn ", "Annie"):
        reply = sign_up(full, name)
        assert (reply.status, b"banned" in reply.data) == (409, False)
        assert Client(app).refused("POST", f"join/{full.code}/walk-in", {"name": name})[0] == 409
    assert Client(app).refused("POST", f"join/{full.code}", {"person": ann})[1] == "no_player"
    assert full.refused("PATCH", f"players/{full.id_of('Bo')}", {"name": "Ann"})[1] == "name_taken"
    assert len(statuses(full)) == 4
    organizer.call("PATCH", f"people/{ann}", {"banned": False})
    assert add(full, "Ann")[0]["id"] == ann


def next_night(organizer, night):
    return type(night)(organizer, night.call("POST", "next"))


def test_same_as_last_week_carries_details_rules_and_people(organizer):
    details = {"place": "Post 42", "contact": "555-0100", "cap": 20, "walk_ins": True}
    last = organizer.night([*FOUR, "Ed"], starts="2100-03-11T19:00", rules={"hands": 12}, **details)
    organizer.call("PATCH", f"people/{last.id_of('Ed')}", {"banned": True})
    night = next_night(organizer, last)
    event = night.call("GET", "")
    assert event.items() >= (details | {"starts": "2100-03-18T19:00", "rounds": 3}).items()
    assert (night.rules_id, night.code == last.code) == (last.rules_id, False)
    assert statuses(night) == dict.fromkeys(FOUR, "expected")
    assert night.snapshot()["door"]["seats_left"] == 20
    assert last.call("POST", "next")["id"] == night.id


def test_after_weeks_off_the_next_night_is_still_to_come(organizer):
    then = date.today() - timedelta(days=24)
    last = organizer.night(FOUR, starts=f"{then}T19:00")
    assert last.call("POST", "next")["starts"] == f"{then + timedelta(days=28)}T19:00"


def test_a_regular_is_checked_in_by_tick_by_name_or_by_joining(organizer, full):
    night = next_night(organizer, full)
    night.call("POST", "players", {"people": [night.id_of("Ann")]})
    add(night, "bo")
    night.phone(night.id_of("Cy"))
    assert statuses(night) == dict.fromkeys(FOUR[:3], "playing") | {"Di": "expected"}


def test_a_regular_who_comes_to_a_full_house_waits_behind_those_already_waiting(organizer, full):
    night = next_night(organizer, full)
    add(night, "Ed", "Flo", "Gil", "Hal", "Ivy")
    add(night, "Ann")
    night.call("DELETE", f"players/{night.id_of('Ed')}")
    assert statuses(night, "Ivy", "Ann") == ["playing", "waiting"]


def test_another_clubs_person_cannot_be_added(app, full):
    theirs = Organizer(app).night(["Zed"], seat=False).id_of("Zed")
    assert full.refused("POST", "players", {"people": [theirs]}) == (404, "no_person")


def test_a_preview_explains_each_name_and_saves_nothing(organizer, full):
    other = organizer.night(["Reg", "Cheat"], seat=False)
    organizer.call("PATCH", f"people/{other.id_of('Cheat')}", {"banned": True})
    pasted = "Euchre sign-ups\n1. Ann\n2. reg\n3. Bob\n4. Bob\n5. Cheat"
    preview = full.call("POST", "roster/preview", {"pasted": pasted})
    assert [(each["name"], each["kind"]) for each in preview["players"]] == [
        ("Ann (2)", "already_in"),
        ("Reg", "regular"),
        ("Bob", "new"),
        ("Bob (2)", "repeated"),
        ("Cheat", "banned"),
    ]
    assert "a title" in preview["notes"][0]
    assert (len(statuses(full)), len(organizer.call("GET", "people"))) == (4, 6)


def upload(night, data):
    return night.send("POST", "roster/preview-file", data={"file": (io.BytesIO(data), "list")})


def test_a_file_is_previewed_whatever_it_was_saved_as(full):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in (["Last name", "First name"], ["Peña", "José"]):
        book.active.append(row)
    book.save(saved)
    text = "Last name;First name\r\nPeña;José\r\n"
    for data in (saved.getvalue(), text.encode("cp1252"), text.encode("utf-16")):
        assert [each["name"] for each in upload(full, data).json["players"]] == ["José Peña"]


def test_a_file_may_be_larger_than_other_requests_but_has_a_limit(full):
    wide = b"Name,Notes\n" + b"".join(b"Player %d,%s\n" % (at, b"x" * 9000) for at in range(300))
    assert len(upload(full, wide).json["players"]) == 300
    reply = upload(full, b"x" * (MAX_BYTES * 6 // 5))
    assert (reply.status, reply.json["message"]) == (413, "The file is larger than 5 MB.")
    assert full.refused("POST", "roster/preview-file", data={}) == (422, "invalid")
