"""A database that is damaged, busy or out of reach, and the backups that stand between."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import psycopg
import pytest
from click.testing import CliRunner
from sqlalchemy import event
from sqlalchemy.exc import DBAPIError

from tests.support import cashier
from tests.support.colleagues import are_in, copy_of, invite
from tests.support.driver import PASSWORD
from upcard_api import backups, night_copies
from upcard_api.cli import main
from upcard_api.models.base import db

on_sqlite = pytest.mark.parametrize("database_url", [""])


@pytest.fixture
def upcard(tmp_path, database_url):
    def run(*words):
        arguments = [*map(str, words), "--data", str(tmp_path / "data")]
        return CliRunner().invoke(main, arguments, env={"DATABASE_URL": database_url})

    return run


def spoil(app, how):
    """With the server stopped."""
    with app.app_context():
        db.engine.dispose()
        file = app.config["UPCARD"].data_dir / "upcard.db"
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        found = database.execute("SELECT rootpage FROM sqlite_master WHERE name = 'card'")
        cards = (found.fetchone()[0] - 1) * 4096
    whole, noise = file.read_bytes(), b"\xa5" * 4096
    file.write_bytes(
        {
            "a page": whole[:cards] + noise + whole[cards + 4096 :],
            "the header": noise + whole[4096:],
            "cut short": whole[: len(whole) // 2],
            "emptied": b"",
        }[how]
    )
    return file.read_bytes()


@on_sqlite
@pytest.mark.parametrize("how", ["a page", "the header", "cut short", "emptied"])
def test_a_damaged_database_replaces_no_backup_and_is_replaced_by_one(
    app, night, upcard, tmp_path, how
):
    good = tmp_path / "good.db"
    night.play(night.tables(1)[0])
    then = night.snapshot()
    with app.app_context():
        backups.back_up(good)
    saved, spoiled = good.read_bytes(), spoil(app, how)

    refused = upcard("backup", good)
    assert (refused.exit_code, good.read_bytes()) == (1, saved)
    assert "is damaged, so no backup was made" in refused.output

    restored = upcard("restore", good)
    assert (restored.exit_code, "The damaged database" in restored.output) == (0, True)
    assert night.snapshot() == then
    (kept,) = (tmp_path / "data" / "backups").glob("*.db")
    assert kept.read_bytes() == spoiled
    unread = "These organizers can now sign in: Marge (" in restored.stderr
    assert unread == (how != "a page")
    assert upcard("backup", good).exit_code == 0


@on_sqlite
def test_replacing_a_damaged_database_keeps_the_sign_outs_that_can_be_read(
    app, organizer, upcard, tmp_path
):
    copied = copy_of(organizer)
    with app.app_context():
        backups.back_up(tmp_path / "good.db")
    organizer.call("DELETE", "session")
    spoil(app, "a page")
    assert upcard("restore", tmp_path / "good.db").exit_code == 0
    assert are_in(copied) == [False]


def test_a_restore_names_each_removal_that_it_undoes(organizer, night, upcard, tmp_path):
    al, file = invite(organizer, "Al"), tmp_path / "monday.db"
    organizer.call("POST", "tokens")
    dot, gus, hazel = map(night.id_of, ("Dot", "Gus", "Hazel"))
    night.phone(hazel)
    upcard("backup", file)
    assert upcard("restore", file).stderr == ""

    organizer.call("DELETE", f"organizers/{al.account['id']}")
    organizer.call("DELETE", "tokens")
    organizer.call("PUT", "password", {"current": PASSWORD, "password": "both bowers"})
    organizer.call("PATCH", f"people/{dot}", {"banned": True})
    organizer.call("DELETE", f"people/{gus}/name")
    night.call("PATCH", f"phones/{night.snapshot()['desk']['phones'][0]['id']}", {"revoked": True})
    warnings = upcard("restore", file).stderr.splitlines()
    starts = [
        f"Al ({al.email}) was not an organizer before this restore, and can now sign in.",
        f"Marge ({organizer.email}) has the password from the backup again",
        f"Marge ({organizer.email}) has revoked tokens",
        "Dot is no longer banned.",
        "The erased name Gus is back.",
        "A removed phone of Hazel is back in Thursday Euchre.",
    ]
    for line, start in zip(warnings, starts, strict=True):
        assert line.startswith(f"Warning: {start}")


@on_sqlite
def test_a_night_is_copied_as_it_changes_and_crowds_out_no_closing(app, organizer, night):
    def look(minutes_on):
        with app.app_context():
            return night_copies.copy_if_due(time.time() + 60 * minutes_on)

    earlier, table = organizer.night(4, rounds=1), night.tables(1)[0]
    cashier.enter_scores(earlier, earlier.tables())
    cashier.close(earlier)
    assert look(0)
    assert look(6) is None
    for revision in range(1, 13):
        night.play(table, f"Ann made x{min(revision, 8)}", id="c", revision=revision)
        assert look(4) is None
        latest = look(6)
    with app.app_context():
        assert [len(backups.copies(kind)) for kind in ("night", "closing")] == [10, 1]
        backups.restore(latest)
    assert night.sync(holding=["c"])["stored"] == [{"id": "c", "revision": 12}]


@on_sqlite
def test_processes_that_look_together_make_one_copy(app, make_app, night):
    apps = [app, make_app(), make_app()]
    together = Barrier(len(apps))

    def look(app):
        with app.app_context():
            together.wait()
            return night_copies.copy_if_due(time.time())

    with ThreadPoolExecutor(len(apps)) as pool:
        made = [copy for copy in pool.map(look, apps) if copy]
    with app.app_context():
        assert backups.copies("night") == made
    assert len(made) == 1


def _sqlite(code):
    error = sqlite3.OperationalError("It failed.")
    error.sqlite_errorcode = code
    return error


@pytest.mark.parametrize(
    ("cause", "words"),
    [
        (_sqlite(sqlite3.SQLITE_FULL), "disk is full"),
        (_sqlite(sqlite3.SQLITE_BUSY_SNAPSHOT), "is busy"),
        (_sqlite(sqlite3.SQLITE_READONLY), "not allowed to write"),
        (_sqlite(sqlite3.SQLITE_ERROR), "reported an error"),
        (psycopg.errors.DiskFull(), "disk is full"),
        (psycopg.errors.DeadlockDetected(), "is busy"),
        (psycopg.errors.ReadOnlySqlTransaction(), "not allowed to write"),
        (psycopg.errors.DataCorrupted(), "is damaged"),
        (psycopg.OperationalError(), "cannot reach"),
    ],
    ids=lambda value: value if isinstance(value, str) else type(value).__name__,
)
def test_a_database_error_names_its_own_cause(app, cause, words):
    def fail(*_):
        raise DBAPIError.instance("", (), cause, (sqlite3.Error, psycopg.Error))

    with app.app_context():
        event.listen(db.engine, "engine_connect", fail)
    reply = app.test_client().get("/healthz")
    assert (reply.status_code, reply.json["code"]) == (503, "not_stored")
    assert words in reply.json["message"]
    assert ("full" in reply.json["message"]) == ("full" in words)


@on_sqlite
def test_a_damaged_database_says_so(app, night):
    spoil(app, "the header")
    reply = night.send("GET", "snapshot")
    assert (reply.status, "is damaged" in reply.json["message"]) == (503, True)
