"""When and at which table a season's matches are played, once some have been moved.

A date is `2027-03-04T19:00` on the club's wall clock, or only the day, or empty.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from itertools import count
from typing import Literal

from upcard_engine.game import MatchId
from upcard_engine.plan import Plan, Round
from upcard_engine.stages.bracket import FIRST_ROUND

MATCH_LENGTH = timedelta(hours=2)
"""A team whose two matches start closer together than this is in two places at once."""

ClashKind = Literal["two_places", "holiday", "before_season"]


@dataclass(frozen=True)
class Dates:
    rounds: Mapping[int, str]
    """When each week and playoff round starts."""
    moved: Mapping[MatchId, str] = field(default_factory=dict)
    """The matches with a date of their own. It is empty until one is agreed."""
    tables: Mapping[MatchId, int] = field(default_factory=dict)
    """The table that a match was given when it was moved."""
    holidays: Collection[str] = ()
    first_day: str = ""

    def starts(self, match: MatchId) -> str:
        return self.moved.get(match, self.rounds.get(match[0], ""))

    def night_of(self, match: MatchId) -> int | None:
        """The round under which a match is listed. None on a day when no round is played."""
        day = self.starts(match)[:10]
        if not day:
            return match[0]
        on_that_day = (n for n in (match[0], *self.rounds) if self.rounds.get(n, "")[:10] == day)
        return next(on_that_day, None)

    def is_early(self, match: MatchId) -> bool:
        return "" < self.starts(match)[:10] < self.rounds.get(match[0], "")[:10]


@dataclass(frozen=True)
class Clash:
    kind: ClashKind
    teams: tuple[str, ...] = ()
    """Those in two places."""
    round: int | None = None
    """The round of their other match."""


@dataclass(frozen=True)
class _Booking:
    """The games of one match at one table."""

    match: MatchId
    starts: str
    table: int
    numbers: frozenset[int]

    def follows_on(self, other: "_Booking") -> bool:
        """Whether the two are played in turn: a week's games, or playoff rounds on one night."""
        first, second = sorted((self, other), key=lambda each: each.match)
        if first.match[0] == second.match[0]:
            return first.starts == second.starts and first.numbers.isdisjoint(second.numbers)
        return first.match[0] >= FIRST_ROUND and first.starts <= second.starts

    def overlaps(self, other: "_Booking") -> bool:
        """For two on one day."""
        if "T" not in self.starts or "T" not in other.starts:
            return True
        apart = datetime.fromisoformat(self.starts) - datetime.fromisoformat(other.starts)
        return abs(apart) < MATCH_LENGTH


def _by_day(plan: Plan, dates: Dates) -> Mapping[str, Sequence[_Booking]]:
    numbers: defaultdict[tuple[MatchId, int], set[int]] = defaultdict(set)
    for each in plan:
        for game, fixture in zip(each.games, each.fixtures, strict=True):
            numbers[game.match, fixture.table].add(game.number)
    days: defaultdict[str, list[_Booking]] = defaultdict(list)
    for (match, table), own in sorted(numbers.items()):
        if starts := dates.starts(match):
            days[starts[:10]].append(_Booking(match, starts, table, frozenset(own)))
    return days


def _tables(day: Sequence[_Booking], dates: Dates) -> dict[MatchId, int]:
    """A table is taken for the whole day, since nobody knows when a match will end."""
    placed = [each for each in day if each.match not in dates.moved]
    moved = [each for each in day if each.match in dates.moved]
    tables: dict[MatchId, int] = {}

    def place(booking: _Booking, wanted: Iterable[int]) -> None:
        taken = {each.table for each in placed if not each.follows_on(booking)}
        table = next((table for table in wanted if table not in taken), None)
        if table and booking.match not in tables:
            tables[booking.match] = table
            placed.append(replace(booking, table=table))

    for booking in moved:
        place(booking, [dates.tables[booking.match]] if booking.match in dates.tables else [])
    for booking in moved:
        place(booking, [booking.table])
    for booking in moved:
        place(booking, count(1))
    return tables


def at_free_tables(plan: Plan, dates: Dates) -> Plan:
    """The plan with each moved match at a table that is free on its day.

    That is the table that it was given, else its usual one, else the lowest. The others keep
    theirs, so a holiday that puts a week on a postponed match's day moves only that match.
    """
    if not any(dates.moved.values()):
        return plan
    days = _by_day(plan, dates).values()
    tables = {match: table for day in days for match, table in _tables(day, dates).items()}
    changed = {number for number, _ in tables}
    return tuple(_reseated(each, tables) if each.number in changed else each for each in plan)


def _reseated(week: Round, tables: Mapping[MatchId, int]) -> Round:
    fixtures = (
        replace(fixture, table=tables.get(game.match, fixture.table))
        for game, fixture in zip(week.games, week.fixtures, strict=True)
    )
    return replace(week, fixtures=tuple(fixtures))


def free_table(plan: Plan, dates: Dates, match: MatchId, starts: str) -> int | None:
    """The table for a match that is moved to `starts`. No other match has to give way to it."""
    day = starts[:10]
    held = {e.match: e.table for e in _by_day(at_free_tables(plan, dates), dates).get(day, ())}
    after = replace(dates, moved={**dates.moved, match: starts}, tables=held)
    last = sorted(_by_day(plan, after).get(day, ()), key=lambda each: each.match == match)
    return _tables(last, after).get(match)


def clashes(
    plan: Plan, dates: Dates, off: Collection[MatchId] = ()
) -> dict[MatchId, tuple[Clash, ...]]:
    """What is wrong with each match's date. A match that is `off` needs nobody to come."""
    found: dict[MatchId, tuple[Clash, ...]] = {}
    for day, bookings in _by_day(plan, dates).items():
        due = [each for each in bookings if each.match not in off]
        by_team: defaultdict[str, list[_Booking]] = defaultdict(list)
        for booking in due:
            for team in booking.match[1]:
                by_team[team].append(booking)
        for booking in due:
            own = [*_two_places(booking, by_team)]
            own += [Clash("holiday")] * (day in dates.holidays)
            own += [Clash("before_season")] * (day < dates.first_day)
            if own:
                found[booking.match] = tuple(own)
    return found


def _two_places(booking: _Booking, by_team: Mapping[str, Sequence[_Booking]]) -> tuple[Clash, ...]:
    return _gathered(
        Clash("two_places", (team,), other.match[0])
        for team in booking.match[1]
        for other in by_team[team]
        if other.match != booking.match
        and booking.overlaps(other)
        and not booking.follows_on(other)
    )


def _gathered(found: Iterable[Clash]) -> tuple[Clash, ...]:
    """One clash for each kind and other round, with all of its teams."""
    teams: dict[tuple[ClashKind, int | None], dict[str, None]] = {}
    for each in found:
        teams.setdefault((each.kind, each.round), {}).update(dict.fromkeys(each.teams))
    return tuple(Clash(kind, tuple(own), number) for (kind, number), own in teams.items())


def clashes_if_moved(
    plan: Plan, dates: Dates, what: MatchId, starts: str, off: Collection[MatchId] = ()
) -> tuple[Clash, ...]:
    """For one match or, with no teams, for a whole round."""
    number, teams = what
    if teams:
        return clashes(plan, replace(dates, moved={**dates.moved, what: starts}), off).get(what, ())
    found = clashes(plan, replace(dates, rounds={**dates.rounds, number: starts}), off)
    ours = (match for match in found if match[0] == number and match not in dates.moved)
    return _gathered(clash for match in ours for clash in found[match])
