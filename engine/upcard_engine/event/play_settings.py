"""A club's answer to "How do you play?", as an event stores it. `format.py` makes the stages."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from upcard_engine.faults import Fault
from upcard_engine.stages.schedule import MAX_TEAMS

EventKind = Literal["night", "season", "tournament"]
Way = Literal["rotation", "winners_move", "sit_anywhere", "round_robin", "drop_in", "bracket"]
Elimination = Literal["none", "single", "double"]
MAX_POOLS = 16
BEST_OF = (1, 3, 5)


@dataclass(frozen=True, kw_only=True)
class PlaySettings:
    way: Way
    """The first stage."""
    losers_move: bool = False
    """Where winners move up, the losers go down as well."""
    partners_stay: bool = False
    games: int = 1
    """For each team in a round or a week, until the schedule says otherwise."""
    whole: bool = False
    """A round robin lasts until each team has met every other in its pool, however many come."""
    pools: int = 1
    """A league calls them divisions."""
    by_lot: bool = True
    """Pools, and a bracket with no stage before it, are drawn. Otherwise they go by seed."""
    bracket: Elimination = "none"
    qualify: int = 0
    """How many go on to the bracket. With 0 the organizer says when the time comes."""
    best_of: int = 1
    final_best_of: int = 0
    """0 is the same as the other matches."""
    third_place: bool = False
    second_final: bool = True
    """In double elimination, where the unbeaten team loses the first."""


USUAL: Mapping[str, PlaySettings] = {
    "night": PlaySettings(way="rotation"),
    "season": PlaySettings(way="round_robin", games=3, bracket="single", best_of=3),
    "tournament": PlaySettings(way="round_robin"),
}
_WAYS: Mapping[str, tuple[Way, ...]] = {
    "night": ("rotation", "winners_move", "sit_anywhere"),
    "season": ("round_robin", "drop_in"),
    "tournament": ("round_robin", "bracket"),
}


def check_play(kind: EventKind, play: PlaySettings) -> None:
    """Refuses a combination that cannot work, with the reason."""
    alone, bracket = kind == "night", play.bracket != "none"
    reasons = {
        f"A {kind} cannot be played as {play.way}. It takes {' or '.join(_WAYS[kind])}.": (
            play.way not in _WAYS[kind]
        ),
        "A bracket needs fixed partners, and at a night everyone scores alone.": alone and bracket,
        "Pools and matches of several games need fixed partners.": (
            alone and (play.pools > 1 or play.games > 1)
        ),
        "Only where winners move can the losers move too, or partners stay together.": (
            play.way != "winners_move" and (play.losers_move or play.partners_stay)
        ),
        "Choose single or double elimination.": (
            not bracket and (play.way == "bracket" or kind == "season")
        ),
        "With no games before the bracket, there are no pools, and every team is in it.": (
            play.way == "bracket" and (play.pools > 1 or play.qualify)
        ),
        "Only a round robin can have every team meet every other.": (
            play.whole and play.way != "round_robin"
        ),
        "A drop-in league pairs whoever comes, so it cannot have divisions.": (
            play.way == "drop_in" and play.pools > 1
        ),
        "There is no bracket for the top teams to go on to.": play.qualify and not bracket,
        "A third-place match needs single elimination. Double elimination settles third itself.": (
            play.third_place and play.bracket != "single"
        ),
        "A third-place match needs at least 4 teams in the bracket.": (
            play.third_place and 0 < play.qualify < 4
        ),
        f"A bracket takes 2 to {MAX_TEAMS} teams.": play.qualify
        not in (0, *range(2, MAX_TEAMS + 1)),
        f"With {play.pools} pools, at least {play.pools} teams must go on: each pool's winner.": (
            0 < play.qualify < play.pools
        ),
        f"There can be 1 to {MAX_POOLS} pools.": not 1 <= play.pools <= MAX_POOLS,
        "A round or a week has 1 to 9 games.": not 1 <= play.games <= 9,
        "A match is one game, or the best of 3 or 5.": (
            play.best_of not in BEST_OF or play.final_best_of not in (0, *BEST_OF)
        ),
    }
    if reason := next((words for words, holds in reasons.items() if holds), None):
        raise Fault("bad_format", reason)
