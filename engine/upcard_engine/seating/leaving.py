"""The byes that someone who goes home would collect without being there."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from upcard_engine.game import Game
from upcard_engine.plan import Plan


def byes_after_last_game(
    plan: Plan, player: str, begun: Iterable[Game] = (), void: Collection[Game] = ()
) -> list[int]:
    """The rounds of those byes. `begun` may hold games from an earlier seating.

    A planned game with no score counts as theirs, since it may have been played on paper.
    """
    games = [*begun, *(game for each in plan for game in each.games if game not in void)]
    last = max((game.round for game in games if player in game.entrants), default=0)
    return [each.number for each in plan if each.number > last and player in each.byes]


def without_byes(plan: Plan, byes: Collection[tuple[str, int]]) -> Plan:
    """Each is a player and a round, from which they are then absent."""
    return tuple(
        replace(each, byes=tuple(p for p in each.byes if (p, each.number) not in byes))
        for each in plan
    )
