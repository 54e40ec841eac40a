from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from upcard_engine import Fault
from upcard_engine.race import Night, Race, RaceScoring, race_on, result_of, with_race

YEAR = ("2026-01-01", "2026-12-31")
JANUARY = """
    Dot    50 60 40 70
    Gus    65  - 65 50
    Hazel  45 45 45 45
    Pearl   - 80  -  -
"""


def nights(table):
    """A row for each player, a column for each day from January 1, and a dash for an absence."""
    rows = [row.split() for row in table.strip().splitlines()]
    return [
        Night(f"2026-01-{at:02}", {row[0]: int(row[at]) for row in rows if row[at] != "-"})
        for at in range(1, len(rows[0]))
    ]


def result(table, prizes=(), **scoring):
    return result_of(Race(*YEAR, RaceScoring(**scoring), prizes), nights(table), "2026-06-01")


def places(found):
    return ", ".join(f"{line.rank or '-'} {line.person} {line.figure}" for line in found.lines)


@pytest.mark.parametrize(
    ("scoring", "expected"),
    [
        ({}, "1 Dot 220, 2 Gus 180, 2 Hazel 180, 4 Pearl 80"),
        ({"best": 3}, "1 Dot 180, 1 Gus 180, 3 Hazel 135, 4 Pearl 80"),
        ({"by": "average"}, "1 Pearl 80.0, 2 Gus 60.0, 3 Dot 55.0, 4 Hazel 45.0"),
        ({"by": "average", "minimum": 3}, "1 Gus 60.0, 2 Dot 55.0, 3 Hazel 45.0, - Pearl 80.0"),
        (
            {"by": "average", "best": 2, "minimum": 4},
            "1 Dot 65.0, 2 Hazel 45.0, - Pearl 80.0, - Gus 65.0",
        ),
    ],
)
def test_four_nights_are_ranked_by_each_rule(scoring, expected):
    assert places(result(JANUARY, **scoring)) == expected


def test_the_worst_nights_are_dropped_and_of_equal_ones_the_later():
    dropped = {
        line.person: [int(score.date[-2:]) for score in line.scores if score.dropped]
        for line in result(JANUARY, best=2).lines
    }
    assert dropped == {"Dot": [1, 3], "Gus": [4], "Hazel": [3, 4], "Pearl": []}


def test_someone_short_of_nights_is_told_how_many_and_wins_nothing():
    found = result(JANUARY, (3000, 2000, 1000), by="average", minimum=4)
    assert [(line.person, line.needs, line.prize_cents) for line in found.lines] == [
        ("Dot", 0, 3000),
        ("Hazel", 0, 2000),
        ("Pearl", 3, 0),
        ("Gus", 1, 0),
    ]
    assert found.leftover_cents == 1000


def test_three_tied_for_second_share_two_prizes_in_whole_quarters():
    found = result("Dot 9\nGus 7\nHazel 7\nPearl 7\nMack 1", (10000, 3000, 2000))
    assert [line.prize_cents for line in found.lines] == [10000, 1650, 1650, 1650, 0]
    assert [line.shared for line in found.lines] == [False, True, True, True, False]
    assert found.leftover_cents == 50


def test_averages_that_differ_never_look_the_same():
    # 50 1/3 and 50 1/4 are both 50.3 to one decimal.
    close = result("Dot 50 50 51 -\nGus 50 50 50 51\nMack -1 -2 - -", by="average")
    assert places(close) == "1 Dot 50.33, 2 Gus 50.25, 3 Mack -1.50"


def test_only_finished_nights_between_the_dates_count():
    days = ("2025-12-31", "2026-01-01", "2026-12-31", "2027-01-01")
    played = [Night(day, {"Dot": 10**at}) for at, day in enumerate(days)]
    found = result_of(Race(*YEAR), [*played, Night("2026-05-07", {"Dot": 5}, False)], "2027-02-01")
    assert (places(found), found.nights, found.waiting) == ("1 Dot 110", 2, ("2026-05-07",))
    assert not found.over


