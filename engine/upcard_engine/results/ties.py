"""What settled a tie, in words."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from upcard_engine.results.standings import Line, TieBreak
from upcard_engine.rules.settings import Metric
from upcard_engine.wording import listed, with_full_stop

MEASURES: Mapping[Metric, str] = {
    "points": "points scored",
    "average": "average points",
    "games_won": "games won",
    "matches_won": "matches won",
    "head_to_head": "head-to-head",
    "difference": "point difference",
    "points_against": "points against",
    "loners_made": "loners made",
    "coin_toss": "the coin toss",
}
_MOST_NAMED = 4


def explain(line: Line, names: Mapping[str, str] | None = None) -> str:
    """As in: Tied with Owls. Level on head-to-head. Settled by point difference (+4).

    Empty where no tie-break was tried. `names` gives the name to show for each entrant.
    """
    if not line.tie_breaks:
        return ""

    def named(entrants: Iterable[str]) -> list[str]:
        others = [(names or {}).get(e, e) for e in entrants if e != line.entrant]
        return [f"{len(others)} others"] if len(others) > _MOST_NAMED else others

    last = line.tie_breaks[-1]
    steps = []
    for level, run in groupby(line.tie_breaks, lambda t: t.level and t.metric != "coin_toss"):
        if level:
            steps.append(f"Level on {listed([MEASURES[each.metric] for each in run])}.")
            continue
        for each in run:
            if _met_none(each) and each.among == line.tie_breaks[0].among:
                steps.append("Has not played them.")
            elif each.unmet:
                steps.append(with_full_stop(f"Has not played {' or '.join(named(each.unmet))}"))
            steps.append(_step(each, each is last and not line.shared))
    tied = with_full_stop(f"Tied with {listed(named(line.tie_breaks[0].among))}")
    return " ".join([tied, *steps])


def briefly(line: Line) -> str:
    """What settled a tie, in a few words. Empty where nothing did."""
    if line.settled_by is None or not line.tie_breaks:
        return ""
    last = line.tie_breaks[-1]
    return "wins among those tied" if _met_none(last) else MEASURES[last.metric]


def _met_none(tried: TieBreak) -> bool:
    return len(tried.unmet) == len(tried.among) - 1


def _step(tried: TieBreak, settled: bool) -> str:
    measure = MEASURES[tried.metric]
    if tried.metric == "coin_toss":
        return "No coin toss is recorded yet." if tried.level else f"Settled by {measure}."
    if _met_none(tried):
        return "Placed below those who won games in this group."
    return f"{'Settled' if settled else 'Partly settled'} by {measure} ({tried.value})."
