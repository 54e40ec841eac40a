"""Two clubs, made once. Every test finds them as they were made."""

import socket
from functools import partial
from random import Random

import pytest
from sqlalchemy import event
from werkzeug.security import generate_password_hash

from tests.support.club import Club, Stored
from tests.support.databases import DATABASE, new_database
from tests.support.post import allow
from tests.support.push_service import PushService
from upcard_api.app import create_app
from upcard_api.auth.limits import limiter
from upcard_api.config import Config
from upcard_api.database import migrate
from upcard_api.models.base import db


class Site:
    def __init__(self, app, service):
        self.app, self.ours, self.theirs = app, Club(app, service), Club(app, service)
        clubs = self.ours, self.theirs
        browsers = [b for c in clubs for b in (c.organizer, c.player, c.revoked, c.neighbor)]
        self._cookies = {browser: dict(browser.http._cookies) for browser in browsers}
        self.commits = 0
        self.as_made = self._stored = Stored(app)
        with app.app_context():
            event.listen(db.engine, "commit", self._committed)

    def _committed(self, _connection):
        self._stored, self.commits = None, self.commits + 1

    def stored(self):
        """The database is read again only after a commit."""
        self._stored = self._stored or Stored(self.app)
        return self._stored

    def holds(self, stored):
        return stored is self._stored

    def put_back(self, stored=None):
        stored = stored or self.as_made
        if not self.holds(stored):
            stored.put_back()
            self._stored = stored
        limiter.reset()
        for browser, cookies in self._cookies.items():
            browser.http._cookies = dict(cookies)


@pytest.fixture(scope="package")
def made_site(tmp_path_factory):
    quick = partial(generate_password_hash, method="scrypt:128:8:1")
    with (
        new_database(DATABASE) as url,
        PushService() as service,
        pytest.MonkeyPatch.context() as patch,
    ):
        patch.setattr("upcard_api.auth.organizers.generate_password_hash", quick)
        # The same ids in each run, so that a fuzzer's failure can be replayed.
        patch.setattr("upcard_api.models.base.secrets", Random(1))
        app = create_app(Config(tmp_path_factory.mktemp("data"), url, open_sign_up=True))
        app.testing = True
        migrate(app)
        allow(app, service)
        site = Site(app, service)
        patch.undo()
        yield site
        with app.app_context():
            db.engine.dispose()


@pytest.fixture
def site(made_site, monkeypatch, tmp_path):
    """No worker runs, so nothing is pushed. A connection to anywhere is a failure."""
    monkeypatch.setattr(socket.socket, "connect", lambda _, to: pytest.fail(f"It called {to}."))
    (tmp_path / "index.html").write_text("In place of the built app.")
    monkeypatch.setattr("upcard_api.web.shell.STATIC", tmp_path)
    made_site.put_back()
    return made_site
