"""Nights closed over and over amid late cards and corrections, against a treasurer's own sums."""

from collections import Counter
from random import Random

import pytest

from tests.support.cashier import close, hand_over, till

PLAYERS = 17
HAND = {"made": (1, 0, 0), "march": (2, 0, 0), "euchred": (0, 2, 25)}
"""Points to the makers, points to the defenders, and each maker's fine."""


class Treasurer:
    """Keeps the night's books on paper, by the `legion` rules, with no help from the engine."""

    def __init__(self, night, rng):
        self.night, self.rng, self.tables = night, rng, night.tables()
        self.byes = [each["byes"][0] for each in night.snapshot()["plan"]["rounds"]]
        self.ids = list(night.names())
        self.scores, self.fines, self.gone, self.counted = {}, {}, set(), None

    def card(self, table=None):
        table = table or next((t for t in self.tables if t.key not in self.scores), None)
        if table is None:
            return
        hands = [(self.rng.randrange(2), self.rng.choice(list(HAND))) for _ in range(8)]
        self.night.play(table, ", ".join(f"{('Ann', 'Bo')[by]} {how}" for by, how in hands))
        sides = [sum(HAND[how][by != side] for by, how in hands) for side in (0, 1)]
        self.scores[table.key] = table.score(*sides)
        self.fines[table.key] = sum(2 * HAND[how][2] for _, how in hands)

    def correct(self):
        table = self.rng.choice([t for t in self.tables if t.key in self.scores])
        sides = self.rng.randrange(17, 21), self.rng.randrange(4)
        self.night.rule(table, *sides, override=True, reason="As written")
        self.scores[table.key] = table.score(*sides)

    def count(self):
        self.counted = self.rng.randrange(3000)
        self.night.call("PATCH", "till", {"counted_cup_cents": self.counted})

    def go_home(self):
        self.gone.add(leaver := self.rng.choice(self.ids))
        self.night.call("PATCH", "ticks", {"entrants": [leaver], "gone": True})

    def due(self, drawn):
        """$85 in: $42.50 for the host, $5 for last, and $19.50, $11 and $7 for the places."""
        points = Counter(dict.fromkeys(self.ids, 0))
        for score in [*self.scores.values(), *({bye: 7} for bye in self.byes)]:
            points.update(score)
        cup = sum(self.fines.values()) if self.counted is None else self.counted
        *places, bowl = sorted([1950, 1100, 700, cup], reverse=True)
        ranked = sorted(points.values(), reverse=True)
        lowest = min(points[each] for each in self.ids if each not in self.gone)
        last = [each for each in self.ids if points[each] == lowest and each not in self.gone]
        shares = dict.fromkeys(last, 500 // len(last) // 25 * 25)
        for each, total in points.items():
            tied, above = ranked.count(total), ranked.index(total)
            if pool := sum(places[above : above + tied]):
                shares[each] = pool if tied == 1 else pool // tied // 25 * 25
        assert set(drawn).isdisjoint({*shares, *self.gone})
        assert len(drawn) == (2 if bowl >= 50 else 0)
        shares |= dict.fromkeys(drawn, bowl // 2 // 25 * 25)
        return shares | {"host": 8500 + cup - sum(shares.values())}


@pytest.mark.parametrize("seed", range(3))
def test_the_cash_handed_out_always_ends_as_the_last_closing_says(organizer, seed):
    rng, night = Random(seed), organizer.night(PLAYERS, rounds=2)
    books = Treasurer(night, rng)
    for table in (*books.tables[:2], *books.tables[-3:]):
        books.card(table)
    for _ in range(4):
        closing = close(night, anyway=True)
        due = books.due(closing["drawn"])
        envelopes = till(night)["envelopes"]
        assert {each["to"]: each["cents"] for each in envelopes if each["cents"]} == due
        for each in rng.sample(envelopes, 4):
            hand_over(night, each["to"])
        for change in rng.choices(
            [books.card] * 3 + [books.correct, books.count, books.go_home], k=2
        ):
            change()
        assert night.snapshot()["closing"] == closing
    for each in till(night)["envelopes"]:
        hand_over(night, each["to"])
    assert {e["to"]: e["paid_cents"] for e in till(night)["envelopes"] if e["paid_cents"]} == due
    assert organizer.call("GET", "raised")["total_cents"] == due["host"]
