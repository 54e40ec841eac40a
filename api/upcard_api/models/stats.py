"""Whether a club's statistics are public, and each event's summary, which can be counted again."""

from typing import Any

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from upcard_api.models.base import Base
from upcard_api.models.event import InEvent


class StatsSetting(Base):
    """A club with no row keeps its statistics private."""

    __tablename__ = "stats_setting"

    club_id: Mapped[str] = mapped_column(ForeignKey("club.id"), primary_key=True)
    public: Mapped[bool]


class Summary(InEvent):
    __tablename__ = "summary"

    version: Mapped[int]
    """The event's, when it was counted."""
    format: Mapped[int]
    date: Mapped[str]
    """`2026-03-05` on the club's calendar."""
    entrants: Mapped[int]
    """How many were ranked. 0 for an event with no result."""
    over: Mapped[bool]


class SummaryLine(InEvent):
    """One person at one event. It holds no name and no money."""

    __tablename__ = "summary_line"

    person_id: Mapped[str] = mapped_column(primary_key=True, index=True)
    teams: Mapped[list[Any]]
    place: Mapped[int | None]
    """Their own or their team's. A substitute has none."""
    shared: Mapped[bool]
    total: Mapped[int]
    """Points in a night's standings, with byes and adjustments."""
    partners: Mapped[dict[str, Any]]
    """`[games, won, points]` by person."""
    weeks: Mapped[list[Any]]
    """`[week, games, points]` for each week of a season."""
    games: Mapped[int]
    won: Mapped[int]
    points: Mapped[int]
    totals_only: Mapped[int]
    hands: Mapped[int]
    calls: Mapped[int]
    calls_made: Mapped[int]
    marches: Mapped[int]
    loners_tried: Mapped[int]
    loners_made: Mapped[int]
    euchres_given: Mapped[int]
    euchres_taken: Mapped[int]
