from collections import Counter
from datetime import date
from itertools import combinations, pairwise

import pytest

from upcard_engine import Fault
from upcard_engine.stages.reschedule import reschedule
from upcard_engine.stages.schedule import schedule, week_dates


def league(size):
    return [f"t{number:02}" for number in range(size)]


def cycle(size):
    return size if size % 2 else size - 1


def matches(week):
    return {tuple(sorted(team for (team,) in each.sides)) for each in week.fixtures}


def spread(counts, keys):
    values = [counts[key] for key in keys] or [0]
    return max(values) - min(values)


def meetings(plan):
    return Counter(match for week in plan for match in matches(week))


def byes(plan):
    return Counter(team for week in plan for team in week.byes)


def rematches(plan):
    return sum(len(matches(one) & matches(other)) for one, other in pairwise(plan))


def assert_playable(plan, teams):
    for week in plan:
        seats = [(each.number, team) for each in week.fixtures for (team,) in each.sides]
        assert len(set(seats)) == len(seats)
        assert len({(each.number, each.table) for each in week.fixtures}) == len(week.fixtures)
        assert sorted([*{team for _, team in seats}, *week.byes]) == sorted(teams)


@pytest.mark.parametrize("size", range(2, 65))
def test_meetings_and_byes_are_even_to_within_one_and_nobody_meets_twice_running(size):
    teams = league(size)
    plan = schedule(teams, cycle(size) + 3, games=1)
    assert_playable(plan, teams)
    assert all(len(week.byes) == size % 2 for week in plan)
    assert set(meetings(plan[: cycle(size)]).values()) == {1}
    for weeks in (size // 2, len(plan)):
        assert spread(meetings(plan[:weeks]), combinations(teams, 2)) <= 1
        assert spread(byes(plan[:weeks]), teams) <= 1
    assert size == 2 or rematches(plan) == 0


@pytest.mark.parametrize("size", range(2, 65))
def test_three_opponents_a_week_are_spread_as_evenly(size):
    teams = league(size)
    plan = schedule(teams, size // 3 + 2, opponents=3)
    games = [game.entrants for week in plan for game in week.games]
    assert_playable(plan, teams)
    assert spread(Counter(games), combinations(teams, 2)) <= 1
    assert spread(Counter(team for game in games for team in game), teams) <= 1
    assert size < 3 or all(len(matches(week)) == len(week.fixtures) for week in plan)
    assert size < 7 or rematches(plan) == 0


def test_a_match_is_three_games_at_one_table():
    (week,) = schedule(["Owls", "Jacks"], 1)
    assert [(each.table, each.number) for each in week.fixtures] == [(1, 1), (1, 2), (1, 3)]


@pytest.mark.parametrize(
    ("teams", "weeks", "opponents", "reason"),
    [
        (["Owls"], 3, 1, "teams must be from 2 to 64"),
        (["Owls", "Owls"], 3, 1, "listed twice"),
        (league(4), 0, 1, "weeks must be from 1"),
        (league(4), 3, 2, "cannot be shared among 2"),
    ],
)
def test_a_senseless_season_is_refused(teams, weeks, opponents, reason):
    with pytest.raises(Fault, match=reason):
        schedule(teams, weeks, opponents=opponents)


def test_a_holiday_puts_the_later_weeks_back():
    dates = week_dates(date(2026, 12, 17), 3, skip={date(2026, 12, 24), date(2026, 12, 25)})
    assert dates == {1: date(2026, 12, 17), 2: date(2026, 12, 31), 3: date(2027, 1, 7)}


@pytest.mark.parametrize("size", range(3, 65))
def test_a_round_robin_stays_fair_after_a_team_withdraws(size):
    teams = league(size)
    before = schedule(teams, min(cycle(size) + 2 * (size < 16), 20), games=1)
    teams.pop(size // 3)
    after = reschedule(before, teams, 3, games=1)
    assert after[:2] == before[:2]
    assert_playable(after[2:], teams)
    assert spread(meetings(after), combinations(teams, 2)) <= 1
    assert spread(byes(after), teams) <= 1
    assert size == 3 or rematches(after) == 0


@pytest.mark.parametrize("size", range(2, 64))
def test_a_round_robin_stays_fair_after_a_team_joins(size):
    teams = league(size)
    before = schedule(teams, min(cycle(size) + 2, 12), games=1)
    after = reschedule(before, [*teams, "new"], 3, games=1)
    assert after[:2] == before[:2]
    assert_playable(after[2:], [*teams, "new"])
    assert spread(meetings(after), combinations(teams, 2)) <= 1
    assert spread(meetings(after), [("new", team) for team in teams]) <= 1
    assert spread(byes(after), teams) <= 1
    assert rematches(after[1:]) == 0


@pytest.mark.parametrize("size", [4, 6, 8, 10, 12, 14])
def test_a_team_that_joins_in_the_second_week_takes_the_first_as_its_bye(size):
    teams = [*league(size), "new"]
    after = reschedule(schedule(teams[:-1], size - 1, games=1), teams, 2, size + 2, games=1)
    assert spread(meetings(after), combinations(sorted(teams), 2)) <= 1


def test_extra_byes_keep_a_tight_round_robin_even():
    teams = league(33)
    after = reschedule(schedule(teams, 33, games=1), teams[:1] + teams[2:], 2, games=1)
    assert spread(meetings(after), combinations(teams[:1] + teams[2:], 2)) <= 1


def test_a_withdrawal_from_an_even_league_moves_nobody_elses_match():
    before = schedule(league(8), 7)
    after = reschedule(before, league(7), 3)
    for old, new in zip(before[2:], after[2:], strict=True):
        assert set(new.fixtures) == {each for each in old.fixtures if ("t07",) not in each.sides}


def test_a_withdrawal_can_simply_leave_byes():
    after = reschedule(schedule(league(9), 9), league(8), 3, fill=False)
    assert {meetings(after)[match] for match in combinations(league(8), 2)} == {1}


def test_a_match_played_ahead_of_its_week_never_moves():
    before = schedule(league(8), 7)
    ahead = [week.games[0] for week in before[2:]]
    after = reschedule(before, [*league(8), "new"], 3, 9, fixed=ahead)
    assert_playable(after[2:], [*league(8), "new"])
    for old, new in zip(before[2:], after[2:], strict=False):
        assert set(old.fixtures[:3]) <= set(new.fixtures)


def test_a_team_can_join_and_another_leave_a_season_of_three_opponents_a_week():
    teams = [*league(8), "new"]
    joined = reschedule(schedule(league(8), 8, opponents=3), teams, 3, opponents=3)
    after = reschedule(joined, teams[1:], 5, opponents=3)
    assert_playable(after[4:], teams[1:])
    games = Counter(game.entrants for week in after for game in week.games)
    assert spread(games, combinations(league(8)[1:], 2)) <= 1


def test_a_week_that_has_begun_cannot_be_cut():
    before = schedule(league(4), 6)
    with pytest.raises(Fault, match="Week 6 has begun"):
        reschedule(before, league(4), 3, 5, fixed=before[5].games[:1])
