"""How an event is played, as four separate choices. Code asks about a choice, never the name."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Literal, TypeVar

from upcard_engine.event.play_settings import USUAL, EventKind, PlaySettings, check_play
from upcard_engine.stages.knockout import Knockout
from upcard_engine.stages.rotation import Rotation
from upcard_engine.stages.round_robin import DropIn, RoundRobin
from upcard_engine.stages.sit_anywhere import SitAnywhere
from upcard_engine.stages.stage import Stage
from upcard_engine.stages.winners_move import WinnersMove

__all__ = ["FORMATS", "NIGHT", "SEASON", "TOURNAMENT", "EventKind", "Format", "format_of"]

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
    play: PlaySettings = USUAL["night"]
    """The settings that the stages were made from."""

    @property
    def pairs(self) -> bool:
        return self.entrants == "pairs"

    @property
    def weekly(self) -> bool:
        return self.calendar == "weekly"

    @property
    def first(self) -> Stage:
        return self.stages[0]

    @property
    def may_have_idle_teams(self) -> bool:
        """A team can be on the list and get no game: it missed the draw, or never checked in."""
        return self.pairs and (not self.weekly or isinstance(self.first, DropIn))

    @property
    def round_word(self) -> str:
        return "Week" if self.weekly else "Round"

    @property
    def unranked_from(self) -> int | None:
        return next((stage.first_round for stage in self.stages if not stage.ranked), None)

    def stage(self, kind: type[S]) -> S | None:
        return next((stage for stage in self.stages if isinstance(stage, kind)), None)

    def stage_of(self, number: int) -> Stage:
        begun = (stage for stage in reversed(self.stages) if stage.first_round <= number)
        return next(begun, self.first)


_KINDS: Mapping[EventKind, tuple[EntrantKind, Calendar, str]] = {
    "night": ("singles", "day", "legion"),
    "season": ("pairs", "weekly", "league"),
    "tournament": ("pairs", "day", "league"),
}


@lru_cache(maxsize=256)
def _made(kind: EventKind, play: PlaySettings) -> Format:
    check_play(kind, play)
    first: Mapping[str, Stage] = {
        "rotation": Rotation(),
        "winners_move": WinnersMove(losers_move=play.losers_move, partners_stay=play.partners_stay),
        "sit_anywhere": SitAnywhere(),
        "round_robin": RoundRobin(play.games),
        "drop_in": DropIn(play.games),
    }
    stages = [first[play.way]] if play.way in first else []
    if play.bracket != "none":
        knockout = Knockout(
            play.best_of,
            final_games=play.final_best_of or play.best_of,
            double=play.bracket == "double",
            third_place=play.third_place,
            second_final=play.second_final,
        )
        stages.append(knockout)
    entrants, calendar, preset = _KINDS[kind]
    return Format(kind, entrants, tuple(stages), calendar, preset, play)


def format_of(kind: EventKind, settings: Mapping[str, Any]) -> Format:
    """`settings` are those of `PlaySettings` that differ from the usual. Raises `Fault`."""
    return _made(kind, replace(USUAL[kind], **settings))


NIGHT, SEASON, TOURNAMENT = (format_of(kind, {}) for kind in _KINDS)
FORMATS: Mapping[str, Format] = {each.name: each for each in (NIGHT, SEASON, TOURNAMENT)}
"""The usual format of each kind of event. All of a kind have the same entrants and calendar."""


def kinds_where(holds: Callable[[Format], object]) -> list[str]:
    """For finding stored events by one of the choices."""
    return [name for name, each in FORMATS.items() if holds(each)]
