"""Seating a night for the first time, and what counts as play once it is seated."""

from tests.support.door import add, sign_up, statuses
from tests.support.driver import Client
from tests.support.reseating import places, rounds


def test_a_second_organizer_does_not_redraw_a_seating_that_they_have_not_seen(organizer):
    night = organizer.night(seat=False)
    first = night.call("POST", "plans", {"saw": ""})
    assert night.refused("POST", "plans", {"saw": ""}) == (409, "already_seated")
    assert rounds(night) == first["rounds"]
    second = night.call("POST", "plans", {"saw": first["id"]})
    assert night.call("POST", "plans", {})["id"] not in (first["id"], second["id"])


def test_no_shows_seats_go_to_those_at_the_door_and_then_to_the_rest_in_line(app, organizer):
    night, visitor = organizer.night(4, seat=False, cap=6), Client(app)
    sign_up(night, "Absent", visitor)
    for name in ("Away", "Online", "Online too"):
        sign_up(night, name)
    walked_up = add(night, "Walked up")[0]["id"]
    no_shows = [night.id_of("Absent"), night.id_of("Away")]
    assert night.snapshot()["door"]["handover"] == {"no_shows": no_shows, "seated": [walked_up]}

    night.call("POST", "plans", {})

    assert sorted(places(night, walked_up)) == [1, 2, 3]
    assert statuses(night, "Absent", "Online", "Online too") == ["expected", "expected", "waiting"]
    assert b"no longer held for Absent" in visitor.send("GET", f"/p/{night.public_id}").data
    night.call("POST", "plans", {})
    assert [each["status"] for each in add(night, "Absent", "Online")] == ["waiting", "playing"]


def test_a_seating_that_is_refused_keeps_the_held_seats(organizer):
    night = organizer.night(1, seat=False)
    sign_up(night, "Ed")
    assert night.refused("POST", "plans", {})[0] == 422
    assert night.snapshot()["door"]["reserved"] == [night.id_of("Ed")]


def test_a_redeal_begins_a_game_for_the_desk_the_seating_and_a_merge_alike(organizer, night):
    one, other = night.tables(1)
    redeal = {"hands": [{"result": "redeal"}]}
    cards = [night.play(table, "", **redeal) for table in (one, other)]
    begun = sorted([one.key, other.key])
    assert night.snapshot()["begun"]["games"] == night.call("GET", "seating")["begun"] == begun
    assert night.refused("POST", "plans", {}) == (409, "under_way")
    merging = ("POST", f"people/{one.seats[0]}/merge", {"into": other.seats[0]})
    assert organizer.refused(*merging) == (409, "both_played")

    night.play(one, "", id=cards[0]["id"], revision=2)
    night.rule(other, kind="void")
    assert night.snapshot()["begun"]["games"] == []
    assert night.send("POST", "plans", {}).status == 201
