"""Sets of numbered tally cards, which clubs print once and keep for years.

A set must never change, so it owes nothing to the other searches, to `random` or to floats.
A longer night only adds rounds to it, so the same cards serve a shorter one.
"""

from functools import lru_cache
from hashlib import sha256
from itertools import combinations
from string import ascii_letters

from upcard_engine.plan import Fixture, Plan, Round
from upcard_engine.seating.checks import check_field, check_night
from upcard_engine.seating.layout import Leftover, seats_for
from upcard_engine.seating.set_openings import OPENINGS

_PARTNERS_AGAIN = 1000
"""As bad as this many second meetings."""


@lru_cache(maxsize=16)
def card_set(players: int, rounds: int, leftover: Leftover = "three") -> Plan:
    """Where each card sits. The entrants are the cards' numbers, from `"1"`."""
    numbers = [str(number) for number in range(1, players + 1)]
    check_night(rounds, leftover, {}, ())
    check_field(numbers, leftover, "A set of cards")
    night = _Night(players, seats_for(players, leftover))
    opening = OPENINGS.get((players, night.seated), "").split()
    rows = [list(map(ascii_letters.index, word)) for word in opening] or [[*range(night.seated)]]
    plan = []
    for number in range(1, rounds + 1):
        row = rows[number - 1] if number <= len(rows) else night.next_row(number)
        night.add(row)
        tables = [tuple(numbers[player] for player in table) for table in _tables(row)]
        fixtures = (
            Fixture(table, (who[:2], who[2:]) if len(who) == 4 else tuple((one,) for one in who))
            for table, who in enumerate(tables, 1)
        )
        byes = (numbers[player] for player in sorted(set(range(players)).difference(row)))
        plan.append(Round(number, tuple(fixtures), tuple(byes)))
    return tuple(plan)


def set_name(players: int, leftover: Leftover) -> str:
    """What tells one set from another. The policy matters only with three left over."""
    three = ", one table of three" if leftover == "three" else ", three sit out"
    return f"{players} players" + three * (players % 4 == 3)


def _tables(row: list[int]) -> list[list[int]]:
    """Partners are side by side, and three at the end are a table of three."""
    return [row[at : at + 4] for at in range(0, len(row), 4)]


class _Night:
    """The rounds so far, and a good one to follow them."""

    def __init__(self, players: int, seated: int) -> None:
        self.players, self.seated = players, seated
        self.games, self.threes = [0] * players, [0] * players
        self.met = [[0] * players for _ in range(players)]
        self.partnered = [[0] * players for _ in range(players)]

    def add(self, row: list[int]) -> None:
        for table in _tables(row):
            for one in table:
                self.games[one] += 1
                self.threes[one] += len(table) == 3
                for other in table:
                    self.met[one][other] += 1
            for one, other in (table[:2], table[2:]) if len(table) == 4 else ():
                self.partnered[one][other] += 1
                self.partnered[other][one] += 1

    def next_row(self, number: int) -> list[int]:
        """Byes and the table of three go by turn. The rest swap seats for as long as that helps."""
        mixed = sorted(range(self.players), key=lambda p: sha256(b"%d %d" % (number, p)).digest())
        playing = set(sorted(mixed, key=self.games.__getitem__)[: self.seated])
        row = [player for player in mixed if player in playing]
        three = sorted(row, key=self.threes.__getitem__)[: self.seated % 4]
        row = [player for player in row if player not in three]
        while sum(self._improve(row, at) for at in range(len(row))):
            pass
        return row + three

    def _improve(self, row: list[int], at: int) -> bool:
        """Makes the first swap for this seat that lowers the cost, if there is one."""
        ours = self._cost(row, at)
        for other in range(len(row)) if ours else ():
            before = ours + self._cost(row, other)
            row[at], row[other] = row[other], row[at]
            if self._cost(row, at) + self._cost(row, other) < before:
                return True
            row[at], row[other] = row[other], row[at]
        return False

    def _cost(self, row: list[int], at: int) -> int:
        """Of the table that has this seat."""
        a, b, c, d = table = row[at - at % 4 : at - at % 4 + 4]
        meetings = sum(self.met[one][other] for one, other in combinations(table, 2))
        return meetings + _PARTNERS_AGAIN * (self.partnered[a][b] + self.partnered[c][d])
