import importlib.util
import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from tests.support.outside import samples
from upcard_engine import Fault
from upcard_engine.seating import Quality, charts, quality, seat
from upcard_engine.seating.cyclic import rotation
from upcard_engine.seating.stored import CHARTS


def people(count):
    return [f"p{number}" for number in range(count)]


def load(path):
    spec = importlib.util.spec_from_file_location(path.stem, path)
    module = importlib.util.module_from_spec(spec)
    exec(compile(path.read_text(), path, "exec"), module.__dict__)
    return module


def assert_fair(plan, players):
    """Everyone is in every round once, with byes and tables of three even after each."""
    byes, threes = Counter(dict.fromkeys(players, 0)), Counter(dict.fromkeys(players, 0))
    for each in plan:
        seated = [player for game in each.games for player in game.entrants]
        assert sorted([*seated, *each.byes]) == sorted(players)
        assert len(each.byes) < 4
        byes.update(each.byes)
        threes.update(p for game in each.games if game.shape == "three" for p in game.entrants)
        for turns in (byes, threes):
            assert max(turns.values()) - min(turns.values()) <= 1


def tables_of(plan, player):
    return {f.table for each in plan for f in each.fixtures if any(player in s for s in f.sides)}


@pytest.mark.parametrize(("players", "seated", "rounds"), CHARTS)
def test_every_stored_chart_is_fair_and_repeats_no_partner(players, seated, rounds):
    rows = charts.decode(CHARTS[players, seated, rounds])
    assert [len(set(row)) for row in rows] == [seated] * rounds
    leftover = "three" if seated % 4 else "byes"
    assert charts.chart(players, rounds, leftover) == rows
    plan = seat(people(players), rounds, leftover=leftover)
    assert_fair(plan, people(players))
    assert quality(plan).repeat_partners == 0
    assert players < 27 or quality(plan).repeat_meetings == 0


def test_no_measure_is_worse_than_in_the_reference_charts():
    folder = samples("seating")
    score = load(folder / "score_schedule.py").score
    reference = json.loads((folder / "charts.json").read_text())
    assert len(reference) == 64
    for seed, (size, theirs) in enumerate(reference.items()):
        players, rounds = map(int, size.split("x"))
        plan = seat(people(players), rounds, leftover="byes", seed=seed)
        ours = score([[f.sides for f in each.fixtures] for each in plan], players)
        worse = [name for name, value in score(theirs, players).items() if ours[name] > value]
        assert not worse, size


@pytest.mark.parametrize("players", [*range(27, 101), *range(101, 401, 23), 398, 399, 400])
def test_a_large_field_never_shares_a_table_twice_in_nine_rounds(players):
    for leftover in ("three", "byes") if players % 4 == 3 else ("byes",):
        plan = seat(people(players), 9, leftover=leftover)
        assert_fair(plan, people(players))
        assert quality(plan).repeat_meetings == 0
        assert seat(people(players), 8, leftover=leftover) == plan[:8]


def test_every_large_number_of_tables_has_a_nine_round_rotation():
    assert {len(rotation(tables, 9)) for tables in range(11, 101)} == {9}


@pytest.mark.parametrize("players", [7, 11, 15, 19, 23])
@pytest.mark.parametrize("rounds", [8, 9])
def test_three_left_over_get_a_table_in_turn(players, rounds):
    plan = seat(people(players), rounds)
    assert_fair(plan, people(players))
    assert all(not each.byes and each.games[-1].shape == "three" for each in plan)
    assert quality(plan).repeat_partners == 0


@pytest.mark.parametrize(
    ("players", "rounds", "repeats"),
    [(3, 8, 0), (4, 3, 0), (4, 8, 10), (5, 5, 0), (6, 7, 0), (8, 8, 4), (9, 9, 0), (12, 11, 0)],
)
def test_a_small_field_repeats_only_the_partners_that_it_must(players, rounds, repeats):
    plan = seat(people(players), rounds)
    assert_fair(plan, people(players))
    assert quality(plan).repeat_partners == repeats


@pytest.mark.parametrize("players", [23, 37, 83])
def test_twenty_rounds_repeat_no_partner(players):
    plan = seat(people(players), 20)
    assert_fair(plan, people(players))
    assert quality(plan).repeat_partners == 0


def test_the_seed_decides_the_draw_and_not_its_quality():
    one, again, other = (seat(people(22), 8, seed=seed) for seed in (1, 1, 2))
    assert one == again != other
    assert quality(one) == quality(other)


def test_quality_counts_repeats_and_spreads():
    first = seat(people(5), 1)[0]
    assert quality((first, first)) == Quality(2, 6, 2, 0)
    first = seat(people(7), 1)[0]
    assert quality((first, first, first)) == Quality(4, 18, 0, 3)


@pytest.mark.parametrize("players", [13, 23, 35, 36])
def test_players_who_cannot_move_stay_at_their_tables(players):
    pinned = {"p0": 1, "p1": 3}
    plan = seat(people(players), 8, pinned=pinned)
    assert_fair(plan, people(players))
    assert [tables_of(plan, player) for player in pinned] == [{1}, {3}]
    assert quality(plan).repeat_partners == 0
    assert players < 27 or quality(plan).repeat_meetings == 0


def test_two_kept_at_one_table_are_partners_once_at_most():
    plan = seat(people(20), 8, pinned={"p0": 2, "p1": 2})
    assert tables_of(plan, "p0") == tables_of(plan, "p1") == {2}
    assert quality(plan).repeat_partners == 0


def test_a_table_out_of_use_is_skipped():
    plan = seat(people(16), 8, closed_tables={2})
    assert {tuple(f.table for f in each.fixtures) for each in plan} == {(1, 3, 4, 5)}


@pytest.mark.parametrize(
    ("players", "rounds", "options", "words"),
    [
        (people(2), 8, {}, "at least 3 players, not 2"),
        (people(3), 8, {"leftover": "byes"}, "at least 4 players, not 3"),
        (people(401), 8, {}, "at most 400 players, not 401"),
        (people(8), 0, {}, "1 to 20 rounds, not 0"),
        (people(8), 21, {}, "1 to 20 rounds, not 21"),
        (people(8) * 2, 8, {}, "listed twice"),
        (people(8), 8, {"leftover": "five"}, "not 'five'"),
        (people(8), 8, {"pinned": {"p0": 0}}, "no table 0"),
        (people(8), 8, {"pinned": {"p0": 2}, "closed_tables": [2]}, "table 2, which is out of use"),
        (people(8), 8, {"pinned": dict.fromkeys(people(5), 1)}, "5 players are kept at table 1"),
        (people(8), 8, {"pinned": {"p0": 1, "p1": 2, "p2": 3}}, "3 different tables"),
    ],
)
def test_an_impossible_night_is_refused_with_its_cause(players, rounds, options, words):
    with pytest.raises(Fault, match=words):
        seat(players, rounds, **options)


def test_the_chart_search_improves_a_poor_chart_and_writes_what_can_be_read():
    script = load(Path(__file__).parents[3] / "scripts" / "search_charts.py")
    poor = (tuple(Random(0).sample(range(16), 16)),) * 4
    better = script.search(poor, 16, [0], 20_000)
    assert script.measures(better, 16)["repeat partners"] == 0
    written = {}
    exec(script.module_text({(16, 16, 4): script.encode(better)}), written)
    assert charts.decode(written["CHARTS"][16, 16, 4]) == better
