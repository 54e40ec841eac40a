"""A club with one of everything and its file, made once, and other servers to take it to."""

from contextlib import contextmanager
from functools import partial

import pytest
from werkzeug.security import generate_password_hash

from tests.support import cashier, reseating
from tests.support.club import Club
from tests.support.club_file import download
from tests.support.databases import DATABASE, new_database
from tests.support.offline_desk import OfflineDesk
from tests.support.post import allow
from tests.support.push_service import PushService
from tests.support.race import past_night, settings, tonight_in_a_series
from upcard_api import club_trial
from upcard_api.app import create_app
from upcard_api.config import Config
from upcard_api.database import migrate
from upcard_api.models.base import db


@contextmanager
def own_server(folder):
    with new_database(DATABASE) as url:
        app = create_app(Config(folder, url, open_sign_up=True))
        app.testing = True
        migrate(app)
        yield app
        with app.app_context():
            db.engine.dispose()


def with_a_past(club):
    """A race, reseating, a tally card, cash, rival desks, a merge, a ban and an erasure."""
    organizer = club.organizer
    past_night(organizer, 1, "Dot Hazel Gus Renée", "6-8")
    club.weekly = weekly = tonight_in_a_series(organizer, 9, rounds=2)
    weekly.call("PUT", "race", settings(prizes=[500]))
    typo = reseating.arrive(weekly, "Dott")
    reseating.publish(weekly, join=[typo], pin={club.gus: 1})
    weekly.call("PUT", f"player-cards/{club.gus}", {"total": 7})
    cashier.set_buy_in(weekly, 700)
    cashier.mark(weekly, club.dot, club.gus, buy_in="paid")
    desk = OfflineDesk(club.coming)
    desk.do("POST", "plans")
    club.coming.call("POST", "plans", {})
    desk.send()
    organizer.call("POST", f"people/{typo}/merge", {"into": club.people["Karl"]})
    organizer.call("PATCH", f"people/{club.people['June']}", {"banned": True})
    organizer.call("DELETE", f"people/{club.people['Nell']}/name")
    organizer.call("PUT", "club", {"name": "Post 42", "time_zone": "UTC", "host_name": "the Post"})


@pytest.fixture(scope="package")
def club(tmp_path_factory):
    """Tests only read it. They may change `next_door`, a second club on its server."""
    quick = partial(generate_password_hash, method="scrypt:128:8:1")
    with own_server(tmp_path_factory.mktemp("old")) as app:
        with PushService() as service, pytest.MonkeyPatch.context() as patch:
            patch.setattr("upcard_api.auth.organizers.generate_password_hash", quick)
            allow(app, service)
            made = Club(app, service)
            made.app, made.next_door = app, Club(app, service)
        with_a_past(made)
        made.file = download(made.organizer)
        yield made


@pytest.fixture
def another_server(tmp_path):
    with own_server(tmp_path / "another") as app:
        yield app


@pytest.fixture
def quick_trials(monkeypatch):
    """The same trial, without the seconds that a new process takes to start."""
    monkeypatch.setattr("upcard_api.club_file.opening._try_out", club_trial.try_out)
