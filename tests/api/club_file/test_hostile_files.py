"""A club's file comes from any organizer, and may be anything."""

import gzip
import json
from random import Random

import pytest

from tests.support.club import Stored
from tests.support.club_file import Contents, download, open_file, send_file
from tests.support.driver import Organizer
from tests.support.hostile import LENGTH, SEED, spoiled
from tests.support.routes import READINGS, ROUTES
from upcard_api import schema

HEADING = json.dumps({"upcard": "club", "format": schema.formats()[0]}).encode() + b"\n"
A_TABLE = b'{"table":"stats_setting","columns":["club_id","public"]}\n'
ELSEWHERE = {"environ_base": {"REMOTE_ADDR": "203.0.113.9"}}


def refusal(organizer, data):
    before = Stored(organizer.target).lines()
    reply = send_file(organizer, data)
    assert 400 <= reply.status < 500, reply.data
    assert Stored(organizer.target).lines() == before
    return reply.json["message"]


def zipped(*lines):
    return gzip.compress(b"".join(lines), 1)


AT_A_GLANCE = {
    "empty": (lambda _: b"", "not a club's file"),
    "a backup": (lambda _: b"SQLite format 3\0", "not a club's file"),
    "another gzip": (lambda _: zipped(b"round,table\n"), "not a club's file"),
    "other JSON": (lambda _: zipped(b"[1]\n"), "not a club's file"),
    "newer": (lambda _: zipped(b'{"upcard":"club","format":"9999"}'), "A newer Upcard"),
    "cut short": (lambda file: file[:-5], "damaged or cut short"),
    "a byte changed": (lambda f: f[:900] + bytes([f[900] ^ 1]) + f[901:], "damaged or cut short"),
    "large": (lambda file: file + bytes(5_000_000), "larger than 5 MB"),
    "very large": (lambda _: bytes(6_000_000), "larger than 5 MB"),
    "a long line": (lambda _: zipped(HEADING, bytes(3_000_000)), "line of more than 2 MB"),
    "a bomb": (lambda _: zipped(HEADING, (bytes(10**6) + b"\n") * 61), "more than 60 MB"),
    "many lines": (lambda _: zipped(HEADING, b"[]\n" * 200_001), "more than 200,000 records"),
}


@pytest.mark.parametrize("name", AT_A_GLANCE)
def test_a_wrong_damaged_or_huge_file_is_refused_with_no_trial(club, organizer, monkeypatch, name):
    monkeypatch.delattr("upcard_api.club_file.opening._try_out")
    made, words = AT_A_GLANCE[name]
    assert words in refusal(organizer, made(club.file))


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (b"", "holds no club"),
        (b"[" * 100_000, "Line 2 of the file is not JSON"),
        (b'["a"]', "Line 2 of the file does not fit"),
        (b'{"table":"organizer","columns":[]}', "a table that no club's file has"),
        (b'{"table":["club"]}', "a table that no club's file has"),
        (b'{"table":"club","columns":["id",1]}', "wrong columns for “club”"),
        (A_TABLE + b'["a",1]', "Line 3 of the file has a “public” that cannot be stored"),
        (A_TABLE + b'["a\\ud800",true]', "has a “club_id” that cannot be stored"),
        (A_TABLE + b'["a",true]', "belongs to something that the file lacks"),
    ],
    ids=range(9),
)
def test_a_bad_line_is_named(organizer, quick_trials, lines, words):
    assert words in refusal(organizer, zipped(HEADING, lines))


def swapped(data, ours, theirs):
    return zipped(gzip.decompress(data).replace(ours.encode(), theirs.encode()))


def test_no_id_in_a_file_may_be_one_that_the_server_has(club, app, night, quick_trials):
    """Each kind of id in the file is given that of an event or a person of another club."""
    sender, file = Organizer(app), Contents(club.file)
    file["series"][0]["id"] = "a-deleted-night"
    for event in (each for each in file["event"] if each["series_id"]):
        event["series_id"] = "a-deleted-night"
    for ours, theirs in (
        (club.night.id, night.id),
        (club.dot, night.id_of("Dot")),
        (club.aces, night.id_of("Dot")),
        ("a-deleted-night", night.id),
    ):
        assert "already has" in refusal(sender, swapped(file.packed(), ours, theirs))


def _first(file, table, **having):
    return next(row for row in file[table] if having.items() <= row.items())


REFERENCES = {
    "a merge": lambda file, them: file["person"][0].update(merged_into=them["person"]),
    "an entrant": lambda file, them: _first(file, "entrant", members=[]).update(id=them["person"]),
    "a member": lambda file, them: _first(file, "entrant", team_name="Aces").update(
        members=[them["person"]]
    ),
    "a seat": lambda file, them: file["card"][0]["body"]["seats"].__setitem__(0, them["person"]),
    "a bye": lambda file, them: _first(file, "plan", event_id=them["our night"])["rounds"][
        0
    ].update(byes=[them["person"]]),
    "a series": lambda file, them: _first(file, "event", series_id=None).update(
        series_id=them["event"]
    ),
    "an event": lambda file, them: file["history"][0].update(event_id=them["event"]),
}


