"""A database of its own for each test: SQLite, or PostgreSQL where `UPCARD_TEST_POSTGRES` says."""

import os
import secrets
from contextlib import contextmanager
from urllib.parse import urlsplit

import psycopg
import pytest

POSTGRES = os.environ.get("UPCARD_TEST_POSTGRES", "")
"""The address of a server on which tests may make and drop databases."""

needs_postgres = pytest.mark.skipif(not POSTGRES, reason="UPCARD_TEST_POSTGRES is not set")
DATABASE = os.environ.get("UPCARD_TEST_DATABASE", "sqlite")
"""The kind that the API tests run on."""
BOTH = ["sqlite", pytest.param("postgres", marks=needs_postgres)]


@contextmanager
def new_database(kind, like=None):
    """Gives its DATABASE_URL, which is empty for SQLite. `like` is the URL of one to copy."""
    if kind == "sqlite":
        yield ""
        return
    name = f"upcard_test_{secrets.token_hex(6)}"
    with psycopg.connect(POSTGRES, autocommit=True) as server:
        template = urlsplit(like).path[1:] if like else "template1"
        server.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        try:
            yield urlsplit(POSTGRES)._replace(path=f"/{name}").geturl()
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")
