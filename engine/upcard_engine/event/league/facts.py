"""What is stored about teams and their weeks, beside the plans."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from upcard_engine.event.facts import Fact


@dataclass(frozen=True, kw_only=True)
class League(Fact):
    KEY = ()
    games: int
    """For each team in a week."""
    opponents: int = 1
    scheduled: Sequence[str] = ()
    """The teams that the schedule was last made for."""
    holidays: Sequence[str] = ()
    seeds: Sequence[str] = ()
    """Best first. Empty until the playoffs start."""


@dataclass(frozen=True, kw_only=True)
class MovedDate(Fact):
    """A match, or a whole round, that is not played on its week's day."""

    KEY, ORDER = ("round", "teams"), ()
    round: int
    teams: str
    """Two ids in order, joined by a tilde. Empty for the whole round."""
    starts: str
    """On the club's wall clock. Empty while no new date is agreed."""
    table_number: int | None = None
    """The table that was free for a match on its new day."""


@dataclass(frozen=True, kw_only=True)
class Withdrawal(Fact):
    KEY = ("team_id",)
    team_id: str
    version: int
    struck: bool
    expelled: bool
    reason: str
    playoff_round: int | None
    """How far it had got in the playoffs. It gives that match up, whatever scores come later."""
    stays_in_bracket: bool = False
    """Its season was closed before leaving took a team out of the playoffs."""


@dataclass(frozen=True, kw_only=True)
class MembershipRecord(Fact):
    """A team has these once its players change. Until then its own have every round."""

    KEY, ORDER = ("team_id", "position"), ("position",)
    team_id: str
    position: int
    person_id: str
    first_round: int
    last_round: int | None


@dataclass(frozen=True, kw_only=True)
class Toss(Fact):
    KEY = ("version",)
    version: int
    teams: Sequence[str]
    """The winner first."""


@dataclass(frozen=True, kw_only=True)
class PlayoffChoice(Fact):
    KEY = ("version",)
    version: int
    round: int
    teams: Sequence[str]
    decision: Literal["stand", "replay"]


@dataclass(frozen=True, kw_only=True)
class Permission(Fact):
    """The organizer's leave for one substitute to play for one team in the playoffs."""

    KEY, ORDER = ("team_id", "person_id"), ("at",)
    team_id: str
    person_id: str
    by: str
    at: int
    reason: str
