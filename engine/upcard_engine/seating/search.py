"""Tabu search over swaps within a round. Its effort is counted in swaps priced, never in time."""

from collections.abc import Iterator, Sequence
from random import Random

from upcard_engine.seating.ledger import Ledger

_TENURE = 4


def even_out(ledger: Ledger, rounds: Sequence[int]) -> int:
    """Give each bye, then each seat at a table of three, to someone whose turn it is.

    Like `improve`, it gives the change in cost.
    """
    cost = 0
    for index in rounds:
        layout = ledger.layouts[index]
        for at in reversed(range(layout.paired, len(layout.seats))):
            counts = (ledger.byes if at >= layout.seated else ledger.threes).counts
            due = [
                (counts[layout.seats[other]][index], ledger.price(index, at, other), other)
                for other in ledger.due_instead(index, at)
            ]
            if due:
                _, price, other = min(due)
                ledger.swap(index, at, other)
                cost += price
    return cost


def improve(ledger: Ledger, rounds: Sequence[int], chance: Random, effort: int) -> int:
    """Leave the ledger at the cheapest seating found by changing only these rounds."""
    cost = best = 0
    since_best: list[tuple[int, int, int]] = []
    barred: dict[tuple[int, int], int] = {}
    for step, (index, at) in enumerate(_troubled(ledger, rounds, chance)):
        layout = ledger.layouts[index]
        seats = layout.seats
        effort -= len(seats) + 8
        if effort < 0:
            break
        offers = sorted(
            (ledger.price(index, at, other), chance.random(), other)
            for other in range(len(seats))
            if _differ(ledger, index, at, other)
        )
        for price, _, other in offers:
            if cost + price < best or barred.get((index, seats[other]), 0) <= step:
                if price <= 0 or price <= _allowance(ledger, index, at, chance):
                    barred[index, seats[at]] = barred[index, seats[other]] = step + _TENURE
                    ledger.swap(index, at, other)
                    since_best.append((index, at, other))
                    cost += price
                break
        if cost < best:
            best = cost
            since_best.clear()
    for swap in reversed(since_best):
        ledger.swap(*swap)
    return best + _send_home(ledger, rounds)


def _differ(ledger: Ledger, index: int, one: int, other: int) -> bool:
    layout = ledger.layouts[index]
    if layout.held and not layout.may_swap(one, other):
        return False
    if layout.table_at[one] == layout.table_at[other]:
        return one < layout.paired and one >> 1 != other >> 1
    return not layout.pins or layout.may_swap(one, other)


def _allowance(ledger: Ledger, index: int, at: int, chance: Random) -> int:
    """How far uphill a swap may go: now and then, as far as the fault that it would mend."""
    weights, luck = ledger.weights, chance.random()
    if ledger.repartnered(index, at):
        return weights.partner // 2 if luck < 0.7 else weights.partner * 3 // 2 * (luck > 0.97)
    if ledger.out_of_turn(index, at):
        turn = weights.bye if at >= ledger.layouts[index].seated else weights.three
        return turn if luck < 0.7 else weights.partner * (luck > 0.9)
    return weights.meeting // 2 if luck < 0.3 else weights.meeting * (luck > 0.99)


def _troubled(ledger: Ledger, rounds: Sequence[int], chance: Random) -> Iterator[tuple[int, int]]:
    """Seats worth changing, sweep after sweep, until there are none."""

    def grave(index: int, at: int) -> bool:
        layout = ledger.layouts[index]
        if at < layout.paired:
            return ledger.repartnered(index, at)
        just_came = at >= layout.seated > 0 and layout.seats[at] in ledger.arriving[index]
        return just_came or ledger.out_of_turn(index, at)

    places = [(index, at) for index in rounds for at in range(len(ledger.layouts[index].seats))]
    while True:
        worst = [place for place in places if grave(*place)]
        rest = [place for place in places if ledger.meets_again(*place)]
        if not worst and not rest:
            return
        chance.shuffle(worst)
        chance.shuffle(rest)
        for place in worst + rest[: 2 * len(worst) + 8 if worst else None]:
            if grave(*place) or ledger.meets_again(*place):
                yield place


def _send_home(ledger: Ledger, rounds: Sequence[int]) -> int:
    """Take back the moves that turned out not to be needed."""
    saved = 0
    for index in (*rounds, *rounds):
        layout = ledger.layouts[index]
        for at in range(len(layout.seats) if layout.homes else 0):
            home, _ = layout.homes.get(layout.seats[at], (-1, -1))
            offers = [
                (ledger.price(index, at, other), other)
                for other, table in enumerate(layout.table_at)
                if table == home and _differ(ledger, index, at, other)
            ]
            price, other = min(offers, default=(0, at))
            if price < 0:
                ledger.swap(index, at, other)
                saved += price
    return saved
