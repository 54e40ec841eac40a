import secrets
import sqlite3
import time
from typing import Any

from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import JSON, BigInteger, Engine, MetaData, event
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import DeclarativeBase

from upcard_engine.event.change import ID_LETTERS


class _Model(DeclarativeBase):
    # SQLite can only alter a constraint that has a name.
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(column_0_N_label)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )


_Model.registry.update_type_annotation_map({dict[str, Any]: JSON, list[Any]: JSON, int: BigInteger})

db = SQLAlchemy(model_class=_Model, disable_autonaming=True)


class Base(_Model):
    """Stands in for `db.Model`, which a type checker cannot follow."""

    __abstract__ = True


def new_id(length: int = 10) -> str:
    return "".join(secrets.choice(ID_LETTERS) for _ in range(length))


def now() -> int:
    """Milliseconds since 1970 by the server's clock. For display; no clock orders a score."""
    return time.time_ns() // 1_000_000


@event.listens_for(Engine, "connect")
def _make_sqlite_durable(connection: object, _record: object) -> None:
    if isinstance(connection, sqlite3.Connection):
        for pragma in ("busy_timeout=15000", "journal_mode=WAL", "synchronous=FULL"):
            connection.execute(f"PRAGMA {pragma}")
        connection.execute("PRAGMA foreign_keys=ON")


def upsert(model: type[Base]) -> postgresql.Insert | sqlite.Insert:
    return (sqlite if db.engine.dialect.name == "sqlite" else postgresql).insert(model)  # type: ignore[no-any-return]
