"""An event's TV: its settings, its round clock and the key in its address."""

import hmac
import secrets
from base64 import b32encode
from dataclasses import asdict, dataclass, fields, replace
from typing import Literal

from upcard_api.auth.keys import kept_secret
from upcard_api.models.base import db
from upcard_api.models.event import EventRow
from upcard_api.models.tv import TvRow
from upcard_api.store.transaction import Opened
from upcard_engine.event.setup import Setup

View = Literal["both", "turns", "seats", "standings"]
ClockAction = Literal["start", "pause", "reset"]

USUAL_MINUTES = 20
"""For rules with no bell."""


@dataclass(frozen=True)
class Tv:
    """The columns of `TvRow`, with their defaults."""

    view: View = "both"
    round: int = 0
    join_qr: bool = False
    clock: bool = False
    minutes: int = 0
    ends_at: int | None = None
    left_ms: int | None = None
    salt: str = ""


def read_tv(setup: Setup) -> Tv:
    row = db.session.get(TvRow, setup.details.id, populate_existing=True)
    return Tv(**{each.name: getattr(row, each.name) for each in fields(Tv)}) if row else Tv()


def save_tv(opened: Opened, tv: Tv) -> None:
    db.session.merge(TvRow(event_id=opened.event_id, **asdict(tv)))


def carry_tv(last: Setup, made: Opened) -> None:
    """Next week's TV has the same address and settings, and a fresh clock."""
    if (tv := read_tv(last)) != Tv():
        save_tv(made, replace(tv, round=0, clock=False, ends_at=None, left_ms=None))


def clock_minutes(setup: Setup) -> int:
    return read_tv(setup).minutes or setup.rules.minutes or USUAL_MINUTES


def worked(setup: Setup, action: ClockAction, at: int) -> Tv:
    """Starting a running clock changes nothing, so two organizers may both tap Start."""
    tv = read_tv(setup)
    running = tv.ends_at is not None and tv.ends_at > at
    if action == "reset":
        return replace(tv, ends_at=None, left_ms=None)
    if action == "start" and not running:
        left = tv.left_ms or clock_minutes(setup) * 60_000
        return replace(tv, clock=True, ends_at=at + left, left_ms=None)
    if action == "pause" and tv.ends_at and running:
        return replace(tv, ends_at=None, left_ms=tv.ends_at - at)
    return tv


def tv_key(setup: Setup) -> str:
    """Derived, so that the address exists before any setting is saved. Call it outside a write."""
    secret = kept_secret("tv", lambda: secrets.token_hex(32))
    owner = db.session.get_one(EventRow, setup.details.id).series_id or setup.details.id
    signed = hmac.digest(secret.encode(), f"{owner}.{read_tv(setup).salt}".encode(), "sha256")
    return b32encode(signed).decode().lower()[:12]
