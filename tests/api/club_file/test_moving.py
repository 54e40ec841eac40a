"""A club's file, from one server to another."""

import gzip
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from urllib.parse import unquote

import pytest
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from tests.formats.samples import FOLDER, SAMPLES, check_as_it_was, signed_in
from tests.support import cashier
from tests.support.club import Stored
from tests.support.club_file import Contents, download, open_file, send_file
from tests.support.driver import Client, Night, Organizer
from tests.support.sheets import import_night, sheet
from upcard_api import backups, schema
from upcard_api.club_file import contents, writing
from upcard_api.club_trial import try_out
from upcard_api.models.base import db

CARRIED = """
    club person saved_rules series stats_setting event entrant history imported_night message tv
    rules plan seating card ruling rejected adjustment player_card command rival
    till tick draw closing reopening transfer
    season moved_date withdrawal membership toss playoff_choice permission
"""
_OF_THIS_SERVER = ("tag", "parts", "desk", "door", "tv")


def seen_by(organizer):
    """Every reading of the club and its events, less the phones."""
    paths = ["events", "people", "rule-sets", "raised", "imports", "stats/setting", "stats/table"]
    paths += [f"stats/people/{each['id']}" for each in organizer.call("GET", "people")]
    seen = {}
    for event in organizer.call("GET", "events"):
        pages = ("history", "closings", "closing/preview", "race", "exports/money.csv")
        paths += [f"stats/events/{event['id']}", *(f"events/{event['id']}/{p}" for p in pages)]
        parts = organizer.call("GET", f"events/{event['id']}/snapshot")
        seen[event["id"]] = {k: v for k, v in parts.items() if k not in _OF_THIS_SERVER}
    return seen | {path: organizer.send("GET", path).data for path in paths}


def test_each_table_is_carried_or_left_out_on_purpose():
    """Before naming a new table here, see that it holds no secret and no other club's id."""
    assert {table.name for table in contents.tables()} == set(CARRIED.split())
    assert set(db.metadata.tables) - set(CARRIED.split()) == contents.LEFT_OUT


def test_another_server_shows_the_same_club(club, organizer):
    organizer.call("PUT", "stats/setting", {"public": False})
    organizer.call("GET", "stats/table")
    moved = open_file(organizer, club.file)
    counts = {each: len(club.organizer.call("GET", each)) for each in ("people", "events")}
    assert moved == counts | {"club": "Post 42", "new_codes": 0, "new_links": 0}
    assert seen_by(organizer) == seen_by(club.organizer)
    here, there = (e.call("GET", "me")["organizer"]["club"] for e in (organizer, club.organizer))
    assert here == there | {"id": organizer.account["club"]["id"]}


def test_play_goes_on_there_with_the_same_codes_and_links(club, app, organizer, quick_trials):
    open_file(organizer, club.file)
    night = Night(organizer, club.night.call("GET", ""))
    assert night.snapshot()["desk"]["phones"] == []
    night.play(night.tables(2)[0])
    cashier.enter_scores(night, [*night.tables(2)[1:], *night.tables(3)])
    assert cashier.close(night)["prizes"]
    phone = night.phone(club.dot)
    assert phone.snapshot()["announcements"]["messages"][0]["body"] == "Pie is served."
    assert Client(app).call("GET", f"join/{club.weekly.code}")["people"]
    assert Client(app).send("GET", f"/p/{club.season.public_id}/standings").status == 200


def test_the_file_has_no_secret_and_nothing_of_another_club(club):
    club.organizer.call("POST", "tokens")
    written, stored = gzip.decompress(download(club.organizer)).decode(), Stored(club.app)
    rows = {table.name: rows for table, rows in stored.rows.items()}
    columns = {
        "secret": ["value"],
        "organizer": ["id", "email", "password_hash"],
        "token": ["hash"],
        "device": ["id", "phone"],
        "subscription": ["endpoint", "p256dh", "auth"],
    }
    assert all(rows[table] for table in columns)
    secrets = [
        row[name] for table, names in columns.items() for row in rows[table] for name in names
    ]
    assert [
        each for each in (*secrets, club.tv_key, *club.next_door.marks) if each in written
    ] == []
    assert all(each in written for each in (club.night.id, club.dot, club.rule_set, "Wilbur"))


def test_a_second_opening_is_refused_and_changes_nothing(club, app, organizer, quick_trials):
    open_file(organizer, club.file)
    neighbor = Organizer(app)
    before = Stored(app).lines()
    for sender, code in ((organizer, "not_empty"), (neighbor, "already_here")):
        reply = send_file(sender, club.file)
        assert (reply.status, reply.json["code"]) == (409, code)
    assert Stored(app).lines() == before


@pytest.mark.parametrize(
    "own", [("events", {"name": "Ours"}), ("rule-sets", {"rules": {"name": "Ours"}})]
)
def test_a_club_with_data_opens_no_file(club, organizer, own):
    organizer.call("POST", *own)
    assert send_file(organizer, club.file).json["code"] == "not_empty"


