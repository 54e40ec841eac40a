"""The order in which the searches are tried."""

from collections.abc import Mapping, Sequence
from random import Random

from upcard_engine.seating.exact import LARGEST_FIELD, fewer_repeats
from upcard_engine.seating.ledger import Ledger
from upcard_engine.seating.search import even_out, improve
from upcard_engine.seating.strangers import among_strangers

_STEPS = 30_000
_CROWDED = 60
"""In a larger field, swaps find a round of strangers by themselves."""


def solve(ledger: Ledger, rounds: Sequence[int], chance: Random, effort: int) -> None:
    """Share out the byes, search by swaps, and backtrack where swaps are known to fall short."""

    def keep_if_cheaper(found: Mapping[int, list[int]]) -> None:
        before = {index: ledger.layouts[index].seats.copy() for index in rounds}
        cost = sum(ledger.rearrange(index, seats) for index, seats in found.items())
        if cost + improve(ledger, rounds, chance, effort // 2) >= 0:
            for index, seats in before.items():
                ledger.rearrange(index, seats)

    even_out(ledger, rounds)
    improve(ledger, rounds, chance, effort)
    field = max((len(ledger.layouts[index].seats) for index in rounds), default=0)
    if field <= LARGEST_FIELD:
        # Backtracking deals a whole round afresh, so it passes over those with held seats.
        free = [index for index in rounds if not ledger.layouts[index].held]
        for in_turn in (True, False):
            if found := fewer_repeats(ledger, free, in_turn=in_turn, steps=_STEPS):
                keep_if_cheaper(found)
    elif field <= _CROWDED and len(rounds) == 1 and not ledger.layouts[rounds[0]].homes:
        repeats = any(ledger.meets_again(rounds[0], at) for at in range(field))
        if repeats and (seats := among_strangers(ledger, rounds[0])):
            keep_if_cheaper({rounds[0]: seats})
