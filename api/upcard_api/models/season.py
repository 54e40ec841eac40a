"""What a season stores beside its plans. Dates, standings and the bracket are derived."""

from typing import Any

from sqlalchemy import false
from sqlalchemy.orm import Mapped, mapped_column

from upcard_api.models.base import now
from upcard_api.models.event import InEvent


class SeasonRow(InEvent):
    __tablename__ = "season"

    games: Mapped[int] = mapped_column(default=3)
    opponents: Mapped[int] = mapped_column(default=1)
    scheduled: Mapped[list[Any]] = mapped_column(default=list)
    holidays: Mapped[list[Any]] = mapped_column(default=list)
    seeds: Mapped[list[Any]] = mapped_column(default=list)


class MovedDateRow(InEvent):
    __tablename__ = "moved_date"

    round: Mapped[int] = mapped_column(primary_key=True)
    teams: Mapped[str] = mapped_column(primary_key=True)
    starts: Mapped[str]
    table_number: Mapped[int | None]


class WithdrawalRow(InEvent):
    __tablename__ = "withdrawal"

    team_id: Mapped[str] = mapped_column(primary_key=True)
    version: Mapped[int]
    struck: Mapped[bool]
    expelled: Mapped[bool]
    reason: Mapped[str]
    playoff_round: Mapped[int | None]
    stays_in_bracket: Mapped[bool] = mapped_column(default=False, server_default=false())


class MembershipRow(InEvent):
    __tablename__ = "membership"

    team_id: Mapped[str] = mapped_column(primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True)
    person_id: Mapped[str]
    first_round: Mapped[int]
    last_round: Mapped[int | None]


class TossRow(InEvent):
    __tablename__ = "toss"

    version: Mapped[int] = mapped_column(primary_key=True)
    teams: Mapped[list[Any]]


class PlayoffChoiceRow(InEvent):
    __tablename__ = "playoff_choice"

    version: Mapped[int] = mapped_column(primary_key=True)
    round: Mapped[int]
    teams: Mapped[list[Any]]
    decision: Mapped[str]


class PermissionRow(InEvent):
    __tablename__ = "permission"

    team_id: Mapped[str] = mapped_column(primary_key=True)
    person_id: Mapped[str] = mapped_column(primary_key=True)
    by: Mapped[str]
    at: Mapped[int] = mapped_column(default=now)
    reason: Mapped[str]
