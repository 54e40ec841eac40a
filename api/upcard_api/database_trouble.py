"""Why the database failed, in words for whoever has to put it right."""

import sqlite3

from sqlalchemy.exc import OperationalError, SQLAlchemyError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

_FULL = "The server's disk is full. Whoever runs the server needs to make room."
_DISK = "The server's disk failed, or is full. Tell whoever runs the server."
_BUSY = "The server's database is busy. Try again in a moment."
_DAMAGED = "The server's database is damaged. Whoever runs the server needs to restore a backup."
_BARRED = "The server is not allowed to write to its database. Tell whoever runs the server."
_AWAY = "The server cannot reach its database. Try again soon, or tell whoever runs the server."
_UNKNOWN = "The server's database reported an error. Whoever runs the server can see it in the log."

_BY_SQLITE_CODE = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: _DISK,
    sqlite3.SQLITE_BUSY: _BUSY,
    sqlite3.SQLITE_LOCKED: _BUSY,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_READONLY: _BARRED,
    sqlite3.SQLITE_PERM: _BARRED,
    sqlite3.SQLITE_CANTOPEN: _AWAY,
}
_BY_POSTGRESQL_STATE = {
    ("53100",): _FULL,
    ("58030",): _DISK,
    ("40001", "40P01", "53300", "55P03", "57014"): _BUSY,
    ("XX001", "XX002"): _DAMAGED,
    ("25006", "42501"): _BARRED,
    ("08", "57P"): _AWAY,
}


def trouble_in(error: SQLAlchemyError) -> str | None:
    """None where the fault is in Upcard's own request, and not in the database."""
    if isinstance(error, PoolTimeoutError):
        return _BUSY
    cause, operational = getattr(error, "orig", None), isinstance(error, OperationalError)
    if isinstance(cause, sqlite3.Error):
        known = _BY_SQLITE_CODE.get(getattr(cause, "sqlite_errorcode", 0) & 0xFF)
    elif event := getattr(cause, "sqlstate", None):
        known = next(
            (w for codes, w in _BY_POSTGRESQL_STATE.items() if event.startswith(codes)), ""
        )
    else:
        # PostgreSQL gives no code when it never answered.
        known = _AWAY if operational else None
    return known or (_UNKNOWN if operational else None)
