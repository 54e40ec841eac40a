"""A game's hands, from rows that give each hand's points and mark who called it."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from upcard_engine import Card, Fault, Hand, Lineup, Rules
from upcard_engine.game import Score
from upcard_engine.scoring.hand import Result, worth
from upcard_engine.scoring.table import compile_rules

_ALONE = {"x", "a", "l", "alone", "loner"}
_RESULTS: tuple[Result, ...] = ("made", "march", "euchred")


def loner_marks(marks: Collection[str]) -> set[str]:
    """Of the marks that a sheet uses. Where it has only one, that says just who called."""
    return _ALONE.intersection(marks) if len(marks) > 1 else set()


def hands_of(
    seats: Sequence[str],
    points: Sequence[Score],
    calls: Sequence[Sequence[tuple[str, bool]]],
    totals: Score,
    rules: Rules,
) -> list[Hand] | None:
    """None unless they make a whole game with these totals.

    `calls` has, for each hand, those who are marked and whether as alone.
    """
    lineup, hands = Lineup(tuple(seats)), []
    for scored, callers in zip(points, calls, strict=True):
        if not (callers or any(scored.values())):
            continue
        if len(callers) != 1:
            return None
        ((maker, alone),) = callers
        # The points have the last word, since 4 of them are a loner's however it is marked.
        likely = (Hand(r, maker=maker, alone=a) for a in (alone, not alone) for r in _RESULTS)
        hand = next((each for each in likely if _gives(each, lineup, rules) == scored), None)
        if hand is None:
            return None
        hands.append(hand)
    with suppress(Fault):
        tally = Card(rules, lineup, hands=tuple(hands)).tally
        if tally.finished and tally.points == totals:
            return hands
    return None


def _gives(hand: Hand, lineup: Lineup, rules: Rules) -> Score | None:
    with suppress(Fault):
        return worth(compile_rules(rules), lineup, hand).points
    return None
