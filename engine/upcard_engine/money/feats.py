"""Most loners and high game: the figures that they go by."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import Literal

from upcard_engine.results.own_cards import Carried
from upcard_engine.results.standings import Played

Feat = Literal["most_loners", "high_game"]


def high_games(games: Iterable[Played], carried: Iterable[Carried] = ()) -> dict[str, int]:
    """Each entrant's most points in one game. A bye is no game, and nor is a night's total."""
    scores = [score for played in games for score in played.points.items()]
    scores += [(each.entrant, each.points) for each in carried if each.split]
    best: dict[str, int] = {}
    for entrant, points in scores:
        best[entrant] = max(points, best.get(entrant, 0))
    return best


def loners_made(games: Iterable[Played]) -> Counter[str]:
    made: Counter[str] = Counter()
    for played in games:
        made.update({entrant: line.loners_made for entrant, line in played.lines.items()})
    return made


def best_at(
    feat: Feat, figures: Mapping[str, int], barred: Collection[str]
) -> tuple[list[str], str]:
    """Who wins, and why. Nobody wins with a figure of 0."""
    most = max((figure for who, figure in figures.items() if who not in barred), default=0)
    best = [who for who, figure in figures.items() if 0 < figure == most and who not in barred]
    did = "Made the most loners" if feat == "most_loners" else "Scored the most points in one game"
    passed_over = any(figures.get(who, 0) >= most for who in barred)
    return best, f"{did} ({most}){' of those who could still win it' * passed_over}."
