"""Typed names at the door, on the public page and from a walk-in."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.support.door import add, sign_up, statuses
from tests.support.driver import Client, Night, Organizer
from upcard_engine.event.change import Change


@pytest.fixture
def coming(organizer):
    """Next week's night, with last week's three expected."""
    last = organizer.night(["Bob", "José Muñoz", "Hank"], seat=False, walk_ins=True)
    return Night(organizer, last.call("POST", "next"))


def test_a_sign_up_with_an_expected_regulars_name_is_asked(app, coming):
    visitor = Client(app)
    asked = sign_up(coming, "bob", visitor)
    assert (asked.status, b"Is this you?" in asked.data) == (409, True)
    assert coming.snapshot()["door"]["reserved"] == []
    assert sign_up(coming, "Bob K").status == 303
    assert [sign_up(coming, "bob", visitor, same_person="yes").status for _ in "12"] == [303, 303]
    assert coming.snapshot()["door"]["reserved"] == [coming.id_of("Bob"), coming.id_of("Bob K")]
    assert sign_up(coming, "Bob", same_person="yes").status == 409


def test_a_walk_in_with_an_expected_regulars_name_is_asked(app, coming):
    phone, path, typed = Client(app), f"join/{coming.code}/walk-in", {"name": "Jose Munoz"}
    assert phone.refused("POST", path, typed) == (409, "is_it_you")
    assert set(statuses(coming).values()) == {"expected"}
    for _ in range(2):
        joined = phone.call("POST", path, typed | {"same_person": True})
        assert joined["person"] == coming.id_of("José Muñoz")
    assert statuses(coming, "José Muñoz") == ["playing"]


def test_a_merged_spelling_finds_the_kept_person(organizer):
    first = organizer.night(["Marj", "Marge"], seat=False)
    marge = first.id_of("Marge")
    organizer.call("POST", f"people/{first.id_of('Marj')}/merge", {"into": marge})
    assert organizer.night(["Marj"], seat=False).names()[marge] == "Marge"
    assert [each["name"] for each in organizer.call("GET", "people")] == ["Marge"]
    (again,) = first.call("POST", "roster/preview", {"pasted": "Marj"})["players"]
    assert again["kind"] == "already_in"


def test_accents_match_at_the_door_and_a_rename_can_still_tell_two_people_apart(organizer, coming):
    jose, bob = coming.id_of("José Muñoz"), coming.id_of("Bob")
    (seen,) = coming.call("POST", "roster/preview", {"pasted": "Jose Munoz"})["players"]
    assert (seen["name"], seen["kind"]) == ("José Muñoz", "regular")
    assert add(coming, "Jose Munoz")[0]["id"] == jose
    coming.call("PATCH", f"players/{bob}", {"name": "Jose Munoz"})
    later = organizer.night(0, seat=False)
    assert [each["id"] for each in add(later, "Jose Munoz", "José Muñoz")] == [bob, jose]


def test_an_accent_does_not_get_around_a_ban(app, organizer, coming):
    organizer.call("PATCH", f"people/{coming.id_of('Hank')}", {"banned": True})
    assert coming.refused("POST", "players", {"names": ["Hänk"]}) == (422, "banned")
    assert sign_up(coming, "Hänk").status == 409
    walk_in = Client(app).refused("POST", f"join/{coming.code}/walk-in", {"name": "Hänk"})
    assert walk_in == (409, "ask_organizer")
    renamed = coming.refused("PATCH", f"players/{coming.id_of('Bob')}", {"name": "Hänk"})
    assert renamed == (409, "name_taken")


def test_one_new_name_added_to_two_nights_at_once_is_one_person(make_app, monkeypatch):
    organizer = Organizer(make_app())
    nights = [organizer.night(0, seat=False) for _ in range(2)]
    start, new_id = Barrier(2), Change.new_id

    def slow_id(change):
        """Holds open the gap between finding nobody of the name and saving them."""
        time.sleep(0.2)
        return new_id(change)

    def enter(night):
        start.wait()
        return add(night, "Newcomer")[0]["id"]

    monkeypatch.setattr(Change, "new_id", slow_id)
    with ThreadPoolExecutor(2) as pool:
        assert len(set(pool.map(enter, nights))) == 1
    assert len(organizer.call("GET", "people")) == 1
