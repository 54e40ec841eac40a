import gc
import os
import shutil
from functools import partial
from random import Random
from unittest.mock import patch

import pytest
from werkzeug.security import generate_password_hash

from tests.support.databases import DATABASE, new_database
from tests.support.driver import Organizer
from tests.support.post import Post
from tests.support.push_service import PushService
from upcard_api import schema
from upcard_api.app import create_app
from upcard_api.config import Config
from upcard_api.database import migrate
from upcard_api.models.base import db


def _same_ids(*seed):
    """Seatings and draws follow from ids, so each test has the same luck in every run."""
    luck = os.environ.get("UPCARD_LUCK", "")
    return patch("upcard_api.models.base.secrets", Random(repr((luck, *seed))))


@pytest.hookimpl(wrapper=True)
def pytest_fixture_setup(fixturedef, request):
    with _same_ids(request.node.nodeid, fixturedef.argname, request.param_index):
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    with _same_ids(item.nodeid):
        return (yield)


@pytest.fixture(autouse=True)
def quick_passwords(monkeypatch):
    """A real hash is slow on purpose. Tests against a running server keep it."""
    quick = partial(generate_password_hash, method="scrypt:128:8:1")
    monkeypatch.setattr("upcard_api.auth.organizers.generate_password_hash", quick)


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """An empty database for `app` to copy, which is much quicker than migrating one."""
    with new_database(DATABASE) as url:
        config = Config(tmp_path_factory.mktemp("migrated"), url)
        app = create_app(config)
        migrate(app)
        with app.app_context():
            db.engine.dispose()
        # What is loaded by now lives to the end, so later collections can skip it.
        gc.freeze()
        yield config


@pytest.fixture
def database_url(request, migrated):
    like = migrated.database_url if "app" in request.fixturenames else None
    with new_database(DATABASE, like) as url:
        yield url


@pytest.fixture
def make_app(tmp_path, database_url):
    """Each call is another server process, with its own cache, on this test's one database."""
    made = []
    defaults = {"open_sign_up": True, "database_url": database_url}

    def make(**settings):
        app = create_app(Config(data_dir=tmp_path / "data", **defaults | settings))
        app.testing = True
        migrate(app)
        made.append(app)
        return app

    yield make
    for app in made:
        with app.app_context():
            db.engine.dispose()
    # An app puts off full collections, so hundreds of dead ones would pile up.
    if gc.get_count()[2] > 100:
        gc.collect()


@pytest.fixture
def app(make_app, migrated, tmp_path):
    shutil.copytree(migrated.data_dir, tmp_path / "data", dirs_exist_ok=True)
    return make_app()


@pytest.fixture
def organizer(app):
    return Organizer(app)


@pytest.fixture
def night(organizer):
    """Eight players, seated for three rounds."""
    return organizer.night()


@pytest.fixture
def post(app):
    with PushService() as service:
        yield Post(app, service)


@pytest.fixture
def add_migration(tmp_path, monkeypatch):
    def add(*statements):
        newest = schema.formats()[0]
        folder = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
        steps = "".join(f"    op.execute({each!r})\n" for each in statements)
        head = f"from alembic import op\nrevision, down_revision = 'next', {newest!r}\n"
        (folder / "versions" / "next.py").write_text(f"{head}def upgrade():\n{steps}")
        monkeypatch.setattr(schema, "MIGRATIONS", folder)

    return add
