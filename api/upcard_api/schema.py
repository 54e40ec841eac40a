"""The format of a database, and migrating it to the current one."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Engine

from upcard_engine import Fault

MIGRATIONS = Path(__file__).parent / "migrations"


def format_of(engine: Engine) -> str | None:
    """None for an empty database."""
    with engine.connect() as connection:
        return MigrationContext.configure(connection).get_current_revision()


def formats() -> list[str]:
    """Newest first."""
    return [script.revision for script in ScriptDirectory(MIGRATIONS).walk_revisions()]


def is_current(engine: Engine) -> bool:
    known, found = formats(), format_of(engine)
    if found and found not in known:
        raise Fault("newer_format", f"A newer Upcard wrote this (format {found}). Upgrade first.")
    return found == known[0]


def upgrade(engine: Engine, to: str = "head") -> None:
    config = Config(attributes={"engine": engine})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, to)
