"""Opening a database safely: a copy is kept before its format changes."""

import sqlite3

from flask import Flask

from upcard_api import backups, schema
from upcard_api.models.base import db
from upcard_engine import Fault


def migrate(app: Flask) -> None:
    with app.app_context():
        if db.engine.name == "sqlite":
            _require_returning()
        if schema.is_current(db.engine):
            return
        if db.engine.name == "sqlite" and schema.format_of(db.engine):
            backups.keep_copy("before-migration")
        schema.upgrade(db.engine)


def _require_returning() -> None:
    """Without `RETURNING` the server would start, and then refuse writes."""
    if sqlite3.sqlite_version_info < (3, 35):
        found = ".".join(map(str, sqlite3.sqlite_version_info))
        raise Fault(
            "old_sqlite",
            f"Upcard needs SQLite 3.35 or newer, and this Python has {found}. "
            "Install a Python with a newer SQLite, or set DATABASE_URL to use PostgreSQL.",
        )
