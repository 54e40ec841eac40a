"""Gunicorn's hooks for the Procfile's `web` line, which is all that some hosts run."""

import sys
from typing import Any

import click
from sqlalchemy import exists, select

from upcard_api.cli.server import open_app, print_setup_link
from upcard_api.models.base import db, now
from upcard_api.models.club import Token
from upcard_api.night_copies import start_night_copies
from upcard_api.push.worker import start_worker
from upcard_engine import Fault

_JUST_NOW_MS = 60_000


def on_starting(_arbiter: object) -> None:
    """Runs once, before any process takes a request."""
    try:
        app = open_app(None)
    except (Fault, click.ClickException) as error:
        sys.exit(f"Error: {error.message}")
    with app.app_context():
        recent = exists().where(Token.kind == "setup", Token.created_at > now() - _JUST_NOW_MS)
        printed_by_release = db.session.scalar(select(recent))
    if not printed_by_release:
        print_setup_link(app)
    with app.app_context():
        # The processes that fork from this one must not share its connections.
        db.engine.dispose()


def post_worker_init(worker: Any) -> None:
    start_worker(worker.wsgi)
    start_night_copies(worker.wsgi)
