"""A night with no server: its file, and moving it into a club."""

import json

import pytest

from tests.api.desk.test_offline import a_whole_night
from tests.support.club import Stored
from tests.support.driver import NAMES, Organizer
from tests.support.phone_only import PhoneOnly, move, upload
from upcard_engine.event.bodies import renamed

FISHBOWL = {"money": {"cup": "fishbowl"}}


@pytest.fixture
def phone():
    played = PhoneOnly(rules=FISHBOWL)
    a_whole_night(played)
    return played


def as_the_room_saw(view, names=None):
    """By name, since a club has its own ids for the people whom it knows."""
    till, closing = view["till"], view["closing"]
    seen = {
        "standings": view["standings"]["lines"],
        "seating": view["plan"]["rounds"],
        "closing": [closing[name] for name in ("lines", "prizes", "host", "cup_cents")],
        "draws": [each["names"] for each in till["draws"]],
        "till": [till[name] for name in ("envelopes", "cash", "differs", "kept")],
        "flags": view["review"]["flags"],
    }
    return renamed(seen, (names or view["roster"]["names"]) | till["cash"]["names"])


def people_of(organizer):
    return {each["name"]: each for each in organizer.call("GET", "people")}


def test_a_file_opens_on_another_phone_as_it_was_saved_and_saves_the_same(phone):
    other = PhoneOnly(phone.file())
    assert as_the_room_saw(other.view()) == as_the_room_saw(phone.view())
    assert as_the_room_saw(phone.view())["draws"][0]
    assert other.file() == phone.file()


def test_a_tap_that_was_not_decided_yet_is_in_the_file_and_a_refused_one_is_not():
    phone = PhoneOnly()
    phone.add("Dot")
    taken = phone.steps[0]["command"]
    del taken["outcome"]
    phone.steps.append({"command": taken | {"id": "refused", "body": {"people": ["nobody"]}}})
    assert list(PhoneOnly(phone.file()).view()["roster"]["names"].values()) == ["Dot"]


@pytest.mark.parametrize(
    ("name", "saved_as"),
    [
        ("Zoë's Euchre", "Zoë's Euchre 2026-03-05"),
        ('../..\\<b>"A": B?.exe\u202e', "b A B exe 2026-03-05"),
        ("...", "Euchre 2026-03-05"),
    ],
)
def test_a_nights_name_cannot_make_a_path_or_another_kind_of_file(name, saved_as):
    assert PhoneOnly(name=name).ask(save=True)["file"]["name"] == f"{saved_as}.upcard-night"


def test_the_phone_answers_the_rules_editor_as_the_server_does(organizer):
    phone, trial = PhoneOnly(), {"rules": {"hands": 12}, "kind": "night", "players": 20}
    for body in (trial, {"rules": {"hands": -1}}):
        theirs = organizer.call("POST", "rules/preview", body)
        assert phone.read("POST", "rules/preview", body) == theirs
    for path in ("rules/form", "rule-sets"):
        assert phone.read("GET", path) == organizer.call("GET", path)


def test_a_night_moves_into_a_club_whole_and_twice_is_once(phone, organizer):
    night = move(organizer, phone.file())
    assert as_the_room_saw(night.snapshot()) == as_the_room_saw(phone.view())
    history = night.call("GET", "history")
    assert organizer.call("POST", "night-files/preview", **upload(phone.file()))["moved"]
    assert move(organizer, phone.file()).call("GET", "history") == history
    assert len(organizer.call("GET", "events")) == 1


def test_a_later_file_adds_what_was_done_since(organizer):
    phone = PhoneOnly(rules=FISHBOWL)
    phone.add(*NAMES[:8])
    phone.do("POST", "plans")
    phone.score(1)
    organizer.night(4, seat=False)
    move(organizer, phone.file())
    phone.score(2, 3)
    phone.close()
    assert as_the_room_saw(move(organizer, phone.file()).snapshot()) == as_the_room_saw(
        phone.view()
    )


def test_names_that_the_club_knows_are_its_own_people_unless_the_organizer_says(phone, organizer):
    organizer.night(["dot", "Hazel", "Gus", "Zed", "Yul"], name="Garage Euchre", seat=False)
    before, file = people_of(organizer), phone.file()
    preview = organizer.call("POST", "night-files/preview", **upload(file))
    assert [each["name"] for each in preview["namesakes"]] == ["Dot", "Gus", "Hazel", "Zed"]
    assert (len(preview["new"]), preview["players"], preview["closed"]) == (10, 14, True)
    assert people_of(organizer) == before

    night = move(organizer, file, apart=phone.id_of("Gus"))
    after, seen = people_of(organizer), night.snapshot()
    played = {name: after[name]["events"] for name in ("dot", "Zed", "Gus", "Gus (2)", "Yul")}
    assert played == {"dot": 2, "Zed": 2, "Gus": 1, "Gus (2)": 1, "Yul": 1}
    spelled = {"dot": "Dot", "Gus (2)": "Gus"}
    names = {key: spelled.get(name, name) for key, name in seen["roster"]["names"].items()}
    assert as_the_room_saw(seen, names) == as_the_room_saw(phone.view())
    assert "rivals" not in seen


