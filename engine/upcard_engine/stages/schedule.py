"""A season's round robin, and the dates of its weeks."""

from collections.abc import Collection, Sequence
from datetime import date, timedelta

from upcard_engine.faults import Fault
from upcard_engine.plan import Fixture, Plan, Round

MAX_TEAMS = 64
MAX_WEEKS = 100
"""Playoff rounds are numbered from the one after."""


def schedule(teams: Sequence[str], weeks: int, games: int = 3, opponents: int = 1) -> Plan:
    """A `Round` for each week, with `games` fixtures for each team, numbered from 1.

    Meetings and byes are even to within one after every week, and nobody meets in successive
    weeks unless there are too few teams. With one opponent a week, an odd team out has a bye
    week. With several, it sits out that game only, and is not listed in the week's `byes`.
    """
    check_season(teams, weeks, games, opponents)
    plan = []
    for week in range(1, weeks + 1):
        fixtures = [
            Fixture(table, ((one,), (other,)), number)
            for turn in range(opponents)
            for table, (one, other) in enumerate(_matches(teams, (week - 1) * opponents + turn), 1)
            for number in game_numbers(turn, games, opponents)
        ]
        plan.append(week_of(week, fixtures, teams))
    return tuple(plan)


def week_dates(
    first: date, weeks: int, skip: Collection[date] = (), every_days: int = 7
) -> dict[int, date]:
    """The date of each week, by number. A skipped date puts that week and all later ones back."""
    _within("The days between weeks", every_days, 1, 366)
    dates: dict[int, date] = {}
    turn = 0
    while len(dates) < weeks:
        try:
            day = first + timedelta(days=turn * every_days)
        except OverflowError:
            raise Fault("bad_schedule", "The season would end after the year 9999.") from None
        if day not in skip:
            dates[len(dates) + 1] = day
        turn += 1
    return dates


def check_season(teams: Sequence[str], weeks: int, games: int, opponents: int) -> None:
    _within("The number of teams", len(teams), 2, MAX_TEAMS)
    _within("The number of weeks", weeks, 1, MAX_WEEKS)
    _within("The number of games a week", games, 1, 9)
    if len(set(teams)) < len(teams):
        raise Fault("bad_schedule", "The same team is listed twice.")
    if opponents < 1 or games % opponents:
        raise Fault(
            "bad_schedule", f"{games} games a week cannot be shared among {opponents} opponents."
        )


def game_numbers(turn: int, games: int, opponents: int) -> range:
    """The games of a week that are played against its first opponent (turn 0), its second..."""
    each = games // opponents
    return range(turn * each + 1, (turn + 1) * each + 1)


def week_of(number: int, fixtures: Sequence[Fixture], teams: Sequence[str]) -> Round:
    playing = {team for fixture in fixtures for (team,) in fixture.sides}
    in_order = sorted(fixtures, key=lambda fixture: (fixture.table, fixture.number))
    return Round(number, tuple(in_order), tuple(team for team in teams if team not in playing))


def _within(name: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise Fault("bad_schedule", f"{name} must be from {least} to {most}, not {value}.")


def _matches(teams: Sequence[str], turn: int) -> list[tuple[str, str]]:
    """The circle method: all but one team stand in a ring, which is folded at a new place."""
    ring = len(teams) if len(teams) % 2 else len(teams) - 1
    pairs = [((turn - step) % ring, (turn + step) % ring) for step in range(1, ring // 2 + 1)]
    if ring < len(teams):
        # The team outside the ring would otherwise spend the season at one table.
        pairs.insert(turn % (len(pairs) + 1), (turn % ring, ring))
    return [(teams[min(pair)], teams[max(pair)]) for pair in pairs]