@pytest.mark.parametrize("name", REFERENCES)
def test_a_file_cannot_refer_to_another_clubs_rows(club, app, organizer, quick_trials, name):
    night, file = organizer.night(starts="2199-03-07T19:00", weekly=True), Contents(club.file)
    them = {"person": night.id_of("Dot"), "event": night.id, "our night": club.night.id}
    REFERENCES[name](file, them)
    assert "lacks" in refusal(Organizer(app), file.packed())


def test_rows_go_to_the_senders_club_whichever_the_file_names(club, app, night, quick_trials):
    theirs, sender = night.client.account["club"]["id"], Organizer(app)
    before = Stored(app).lines(theirs)
    open_file(sender, swapped(club.file, club.id, theirs))
    assert Stored(app).lines(theirs) == before
    assert sender.call("GET", f"events/{club.night.id}")


@pytest.mark.parametrize(
    ("table", "column", "value", "words"),
    [
        ("club", "time_zone", "../../etc", "“club.time_zone”"),
        ("event", "rounds", 10**9, "“event.rounds”"),
        ("event", "starts", "2027-03-04T19:00+01:00", "“event.starts”"),
        ("event", "closed_at", 10**15, "“event.closed_at”"),
        ("entrant", "status", "king", "“entrant.status”"),
        ("message", "path", "//other.example", "“message.path”"),
        ("rules", "settings", {"hands": "many"}, "“rules.settings”"),
        ("card", "version", 10**6, "newer than its event"),
    ],
)
def test_a_value_that_no_route_takes_is_named(
    club, organizer, quick_trials, table, column, value, words
):
    file = Contents(club.file)
    file[table][0][column] = value
    assert words in refusal(organizer, file.packed())


def test_an_event_that_cannot_be_shown_is_named(club, organizer):
    file = Contents(club.file)
    file["rules"] = [row for row in file["rules"] if row["event_id"] != club.season.id]
    assert "event “Tuesday League” 2027-03-02 is damaged" in refusal(organizer, file.packed())


def test_a_trial_that_takes_too_long_is_stopped(club, organizer, monkeypatch):
    monkeypatch.setattr("upcard_api.club_file.opening.TRIAL_SECONDS", 0.05)
    assert "takes more than" in refusal(organizer, club.file)


def test_an_address_opens_two_files_an_hour_and_tries_ten(organizer):
    empty = download(organizer)
    opened = [send_file(organizer, empty, **ELSEWHERE).status for _ in range(3)]
    assert opened == [201, 201, 429]
    third = {"environ_base": {"REMOTE_ADDR": "203.0.113.10"}}
    assert [send_file(organizer, b"x", **third).status for _ in range(11)] == [422] * 10 + [429]


def spoil(file, chance):
    """Changes one value, or drops one row, or gives one row's value to another. Says which."""
    table = chance.choice([name for name, rows in file.items() if rows])
    row, how = chance.choice(file[table]), chance.random()
    if how < 0.15:
        file[table].remove(row)
        return f"a row of {table} dropped", row
    column = chance.choice(list(row))
    if how < 0.4:
        row[column] = chance.choice(file[table])[column]
        return f"{table}.{column} from another row", row
    like = [
        each
        for each in spoiled({"json": row[column]})
        if type(each[1]["json"]) is type(row[column])
    ]
    what, parts = chance.choice(like or list(spoiled({"json": row[column]})))
    row[column] = parts["json"]
    return f"{table}.{column}: {what}", row


@pytest.fixture(scope="module")
def readings(club):
    """Making one may change the club that it is made for."""
    wanted = (name for name in READINGS if "exports" not in name and "qr.svg" not in name)
    return [ROUTES[name].request(name, club.next_door) for name in wanted]


@pytest.mark.parametrize("seed", range(1000 * SEED, 1000 * SEED + 8 * LENGTH))
def test_a_spoiled_file_is_refused_whole_or_breaks_no_reading(
    club, readings, organizer, quick_trials, seed
):
    file, before = Contents(club.file), Stored(organizer.target).lines()
    what, row = spoil(file, Random(seed))
    reply = send_file(organizer, file.packed())
    if reply.status != 201:
        assert reply.status == 422, what
        assert Stored(organizer.target).lines() == before, what
        return
    events = {each["id"]: each for each in organizer.call("GET", "events")}
    reached = events.get(row.get("event_id", row.get("id")))
    for event in [reached] if reached else events.values():
        ids = {"event_id": event["id"], "shown_id": event["id"], "public_id": event["public_id"]}
        ids |= {"code": event["code"], "person_id": club.dot, "team_id": club.aces}
        assert max(each.send(organizer, **ids).status for each in readings) < 500, what
        edit = organizer.send("PATCH", f"events/{event['id']}", {"place": "Hall"})
        assert edit.status < 500, what
