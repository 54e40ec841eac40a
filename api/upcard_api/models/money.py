"""The cash that an event takes in and hands out. Upcard records it and moves none."""

from typing import Any

from sqlalchemy import String, false
from sqlalchemy.orm import Mapped, mapped_column

from upcard_api.models.base import new_id, now
from upcard_api.models.event import InEvent
from upcard_engine.money.cash import Kind


class TillRow(InEvent):
    __tablename__ = "till"

    counted_cup_cents: Mapped[int | None]
    recount: Mapped[bool] = mapped_column(default=False, server_default=false())
    rounds: Mapped[int | None]
    kept_against: Mapped[str] = mapped_column(default="")
    upgraded_at_version: Mapped[int | None]
    extras: Mapped[list[Any]] = mapped_column(default=list, server_default="[]")


class TickRow(InEvent):
    __tablename__ = "tick"

    entrant_id: Mapped[str] = mapped_column(primary_key=True)
    buy_in: Mapped[str] = mapped_column(default="owed")
    in_pot: Mapped[bool] = mapped_column(default=False, server_default=false())
    gone: Mapped[bool | None]
    advance: Mapped[bool | None]


class DrawRow(InEvent):
    __tablename__ = "draw"

    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: new_id())
    version: Mapped[int]
    at: Mapped[int] = mapped_column(default=now)
    by: Mapped[str]
    real_bowl: Mapped[bool]
    names: Mapped[list[Any]]
    set_aside: Mapped[str | None]
    kind: Mapped[str] = mapped_column(default="fishbowl", server_default="fishbowl")
    prize: Mapped[str] = mapped_column(default="", server_default="")


class ClosingRow(InEvent):
    __tablename__ = "closing"

    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: new_id())
    version: Mapped[int]
    at: Mapped[int] = mapped_column(default=now)
    by: Mapped[str]
    preview: Mapped[str]
    outcome: Mapped[dict[str, Any]]


class ReopeningRow(InEvent):
    __tablename__ = "reopening"

    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: new_id())
    version: Mapped[int]
    at: Mapped[int] = mapped_column(default=now)
    by: Mapped[str]
    closing_id: Mapped[str]
    reason: Mapped[str]


class TransferRow(InEvent):
    __tablename__ = "transfer"

    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: new_id())
    version: Mapped[int]
    at: Mapped[int] = mapped_column(default=now)
    by: Mapped[str]
    kind: Mapped[Kind] = mapped_column(String)
    party: Mapped[str]
    cents: Mapped[int]
    undoes: Mapped[str | None]
    members: Mapped[list[Any]] = mapped_column(default=list)
