import sqlite3
import time
from contextlib import closing

import pytest

from tests.support.databases import needs_postgres, new_database
from tests.support.driver import Organizer
from tests.support.server import Server, upcard


def rows(file):
    with closing(sqlite3.connect(file)) as database:
        # A restore gives each club a new epoch, so that running servers read it again.
        database.execute("UPDATE club SET epoch = ''")
        return sorted(line for line in database.iterdump() if line.startswith("INSERT"))


def test_a_restore_under_a_running_server_takes_it_back_to_the_backup(tmp_path):
    file = tmp_path / "thursday.db"
    with Server(tmp_path) as server:
        night = Organizer(server.url).night()
        first, second = night.tables(1)
        night.play(first)
        then = night.snapshot()
        assert upcard("backup", file, "--data", server.data).returncode == 0
        night.play(second)
        assert upcard("restore", file, "--data", server.data).returncode == 0
        assert night.snapshot() == then

        (kept,) = (server.data / "backups").glob("before-restore-*.db")
        assert upcard("restore", kept, "--data", server.data).returncode == 0
        assert night.status(second) == "reported"


@needs_postgres
def test_a_club_moves_from_sqlite_to_postgresql_and_back_whole(tmp_path):
    out, back = tmp_path / "out.db", tmp_path / "back.db"
    with Server(tmp_path / "laptop") as laptop:
        night = Organizer(laptop.url).night(["Renée", "=Bob", "José", "Dot"])
        night.play(night.tables(1)[0], "Ann alone euchred x8")
        night.rule(night.tables(2)[0], 5, 3)
        then = night.snapshot()
        upcard("backup", out, "--data", laptop.data)
    with new_database("postgres") as url:
        settings = {"DATABASE_URL": url, "UPCARD_DATA": str(tmp_path / "host")}
        assert upcard("restore", out, **settings).returncode == 0
        with Server(tmp_path / "host", DATABASE_URL=url) as host:
            night.client.target = host.url
            assert night.snapshot() == then
            assert upcard("backup", back, **settings).returncode == 0
    assert rows(back) == rows(out)


@pytest.mark.parametrize("content", [b"", b"Dot,Gus\n", b"SQLite format 3\0" + bytes(200)])
def test_a_file_that_is_no_backup_replaces_nothing(tmp_path, content):
    (tmp_path / "odd").write_bytes(content)
    done = upcard("restore", tmp_path / "odd", "--data", tmp_path / "data")
    assert done.returncode == 1
    assert "odd is not an Upcard backup" in done.stderr
    assert not (tmp_path / "data" / "backups").exists()


def test_backing_up_a_folder_with_no_database_is_an_error_not_an_empty_backup(tmp_path):
    done = upcard("backup", tmp_path / "out.db", "--data", tmp_path / "typo")
    assert (done.returncode, (tmp_path / "out.db").exists()) == (1, False)
    assert "There is no database in" in done.stderr


def test_a_running_server_copies_a_night_that_replaces_its_damaged_database(tmp_path):
    with Server(tmp_path) as server:
        night = Organizer(server.url).night()
        first, second = night.tables(1)
        night.play(first)
        with closing(sqlite3.connect(server.data / "upcard.db")) as database:
            (version,) = database.execute("SELECT version FROM event").fetchone()
            copy = night_copy_of(version, server.data / "backups")
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        with (server.data / "upcard.db").open("r+b") as file:
            file.write(b"\xa5" * 40_000)

        done = upcard("restore", copy, "--data", server.data)
        assert (done.returncode, "The damaged database" in done.stdout) == (0, True), done.stderr
        night.play(second)
        server.stop()
        server.start()
        assert (night.status(first), night.status(second)) == ("reported", "reported")


def night_copy_of(version, folder):
    """Deletes any made while the night was being set up, which would put the next one off."""
    for _ in range(600):
        for copy in folder.glob("night-*.db"):
            with closing(sqlite3.connect(copy)) as database:
                if database.execute("SELECT version FROM event").fetchone() == (version,):
                    return copy
            copy.unlink()
        time.sleep(0.1)
    raise AssertionError("The server made no copy.")
