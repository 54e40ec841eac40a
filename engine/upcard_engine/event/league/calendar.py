"""Holidays, and matches or rounds that are moved to another date."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from upcard_engine.event.change import Change, Command
from upcard_engine.event.event import Event
from upcard_engine.event.league.facts import MovedDate
from upcard_engine.event.league.season import dates_of, match_key, moved_dates, usual_days
from upcard_engine.event.league.teams import check_teams
from upcard_engine.event.rounds import league_of, round_name
from upcard_engine.faults import Conflict, Fault, Missing
from upcard_engine.game import MatchId
from upcard_engine.stages.dates import Clash, clashes_if_moved, free_table
from upcard_engine.stages.weeks import called_off, next_week
from upcard_engine.wording import tag

MAX_HOLIDAYS = 100


@dataclass(frozen=True)
class MovePreview:
    table: int | None
    """None for a whole round, and for a match with no date of its own."""
    clashes: tuple[Clash, ...]


@dataclass(frozen=True)
class SetHoliday(Command[None]):
    """A holiday puts its week and all later ones back."""

    day: date
    skipped: bool

    def carry_out(self, change: Change) -> None:
        day, skipped = self.day, self.skipped
        setup = change.setup
        check_teams(setup)
        holidays, days = set(league_of(setup).holidays), usual_days(setup)
        if skipped == (str(day) in holidays):
            return
        if skipped and day not in days.values():
            raise Fault("no_games", f"No week of this season falls on {day}.")
        if skipped and len(holidays) >= MAX_HOLIDAYS:
            raise Fault("too_many_holidays", f"A season skips at most {MAX_HOLIDAYS} dates.")
        last = next_week(change.before.live, dates_of(setup)) - 1
        if last in days and days[last] >= day and (day - days[1]).days % 7 == 0:
            raise Conflict("played", f"Week {last} has scores, and this would change its date.")
        change.put(replace(league_of(setup), holidays=sorted(holidays ^ {str(day)})))
        change.log(f"Skipped {day}." if skipped else f"Put {day} back in the season.")


def _check_due(event: Event, number: int, teams: Sequence[str]) -> MatchId:
    """A match or, with no teams, a whole round."""
    check_teams(event.setup)
    match = number, tuple(sorted(teams))
    due = (game.match for each in event.live.facts.plan for game in each.games)
    if number not in dates_of(event.setup).rounds or (teams and match not in due):
        raise Missing("no_match", "That match is not on the schedule.")
    return match


def if_moved(event: Event, number: int, teams: Sequence[str], starts: str | None) -> MovePreview:
    """What `MoveDate` would bring about."""
    setup, match = event.setup, _check_due(event, number, teams)
    dates, plan = dates_of(setup), event.live.facts.plan
    table = free_table(plan, dates, match, starts) if teams and starts else None
    if starts is None:
        day = usual_days(setup).get(number)
        usual = f"{day}{setup.details.starts[10:]}" if day else ""
        starts = dates.rounds[number] if teams else usual
    return MovePreview(table, clashes_if_moved(plan, dates, match, starts, called_off(event.live)))


@dataclass(frozen=True)
class MoveDate(Command[None]):
    """Give a match, or with no teams a whole round, its own date. None puts it back."""

    number: int
    teams: Sequence[str]
    starts: str | None

    def carry_out(self, change: Change) -> None:
        number, teams, starts = self.number, self.teams, self.starts
        table, key = if_moved(change.before, number, teams, starts).table, match_key(teams)
        what = round_name(change.setup, number)
        what += f", {' against '.join(map(tag, teams))}" if teams else ""
        if starts is not None:
            change.put(MovedDate(round=number, teams=key, starts=starts, table_number=table))
            when = starts.replace("T", " at ") or "a date to be agreed"
            change.log(f"{what}: moved to {when}{f', Table {table}' if table else ''}.")
        elif moved := moved_dates(change.setup).get((number, key)):
            change.remove(moved)
            change.log(f"{what}: back on its usual date.")
