"""The story of one event: the race by round, and who stood out."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from upcard_engine.results.review import Review
from upcard_engine.results.stats import Showing, games_played

Feat = Literal["led", "climb", "best_game", "loners", "marches", "euchres", "surest"]

FEWEST_CALLS = 4
"""For the surest caller, since anyone can make one call of one."""


@dataclass
class Race:
    rounds: list[int]
    """Those that are ranked and have a result. Players' totals leave only the last."""
    places: dict[str, list[int]] = field(default_factory=dict)
    """Each entrant's place after each of those rounds, the leader first."""
    points: dict[str, list[int]] = field(default_factory=dict)


@dataclass(frozen=True)
class Highlight:
    feat: Feat
    who: tuple[str, ...]
    """All who share it: entrants for the race and the best game, and people for the rest."""
    value: int
    out_of: int | None = None


def race(review: Review) -> Race:
    rounds = sorted({p.game.round for p in review.played if review.facts.is_ranked(p.game.round)})
    rounds = rounds or sorted({min(e.rounds) for e in review.from_own_cards if not e.games})
    if review.has_totals:
        rounds = [review.last_round]
    order = [line.entrant for line in review.lines] if rounds else []
    found = Race(rounds, {e: [] for e in order}, {e: [] for e in order})
    for number in rounds:
        for line in review.lines if number == rounds[-1] else review.standings(number):
            found.places[line.entrant].append(line.rank)
            found.points[line.entrant].append(line.points)
    return found


def highlights(review: Review, run: Race, people: Mapping[str, Showing]) -> list[Highlight]:
    """A feat that nobody managed is left out."""
    best_games: dict[str, int] = {}
    for played in games_played(review):
        for entrant, points in played.points.items():
            best_games[entrant] = max(points, best_games.get(entrant, 0))
    figures = {person: showing.figures for person, showing in people.items()}
    places = run.places if len(run.rounds) > 1 else {}
    callers = {
        person: (Fraction(each.calls_made, each.calls), each.calls)
        for person, each in figures.items()
        if each.calls >= FEWEST_CALLS and each.calls_made
    }
    found = [
        *_most("led", {e: each.count(1) for e, each in places.items()}, len(run.rounds)),
        *_most("climb", {e: max(each) - each[-1] for e, each in places.items()}),
        *_most("best_game", best_games),
        *_most("loners", {person: each.loners_made for person, each in figures.items()}),
        *_most("marches", {person: each.marches for person, each in figures.items()}),
        *_most("euchres", {person: each.euchres_given for person, each in figures.items()}),
    ]
    if callers:
        share, calls = best = max(callers.values())
        who = tuple(sorted(person for person in callers if callers[person] == best))
        found.append(Highlight("surest", who, int(share * calls), calls))
    return found


def _most(feat: Feat, values: Mapping[str, int], out_of: int | None = None) -> Iterator[Highlight]:
    if most := max(values.values(), default=0):
        yield Highlight(feat, tuple(sorted(k for k in values if values[k] == most)), most, out_of)
