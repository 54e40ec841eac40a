"""One tap at the door checks someone in and takes their buy-in."""

import pytest

from tests.support.cashier import till
from tests.support.door import add, statuses


@pytest.fixture
def door(organizer):
    return organizer.night(["Ann", "Bo", "Cy"], seat=False, cap=4)


def taken(night):
    return till(night)["cash"]["payments_cents"]


def test_a_new_name_is_checked_in_and_pays_once_however_often_it_is_sent(door):
    (zed,) = add(door, "Zed", buy_in_cents=500)
    door.call("POST", "players", {"people": [zed["id"]], "buy_in_cents": 500})
    assert (statuses(door, "Zed"), till(door)["paid"]) == (["playing"], [zed["id"]])
    assert taken(door) == 500
    assert "Buy-in paid, $5.00: Zed." in [line["text"] for line in door.call("GET", "history")]


def test_someone_sent_to_the_waiting_list_pays_nothing_until_they_get_a_seat(door):
    _, late = add(door, "Di", "Zed", buy_in_cents=500)
    assert (late["status"], taken(door)) == ("waiting", 500)
    door.call("POST", "players", {"people": [late["id"]], "buy_in_cents": 500, "lift_cap": True})
    assert (statuses(door, "Zed"), taken(door)) == (["playing"], 1000)


@pytest.mark.parametrize(("mark", "cents"), [("excused", 0), ("paid", 500)])
def test_nothing_is_taken_from_someone_who_is_excused_or_paid_ahead(door, mark, cents):
    ann = door.id_of("Ann")
    door.call("DELETE", f"players/{ann}/check-in")
    door.call("PATCH", "ticks", {"entrants": [ann], "buy_in": mark})
    door.call("POST", "players", {"people": [ann], "buy_in_cents": 500})
    assert (statuses(door, "Ann"), taken(door)) == (["playing"], cents)


def test_a_buy_in_that_has_changed_since_the_phone_saw_it_refuses_the_whole_tap(door):
    reply = door.refused("POST", "players", {"names": ["Zed"], "buy_in_cents": 300})
    assert reply[:2] == (409, "changed")
    assert ("Zed" in statuses(door), taken(door)) == (False, 0)
