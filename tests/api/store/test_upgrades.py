"""What was stored in any format opens whole in this one."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from tests.formats.interface import RELEASES, gone
from tests.formats.samples import SAMPLES, check_as_it_was, signed_in
from tests.support import cashier
from upcard_api import backups, schema
from upcard_api.models.base import db
from upcard_engine import Fault

each_sample = pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
NEWEST = ScriptDirectory(schema.MIGRATIONS).get_current_head()


def check_whole(app, sample):
    check_as_it_was(signed_in(app, sample), sample)


def format_of(file):
    with closing(sqlite3.connect(file)) as database:
        return database.execute("SELECT version_num FROM alembic_version").fetchone()[0]


@pytest.fixture
def old_database(tmp_path):
    def put(sample):
        (tmp_path / "data").mkdir()
        return shutil.copy(sample / "upcard.db", tmp_path / "data")

    return put


def test_the_migrations_make_the_tables_that_the_models_describe(app):
    with app.app_context(), db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), db.metadata) == []


def test_the_newest_format_has_a_sample():
    assert SAMPLES[-1].name == NEWEST


@each_sample
def test_a_database_opens_whole(make_app, old_database, sample):
    old_database(sample)
    check_whole(make_app(database_url=""), sample)


@each_sample
def test_a_backup_restores_whole(app, sample):
    with app.app_context():
        backups.restore(sample / "backup.db")
    check_whole(app, sample)


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_no_route_field_command_or_library_name_has_gone(app, release):
    assert gone(release.read_text().splitlines(), app) == []


def test_a_name_an_argument_or_a_field_that_has_gone_is_noticed(app):
    lost = [
        "upcard_engine.nowhere:merge",
        "upcard_engine:merge takes cards at 0",
        "upcard_engine:merge needs (game)",
        "upcard_engine:Card.motto",
        "Snapshot gives motto",
        "GET /api/v1/motto",
    ]
    kept = ["upcard_engine:merge", "upcard_engine:Card", "upcard_engine:merge takes cards at 1"]
    assert gone(kept + lost, app) == lost


def test_sqlite_is_copied_before_a_migration(make_app, old_database, add_migration, tmp_path):
    file = old_database(SAMPLES[-1])
    add_migration("ALTER TABLE club ADD COLUMN motto TEXT")
    check_whole(make_app(database_url=""), SAMPLES[-1])
    (copy,) = (tmp_path / "data" / "backups").glob("before-migration-*.db")
    assert (format_of(copy), format_of(file)) == (NEWEST, "next")


def test_a_migration_that_fails_half_way_changes_nothing(
    make_app, old_database, add_migration, monkeypatch
):
    old_database(SAMPLES[-1])
    with monkeypatch.context() as undone:
        undone.setattr(schema, "MIGRATIONS", schema.MIGRATIONS)
        add_migration("DROP TABLE card", "DROP TABLE no_such_table")
        with pytest.raises(Exception, match="no such table"):
            make_app(database_url="")
    check_whole(make_app(database_url=""), SAMPLES[-1])


def test_a_database_from_a_newer_version_is_left_alone(make_app, old_database):
    file = old_database(SAMPLES[-1])
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(Fault, match="A newer Upcard wrote this"):
        make_app(database_url="")
    assert format_of(file) == "9999"


@pytest.mark.parametrize("database_url", [""])
def test_sqlite_is_copied_at_each_closing(app, night, tmp_path):
    cashier.enter_scores(night, night.tables())
    closed = cashier.close(night)
    (copy,) = (tmp_path / "data" / "backups").glob("closing-*.db")
    night.rule(night.tables()[0], 0, 32)
    cashier.close(night)
    assert len(list(copy.parent.glob("closing-*.db"))) == 2
    with app.app_context():
        backups.restore(copy)
    assert night.call("GET", "closings") == [closed]
