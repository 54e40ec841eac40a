"""Each rate in docs/reference/limits.md.

All of a test's clients share one address, as a hall's phones do.
"""

from collections import Counter
from types import SimpleNamespace

import pytest

from tests.support.door import sign_up
from tests.support.driver import NAMES, PASSWORD, Client, InEvent, Organizer
from tests.support.post import allow
from tests.support.push_service import PushService
from upcard_engine.event.seating import commands as seating_commands
from upcard_engine.event.seating.constraints import draw

ELSEWHERE = {"environ_base": {"REMOTE_ADDR": "192.0.2.7"}}


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """The limiter's clock stands still, so a slow machine cannot outlast a limit."""
    clock = SimpleNamespace(now=4e9, time=lambda: clock.now)
    monkeypatch.setattr("limits.storage.memory.time", clock)
    return clock


@pytest.fixture
def service(app):
    """No worker runs, so it gets nothing."""
    with PushService() as service:
        allow(app, service)
        yield service


def statuses(times, send):
    return [send(at).status for at in range(times)]


def test_200_wrong_codes_stop_an_address_for_ten_minutes_but_no_phone_that_is_in(app, night, clock):
    dot, guesser = night.phone(night.id_of("Dot")), Client(app)
    assert statuses(201, lambda _: guesser.send("GET", "join/000000")) == [404] * 200 + [429]
    assert guesser.refused("GET", f"join/{night.code}")[0] == 429
    assert dot.sync()["snapshot"]["mine"]["person"] == night.id_of("Dot")
    guesser.call("GET", f"join/{night.code}", **ELSEWHERE)
    clock.now += 601
    guesser.call("GET", f"join/{night.code}")


def test_wrong_passwords_and_wrong_invitations_share_a_limit_that_right_ones_do_not_use(organizer):
    browser, right = Client(organizer.target), {"email": organizer.email, "password": PASSWORD}
    assert statuses(25, lambda _: browser.send("POST", "session", right)) == [200] * 25
    guess = right | {"name": "Al", "token": "guess"}
    assert statuses(21, lambda _: browser.send("POST", "organizers", guess)) == [403] * 20 + [429]
    assert browser.refused("POST", "session", right)[0] == 429
    assert organizer.call("GET", "events") == []


def test_an_address_makes_20_accounts_an_hour_and_the_server_itself_any_number(app):
    def make(at, **origin):
        body = {"name": "Al", "email": f"al{at}@example.org", "password": PASSWORD}
        return Client(app).send("POST", "organizers", body | {"club": {"name": "Post"}}, **origin)

    assert statuses(20, lambda at: make(at // 2, **ELSEWHERE)) == [201, 409] * 10
    past = make(20, **ELSEWHERE)
    assert (past.status, "in an hour" in past.json["message"]) == (429, True)
    assert statuses(21, lambda at: make(20 + at)) == [201] * 21


def test_a_phone_adds_12_names_and_an_address_300(app, organizer):
    night, phone = organizer.night(4, seat=False, walk_ins=True), Client(app)
    phone.send("GET", f"/p/{night.public_id}")
    assert statuses(12, lambda at: sign_up(night, f"Guest {at}", phone)) == [303] * 12
    nameless = ("POST", f"join/{night.code}/walk-in", {})
    assert statuses(288, lambda _: Client(app).send(*nameless)) == [422] * 288
    assert sign_up(night, "Rita").status == 429
    walk_in = ("POST", f"join/{night.code}/walk-in", {"name": "Rita"})
    assert phone.refused(*walk_in, **ELSEWHERE)[0] == 429
    Client(app).call(*walk_in, **ELSEWHERE)


def test_a_phone_syncs_1200_times_a_minute_without_holding_up_another(night, clock):
    dot, gus = (night.phone(night.id_of(name)) for name in ("Dot", "Gus"))
    assert statuses(1201, lambda _: dot.send("POST", "sync", {})) == [200] * 1200 + [429]
    gus.sync()
    dot.snapshot()
    clock.now += 61
    dot.sync()


def test_a_phone_gets_10_test_notifications_a_minute(night, service):
    dot, gus = (night.phone(night.id_of(name)) for name in ("Dot", "Gus"))
    for phone in (dot, gus):
        service.subscribe(phone)
    assert statuses(11, lambda _: dot.send("POST", "push/test")) == [204] * 10 + [429]
    gus.call("POST", "push/test")


def test_a_club_has_120_seconds_of_costly_work_and_scoring_goes_on(app, organizer, monkeypatch):
    """Each seating is made to read as 40 seconds."""
    night, other = organizer.night(seat=False), Organizer(app).night(seat=False)
    drawn = []
    monkeypatch.setattr(
        seating_commands, "draw", lambda *asked: drawn.append(asked) or draw(*asked)
    )
    monkeypatch.setattr("upcard_api.auth.limits.thread_time", lambda: 40 * len(drawn))
    seat = ("POST", "plans", {"seed": 1})
    assert statuses(4, lambda _: night.send(*seat)) == [201] * 3 + [429]
    assert "Wait ten minutes" in night.send("GET", "exports/all.xlsx").json["message"]
    night.play(night.tables()[0])
    night.rule(night.tables()[1], 5, 3)
    other.call(*seat)


def test_forty_phones_on_one_address_are_never_throttled(app, organizer, service):
    """A whole night falls within one instant of the limiter's clock."""
    night = organizer.night(0, rounds=8, seat=False, cap=40, walk_ins=True)
    seen, phones = Counter(), {}
    app.after_request_funcs[None].insert(0, lambda r: seen.update([r.status_code]) or r)
    for name in NAMES:
        client = Client(app)
        sign_up(night, name, client)
        sign_up(night, name, client)
        for _ in range(3):
            client.send("GET", "join/0OPS00")
        listed = {
            each["name"]: each["id"] for each in client.call("GET", f"join/{night.code}")["people"]
        }
        client.call("POST", f"join/{night.code}", {"person": listed[name]})
        phone = phones[listed[name]] = InEvent(client, night.id)
        service.subscribe(phone)
        phone.call("POST", "push/test")
    night.call("POST", "plans", {"seed": 1})
    for table in night.tables():
        card = night.card(table, "Ann made x5, Bo made x3")
        for hands in range(1, 9):
            save = card | {"revision": hands, "hands": card["hands"][:hands]}
            assert phones[card["author"]].sync(save)["problems"] == []
        phones[table.seats[1]].snapshot()
    assert (len(phones), len(night.snapshot()["results"]["games"])) == (40, 80)
    assert (seen[404], seen[429]) == (120, 0)
