"""How an event is played, as four separate choices. Code asks about a choice, never the name."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, TypeVar

from upcard_engine.stages.knockout import Knockout
from upcard_engine.stages.rotation import Rotation
from upcard_engine.stages.round_robin import RoundRobin
from upcard_engine.stages.stage import Stage

EventKind = Literal["night", "season"]
EntrantKind = Literal["singles", "pairs"]
Calendar = Literal["day", "weekly"]
S = TypeVar("S", bound=Stage)


@dataclass(frozen=True)
class Format:
    name: EventKind
    """It is stored as the event's `kind`, and is what a sentence calls the event."""
    entrants: EntrantKind
    stages: tuple[Stage, ...]
    """In order of play. Each says how many games make a match."""
    calendar: Calendar
    preset: str
    """The rules that a new event starts from."""

    @property
    def pairs(self) -> bool:
        return self.entrants == "pairs"

    @property
    def weekly(self) -> bool:
        return self.calendar == "weekly"

    @property
    def round_word(self) -> str:
        return "Week" if self.weekly else "Round"

    @property
    def unranked_from(self) -> int | None:
        return next((stage.first_round for stage in self.stages if not stage.ranked), None)

    def stage(self, kind: type[S]) -> S | None:
        return next((stage for stage in self.stages if isinstance(stage, kind)), None)

    def stage_of(self, number: int) -> Stage:
        return [stage for stage in self.stages if stage.first_round <= max(number, 1)][-1]


NIGHT = Format("night", "singles", (Rotation(),), "day", "legion")
SEASON = Format("season", "pairs", (RoundRobin(games=3), Knockout(games=3)), "weekly", "league")
FORMATS: Mapping[str, Format] = {each.name: each for each in (NIGHT, SEASON)}


def kinds_where(holds: Callable[[Format], object]) -> list[str]:
    """For finding stored events by one of the choices."""
    return [name for name, each in FORMATS.items() if holds(each)]
