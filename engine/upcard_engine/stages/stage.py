"""What every stage answers: which games are due, what a round is called, and who stands where."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from upcard_engine.results.review import Review
from upcard_engine.results.standings import Line
from upcard_engine.stages.playoff_match import Choice

StageKind = Literal["rotation", "winners_move", "sit_anywhere", "round_robin", "drop_in", "bracket"]


@dataclass(frozen=True)
class Entries:
    """Who goes into a stage that is seeded from the one before, and what was decided in it."""

    seeds: Sequence[str] = ()
    choices: Sequence[Choice] = ()
    left: Mapping[str, int | None] = field(default_factory=dict)
    """Those who withdrew, each with the round that they had reached in it."""
    planned: int = 0
    """How many rounds the first stage has."""


@dataclass(frozen=True)
class Stage:
    """By default a stage plays the plan that was published, and the standings place its players."""

    kind: ClassVar[StageKind]
    first_round: ClassVar[int] = 1
    """Stored games know their stage by their round's number alone."""
    ranked: ClassVar[bool] = True
    """Its games count in the standings."""
    seated: ClassVar[bool] = False
    """The seating search says who plays in each round, and changes as people come and go."""
    threes: ClassVar[bool] = True
    """Three who are left over can have a table."""
    games: int = 1
    """In a match: so many or, in a stage that needs a winner, the best of so many."""

    def rounds(self, planned: int, entries: Entries) -> range:
        return range(self.first_round, self.first_round + planned)

    def round_name(self, number: int, word: str, entries: Entries) -> str:
        """`word` is the calendar's for a round."""
        return f"{word} {number}"

    def is_published(self, number: int) -> bool:
        """Whether the published plan says who sits where in this round."""
        return True

    def with_games_due(self, review: Review, entries: Entries) -> Review:
        return review

    def places(self, review: Review, entries: Entries, earlier: list[Line]) -> list[Line]:
        """`earlier` is the order that the stages before this one left."""
        return earlier
