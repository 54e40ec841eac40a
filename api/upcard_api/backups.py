"""A backup is one SQLite file, whichever database it came from, so migrations apply to it too."""

import os
import shutil
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import current_app
from sqlalchemy import (
    URL,
    Connection,
    Engine,
    Table,
    create_engine,
    delete,
    insert,
    select,
    text,
    update,
)

from upcard_api import schema
from upcard_api.config import config
from upcard_api.models.base import db, new_id
from upcard_api.models.club import ClubRow, SignOut
from upcard_api.store.transaction import Opened
from upcard_engine import Fault

COPIES_KEPT = 10
"""Of each kind that Upcard makes by itself."""

_SIGNS_OF_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def back_up(file: Path) -> None:
    """Everything as of one moment, while the server runs. The file appears whole or not at all."""
    live = _live_file()
    if live and live.resolve() == file.resolve():
        raise Fault("same_file", f"{file} is the database itself. Name another file.")
    with TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder) / "backup"
        if not live:
            with opened_file(draft) as copy, copy.begin() as target, one_moment() as source:
                copy_rows(source, target)
        elif not _is_whole(live, copy_to=draft):
            raise _damaged()
        with closing(sqlite3.connect(draft)) as written:
            written.execute("PRAGMA journal_mode=DELETE")
        # It holds the server's keys and the organizers' password hashes.
        draft.chmod(0o600)
        os.replace(draft, file)


def is_damaged() -> bool:
    """Whether the SQLite database fails its check. PostgreSQL reports damage as it is read."""
    live = _live_file()
    return bool(live and live.exists() and not _is_whole(live))


def check_not_damaged() -> None:
    """Call it before migrating, which would turn an emptied file into a sound, empty database."""
    if is_damaged():
        raise _damaged()


def restore(file: Path) -> Path:
    """Replace everything in one transaction. Gives the copy that was kept of what was there."""
    with TemporaryDirectory() as folder:
        draft = Path(folder) / "backup"
        _check_copy(file, draft)
        with opened_file(draft) as copy, copy.begin() as source:
            # Running servers drop what they have cached when they see a new tag.
            source.execute(update(ClubRow).values(epoch=new_id()))
        if (live := _live_file()) and is_damaged():
            return _replace_file(live, draft)
        kept = keep_copy("before-restore")
        with opened_file(draft) as copy, copy.connect() as source, db.engine.begin() as target:
            _replace_rows(source, target)
    return kept


def keep_copy(kind: str) -> Path:
    file = _new_copy(kind)
    back_up(file)
    for old in copies(kind)[:-COPIES_KEPT]:
        old.unlink(missing_ok=True)
    return file


def copies(kind: str) -> list[Path]:
    """Oldest first."""
    return sorted((config().data_dir / "backups").glob(f"{kind}-*.db"))


def after_closing(opened: Opened) -> None:
    """An imported night arrives closed. A year of those must not crowd out the real closings."""
    was, now = opened.setup.details.closed_at, opened.after.setup.details.closed_at
    if now and now != was and opened.setup.published and db.engine.name == "sqlite":
        try:
            keep_copy("closing")
        except (OSError, sqlite3.Error, Fault) as error:
            current_app.logger.error("The closing is stored, but its backup failed: %s", error)


def _live_file() -> Path | None:
    name = db.engine.url.database if db.engine.name == "sqlite" else None
    return Path(name) if name else None


def _new_copy(kind: str) -> Path:
    folder = config().data_dir / "backups"
    folder.mkdir(parents=True, exist_ok=True)
    return folder / f"{kind}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.db"


def _damaged() -> Fault:
    return Fault(
        "damaged",
        f"The database {_live_file()} is damaged, so no backup was made and none was replaced. "
        f"Put a good one back with `upcard restore FILE`. Upcard keeps its own in "
        f"{config().data_dir / 'backups'}.",
    )


def _copy_file(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(target)) as copy:
        live.backup(copy)


def _is_whole(file: Path, copy_to: Path | None = None) -> bool:
    """SQLite copies damaged pages without a word, so it is the copy that is checked.

    A full disk or a busy database is no damage, and raises.
    """
    try:
        if copy_to:
            _copy_file(file, copy_to)
        with closing(sqlite3.connect(copy_to or file)) as checked:
            checked.execute("SELECT version_num, club.id FROM alembic_version, club LIMIT 1")
            return bool(checked.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))
    except UnicodeDecodeError:
        # SQLite's own message quoted the damaged bytes.
        return False
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF in _SIGNS_OF_DAMAGE:
            return False
        raise


def _check_copy(file: Path, draft: Path) -> None:
    if not file.is_file():
        raise Fault("unreadable", f"{file}: there is no such file.")
    if not _is_whole(file, copy_to=draft):
        raise Fault("not_a_backup", f"{file} is not an Upcard backup, or it is damaged.")


def _replace_rows(source: Connection, target: Connection) -> None:
    tables = db.metadata.sorted_tables
    if target.dialect.name == "postgresql":
        names = ", ".join(f'"{table.name}"' for table in tables)
        target.execute(text(f"LOCK TABLE {names} IN EXCLUSIVE MODE"))
    ended = set(target.scalars(select(SignOut.mark)))
    for table in reversed(tables):
        target.execute(delete(table))
    copy_rows(source, target)
    # A cookie that was signed out since the backup must not work again.
    if later := ended - set(source.scalars(select(SignOut.mark))):
        target.execute(insert(SignOut), [{"mark": mark} for mark in later])


def _replace_file(live: Path, draft: Path) -> Path:
    """In place, page by page, since a running server would go on using a file that was moved."""
    db.engine.dispose()
    kept = _new_copy("damaged")
    for suffix in ("", "-wal"):
        with suppress(FileNotFoundError):
            Path(shutil.copyfile(f"{live}{suffix}", f"{kept}{suffix}")).chmod(0o600)
    with suppress(sqlite3.Error, UnicodeDecodeError), closing(sqlite3.connect(live)) as damaged:
        ended = damaged.execute("SELECT mark FROM sign_out").fetchall()
        with closing(sqlite3.connect(draft)) as copy, copy:
            copy.executemany("INSERT OR IGNORE INTO sign_out (mark) VALUES (?)", ended)
    try:
        _copy_file(draft, live)
    except sqlite3.DatabaseError:
        # SQLite writes to no file whose header is ruined. Once that is mended, its own copy
        # overrules the old write-ahead log and tells other processes that all has changed.
        shutil.copyfile(draft, live)
        _copy_file(draft, live)
    return kept


@contextmanager
def one_moment() -> Iterator[Connection]:
    """Reads the live database as it was at the first query, and holds up no writer."""
    with db.engine.connect() as source:
        if source.dialect.name == "sqlite":
            source.exec_driver_sql("BEGIN")
        else:
            source.execution_options(isolation_level="REPEATABLE READ")
        yield source


@contextmanager
def opened_file(file: Path, in_format: str = "head") -> Iterator[Engine]:
    """A SQLite file, which is made or migrated if need be."""
    engine = create_engine(URL.create("sqlite", database=str(file)))
    try:
        if not schema.is_current(engine):
            schema.upgrade(engine, in_format)
        yield engine
    finally:
        engine.dispose()


def copy_rows(source: Connection, target: Connection, tables: Sequence[Table] = ()) -> None:
    """With no `tables`, all of them."""
    for table in tables or db.metadata.sorted_tables:
        for rows in source.execute(select(table)).mappings().partitions(1000):
            target.execute(insert(table), [dict(row) for row in rows])
