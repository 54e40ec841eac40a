"""Moved matches: their tables, their clashes and the night that lists them."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from upcard_engine.plan import Fixture, Round
from upcard_engine.stages.dates import (
    Clash,
    Dates,
    at_free_tables,
    clashes,
    clashes_if_moved,
    free_table,
)
from upcard_engine.stages.schedule import schedule

PLAN = schedule("ABCD", 3)
"""Week 1 has A and D at Table 1, and B and C at Table 2."""
DATES = Dates(
    {1: "2027-03-02T19:00", 2: "2027-03-09T19:00", 3: "2027-03-23T19:00"},
    holidays={"2027-03-16"},
    first_day="2027-03-02",
)
AD, BC = (1, ("A", "D")), (1, ("B", "C"))


def tables(plan, dates):
    return {
        game.match: fixture.table
        for week in at_free_tables(plan, dates)
        for game, fixture in zip(week.games, week.fixtures, strict=True)
    }


def move(dates, match, starts, plan=PLAN):
    table = free_table(plan, dates, match, starts)
    return replace(dates, moved=dates.moved | {match: starts}, tables=dates.tables | {match: table})


def test_a_match_keeps_its_table_on_a_free_day_and_takes_the_next_on_a_league_night():
    assert free_table(PLAN, DATES, BC, "2027-03-04T19:00") == 2
    assert free_table(PLAN, DATES, AD, "2027-03-02T20:00") == 1
    assert free_table(PLAN, DATES, BC, "2027-03-09T19:00") == 3
    assert free_table(PLAN, DATES, BC, "") is None


def test_a_match_moved_later_never_takes_the_table_of_one_moved_before():
    dates = move(move(DATES, BC, DATES.rounds[2]), AD, DATES.rounds[2])
    assert (tables(PLAN, dates)[BC], tables(PLAN, dates)[AD]) == (3, 4)
    assert free_table(PLAN, move(dates, BC, "2027-03-04T19:00"), AD, "2027-03-09T17:00") == 4


def test_a_match_gives_way_when_a_week_lands_on_its_day():
    dates = move(DATES, AD, "2027-03-30T19:00")
    later = replace(dates, rounds=dates.rounds | {3: "2027-03-30T19:00"})
    assert (tables(PLAN, dates)[AD], tables(PLAN, later)[AD]) == (1, 3)
    assert clashes(PLAN, later)[AD] == (Clash("two_places", ("A", "D"), 3),)


@pytest.mark.parametrize(
    ("starts", "found"),
    [
        ("2027-03-09T19:00", [Clash("two_places", ("A", "D"), 2)]),
        ("2027-03-09T17:01", [Clash("two_places", ("A", "D"), 2)]),
        ("2027-03-09T17:00", []),
        ("2027-03-16T19:00", [Clash("holiday")]),
        ("2026-03-09T19:00", [Clash("before_season")]),
        ("2027-03-02T10:00", []),
        ("", []),
    ],
)
def test_a_date_is_checked_against_other_matches_holidays_and_the_first_night(starts, found):
    assert list(clashes_if_moved(PLAN, DATES, AD, starts)) == found


def test_a_whole_week_clashes_once_and_a_forfeited_match_with_nothing():
    (clash,) = clashes_if_moved(PLAN, DATES, (1, ()), DATES.rounds[2])
    assert (sorted(clash.teams), clash.round) == (list("ABCD"), 2)
    off = [(2, ("A", "C"))]
    assert clashes_if_moved(PLAN, DATES, AD, DATES.rounds[2], off) == (
        Clash("two_places", ("D",), 2),
    )


def test_games_and_playoff_rounds_that_follow_each_other_do_not_clash():
    assert clashes(schedule("ABCD", 3, opponents=3), DATES) == {}
    plan = tuple(
        Round(n, (Fixture(1, (("A",), (rival,))),)) for n, rival in ((101, "B"), (102, "C"))
    )
    night = Dates(dict.fromkeys((101, 102), "2027-04-06T19:00"))
    assert clashes(plan, night) == {}
    assert clashes_if_moved(plan, night, (101, ("A", "B")), "2027-04-06T20:00") == (
        Clash("two_places", ("A",), 102),
    )


def test_a_match_is_listed_under_the_round_of_its_day():
    days = ("2027-03-09T17:00", "2027-03-02T20:00", "2027-03-04T19:00", "")
    assert [move(DATES, AD, day).night_of(AD) for day in days] == [2, 1, None, 1]


@pytest.mark.parametrize("seed", range(20))
def test_after_any_moves_no_table_has_two_matches_in_a_day_and_no_other_match_shifts(seed):
    chance, plan, dates = random.Random(seed), schedule("ABCDEFG", 3), DATES
    days = [*DATES.rounds.values(), "2027-03-09T17:00", "2027-03-04T19:00"]
    for _ in range(12):
        was = tables(plan, dates)
        match = chance.choice(sorted(was))
        dates = move(dates, match, chance.choice(days), plan)
        now = tables(plan, dates)
        assert now == was | {match: dates.tables[match]}
        assert max(Counter((dates.starts(m)[:10], table) for m, table in now.items()).values()) == 1
