"""Opening a club's file: a trial in a process of its own, and then one short write."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from flask import current_app

from upcard_api.club_file.lines import format_of
from upcard_api.club_file.moving_in import MovedIn, check_empty, move_in
from upcard_api.models.base import db
from upcard_engine.faults import Conflict, Fault

TRIAL_SECONDS = 240

_ONE_AT_A_TIME = Lock()


def open_club(data: bytes, club_id: str) -> MovedIn:
    with db.engine.connect() as connection:
        check_empty(connection, club_id)
    format_of(data)
    # The trial is long, and the request must not sit on a connection meanwhile.
    db.session.rollback()
    with _turn(), TemporaryDirectory() as folder:
        draft = Path(folder) / "draft.db"
        _try_out(data, club_id, draft)
        return move_in(draft, club_id)


@contextmanager
def _turn() -> Iterator[None]:
    if not _ONE_AT_A_TIME.acquire(blocking=False):
        raise Conflict("busy", "The server is already opening a file. Try again in two minutes.")
    try:
        yield
    finally:
        _ONE_AT_A_TIME.release()


def _try_out(data: bytes, club_id: str, draft: Path) -> None:
    """A process can be stopped, unlike a thread, and does not slow down this one's scores."""
    command = [sys.executable, "-P", "-m", "upcard_api.club_trial", club_id, str(draft)]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    try:
        trial = subprocess.run(
            command, input=data, env=environment, capture_output=True, timeout=TRIAL_SECONDS
        )
    except subprocess.TimeoutExpired:
        message = f"The file takes more than {TRIAL_SECONDS // 60} minutes to check."
        raise Fault("too_slow", message) from None
    if trial.returncode:
        said = trial.stderr.decode(errors="replace")[-2000:]
        current_app.logger.error("The trial of a club's file ended %s: %r", trial.returncode, said)
        raise Fault("not_checked", "The server could not finish checking the file.")
    if refusal := json.loads(trial.stdout):
        raise Fault(**refusal)
