"""Seeding a bracket from pools, so that teams that have just played each other are kept apart."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from upcard_engine.stages.bracket_shape import seed_lines

_OUTWEIGHS = 1 << 20
"""More than all the later meetings, or all the moves, that 64 teams can have."""


def seeds_apart(order: Sequence[str], pool_of: Mapping[str, int]) -> list[str]:
    """The seeds, best first, moved as little as it takes for pool-mates to meet late.

    `order` has the pools' winners, then their runners-up and so on. A team changes seeds only
    with others of the same place in their pools, and one with a bye keeps it.
    """
    seeding = _Seeding([pool_of[team] for team in order])
    found = (seeding.improved(start) for start in seeding.starts())
    seed_of = min(found, key=seeding.cost)
    return [order[team] for team in sorted(seed_of, key=seed_of.__getitem__)]


_Seeds = dict[int, int]
"""Each team's seed. A team is known by the seed that it earned, and both count from 0."""


class _Seeding:
    def __init__(self, pools: Sequence[int]) -> None:
        teams, lines = range(len(pools)), seed_lines(len(pools))
        depth, byes = (len(lines) - 1).bit_length(), len(lines) - len(pools)
        line = [lines.index(seed) for seed in teams]
        self.meeting = [
            [_OUTWEIGHS ** (depth - (one ^ other).bit_length() + 1) for other in line]
            for one in line
        ]
        """By two seeds, the cost of pool-mates having them. The earlier they meet, the higher."""
        self.mates = [[t for t in teams if pools[t] == pools[team] and t != team] for team in teams]
        placed: Counter[int] = Counter()
        groups: defaultdict[tuple[int, bool], list[int]] = defaultdict(list)
        for team, pool in enumerate(pools):
            placed[pool] += 1
            groups[placed[pool], team < byes].append(team)
        self.groups = list(groups.values())
        """Teams that may take each other's seeds. No two in one are pool-mates."""

    def cost(self, seeds: _Seeds) -> int:
        meetings = (self.meeting[seeds[t]][seeds[mate]] for t in seeds for mate in self.mates[t])
        return sum(meetings) // 2 + sum(_move(team, seed) for team, seed in seeds.items())

    def starts(self) -> list[_Seeds]:
        """The seeds as earned, and as placed a group at a time from the top and from the bottom."""
        starts = [{team: team for group in self.groups for team in group}]
        for groups in (self.groups, self.groups[::-1]):
            seeds: _Seeds = {}
            for group in groups:
                seeds |= self._best_for(group, seeds)
            starts.append(seeds)
        return starts

    def improved(self, seeds: _Seeds) -> _Seeds:
        """Seeds each group again, given all the others, for as long as that helps."""
        while True:
            again = dict(seeds)
            for group in reversed(self.groups):
                again |= self._best_for(group, again)
            if self.cost(again) >= self.cost(seeds):
                return seeds
            seeds = again

    def _best_for(self, group: list[int], seeds: _Seeds) -> _Seeds:
        def cost(team: int, seed: int) -> int:
            mates = (seeds[mate] for mate in self.mates[team] if mate in seeds)
            return sum(self.meeting[seed][other] for other in mates) + _move(team, seed)

        taken = _cheapest([[cost(team, seed) for seed in group] for team in group])
        return {group[row]: seed for seed, row in zip(group, taken, strict=True)}


def _move(team: int, seed: int) -> int:
    """A team that moves costs more than any distance, so the fewest are moved."""
    return 0 if team == seed else 64 + abs(team - seed)


def _cheapest(costs: Sequence[Sequence[int]]) -> list[int]:
    """For each column a row of its own, at the least cost in all.

    Rows join one at a time, each by the cheapest chain of rows giving way that ends in a free
    column.
    """
    columns = range(len(costs))
    row_in: dict[int, int] = {}
    for row in columns:
        price, chain = list(costs[row]), [[column] for column in columns]
        waiting = list(row_in)
        while waiting:
            held = waiting.pop(0)
            mover = costs[row_in[held]]
            for column in columns:
                if (moved := price[held] - mover[held] + mover[column]) < price[column]:
                    price[column], chain[column] = moved, [*chain[held], column]
                    if column in row_in and column not in waiting:
                        waiting.append(column)
        path = chain[min((c for c in columns if c not in row_in), key=price.__getitem__)]
        row_in |= dict(zip(path, [row, *(row_in[held] for held in path[:-1])], strict=True))
    return [row_in[column] for column in columns]