@pytest.mark.parametrize("kind", ["card", "scanned"])
def test_every_kind_of_step_follows_a_person_whom_the_club_knows(organizer, kind):
    organizer.night(9, seat=False)
    phone = PhoneOnly(rules=FISHBOWL)
    *people, spare = phone.add(*NAMES[:9])
    phone.do("DELETE", "players/{person_id}/check-in", person_id=spare)
    phone.do("POST", "refunds", {"entrant": spare, "cents": 500})
    phone.do("DELETE", "players/{person_id}", person_id=spare)
    phone.do("POST", "plans")
    view = phone.view()
    (a, c), (b, d) = view["plan"]["rounds"][0]["fixtures"][0]["sides"]
    card = {"format": 1, "id": "card-1", "revision": 1, "author": a, "round": 1}
    card |= {"rules": view["rules"]["sets"][0]["id"], "seats": [a, b, c, d]}
    phone.steps.append({kind: card | {"hands": [{"result": "march", "maker": a}] * 8}})
    (game,) = phone.view()["review"]["games"].values()
    phone.score(1)
    phone.steps[-2]["ruling"]["saw"] = [game["cards"][0]["mark"]]
    phone.change_seating(swap={"round": 2, "players": people[:2]}, pin={people[2]: 1})
    phone.score(2, 3)
    phone.do("PATCH", "ticks", {"entrants": [people[3]], "gone": True})
    phone.do("PATCH", "till", {"counted_cup_cents": 900})
    phone.close()
    phone.do("POST", "adjustments", {"entrant": people[4], "points": 9, "reason": "Miscount"})
    phone.do("POST", "closing/keep", {"preview": phone.read("GET", "closing/preview")["tag"]})
    night = move(organizer, phone.file())
    assert night.snapshot()["till"]["kept"]
    assert as_the_room_saw(night.snapshot()) == as_the_room_saw(phone.view())
    assert len(people_of(organizer)) == 9


def a_second_week(phone, *absent):
    """Gives both files. Ruth is taken off the list, and is checked in by her id all the same."""
    first, ruth = phone.file(), phone.id_of("Ruth")
    phone.next_week("2026-03-12T19:00")
    listed = [key for key, name in phone.view()["roster"]["names"].items() if name not in absent]
    phone.do("DELETE", "players/{person_id}", person_id=ruth)
    phone.do("POST", "players", {"people": listed, "buy_in_cents": 500})
    phone.add("Yul")
    phone.do("POST", "plans")
    phone.score(1, 2, 3)
    phone.close()
    return first, phone.file()


@pytest.mark.parametrize("order", [1, -1])
def test_several_weeks_move_in_either_order_with_one_entry_for_each_person(phone, organizer, order):
    organizer.night(["Dot", "Ruth"], seat=False)
    files = a_second_week(phone, "Gus")[::order]
    for file in files:
        seen = as_the_room_saw(PhoneOnly(file).view())
        assert as_the_room_saw(move(organizer, file).snapshot()) == seen
    played = {name: each["events"] for name, each in people_of(organizer).items()}
    assert played == dict.fromkeys([*NAMES[:13], "Zed"], 2) | {"Dot": 3, "Ruth": 3} | {
        "Gus": 1,
        "Yul": 1,
    }


def test_a_ban_an_erasure_or_a_merge_between_two_weeks_stands_and_loses_no_score(phone, organizer):
    first, second = a_second_week(phone)
    move(organizer, first)
    organizer.night(["Yul", "Zeddy"], seat=False)
    ids = {name: each["id"] for name, each in people_of(organizer).items()}
    for name in ("Dot", "Yul"):
        organizer.call("PATCH", f"people/{ids[name]}", {"banned": True})
    organizer.call("DELETE", f"people/{ids['Hazel']}/name")
    organizer.call("POST", f"people/{ids['Zed']}/merge", {"into": ids["Zeddy"]})

    seen, people = move(organizer, second).snapshot(), people_of(organizer)
    names = seen["roster"]["names"] | {ids["Hazel"]: "Hazel", ids["Zeddy"]: "Zed"}
    assert as_the_room_saw(seen, names) == as_the_room_saw(phone.view())
    assert {name for name, each in people.items() if each["banned"]} == {"Dot", "Yul"}
    assert "Hazel" not in json.dumps([people, seen])
    assert sum(each["erased"] for each in people.values()) == 1


def test_two_entries_that_the_club_has_merged_stay_two_in_a_night_that_had_both(organizer):
    phone = PhoneOnly(rounds=1)
    bob, typo, *_ = phone.add("Bob", "Bbo", "Dot", "Gus")
    move(organizer, phone.file())
    organizer.call("POST", f"people/{typo}/merge", {"into": bob})
    phone.next_week("2026-03-12T19:00")
    phone.do("POST", "players", {"people": list(phone.view()["roster"]["names"])})
    phone.do("POST", "plans")
    phone.score(1)
    assert len(move(organizer, phone.file()).points()) == 4


def test_one_file_in_two_clubs_shares_nothing(phone, app, organizer):
    ours = move(organizer, phone.file())
    before, theirs = ours.snapshot(), move(Organizer(app, club="Elks"), phone.file())
    assert as_the_room_saw(theirs.snapshot()) == as_the_room_saw(phone.view())
    assert theirs.names().keys().isdisjoint(ours.names())
    assert ours.snapshot() == before


def test_a_night_that_cannot_be_whole_changes_nothing(app, organizer):
    phone = PhoneOnly()
    dot, *_ = phone.add(*NAMES[:5])
    move(organizer, phone.file()).call("POST", "plans", {})
    phone.add("Zed")
    phone.do("DELETE", "players/{person_id}", person_id=dot)
    before = Stored(app).rows
    reply = organizer.send("POST", "night-files", **upload(phone.file()))
    assert (reply.status, reply.json["code"]) == (409, "not_whole")
    assert "Taking a name off (Dot) did not go through" in reply.json["message"]
    assert Stored(app).rows == before
