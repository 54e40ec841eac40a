"""A PostgreSQL that allows few connections."""

import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from urllib.parse import urlsplit

import psycopg
import pytest

from tests.support.databases import needs_postgres, new_database
from tests.support.driver import Organizer
from tests.support.procfile import Host
from tests.support.server import upcard
from upcard_api.app import create_app
from upcard_api.auth.keys import kept_secret
from upcard_api.config import Config
from upcard_api.database import migrate
from upcard_api.models.base import db
from upcard_api.store.cache import this_cache

pytestmark = needs_postgres


@pytest.fixture
def small_plan():
    """The address of a database whose owner may have 20 connections."""
    with new_database("postgres") as url, psycopg.connect(url, autocommit=True) as admin:
        parts = urlsplit(url)
        name = parts.path[1:]
        admin.execute(f"CREATE ROLE {name} LOGIN PASSWORD 'euchre' CONNECTION LIMIT 20")
        admin.execute(f"GRANT ALL ON SCHEMA public TO {name}")
        yield parts._replace(netloc=f"{name}:euchre@{parts.netloc.rpartition('@')[2]}").geturl()
        admin.execute(f"DROP OWNED BY {name}")
        admin.execute(f"DROP ROLE {name}")


@pytest.mark.skipif(sys.platform == "win32", reason="Gunicorn does not run there")
def test_four_busy_processes_leave_room_to_migrate(tmp_path, small_plan):
    with Host(tmp_path, webs=4, DATABASE_URL=small_plan) as host:
        night = Organizer(host.url).night(32, rounds=1)
        for person in night.names():
            night.phone(person).client.http.headers["Connection"] = "close"

        def keep_score(table, by):
            for count in (1, 4, 8):
                card = {"id": f"card-{table.table}-{by}", "revision": count}
                night.play(table, f"Ann made x{count}", by, **card)

        with ThreadPoolExecutor(32) as pool:
            list(pool.map(keep_score, night.tables(1) * 4, sorted([0, 1, 2, 3] * 8)))

        assert {night.status(table) for table in night.tables(1)} == {"verified"}
        assert upcard("migrate", DATABASE_URL=small_plan).returncode == 0
    assert "too many connections" not in host.output()


@pytest.fixture
def app_of_two():
    with new_database("postgres") as url:
        env = {"DATABASE_URL": url, "UPCARD_DATABASE_CONNECTIONS": "2"}
        app = create_app(Config.from_environment(env))
        migrate(app)
        yield app
        with app.app_context():
            db.engine.dispose()


def test_threads_that_hold_every_connection_can_still_read_a_secret(app_of_two):
    all_taken = Barrier(2)

    def read(offer):
        with app_of_two.app_context():
            db.session.connection()
            all_taken.wait()
            return kept_secret("motto", lambda: offer)

    with ThreadPoolExecutor(2) as pool:
        assert set(pool.map(read, "ab")) in ({"a"}, {"b"})


def test_a_thread_has_its_connection_before_others_can_queue_behind_it(app_of_two):
    with app_of_two.app_context(), this_cache().turn("an event"):
        assert (db.engine.pool.size(), db.engine.pool.checkedout()) == (2, 1)
