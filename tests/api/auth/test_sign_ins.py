"""Signing out, the founder, and whose name a ruling goes under."""

import hashlib

import pytest
from alembic import command
from alembic.config import Config as AlembicConfig
from itsdangerous import Signer
from sqlalchemy import create_engine, text

from tests.formats.samples import SAMPLES, read, signed_in
from tests.support.colleagues import are_in, copy_of, invite, with_cookie
from tests.support.driver import InEvent, sign_in
from tests.support.post import allow
from tests.support.push_service import PushService
from upcard_api import backups, schema
from upcard_api.auth.cookies import DESK
from upcard_api.config import Config
from upcard_api.models.base import db
from upcard_api.models.club import Organizer
from upcard_api.push.reach import phones
from upcard_api.store.cache import event_of


def founders(browser):
    return [o["name"] for o in browser.call("GET", "organizers")["organizers"] if o["founder"]]


def test_signing_out_ends_every_copy_of_that_cookie_and_no_other_sign_in(app, organizer, night):
    copied, laptop = copy_of(organizer), sign_in(app, organizer.email)
    assert are_in(copied, laptop) == [True, True]
    organizer.call("DELETE", "session")
    assert are_in(organizer, copied, laptop) == [False, False, True]
    assert InEvent(copied, night.id).refused("GET", "snapshot") == (401, "not_joined")
    copied.call("DELETE", "session")
    assert are_in(sign_in(app, organizer.email), laptop) == [True, True]


def test_signing_out_ends_the_notifications_of_a_copied_cookie(app, organizer, night):
    copied, laptop = copy_of(organizer), sign_in(app, organizer.email)
    with PushService() as service:
        allow(app, service)
        for browser in (copied, laptop):
            service.subscribe(InEvent(browser, night.id))

    def reached():
        with app.app_context():
            return sum(phone.organizer for phone in phones(event_of(night.id)).values())

    assert reached() == 2
    organizer.call("DELETE", "session")
    assert reached() == 1


def test_a_cookie_from_the_first_release_works_until_it_is_signed_out(make_app):
    app = make_app(secret_key="key")
    with app.app_context():
        backups.restore(SAMPLES[0] / "backup.db")
    today = signed_in(app, SAMPLES[0])
    with app.app_context():
        row = db.session.get(Organizer, today.call("GET", "me")["organizer"]["id"])
        value = f"{row.id}:{hashlib.sha256(row.password_hash.encode()).hexdigest()[:8]}"
    old = with_cookie(app, Signer("key", salt=DESK).sign(value).decode())
    copied = copy_of(old)
    assert are_in(old, copied, today) == [True, True, True]
    old.call("DELETE", "session")
    assert are_in(old, copied, today) == [False, False, True]


def test_a_restore_does_not_bring_a_signed_out_cookie_back(app, organizer, tmp_path):
    copied = copy_of(organizer)
    with app.app_context():
        backups.back_up(tmp_path / "before.db")
    later = sign_in(app, organizer.email)
    organizer.call("DELETE", "session")
    with app.app_context():
        backups.restore(tmp_path / "before.db")
    assert are_in(copied, later) == [False, True]


def test_the_founder_can_be_removed_only_after_handing_over(organizer):
    al, bo = invite(organizer, "Al"), invite(organizer, "Bo")
    marge, heir = (f"organizers/{each.account['id']}" for each in (organizer, al))
    assert founders(al) == ["Marge"]
    assert al.refused("DELETE", marge) == (403, "founder")
    assert al.refused("PUT", f"{heir}/founder") == (403, "founder_only")
    for _ in range(2):
        organizer.call("PUT", f"{heir}/founder")
    al.call("PUT", f"{heir}/founder")
    assert founders(bo) == ["Al"]
    assert organizer.refused("PUT", f"{marge}/founder") == (403, "founder_only")
    assert organizer.refused("DELETE", heir) == (403, "founder")
    al.call("DELETE", marge)
    assert are_in(organizer, al, bo) == [False, True, True]


def test_the_migration_makes_each_clubs_first_organizer_its_founder(database_url, tmp_path):
    engine = create_engine(Config(tmp_path, database_url).database)
    first = AlembicConfig(attributes={"engine": engine})
    first.set_main_option("script_location", str(schema.MIGRATIONS))
    command.upgrade(first, "0001")
    with engine.begin() as old:
        for statement in (
            "INSERT INTO club VALUES ('busy', 'Busy', 'UTC'), ('idle', 'Idle', 'UTC')",
            "INSERT INTO organizer VALUES ('m', 'busy', 'm@x', 'Marge', ''), "
            "('z', 'idle', 'z@x', 'Zed', ''), ('a', 'busy', 'a@x', 'Al', ''), "
            "('b', 'idle', 'b@x', 'Bo', '')",
            "INSERT INTO event VALUES "
            "('e', 'busy', 'night', 'N', '', '', '', 8, 36, TRUE, TRUE, 'C', 'p', 1, NULL, 2, 't')",
            "INSERT INTO history (event_id, id, version, position, at, who, text) VALUES "
            "('e', '1', 1, 1, 10, 'Marge', ''), ('e', '2', 2, 1, 20, 'Al', '')",
            "UPDATE organizer SET password_hash = 'a new one' WHERE id = 'm'",
        ):
            old.execute(text(statement))
    schema.upgrade(engine)
    with engine.connect() as new:
        chosen = set(new.scalars(text("SELECT name FROM organizer WHERE founder")))
    engine.dispose()
    assert chosen == {"Marge", "Zed"}


def test_a_backup_from_the_first_release_restores_with_a_founder(app):
    with app.app_context():
        backups.restore(SAMPLES[0] / "backup.db")
    listed = signed_in(app, SAMPLES[0]).call("GET", "organizers")["organizers"]
    assert [o["email"] for o in listed if o["founder"]] == [read(SAMPLES[0], "expected")["email"]]


@pytest.mark.parametrize("sender", ["another organizer", "a player"])
def test_a_ruling_is_taken_only_under_the_sign_in_that_made_it(organizer, night, sender):
    table = night.tables(1)[0]
    waiting = {"rulings": [night.ruling(table, 5, 3, id="r")], "organizer": organizer.account["id"]}
    other = night.phone(table.seats[0])
    if sender == "another organizer":
        other = InEvent(invite(organizer, "Zoë"), night.id)
    reply = other.send("POST", "sync", waiting)
    assert (reply.json["stored"], reply.json["problems"]) == ([], [])
    named = f"{other.client.account['id']} Zo%C3%AB" if sender == "another organizer" else None
    assert reply.headers.get("Upcard-Organizer") == named
    assert (night.status(table), night.snapshot()["desk"]["rejected"]) == ("playing", [])

    assert night.sync(**waiting)["stored"] == [{"id": "r", "revision": 1}]
    assert night.snapshot()["review"]["games"][table.key]["rulings"][0]["by"] == "Marge"
