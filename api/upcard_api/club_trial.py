"""The process that tries a club's file on a server of its own, before the real one takes it.

It reads the file from standard input, leaves a checked draft, and prints a refusal or null.
"""

import json
import logging
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import process_time

from flask import Flask
from sqlalchemy import select

from upcard_api.app import create_app
from upcard_api.auth.limits import limiter
from upcard_api.auth.organizers import issue_token
from upcard_api.backups import opened_file
from upcard_api.club_file.reading import read_club
from upcard_api.club_file.references import check_references
from upcard_api.club_file.values import check_values
from upcard_api.config import Config
from upcard_api.models.base import db
from upcard_api.models.club import Organizer
from upcard_api.models.event import EventRow
from upcard_api.models.series import SeriesRow
from upcard_api.routes.blueprint import API
from upcard_api.store.cache import event_of, this_cache
from upcard_engine import Fault
from upcard_engine.event.bodies import Json
from upcard_engine.event.showings import summary_lines
from upcard_engine.event.views.part import as_json
from upcard_engine.event.views.view import PARTS

MAX_MEMORY_BYTES = 1_000_000_000
EVENT_SECONDS = 60

_AT_THE_DESK = ("snapshot", "history", "closings", "closing/preview", "adjustments", "seating")
_EXPORTS = ("exports/hands.csv", "exports/standings.csv", "exports/money.csv")
_OF_A_NIGHT = ("", "/night.ics")
_OF_A_SEASON = ("/standings", "/schedule", "/results", "/bracket", "/embed")
_OF_THE_CLUB = ("events", "people", "rule-sets", "raised", "imports", "stats/table")


def try_out(data: bytes, club_id: str, draft: Path) -> None:
    read_club(data, club_id, draft)
    with opened_file(draft) as engine, engine.connect() as connection:
        check_values(connection)
        check_references(connection)
    # Looking at a series makes its next night, so the visit is paid to a copy.
    folder = draft.with_suffix(".visited")
    folder.mkdir()
    shutil.copyfile(draft, folder / "upcard.db")
    app = create_app(Config(data_dir=folder))
    app.testing = True
    try:
        _Visitor(app, club_id).look_around()
    finally:
        with app.app_context():
            db.engine.dispose()


class _Visitor:
    """An organizer who opens every page. A page may refuse, but it must not fail."""

    def __init__(self, app: Flask, club_id: str) -> None:
        self._app, self._browser = app, app.test_client(use_cookies=False)
        with app.app_context():
            organizer = Organizer(club_id=club_id, email="", name="Upcard", password_hash="")
            db.session.add(organizer)
            db.session.flush()
            self._headers = {"Authorization": f"Bearer {issue_token('script', organizer)}"}
            db.session.commit()
            self._events = db.session.connection().execute(select(EventRow)).all()
            self._series = db.session.connection().execute(select(SeriesRow)).all()

    def look_around(self) -> None:
        for event in self._events:
            with _showing(f"event “{event.name[:60]}” {event.starts[:10]}".strip()):
                self._event(event.id, event.public_id)
        for series in self._series:
            with _showing("weekly night"):
                self._series_pages(series.id, series.public_id, series.race or {"races": ()})
        with _showing("people, money or statistics"):
            for page in _OF_THE_CLUB:
                self._open(f"{API}/{page}")
            self._open(f"{API}/tonight", "POST")

    def _event(self, event_id: str, public_id: str) -> None:
        with self._app.app_context():
            event = event_of(event_id)
            players = [person for e in event.setup.entrants for person in event.setup.members(e)]
            for part in (each for each in PARTS if "organizer" not in each.roles):
                for person in players if part.personal else [""]:
                    as_json(part.build(event, person))
            summary_lines(event)
        for page in (*_AT_THE_DESK, "rules", *_EXPORTS):
            self._open(f"{API}/events/{event_id}/{page}")
        self._open(f"{API}/stats/events/{event_id}")
        for page in _OF_A_SEASON if event.setup.format.pairs else _OF_A_NIGHT:
            self._open(f"/p/{public_id}{page}")
        with self._app.app_context():
            this_cache().events.clear()

    def _series_pages(self, series_id: str, public_id: str, race: Json) -> None:
        night = next(each.id for each in self._events if each.series_id == series_id)
        self._open(f"{API}/events/{night}/series")
        for page in (*_OF_A_NIGHT, *(f"/race?on={each['first']}" for each in race["races"])):
            self._open(f"/p/{public_id}{page}")

    def _open(self, path: str, method: str = "GET") -> None:
        reply = self._browser.open(path, method=method, headers=self._headers)
        if reply.status_code >= 500 or reply.status_code in (422, 429):
            raise ValueError(f"{path} answered {reply.status}: {reply.text[:200]}")


@contextmanager
def _showing(what: str) -> Iterator[None]:
    began = process_time()
    try:
        yield
    except Exception as error:
        raise Fault("bad_event", f"The file's {what} is damaged, and cannot be shown.") from error
    if process_time() - began > EVENT_SECONDS:
        raise Fault("too_slow", f"The file's {what} takes too long to show.")


def _hold_back() -> None:
    """Windows has neither limit, and macOS refuses the one on memory."""
    with suppress(ImportError, ValueError):
        import resource

        os.nice(10)
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))


def main() -> None:
    _hold_back()
    logging.disable()
    limiter.enabled = False
    refusal = None
    try:
        try_out(sys.stdin.buffer.read(), sys.argv[1], Path(sys.argv[2]))
    except Fault as fault:
        refusal = {"code": fault.code, "message": fault.message}
    print(json.dumps(refusal))


if __name__ == "__main__":
    main()
