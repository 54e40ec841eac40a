"""Rules, plans, cards and rulings. None of these rows is changed once it is written."""

from typing import Any

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from upcard_api.models.base import new_id, now
from upcard_api.models.event import InEvent


class RulesRow(InEvent):
    __tablename__ = "rules"

    version: Mapped[int] = mapped_column(primary_key=True)
    id: Mapped[str]
    from_round: Mapped[int]
    settings: Mapped[dict[str, Any]]


class PlanRow(InEvent):
    __tablename__ = "plan"

    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: new_id())
    version: Mapped[int]
    parent_id: Mapped[str | None]
    first_round: Mapped[int]
    rounds: Mapped[list[Any]]


class CardRow(InEvent):
    __tablename__ = "card"
    __table_args__ = (Index("ix_card_since", "event_id", "version"),)

    id: Mapped[str] = mapped_column(primary_key=True)
    revision: Mapped[int] = mapped_column(primary_key=True)
    digest: Mapped[str] = mapped_column(primary_key=True)
    version: Mapped[int]
    device_id: Mapped[str | None]
    received_at: Mapped[int]
    body: Mapped[dict[str, Any]]


class RulingRow(InEvent):
    __tablename__ = "ruling"
    __table_args__ = (Index("ix_ruling_since", "event_id", "version"),)

    id: Mapped[str] = mapped_column(primary_key=True)
    version: Mapped[int]
    by: Mapped[str]
    received_at: Mapped[int]
    body: Mapped[dict[str, Any]]


class Rejected(InEvent):
    """A bad card, ruling or command, kept as it was sent. It counts for nothing."""

    __tablename__ = "rejected"

    digest: Mapped[str] = mapped_column(primary_key=True)
    item_id: Mapped[str | None]
    sender: Mapped[str]
    """A person's id, `desk`, or `desk.command`."""
    code: Mapped[str]
    message: Mapped[str]
    body: Mapped[str]
    received_at: Mapped[int] = mapped_column(default=now)
    dismissed: Mapped[bool] = mapped_column(default=False)


class AdjustmentRow(InEvent):
    __tablename__ = "adjustment"

    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: new_id())
    version: Mapped[int]
    entrant_id: Mapped[str]
    points: Mapped[int]
    reason: Mapped[str]
