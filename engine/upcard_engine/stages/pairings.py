"""The search that evens out a part-played round robin. It is seeded and bounded by steps."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random

Pair = tuple[str, str]
BYE = ""
"""The opponent of a team that sits out."""

_UNEVEN, _REMATCH, _MOVED = 20, 15, 1
_WORK = 400_000
"""Steps of the search, times the size of the season."""
_NOISE = 0.08


def pair(one: str, other: str) -> Pair:
    return (one, other) if one < other else (other, one)


@dataclass
class Turn:
    """A week, or the part of one in which each team has a single opponent."""

    week: int
    locked: list[Pair]
    free: list[str]
    matches: list[Pair]
    """Among the free teams. The search changes these in place."""


class Season:
    def __init__(
        self,
        teams: Sequence[str],
        newcomers: Sequence[str],
        turns: list[Turn],
        byes: Mapping[str, int],
    ) -> None:
        self.turns = turns
        self.was = [set(turn.matches) for turn in turns]
        self.met: Counter[Pair] = Counter({(BYE, team): byes.get(team, 0) for team in teams})
        self.weekly: Counter[tuple[int, Pair]] = Counter()
        for turn in turns:
            for match in turn.locked:
                self._count(turn, match, 1)
        # A newcomer cannot catch up, so its meetings are evened out among themselves.
        groups: defaultdict[frozenset[str], list[Pair]] = defaultdict(list)
        for match in combinations(sorted(teams), 2):
            groups[frozenset(newcomers).intersection(match)].append(match)
        self.founders = groups.get(frozenset(), [])
        for group in groups.values():
            head_start = self._fewest(self.founders) - self._fewest(group)
            self.met.update(dict.fromkeys(group, max(0, head_start)))
        self.newcomers = newcomers
        self.groups = list(groups.values())
        if any(len(turn.free) % 2 for turn in turns):
            self.groups.append([(BYE, team) for team in teams])
        for turn in turns:
            for match in turn.matches:
                self._count(turn, match, 1)

    def mend(self) -> None:
        """Fill every turn from the matches it has, as evenly as the search can."""
        kept = [list(turn.matches) for turn in self.turns]
        even_before = self._spread() < 2
        self._search()
        if even_before and self._spread() > 1 and not self.newcomers:
            self._restore(kept)
            for at in range(len(self.turns)):
                self._fill(at, most=self._fewest(self.founders))

    @property
    def fair(self) -> bool:
        """Meetings and byes are even to within one, with no rematch in successive weeks."""
        return self._troubles()[0] == (0, 0)

    def _search(self) -> None:
        for at in range(len(self.turns)):
            self._fill(at)
        random = Random(0)
        size = sum(map(len, self.groups)) + sum(len(turn.matches) for turn in self.turns)
        best, kept = None, []
        for _ in range(min(3000, max(200, _WORK // size))):
            faults, troubled = self._troubles()
            if best is None or faults < best:
                best, kept = faults, [list(turn.matches) for turn in self.turns]
            if not troubled:
                break
            self._swap(*random.choice(troubled), random)
        self._restore(kept)

    def _restore(self, kept: list[list[Pair]]) -> None:
        for turn, matches in zip(self.turns, kept, strict=True):
            for match in turn.matches:
                self._count(turn, match, -1)
            turn.matches = matches
            for match in matches:
                self._count(turn, match, 1)

    def _fewest(self, group: list[Pair]) -> int:
        return min((self.met[match] for match in group), default=0)

    def _spread(self) -> int:
        most = max((self.met[match] for match in self.founders), default=0)
        return most - self._fewest(self.founders)

    def _count(self, turn: Turn, match: Pair, times: int) -> None:
        self.met[match] += times
        self.weekly[turn.week, match] += times

    def _near(self, turn: Turn, match: Pair) -> int:
        """Meetings in this week and the ones either side."""
        week, weekly = turn.week, self.weekly
        return weekly[week - 1, match] + weekly[week, match] + weekly[week + 1, match]

    def _cost(self, at: int, match: Pair) -> int:
        """Of adding a match that is not counted at present."""
        rematches = 0 if BYE in match else self._near(self.turns[at], match)
        moved = match not in self.was[at]
        return _UNEVEN * self.met[match] + _REMATCH * rematches + _MOVED * moved

    def _fill(self, at: int, most: int | None = None) -> None:
        """Pair off the idle teams: all, or those who meet at `most` so often and not next week."""
        turn = self.turns[at]
        idle = set(turn.free).difference(*turn.matches)
        if len(idle) % 2:
            idle.add(BYE)
        for match in sorted(combinations(sorted(idle), 2), key=lambda m: self._cost(at, m)):
            allowed = most is None or (self.met[match] <= most and not self._near(turn, match))
            if allowed and idle.issuperset(match):
                idle.difference_update(match)
                turn.matches.append(match)
                self._count(turn, match, 1)

    def _troubles(self) -> tuple[tuple[int, int], list[tuple[int, int]]]:
        """How far from fair the season is, and the matches whose change might help."""
        over: set[Pair] = set()
        short: set[str] = set()
        uneven = rematches = 0
        for group in self.groups:
            counts = [self.met[match] for match in group]
            if max(counts) - min(counts) < 2:
                continue
            level = sum(counts) // len(counts)
            for match, times in zip(group, counts, strict=True):
                uneven += max(level - times, times - level - 1, 0)
                if times > level + 1:
                    over.add(match)
                elif times < level:
                    short.update(match)
        troubled = []
        for at, turn in enumerate(self.turns):
            for index, match in enumerate(turn.matches):
                rematch = BYE not in match and self._near(turn, match) > 1
                rematches += rematch
                if len(turn.matches) > 1 and (rematch or match in over or short & set(match)):
                    troubled.append((at, index))
        return (uneven, rematches), troubled

    def _swap(self, at: int, index: int, random: Random) -> None:
        """Trade opponents with another match of the turn: the best trade, or at times any."""
        turn = self.turns[at]
        a, b = mine = turn.matches[index]
        self._count(turn, mine, -1)
        trades = []
        for other, theirs in enumerate(turn.matches):
            if other == index:
                continue
            self._count(turn, theirs, -1)
            now = self._cost(at, mine) + self._cost(at, theirs)
            for c, d in (theirs, theirs[::-1]):
                new = pair(a, c), pair(b, d)
                change = self._cost(at, new[0]) + self._cost(at, new[1]) - now
                trades.append((change, random.random(), other, new))
            self._count(turn, theirs, 1)
        noise = random.random() < _NOISE
        change, _, other, new = random.choice(trades) if noise else min(trades)
        if change >= _UNEVEN // 2 and not noise:
            self._count(turn, mine, 1)
            return
        self._count(turn, turn.matches[other], -1)
        turn.matches[index], turn.matches[other] = new
        for match in new:
            self._count(turn, match, 1)
