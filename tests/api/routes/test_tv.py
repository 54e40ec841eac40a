import json

import pytest
import segno

from tests.support.driver import Client, Organizer
from upcard_api.routes import tv as tv_routes

MINUTE = 60_000


def shown(night):
    return Client(night.client.target).call("GET", f"public/{night.public_id}/snapshot")


def key_of(night):
    return night.call("GET", "tv/address")["url"].split("#")[1]


def ask_for_code(night, key):
    path = f"public/{night.public_id}/tv/join"
    return Client(night.client.target).send("POST", path, {"key": key})


@pytest.fixture
def clock_at(night, monkeypatch):
    """Works the clock at a minute of the server's time. Gives (ends at, left), in minutes."""

    def work(minute, action):
        monkeypatch.setattr(tv_routes, "now", lambda: minute * MINUTE)
        night.call("POST", "tv/clock", {"action": action})
        tv = shown(night)["tv"]
        return tuple(tv[name] and tv[name] / MINUTE for name in ("ends_at", "left_ms"))

    return work


def test_the_qr_and_the_clock_are_off_until_the_organizer_turns_them_on(night):
    tv = shown(night)["tv"]
    assert (tv["join_qr"], tv["clock"]) == (False, False)
    assert ask_for_code(night, key_of(night)).json["code"] == "qr_off"


def test_the_tvs_key_gets_the_code_and_a_qr_of_the_join_link(night):
    night.call("PATCH", "tv", {"join_qr": True})
    join = ask_for_code(night, key_of(night).upper()).json
    assert join["code"] == night.code
    drawn = segno.make_qr(night.call("GET", "links")["join"], error="m").matrix
    assert [list(map(int, row)) for row in join["qr"]] == [list(row) for row in drawn]


def test_the_join_code_opens_a_tv_and_shows_its_qr_only_until_it_is_changed(night):
    tv, path = Client(night.client.target), f"join/{night.code.lower()}"
    assert tv.call("GET", path)["public_id"] == night.public_id
    assert tv.refused("GET", f"{path}/tv") == (403, "qr_off")
    night.call("PATCH", "tv", {"join_qr": True})
    assert tv.call("GET", f"{path}/tv") == ask_for_code(night, key_of(night)).json
    night.call("POST", "code")
    assert tv.refused("GET", f"{path}/tv") == (404, "wrong_code")


def test_turning_the_qr_on_gives_the_public_link_neither_code_nor_key(night, organizer):
    night.call("PATCH", "tv", {"join_qr": True})
    public = json.dumps(shown(night))
    assert night.code not in public
    assert key_of(night) not in public
    for key in ("", "é", night.public_id, key_of(organizer.night())):
        assert ask_for_code(night, key).json["code"] == "wrong_key"


def test_a_changed_address_shuts_the_old_key_out_in_every_process(night, make_app):
    night.call("PATCH", "tv", {"join_qr": True})
    old, tag = key_of(night), shown(night)["tv"]["join_tag"]
    night.call("POST", "tv/address")
    assert ask_for_code(night, old).status == 403
    assert shown(night)["tv"]["join_tag"] != tag
    path = f"public/{night.public_id}/tv/join"
    assert Client(make_app()).call("POST", path, {"key": key_of(night)})["code"] == night.code


def test_the_clock_keeps_its_time_through_a_pause(clock_at):
    assert clock_at(100, "start") == (120, None)
    assert clock_at(105, "pause") == (None, 15)
    assert clock_at(107, "pause") == (None, 15)
    assert clock_at(110, "start") == (125, None)
    assert clock_at(111, "reset") == (None, None)


def test_a_second_tap_on_start_does_not_restart_a_running_clock(clock_at):
    clock_at(100, "start")
    assert clock_at(101, "start") == (120, None)


def test_a_clock_that_has_run_out_starts_afresh(clock_at):
    clock_at(100, "start")
    assert clock_at(130, "pause") == (120, None)
    assert clock_at(131, "start") == (151, None)


def test_the_clocks_length_is_the_rules_unless_the_organizer_sets_one(organizer):
    night = organizer.night(rules={"minutes": 25})
    assert shown(night)["tv"]["minutes"] == 25
    assert night.call("PATCH", "tv", {"minutes": 18})["minutes"] == 18
    assert night.call("PATCH", "tv", {"view": "turns"})["minutes"] == 18
    assert night.call("PATCH", "tv", {"minutes": 0})["minutes"] == 25


def test_senseless_settings_are_refused(night):
    assert night.refused("PATCH", "tv", {"round": 4}) == (422, "no_round")
    assert night.refused("PATCH", "tv", {"minutes": 181}) == (422, "invalid")
    assert night.refused("POST", "tv/clock", {"action": "rewind"}) == (422, "invalid")


@pytest.mark.parametrize(
    ("method", "path"),
    [("PATCH", "tv"), ("POST", "tv/clock"), ("GET", "tv/address"), ("POST", "tv/address")],
)
def test_only_the_clubs_organizers_work_the_tv(app, night, method, path):
    player = night.phone(night.id_of("Dot"))
    assert player.refused(method, path) == (403, "organizers_only")
    assert Organizer(app).refused(method, f"events/{night.id}/{path}") == (404, "no_event")