@pytest.mark.parametrize(
    ("latest", "today", "over"),
    [
        ("2026-12-24", "2026-12-31", False),
        ("2026-12-31", "2026-12-31", True),
        ("2026-12-24", "2027-01-01", True),
    ],
)
def test_a_race_ends_after_its_last_day_or_with_a_night_on_that_day(latest, today, over):
    assert result_of(Race(*YEAR), [Night(latest, {"Dot": 50})], today).over == over


@pytest.mark.parametrize(
    ("scoring", "sentence"),
    [
        (RaceScoring("total", 10, 5), "Each player's best 10 nights, added up. Play 5 to qualify."),
        (RaceScoring("average"), "All of each player's nights, averaged."),
        (RaceScoring("average", 1), "Each player's best night."),
    ],
)
def test_the_rule_is_said_in_a_sentence(scoring, sentence):
    assert scoring.sentence == sentence


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Race("2026-12-31", "2026-01-01"), "first day comes after its last"),
        (lambda: Race(*YEAR, prizes_cents=(500, 600)), "2nd prize is more than the 1st"),
        (lambda: Race(*YEAR, prizes_cents=(500, 0)), "2nd prize must be from"),
        (lambda: RaceScoring(best=0), "best nights must be from 1"),
        (lambda: with_race([Race(*YEAR)], Race("2026-12-31", "2027-12-31")), r"race \(2026\)"),
        (lambda: with_race([Race(*YEAR)], Race("2025-01-01", "2027-12-31")), r"race \(2026\)"),
    ],
)
def test_a_race_that_makes_no_sense_is_refused_with_the_cause(make, cause):
    with pytest.raises(Fault, match=cause):
        make()


def test_last_years_result_stays_up_until_the_next_race_begins():
    old, new = Race(*YEAR), Race("2027-09-02", "2028-05-25")
    races = with_race([new], old)
    days = ("2025-06-01", "2027-09-01", "2027-09-02")
    assert [race_on(races, day) for day in days] == [old, old, new]
    assert new.title == "Sep 2, 2027 to May 25, 2028"


@given(
    st.lists(st.dictionaries(st.sampled_from("ABCDEFG"), st.integers(-2, 6)), max_size=8),
    st.builds(
        RaceScoring,
        st.sampled_from(["total", "average"]),
        st.none() | st.integers(1, 5),
        st.integers(1, 4),
    ),
    st.lists(st.integers(1, 20_000), max_size=9),
)
def test_any_race_ranks_as_plain_arithmetic_does_and_loses_no_cent(weeks, scoring, prizes):
    prizes.sort(reverse=True)
    played = [Night(f"2026-03-{at:02}", week) for at, week in enumerate(weeks, 1)]
    race = Race(*YEAR, scoring, tuple(prizes))
    found = result_of(race, played, "2027-01-01")
    assert result_of(race, reversed(played), "2027-01-01") == found

    # Every count of nights up to 8 divides 840, so these averages are whole numbers.
    merit = {}
    for person in set().union(*weeks):
        own = sorted((week[person] for week in weeks if person in week), reverse=True)
        best = own[: scoring.best]
        if len(own) >= scoring.minimum:
            merit[person] = sum(best) * (840 // len(best) if scoring.by == "average" else 1)
    ranked = [line for line in found.lines if line.rank]
    assert {line.person: line.rank for line in ranked} == {
        person: 1 + sum(other > own for other in merit.values()) for person, own in merit.items()
    }

    assert found.leftover_cents == sum(prizes) - sum(line.prize_cents for line in ranked)
    assert 0 <= found.leftover_cents - sum(prizes[len(ranked) :]) <= 25 * len(ranked)
    for above, below in pairwise(ranked):
        assert above.prize_cents >= below.prize_cents
        assert above.rank < below.rank or above.prize_cents == below.prize_cents
