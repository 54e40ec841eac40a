"""A kept command and an event's origin come from a phone, and may hold anything."""

import copy
import json
from random import Random

import pytest

from tests.support.club import Stored
from tests.support.colleagues import invite
from tests.support.driver import NAMES, Client, Organizer
from tests.support.league import new_season
from tests.support.offline_desk import OfflineDesk, command
from tests.support.series import following, weekly

ROUNDS = 60
ODD = [None, "", "host", "desk", "nobody", "a.b", "\0", -1, 0, 2, 99, 10**30, 1.5, True, [], {}]


def places_in(value, path=()):
    inner = value.items() if isinstance(value, dict) else enumerate(value)
    for key, each in inner:
        yield (*path, key), each
        if isinstance(each, dict | list):
            yield from places_in(each, (*path, key))


def damaged(value, chance):
    """One value is dropped, doubled, or replaced by an odd one or by another of its own."""
    value = copy.deepcopy(value)
    places = list(places_in(value))
    # By field and not by place, or nearly all damage would fall on the seats of a plan.
    field = chance.choice(
        sorted({str([k for k in p if isinstance(k, str)][:4]) for p, _ in places})
    )
    ours = [p for p, _ in places if str([k for k in p if isinstance(k, str)][:4]) == field]
    *way, last = chance.choice(ours)
    holder = value
    for key in way:
        holder = holder[key]
    how = chance.randrange(4)
    if how == 0:
        del holder[last]
    elif how == 1 and isinstance(holder, list):
        holder.append(holder[last])
    else:
        alike = [each for _, each in places if type(each) is type(holder[last])]
        holder[last] = copy.deepcopy(chance.choice(ODD if how == 2 else alike))
    return value


def a_night(organizer):
    night = organizer.night(0, seat=False, rounds=2, rules={"money": {"cup": "fishbowl"}})
    desk = OfflineDesk(night)
    people = desk.add(*NAMES[:13])
    desk.do("POST", "plans")
    desk.score(1)
    desk.change_seating(leave=people[:1], pin={people[1]: 1})
    desk.score(2)
    desk.do("PATCH", "till", {"counted_cup_cents": 900})
    closing = desk.close()
    desk.do("PUT", "envelopes/{to}", {"closing": closing["id"], "paid": True}, to="host")
    return desk


def a_season(organizer):
    desk = OfflineDesk(new_season(organizer, schedule=False, weeks=1))
    desk.do("POST", "teams", {"teams": [{"players": ["Yul", "Zed"]}]})
    desk.do("POST", "schedule")
    desk.score(1)
    teams = [each["id"] for each in desk.view()["roster"]["entrants"]]
    desk.do("POST", "tosses", {"teams": teams, "draw": True})
    desk.do("POST", "playoffs", {"teams": 2, "anyway": True})
    return desk


@pytest.mark.parametrize("play", [a_night, a_season])
def test_a_damaged_command_is_taken_or_kept_and_never_breaks_the_event(app, organizer, play):
    desk, chance = play(organizer), Random(1)
    stored, whole = Stored(app), desk.steps
    commands = [at for at, step in enumerate(whole) if "command" in step]
    refused = 0
    for _ in range(ROUNDS):
        at = chance.choice(commands)
        desk.steps = [*whole[:at], {"command": damaged(whole[at]["command"], chance)}]
        desk.steps += whole[at + 1 :]
        try:
            problems = desk.send()
            seen = organizer.call("GET", f"events/{desk.id}/snapshot")
            for path in ("history", "closing/preview", "exports/standings.csv"):
                assert organizer.send("GET", f"events/{desk.id}/{path}").status < 500
        except Exception as error:
            error.add_note(json.dumps(desk.steps[at]))
            raise
        assert len(seen["desk"]["rejected"]) == len(problems)
        refused += bool(problems)
        stored.put_back()
    assert ROUNDS / 3 < refused < ROUNDS


def test_a_damaged_origin_is_refused_whole_or_makes_an_event_that_opens(app, organizer):
    desk, chance = OfflineDesk(organizer.night(3, seat=False)), Random(2)
    desk.begin_next("2199-03-14T19:00")
    stored, statuses = Stored(app), set()
    for _ in range(ROUNDS):
        origin = damaged(desk.facts["origin.0"][0], chance)
        body = {"organizer": organizer.account["id"], "origin": origin}
        reply = organizer.send("POST", "desk-events", body)
        statuses.add(reply.status)
        if reply.status == 200:
            organizer.call("GET", f"events/{reply.json['id']}/snapshot")
        else:
            assert reply.json["message"]
            assert len(organizer.call("GET", "events")) == 1
        stored.put_back()
    assert statuses == {200, 422}


def test_a_closing_that_pays_out_more_than_came_in_is_refused(organizer):
    desk = a_night(organizer)
    closing = next(
        s["command"] for s in desk.steps if s.get("command", {}).get("path") == "closings"
    )
    closing["outcome"]["closing"]["prizes"][0]["cents"] += 100
    assert [each["code"] for each in desk.send()] == ["bad_closing"]


def test_commands_are_taken_only_from_the_organizer_who_made_them(night, organizer):
    desk = OfflineDesk(night)
    desk.add("Zed")
    body = {"organizer": organizer.account["id"], "steps": desk.steps}
    path = f"events/{night.id}/commands"
    assert invite(organizer, "Joe").refused("POST", path, body) == (409, "other_organizer")
    assert night.phone(night.id_of("Dot")).refused("POST", "commands", body)[0] == 403
    assert Client(organizer.target).refused("POST", path, body)[0] == 401
    assert "Zed" not in night.names().values()


def test_no_id_that_a_phone_chooses_reaches_another_club(app, night):
    theirs = Organizer(app, club="Elks").night(["Eve", "Fay", "Gil", "Hal"])
    eve, before = theirs.id_of("Eve"), theirs.snapshot()
    desk = OfflineDesk(night)
    desk.add("Zed")
    outcome = desk.steps[0]["command"]["outcome"]
    outcome["people"][0]["id"] = outcome["seated"][0] = eve
    assert [each["code"] for each in desk.send()] == ["unknown_player"]

    desk.begin_next("2199-03-14T19:00")
    (origin,) = desk.facts["origin.0"]
    origin["people"].pop()
    origin["details"] |= {"id": theirs.id, "code": theirs.code, "public_id": theirs.public_id}
    made = night.client.call("GET", f"events/{desk.send_origin()}")
    assert all(made[each] != origin["details"][each] for each in ("id", "code", "public_id"))
    assert theirs.snapshot() == before


def test_an_event_cannot_take_a_series_id_and_so_its_tv_key(app, night):
    first = weekly(Organizer(app, club="Elks"), 4)
    theirs = following(first).snapshot()["series"]["id"]
    first.call("DELETE", "")
    desk = OfflineDesk(night)
    desk.begin_next("2199-03-14T19:00")
    (origin,) = desk.facts["origin.0"]
    origin["details"]["id"] = theirs
    body = {"organizer": night.client.account["id"], "origin": origin}
    assert night.client.refused("POST", "desk-events", body) == (422, "bad_id")


def test_a_kept_command_cannot_set_off_a_search_and_a_batch_has_a_limit(organizer):
    night = organizer.night(8, seat=False)
    desk = OfflineDesk(night)
    desk.steps = [{"command": command("POST", "plans")}]
    assert [each["code"] for each in desk.send()] == ["no_outcome"]
    body = {"organizer": organizer.account["id"], "steps": [{}] * 201}
    assert night.refused("POST", "commands", body) == (422, "invalid")
    assert night.tables() == []
