"""A ban and the banned person's phones."""

import shutil
import sqlite3
from contextlib import closing

from tests.formats.samples import SAMPLES
from tests.support import cashier
from tests.support.door import add, statuses

REVOKED = (403, "revoked")


def ban(organizer, person, banned=True):
    organizer.call("PATCH", f"people/{person}", {"banned": banned})


def rewritten(night, table, card):
    return night.card(table, "Ann march x8", id=card["id"], revision=2)


def test_a_banned_players_phone_cannot_rewrite_a_result_even_in_a_closed_night(organizer):
    night = organizer.night(4, rounds=1)
    (table,) = night.tables()
    hank, card = table.seats[0], night.play(table)
    cashier.close(night)
    points = night.points()
    ban(organizer, hank)
    sent = {"cards": [rewritten(night, table, card)]}
    assert night.phone(hank).refused("POST", "sync", sent) == REVOKED
    assert night.points() == points
    (phone,) = night.snapshot()["door"]["revoked"]
    assert night.refused("PATCH", f"phones/{phone['id']}", {"revoked": False}) == (409, "banned")


def test_a_phone_that_has_picked_another_name_loses_only_the_banned_one(organizer, night):
    table = night.tables(1)[0]
    hank, other, card = *table.seats[:2], night.play(table)
    phone, points = night.phone(hank), night.points()
    phone.client.call("POST", f"join/{night.code}", {"person": other})
    ban(organizer, hank)
    reply = phone.sync(rewritten(night, table, card))
    assert [each["code"] for each in reply["problems"]] == ["not_yours"]
    assert night.points() == points


def test_a_ban_that_comes_through_a_merge_revokes_both_entries_phones(organizer, night):
    dot, gus = night.id_of("Dot"), night.id_of("Gus")
    phones = [night.phone(dot), night.phone(gus)]
    dorothy, august = (e["id"] for e in add(organizer.night(0, seat=False), "Dorothy", "August"))
    for banned, gone, kept in ((dorothy, dorothy, dot), (august, gus, august)):
        ban(organizer, banned)
        organizer.call("POST", f"people/{gone}/merge", {"into": kept})
    assert [phone.refused("GET", "snapshot") for phone in phones] == [REVOKED] * 2


def test_lifting_a_ban_lets_back_only_the_phones_that_it_revoked(organizer, night):
    dot = night.id_of("Dot")
    stolen = night.new_phone(dot)
    night.call("PATCH", f"phones/{night.snapshot()['desk']['phones'][0]['id']}", {"revoked": True})
    own = night.new_phone(dot)
    ban(organizer, dot)
    ban(organizer, dot, False)
    assert own.snapshot()["mine"]["person"] == dot
    assert stolen.refused("GET", "snapshot") == REVOKED


def test_a_banned_phone_cannot_walk_in_under_a_new_name_until_the_ban_is_lifted(organizer):
    night = organizer.night(4, seat=False, walk_ins=True)
    dot = night.id_of("Dot")
    phone, walk_in = night.phone(dot).client, f"join/{night.code}/walk-in"
    ban(organizer, dot)
    assert phone.refused("POST", walk_in, {"name": "Ed"}) == REVOKED
    assert [each["name"] for each in night.snapshot()["door"]["revoked"]] == ["Dot"]
    ban(organizer, dot, False)
    assert night.snapshot()["desk"]["phones"] == []
    phone.call("POST", walk_in, {"name": "Dot"})
    assert statuses(night, "Dot") == ["playing"]


def test_a_ban_stored_by_the_first_release_revokes_the_phone(make_app, tmp_path):
    (tmp_path / "data").mkdir()
    file = shutil.copy(SAMPLES[0] / "upcard.db", tmp_path / "data")
    with closing(sqlite3.connect(file)) as database, database:
        live = "SELECT id, person_id FROM device WHERE current AND NOT revoked"
        before = dict(database.execute(live).fetchall())
        hank = min(before.values())
        database.execute("UPDATE person SET banned = (id = ?)", (hank,))
    make_app(database_url="")
    with closing(sqlite3.connect(file)) as database:
        after = dict(database.execute(live).fetchall())
    assert after == {phone: person for phone, person in before.items() if person != hank}
