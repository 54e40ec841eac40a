"""Secrets that are made once and kept in the database."""

from collections.abc import Callable
from time import monotonic

from flask import current_app
from sqlalchemy import select

from upcard_api.models.base import db, upsert
from upcard_api.models.club import Secret

_TRUSTED_SECONDS = 5
"""A restore can replace the secrets under a running server."""


def kept_secret(name: str, make: Callable[[], str]) -> str:
    """Call it outside a write: the first call commits."""
    known: dict[str, tuple[str, float]] = current_app.extensions.setdefault("upcard.secrets", {})
    if name not in known or monotonic() - known[name][1] > _TRUSTED_SECONDS:
        wanted = select(Secret.value).where(Secret.name == name)
        # On the request's own connection, since a small pool may have no second one to give.
        if (value := db.session.connection().scalar(wanted)) is None:
            made = upsert(Secret).values(name=name, value=make())
            # If another process made it first, its value is the one to use.
            db.session.execute(made.on_conflict_do_nothing())
            db.session.commit()
            value = db.session.execute(wanted).scalar_one()
        known[name] = value, monotonic()
    return known[name][0]
