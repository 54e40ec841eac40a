"""Previewing a change of seating, publishing it, and who has heard."""

import pytest

from tests.support.driver import Client, InEvent
from tests.support.reseating import arrive, finish, preview, publish, refusal, rounds, status


@pytest.fixture
def night(organizer):
    return organizer.night(16, rounds=4)


def test_by_default_a_change_starts_after_the_latest_round_that_any_table_has_begun(night):
    assert preview(night)["first_round"] == 1
    night.play(night.tables(2)[0], "Ann made")
    night.play(night.tables(3)[0], "")
    assert preview(night)["first_round"] == night.call("GET", "seating")["first_round"] == 3


def test_a_preview_saves_nothing(night):
    before = night.snapshot()
    assert preview(night, leave=[night.id_of("Dot")], rounds=5)["moves"]
    assert night.snapshot() == before


def test_a_double_tap_publishes_once(night):
    change = {"shuffle": True}
    seen = preview(night, **change)
    for _ in range(2):
        night.call("POST", "seating", change | {"token": seen["token"]})
    assert rounds(night) == seen["rounds"]
    assert str(night.call("GET", "history")).count("Shuffled") == 1


@pytest.mark.parametrize("meanwhile", ["a game begins", "the seating changes", "someone arrives"])
def test_a_preview_is_refused_once_it_is_out_of_date(night, meanwhile):
    dot = night.id_of("Dot")
    change = {"leave": [dot], "first_round": 2}
    token = preview(night, **change)["token"]
    if meanwhile == "a game begins":
        night.play(night.tables(2)[0], "Ann made")
    elif meanwhile == "the seating changes":
        publish(night, rounds=5)
    else:
        arrive(night, "Zed")
    assert night.refused("POST", "seating", change | {"token": token}) == (409, "stale_preview")
    assert status(night, dot) == "playing"


def test_play_in_earlier_rounds_does_not_spoil_a_preview_on_any_process(night, make_app):
    change = {"leave": [night.id_of("Dot"), night.id_of("Gus")], "first_round": 2}
    seen = preview(night, **change)
    finish(night, 1)
    elsewhere = Client(make_app())
    elsewhere.http._cookies = night.client.http._cookies
    InEvent(elsewhere, night.id).call("POST", "seating", change | {"token": seen["token"]})
    assert rounds(night) == seen["rounds"]


def test_the_desk_shows_which_phones_still_hold_the_old_seating(night):
    def poll_twice(player):
        phone = night.phone(player)
        phone.sync(since=phone.snapshot()["tag"])

    def behind():
        return {each["person"]: each["rounds"] for each in night.call("GET", "seating")["behind"]}

    one, other, unmoved = (table.seats[0] for table in night.tables(2)[:3])
    for player in (one, other, unmoved):
        poll_twice(player)
    assert behind() == {}
    publish(night, swap={"round": 2, "players": [one, other]})
    poll_twice(other)
    assert behind() == {one: [2], unmoved: []}


def test_a_senseless_change_is_refused_with_its_cause(organizer, night):
    dot, stranger = night.id_of("Dot"), organizer.night(["Al"], seat=False)
    assert "not in this event" in refusal(night, leave=[stranger.id_of("Al")])
    assert "Assign tables first" in refusal(stranger, leave=[stranger.id_of("Al")])
    assert "Dot cannot both join and leave" in refusal(night, join=[dot], leave=[dot])
    assert "no round 9" in refusal(night, first_round=9)
    assert "no round 5" in refusal(night, sit_out={"player": dot, "round": 5})
    assert "no round 5" in refusal(night, swap={"round": 5, "players": [dot, night.id_of("Gus")]})
    assert "two different players" in refusal(night, swap={"round": 1, "players": [dot, dot]})
    assert "at least 3 players" in refusal(night, leave=list(night.names())[2:])
    assert night.phone(dot).refused("POST", "seating/preview", {}) == (403, "organizers_only")
