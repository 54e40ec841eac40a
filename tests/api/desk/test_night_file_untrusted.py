"""A night's file may hold anything. It opens as it was saved, or is refused with the cause."""

import json
import re
from collections import Counter
from random import Random

import pytest

from tests.api.desk.test_offline import a_whole_night
from tests.api.desk.test_untrusted import damaged
from tests.support.club import Stored
from tests.support.offline_desk import RefusedError
from tests.support.phone_only import PhoneOnly, content_of, upload
from upcard_api.desk.night_file import as_text, read_night
from upcard_engine import Fault


@pytest.fixture(scope="module")
def text():
    """Of a second week, so that it has people from before."""
    phone = PhoneOnly(rules={"money": {"cup": "fishbowl"}})
    phone.add("Dot", "Yul")
    phone.next_week("2026-03-12T19:00")
    a_whole_night(phone)
    return phone.file()


def with_steps(edit):
    return lambda text: as_text(content_of(text) | {"steps": edit(content_of(text)["steps"])})


def undecided(steps):
    del steps[1]["command"]["outcome"]
    return steps


def many_commands(steps):
    return [{"command": steps[0]["command"] | {"id": f"c{n}"}} for n in range(1001)]


def edited(old, new):
    return lambda text: as_text(content_of(re.sub(old, new, text, count=1)))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "The file is empty"),
        (lambda text: "Name\nDot\n", "not a night's file"),
        (lambda text: '{"format": "other"}', "not a night's file"),
        (lambda text: "[" * 100_000, "not a night's file"),
        (lambda text: text + " " * 5_000_000, "over the limit of 5 MB"),
        (lambda text: text[:-500], "damaged or cut short"),
        (lambda text: text.replace("Hazel", "Basil"), "damaged or cut short"),
        (lambda text: text.replace('"version":1', '"version":2'), "A newer Upcard"),
        (with_steps(lambda steps: json.loads("[" * 40 + "]" * 40)), "damaged"),
        (with_steps(lambda steps: [{}] * 5001), "steps: Length must be between 0 and 5000"),
        (with_steps(many_commands), "more than 1,000 commands"),
        (with_steps(lambda steps: steps + steps[:1]), "steps has an id that is taken"),
        (with_steps(undecided), "Step 2: It does not say what was decided"),
        (with_steps(lambda steps: steps[2:3]), "Step 1: Its score does not fit"),
        (with_steps(lambda steps: steps[-2:]), "Step 1: Closing did not go through"),
        (edited('"kind":"night"', '"kind":"season"'), "A season is entered by teams"),
        (edited(r'"id":"phone-night-\w+', '"id":"q'), "Its id is not a night's"),
    ],
)
def test_a_refusal_names_its_cause_on_a_phone_and_on_the_server(text, organizer, spoil, cause):
    with pytest.raises(RefusedError, match=cause):
        PhoneOnly(spoil(text))
    reply = organizer.send("POST", "night-files", **upload(spoil(text)))
    assert (reply.status, cause in reply.json["message"]) == (422, True)
    assert organizer.call("GET", "events") == organizer.call("GET", "people") == []


def test_a_file_that_lacks_a_player_is_not_blamed_on_another_desk(organizer):
    phone = PhoneOnly()
    (dot,) = phone.add("Dot")
    phone.do("DELETE", "players/{person_id}", person_id=dot)
    spoiled = with_steps(lambda steps: steps[1:])(phone.file())
    message = organizer.send("POST", "night-files", **upload(spoiled)).json["message"]
    assert "Taking a name off did not go through" in message
    assert "another desk" not in message


def test_text_in_place_of_the_file_is_refused(text, organizer):
    assert organizer.refused("POST", "night-files", data={"file": text}) == (422, "invalid")


def test_an_editor_may_save_it_again_with_other_spacing_and_another_encoding(text):
    spaced = json.dumps(json.loads(text), indent=2, sort_keys=True).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16"):
        assert read_night(spaced.encode(encoding)).steps == json.loads(text)["steps"]


def test_damaged_bytes_never_open_as_another_night(text):
    chance, whole = Random(1), text.encode()
    for _ in range(300):
        at, length = chance.randrange(len(whole)), chance.choice([1, 1, 2, 40])
        put = chance.choice([b"", chance.randbytes(length), b"7", whole[at : at + length] * 2])
        try:
            night = read_night(whole[:at] + put + whole[at + length :])
        except Fault:
            continue
        assert night.steps == json.loads(text)["steps"]


def test_a_forged_file_is_refused_whole_or_makes_a_night_that_opens(text, app, organizer):
    organizer.night(3, seat=False)
    chance, stored, statuses = Random(2), Stored(app), Counter()
    for _ in range(60):
        content = content_of(text)
        if chance.random() < 0.3:
            content |= damaged({name: content[name] for name in ("origin", "people")}, chance)
        else:
            at = chance.randrange(len(content["steps"]))
            content["steps"][at] = damaged(content["steps"][at], chance)
        forged = as_text({name: content.get(name) for name in ("origin", "people", "steps")})
        reply = organizer.send("POST", "night-files", **upload(forged))
        statuses[reply.status] += 1
        if reply.status == 200:
            assert PhoneOnly(PhoneOnly(forged).file()).view()
            for path in ("snapshot", "history"):
                organizer.call("GET", f"events/{reply.json['id']}/{path}")
            stored.put_back()
        else:
            assert "damaged" not in reply.json["message"]
            assert Stored(app).rows == stored.rows
    assert set(statuses) <= {200, 409, 422}
    assert min(statuses[200], statuses[422]) > 5
