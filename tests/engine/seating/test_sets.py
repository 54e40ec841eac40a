"""Sets of numbered cards are printed once and kept for years."""

from collections import Counter
from hashlib import sha256

import pytest

from upcard_engine.seating.measures import quality
from upcard_engine.seating.sets import card_set


def test_no_set_has_changed():
    fields = [(n, "three") for n in (*range(3, 46), 64)] + [(n, "byes") for n in range(7, 46, 4)]
    written = [
        [([(f.table, f.sides) for f in each.fixtures], each.byes) for each in card_set(n, 12, how)]
        for n, how in fields
    ]
    assert sha256(repr(written).encode()).hexdigest()[:16] == "d3e57292404a70b2"


@pytest.mark.parametrize("players", [12, 13, 18, 23, 26, 36, 41, 75])
def test_a_set_seats_everyone_shares_out_the_byes_and_repeats_no_partner(players):
    plan, numbers = card_set(players, 9), sorted(map(str, range(1, players + 1)))
    for each in plan:
        seated = [card for fixture in each.fixtures for side in fixture.sides for card in side]
        assert sorted([*seated, *each.byes]) == numbers
    byes = Counter(card for each in plan for card in each.byes)
    assert max(byes[n] for n in numbers) - min(byes[n] for n in numbers) <= 1
    assert quality(plan).repeat_partners == 0


def test_the_same_cards_serve_a_shorter_night():
    assert card_set(26, 12)[:6] == card_set(26, 6)
