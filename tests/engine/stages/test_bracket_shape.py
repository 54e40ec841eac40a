"""What holds of a bracket before any result, for every number of teams."""

from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from upcard_engine.stages.bracket_shape import Layout, Source, shape_of

DOUBLE = Layout(double=True)
LAYOUTS = (Layout(), Layout(third_place=True), DOUBLE, Layout(double=True, second_final=False))


def mean_rematches(teams):
    """Exactly, before the final, where every match is a coin toss."""
    shape = shape_of(teams, Layout(double=True, second_final=False))

    def ways(match):
        slots = (shape.leads_to.get(Source(kind, match)) for kind in ("winner", "loser"))
        return [slot.id if slot else 0 for slot in slots]

    @cache
    def chance_to_meet(one, other):
        """For two teams on their way to those matches. 0 is out."""
        if not (one and other):
            return 0
        if one == other:
            return one != shape.matches[-1].id
        return sum(chance_to_meet(way, max(one, other)) for way in ways(min(one, other))) / 2

    return sum(chance_to_meet(*ways(slot.id)) for slot in shape.matches)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_seed_and_result_is_used_once_and_in_a_later_round(layout):
    for teams in range(2, 65):
        shape = shape_of(teams, layout)
        depth = {slot.id: at for at, each in enumerate(shape.rounds) for slot in each.slots}
        extra = layout.third_place and teams > 3
        count = 2 * teams - 2 + layout.second_final if layout.double else teams - 1 + extra
        assert [slot.id for slot in shape.matches] == list(range(1, count + 1))
        sides = Counter(side for slot in shape.matches for side in slot.sides)
        assert set(sides.values()) == {1}
        assert sorted(s.number for s in sides if s.kind == "seed") == list(range(1, teams + 1))
        assert all(depth[each] < depth[slot.id] for slot in shape.matches for each in slot.feeders)
        assert all(any(slot.id for slot in each.slots) for each in shape.rounds)
        assert len({each.name for each in shape.rounds}) == len(shape.rounds)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_matches_share_a_table_only_if_one_leads_to_the_other(layout):
    for teams in range(2, 65):
        matches, earlier = shape_of(teams, layout).matches, {}
        for slot in matches:
            earlier[slot.id] = set(slot.feeders).union(*(earlier[each] for each in slot.feeders))
        sharing = ((a, b) for a, b in combinations(matches, 2) if a.table == b.table)
        assert all(first.id in earlier[second.id] for first, second in sharing)
        tables = {slot.table for slot in matches}
        assert tables == set(range(1, len(tables) + 1))
        assert len(tables) <= teams // 2


def test_the_rounds_have_plain_names():
    assert [each.name for each in shape_of(6, DOUBLE).rounds] == [
        "Winners' round 1",
        "Winners' round 2",
        "Losers' round 1",
        "Losers' round 2",
        "Winners' final",
        "Losers' final",
        "Final",
        "Second final",
    ]


@pytest.mark.parametrize(
    ("teams", "peer"), [(6, 0.63), (12, 1.06), (16, 1.07), (24, 0.84), (32, 0.81)]
)
def test_rematches_are_no_more_than_brackets_manager_gives(teams, peer):
    assert mean_rematches(teams) <= peer


def test_rematches_are_as_the_manual_says():
    """For 8 teams brackets-manager was sampled at 0.60 ± 0.07, which takes in this 0.625."""
    means = {n: round(mean_rematches(n), 3) for n in (6, 8, 12, 16, 24, 32, 64)}
    assert means == {6: 0.625, 8: 0.625, 12: 0.75, 16: 0.75, 24: 0.746, 32: 0.746, 64: 0.703}