def test_a_night_made_during_the_trial_stops_the_opening(club, organizer, monkeypatch):
    def slow_trial(*given):
        try_out(*given)
        with ThreadPoolExecutor() as pool:
            pool.submit(organizer.night).result()
            assert pool.submit(send_file, other, club.file).result().json["code"] == "busy"

    other = Organizer(organizer.target)
    monkeypatch.setattr("upcard_api.club_file.opening._try_out", slow_trial)
    assert send_file(organizer, club.file).json["code"] == "not_empty"
    assert len(organizer.call("GET", "events")) == 1


def test_a_failure_at_a_late_table_leaves_nothing(club, app, organizer, quick_trials):
    before = Stored(app).lines()
    with app.app_context():
        db.session.execute(text("ALTER TABLE tv RENAME salt TO gone"))
        db.session.commit()
    with suppress(DBAPIError):
        assert send_file(organizer, club.file).status == 503
    with app.app_context():
        db.session.execute(text("ALTER TABLE tv RENAME gone TO salt"))
        db.session.commit()
    assert Stored(app).lines() == before
    open_file(organizer, club.file)


def test_codes_and_links_in_use_are_replaced_and_their_owners_keep_them(club, app, quick_trials):
    local, newcomer, file = Organizer(app), Organizer(app), Contents(club.file)
    night = local.night(starts="2199-03-07T19:00", weekly=True)
    own = night.call("GET", "")
    file["event"][0] |= {"code": night.code, "public_id": night.public_id}
    file["series"][0] |= {"code": own["code"]}
    moved = open_file(newcomer, file.packed())
    assert (moved["new_codes"], moved["new_links"]) == (2, 1)
    for code in (night.code, own["code"]):
        assert Client(app).call("POST", f"join/{code}", {"person": night.id_of("Dot")})
    assert Client(app).call("GET", f"public/{night.public_id}/snapshot")["event"]["id"] == night.id
    codes = {each["id"]: each["code"] for each in newcomer.call("GET", "events")}
    assert [e["id"] for e in file["event"] if codes[e["id"]] != e["code"]] == [
        file["event"][0]["id"]
    ]


def test_a_card_corrected_after_the_closing_shows_both_ways(
    organizer, another_server, quick_trials
):
    night = organizer.night(4, rounds=1)
    (table,) = night.tables()
    for revision, hands in enumerate(("Ann made", "Ann made x2", "Ann made x5, Bo made x3"), 1):
        night.play(table, hands, id="kept", revision=revision)
    cashier.close(night)
    for revision, hands in enumerate(("Ann made x5", "Ann made x2, Bo march x6"), 4):
        night.play(table, hands, id="kept", revision=revision)
    file, moved = download(organizer), Organizer(another_server)
    assert [card["revision"] for card in Contents(file)["card"]] == [3, 5]
    open_file(moved, file)
    assert seen_by(moved) == seen_by(organizer)


def test_a_sheets_odd_scores_move_too(organizer, another_server, quick_trials):
    rows = ["1,0,Dot,Hazel,Gus,Pearl,,,total,6,8,", "1,,Dot,,,,,,adjustment,-5000,,Late"]
    rows.append("2,1,Dot,Gus,Hazel,Pearl,,,ruled,999,0,Why not")
    import_night(organizer, sheet(rows).replace(b"ew_points", b"ew_points,reason"))
    moved = Organizer(another_server)
    open_file(moved, download(organizer))
    assert seen_by(moved) == seen_by(organizer)


def test_a_download_is_of_one_moment(organizer, night, monkeypatch):
    rows_of = writing.rows_of

    def with_a_night_made_half_way(table, club_id):
        if table.name == "entrant":
            with ThreadPoolExecutor() as pool:
                pool.submit(organizer.night).result()
        return rows_of(table, club_id)

    monkeypatch.setattr(writing, "rows_of", with_a_night_made_half_way)
    assert {row["event_id"] for row in Contents(download(organizer))["entrant"]} == {night.id}


def test_the_clubs_name_stays_text_in_the_files_name(app):
    reply = Organizer(app, club='Zoë\'s "club"; ../<b>').send("GET", "club/file")
    named = unquote(reply.headers["Content-Disposition"].partition("UTF-8''")[2])
    assert named[len("2027-03-04") :] == "-Zoë-s-club-b.upcard-club"


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_a_club_that_began_in_any_format_moves(app, another_server, sample, quick_trials):
    with app.app_context():
        backups.restore(sample / "backup.db")
    moved = Organizer(another_server)
    open_file(moved, download(signed_in(app, sample)))
    check_as_it_was(moved, sample)


@pytest.mark.parametrize(
    "file", sorted(FOLDER.glob("*/club.upcard-club")), ids=lambda p: p.parent.name
)
def test_a_file_of_any_format_opens_whole(organizer, file):
    open_file(organizer, file.read_bytes())
    check_as_it_was(organizer, file.parent)


def test_a_file_goes_through_later_migrations(club, organizer, add_migration, quick_trials):
    add_migration("UPDATE person SET name = 'Dorothy' WHERE name = 'Dot'")
    with organizer.target.app_context():
        schema.upgrade(db.engine)
    open_file(organizer, club.file)
    assert organizer.call("GET", f"stats/people/{club.dot}")["name"] == "Dorothy"
