"""What a season stores beside its plans. Dates, standings and the bracket are derived."""

from typing import Any

from sqlalchemy import false
from sqlalchemy.orm import Mapped, mapped_column

from upcard_api.models.base import now
from upcard_api.models.event import EventRow


class SeasonRow(EventRow):
    __tablename__ = "season"

    games: Mapped[int] = mapped_column(default=3)
    """For each team in a week."""
    opponents: Mapped[int] = mapped_column(default=1)
    scheduled: Mapped[list[Any]] = mapped_column(default=list)
    """The teams that the schedule was last made for."""
    holidays: Mapped[list[Any]] = mapped_column(default=list)
    seeds: Mapped[list[Any]] = mapped_column(default=list)
    """Best first. Empty until the playoffs start."""


class MovedDate(EventRow):
    """A match, or a whole round, that is not played on its week's day."""

    __tablename__ = "moved_date"

    round: Mapped[int] = mapped_column(primary_key=True)
    teams: Mapped[str] = mapped_column(primary_key=True)
    """Two ids in order, joined by a tilde. Empty for the whole round."""
    starts: Mapped[str]
    """On the club's wall clock. Empty while no new date is agreed."""
    table_number: Mapped[int | None]
    """The table that was free for a match on its new day."""


class Withdrawal(EventRow):
    __tablename__ = "withdrawal"

    team_id: Mapped[str] = mapped_column(primary_key=True)
    version: Mapped[int]
    struck: Mapped[bool]
    expelled: Mapped[bool]
    reason: Mapped[str]
    playoff_round: Mapped[int | None]
    """How far it had got in the playoffs. It gives that match up, whatever scores come later."""
    stays_in_bracket: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Its season was closed before leaving took a team out of the playoffs."""


class MembershipRow(EventRow):
    """A team has these once its players change. Until then its own have every round."""

    __tablename__ = "membership"

    team_id: Mapped[str] = mapped_column(primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True)
    person_id: Mapped[str]
    first_round: Mapped[int]
    last_round: Mapped[int | None]


class Toss(EventRow):
    __tablename__ = "toss"

    version: Mapped[int] = mapped_column(primary_key=True)
    teams: Mapped[list[Any]]
    """The winner first."""


class PlayoffChoice(EventRow):
    __tablename__ = "playoff_choice"

    version: Mapped[int] = mapped_column(primary_key=True)
    round: Mapped[int]
    teams: Mapped[list[Any]]
    decision: Mapped[str]
    """`stand` or `replay`."""


class Permission(EventRow):
    """The organizer's leave for one substitute to play for one team in the playoffs."""

    __tablename__ = "permission"

    team_id: Mapped[str] = mapped_column(primary_key=True)
    person_id: Mapped[str] = mapped_column(primary_key=True)
    by: Mapped[str]
    at: Mapped[int] = mapped_column(default=now)
    reason: Mapped[str]
