"""Which totals a sequence of hands can reach, for scores written down without their hands."""

from functools import cache
from operator import sub

from upcard_engine.faults import Fault
from upcard_engine.game import Game, Score, Shape
from upcard_engine.scoring.table import Scoring

Totals = tuple[int, ...]
"""Points in the order of `Game.entrants`."""


def can_finish(scoring: Scoring, shape: Shape, totals: Totals) -> bool:
    """Whether a game can end on these totals."""
    most = scoring.hands or scoring.max_hands
    steps = scoring.steps[shape]
    if scoring.target and max(totals) >= scoring.target:
        earlier = (tuple(map(sub, totals, step)) for step in steps)
        return any(
            max(each) < scoring.target and _fits(steps, each, 0, most - 1) for each in earlier
        )
    if scoring.bell:
        return _fits(steps, totals, 0, most)
    return scoring.hands > 0 and _fits(steps, totals, most, most)


def can_stand(scoring: Scoring, shape: Shape, totals: Totals, hands: int) -> bool:
    """Whether an unfinished game can stand at these totals.

    Where the number of hands does not end a game, 0 hands means that nobody counted.
    """
    if 0 < scoring.target <= max(totals) or not 0 <= hands < (scoring.hands or scoring.max_hands):
        return False
    counted = hands > 0 or scoring.hands > 0
    return _fits(scoring.steps[shape], totals, hands, hands if counted else scoring.max_hands)


def in_order(game: Game, score: Score) -> Totals:
    if set(score) != set(game.entrants):
        raise Fault("wrong_players", "The score must give points for each player in the game.")
    return tuple(score[entrant] for entrant in game.entrants)


def check_final(scoring: Scoring, game: Game, score: Score) -> None:
    """Raise `Fault` unless the game can end on this score."""
    if not can_finish(scoring, game.shape, in_order(game, score)):
        ends = [f"{scoring.hands} hands"] * bool(scoring.hands)
        ends += [f"play to {scoring.target}"] * bool(scoring.target)
        raise Fault(
            "impossible_totals",
            f"A game cannot end {written(game, score)} after {' or '.join(ends) or 'the bell'}.",
        )


def written(game: Game, score: Score) -> str:
    """A score as players say it: 8–5, or 9/8–5 where partners differ."""
    return "–".join(
        "/".join(dict.fromkeys(str(score[entrant]) for entrant in side)) for side in game.sides
    )


def _fits(steps: tuple[Totals, ...], totals: Totals, least: int, most: int) -> bool:
    """Whether between `least` and `most` steps add up to the totals."""
    blank = any(not any(step) for step in steps)
    largest = max(map(max, steps))

    @cache
    def fits(left: Totals, used: int) -> bool:
        if min(left) < 0 or max(left) > (most - used) * largest:
            return False
        if not any(left):
            return blank or used >= least
        # Order does not change a sum, so settling one entrant at a time keeps the search small.
        first = next(at for at, points in enumerate(left) if points)
        return any(fits(tuple(map(sub, left, step)), used + 1) for step in steps if step[first])

    return fits(totals, 0)
