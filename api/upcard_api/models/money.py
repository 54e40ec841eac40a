"""The cash that an event takes in and hands out. Upcard records it and moves none."""

from typing import Any

from sqlalchemy import String, false
from sqlalchemy.orm import Mapped, mapped_column

from upcard_api.models.base import new_id, now
from upcard_api.models.event import EventRow
from upcard_engine.money.cash import Kind


class TillRow(EventRow):
    """What the organizer has said about the event's money as a whole."""

    __tablename__ = "till"

    counted_cup_cents: Mapped[int | None]
    recount: Mapped[bool] = mapped_column(default=False, server_default=false())
    """The count was made before a reopening, so it may lack later fines."""
    rounds: Mapped[int | None]
    """How many rounds count. None is all that have a result; a closing fixes it."""
    kept_against: Mapped[str] = mapped_column(default="")
    """The tag of a later preview that the organizer saw and chose not to close on."""
    upgraded_at_version: Mapped[int | None]
    """For an event closed in format 0001 and not reopened since: its version at the upgrade."""


class Tick(EventRow):
    """What the organizer has said about one entrant."""

    __tablename__ = "tick"

    entrant_id: Mapped[str] = mapped_column(primary_key=True)
    buy_in: Mapped[str] = mapped_column(default="owed")
    """`owed`, or `excused` for one who adds nothing to the pot. The ledger has what was paid."""
    in_pot: Mapped[bool] = mapped_column(default=False, server_default=false())
    """What they paid stays in the pot although they do not play."""
    gone: Mapped[bool | None]
    """None follows the entrant's status."""


class DrawRow(EventRow):
    """Names from the fishbowl, recorded as they are drawn."""

    __tablename__ = "draw"

    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: new_id())
    version: Mapped[int]
    at: Mapped[int] = mapped_column(default=now)
    by: Mapped[str]
    real_bowl: Mapped[bool]
    names: Mapped[list[Any]]
    set_aside: Mapped[str | None]
    """The organizer's reason, once this draw no longer stands."""


class ClosingRow(EventRow):
    """Frozen standings and payouts. Closing again adds a row and changes none."""

    __tablename__ = "closing"

    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: new_id())
    version: Mapped[int]
    at: Mapped[int] = mapped_column(default=now)
    by: Mapped[str]
    preview: Mapped[str]
    """The tag of the preview that was closed on, so that a repeated request closes once."""
    outcome: Mapped[dict[str, Any]]


class Reopening(EventRow):
    """The closing that it names stays on record, and is no longer in force."""

    __tablename__ = "reopening"

    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: new_id())
    version: Mapped[int]
    at: Mapped[int] = mapped_column(default=now)
    by: Mapped[str]
    closing_id: Mapped[str]
    reason: Mapped[str]


class TransferRow(EventRow):
    """Cash that changed hands. A row is never edited or deleted: another one undoes it."""

    __tablename__ = "transfer"

    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: new_id())
    version: Mapped[int]
    at: Mapped[int] = mapped_column(default=now)
    by: Mapped[str]
    kind: Mapped[Kind] = mapped_column(String)
    party: Mapped[str]
    cents: Mapped[int]
    """Into the box."""
    undoes: Mapped[str | None]
    members: Mapped[list[Any]] = mapped_column(default=list)
    """A team's people, so that the line has a name after the team is removed."""
