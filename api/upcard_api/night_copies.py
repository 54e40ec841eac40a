"""Backups during a night. A thread of their own makes them, so no hand waits for one."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path
from threading import Thread

from flask import Flask
from sqlalchemy import select

from upcard_api import backups
from upcard_api.config import config
from upcard_api.models.base import db
from upcard_api.models.event import EventRow

KIND = "night"
SECONDS_APART = 300
_SECONDS_BETWEEN_LOOKS = 5


def copy_if_due(now: float) -> Path | None:
    """Copies the database if an open event has changed since the last copy, five minutes ago."""
    # Each process looks. An empty database is their lock, since every system can lock one.
    with closing(
        sqlite3.connect(config().data_dir / "backups.lock", timeout=SECONDS_APART)
    ) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        return backups.keep_copy(KIND) if _is_due(now) else None


def _is_due(now: float) -> bool:
    last = next(reversed(backups.copies(KIND)), None)
    # A clock that has been set back must not put the next copy off.
    if last and abs(now - last.stat().st_mtime) < SECONDS_APART:
        return False
    with db.engine.connect() as connection:
        wanted = select(EventRow.id, EventRow.version).where(EventRow.closed_at.is_(None))
        versions = {(event, version) for event, version in connection.execute(wanted)}
    return bool(versions - _versions_in(last))


def start_night_copies(app: Flask) -> None:
    """For SQLite. A PostgreSQL host keeps its own backups, and often keeps no disk."""
    if app.config["UPCARD"].database.startswith("sqlite"):
        Thread(target=_watch, args=(app,), name="upcard-backups", daemon=True).start()


def _watch(app: Flask) -> None:
    while True:
        time.sleep(_SECONDS_BETWEEN_LOOKS)
        try:
            with app.app_context():
                copy_if_due(time.time())
        except Exception as error:
            app.logger.error("The automatic backup failed: %s", getattr(error, "orig", error))
            time.sleep(SECONDS_APART)


def _versions_in(copy: Path | None) -> set[tuple[str, int]]:
    if copy is None:
        return set()
    try:
        with closing(sqlite3.connect(f"{copy.resolve().as_uri()}?mode=ro", uri=True)) as opened:
            return set(opened.execute("SELECT id, version FROM event"))
    except sqlite3.Error:
        return set()
