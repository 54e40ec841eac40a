"""A sentence has one full stop, whatever name ends it."""

import pytest

from upcard_engine.wording import untagged

NAMES = {"a": "Mary K.", "b": "Gus", "c": "{a}"}


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("Added {a}.", "Added Mary K."),
        ("Added {b}.", "Added Gus."),
        ("Renamed {a}. Was: {b}.", "Renamed Mary K. Was: Gus."),
        ("Paid {a} $5.00.", "Paid Mary K. $5.00."),
        ("Added {c}.", "Added {a}."),
    ],
)
def test_names_take_the_place_of_tags(stored, shown):
    assert untagged(stored, NAMES.__getitem__) == shown
