"""Places as every screen, page and file shows them, and the arrows beside them."""

from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from typing import Protocol, TypeVar

from upcard_engine.results.review import Review
from upcard_engine.wording import place_label


class Ranked(Protocol):
    @property
    def entrant(self) -> str: ...
    @property
    def rank(self) -> int: ...
    @property
    def shared(self) -> bool: ...
    @property
    def games(self) -> int: ...
    @property
    def points(self) -> int: ...


R = TypeVar("R", bound=Ranked)


def _among_those_who_played(lines: Sequence[Ranked]) -> dict[str, tuple[int, bool]]:
    """Each one's rank, and whether it is shared."""
    found: dict[str, tuple[int, bool]] = {}
    for _, group in groupby((line for line in lines if line.games), lambda line: line.rank):
        level = [line.entrant for line in group]
        found |= dict.fromkeys(level, (len(found) + 1, len(level) > 1))
    return found


def with_places(lines: Sequence[R], *, final: bool = False) -> list[tuple[R, str]]:
    """Each line with its place, such as `2` or `T-3`. Those with none have `""`, and come last.

    Nobody has a place before their first game. The prizes follow the `final` ranks, so those stay
    as they are, and points from a bye are then enough for a place.
    """
    if final:
        ranks = {e.entrant: (e.rank, e.shared) for e in lines if e.games or e.points}
    else:
        ranks = _among_those_who_played(lines)
    placed = [(line, place_label(*ranks[line.entrant])) for line in lines if line.entrant in ranks]
    return placed + [(line, "") for line in lines if line.entrant not in ranks]


def uncounted(review: Review, through: int) -> Mapping[str, int]:
    """The round of each game that does not count yet: in conflict, held, or due by `through`."""
    games = [game for game in review.missing if game.round <= through]
    games += [flag.game for flag in review.held.values()]
    games += [flag.game for flag in review.flags if flag.concern == "conflict"]
    return {game.key: game.round for game in games}


def movement(review: Review, rounds: Sequence[int]) -> tuple[int, Mapping[str, int]]:
    """The latest finished round that follows a finished round, and the places gained in it.

    In mid-round, the first table to finish would seem to leap over the whole room. `rounds` are
    those played, in order. With no such round, this gives 0 and no moves.
    """
    unfinished = set(uncounted(review, max(rounds, default=0)).values())
    pairs = [pair for pair in pairwise(rounds) if unfinished.isdisjoint(pair)]
    if not pairs:
        return 0, {}
    earlier, later = pairs[-1]
    was = _among_those_who_played(review.standings(earlier))
    now = _among_those_who_played(review.lines if later == rounds[-1] else review.standings(later))
    return later, {who: was[who][0] - rank for who, (rank, _) in now.items() if who in was}
