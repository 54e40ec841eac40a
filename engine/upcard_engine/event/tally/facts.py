"""What is stored of the card that each player carries from table to table."""

from collections.abc import Sequence
from dataclasses import dataclass

from upcard_engine.event.facts import Fact


@dataclass(frozen=True, kw_only=True)
class PlayerCard(Fact):
    """As the organizer typed it: round by round, or as one total."""

    KEY = ("entrant_id",)
    entrant_id: str
    version: int
    points: Sequence[int | None] = ()
    """For each round in order. A round left empty is `None`."""
    total: int | None = None
    """In place of the rounds. It includes their byes."""

    @property
    def is_empty(self) -> bool:
        return self.total is None and not self.points
