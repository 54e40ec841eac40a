"""Making a season's schedule, and mending it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from upcard_engine import Plan
from upcard_engine.event.bodies import Json, digest, write_plan
from upcard_engine.event.change import Change, Command
from upcard_engine.event.details import check_details
from upcard_engine.event.door.roster import check_entered
from upcard_engine.event.event import Event
from upcard_engine.event.league.pools import pool_by_pool, pools_dealt, rounds_for_all_to_meet
from upcard_engine.event.league.season import (
    dates_of,
    match_key,
    moved_dates,
    playing,
    withdrawals_of,
)
from upcard_engine.event.league.teams import check_teams
from upcard_engine.event.league.withdrawals import without
from upcard_engine.event.outline import check_field
from upcard_engine.event.rounds import league_of
from upcard_engine.event.seating.outcome import plan_as_seen
from upcard_engine.faults import Conflict
from upcard_engine.stages.reschedule import reschedule
from upcard_engine.stages.round_robin import RoundRobin
from upcard_engine.stages.schedule import schedule
from upcard_engine.stages.weeks import fixed_games, next_week


@dataclass(frozen=True)
class Draft:
    plan: Plan
    first_week: int
    games: int
    opponents: int

    @property
    def mark(self) -> str:
        return digest(write_plan(self.plan))


def _check_no_forfeit(event: Event, first_week: int, change: str) -> None:
    """A forfeit has not begun its week, but it would go on counting with its match gone."""
    games = (each.game for each in event.live.played if each.forfeited_by)
    weeks = (game.round for game in games if event.live.facts.is_ranked(game.round))
    if week := min((each for each in weeks if each >= first_week), default=0):
        message = f"Week {week} has a forfeit. Withdraw it before you {change}."
        raise Conflict("under_way", message)


@dataclass(frozen=True)
class ScheduleRequest:
    """Whatever is left out stays as it is."""

    weeks: int | None = None
    games: int | None = None
    opponents: int | None = None
    first_week: int | None = None
    fill: bool = True
    """False moves no match, and leaves the byes."""


def draft(event: Event, asked: ScheduleRequest) -> Draft:
    """The schedule for the teams as they now are. The same state always gives the same draft."""
    setup = event.setup
    check_teams(setup)
    league, current, teams = league_of(setup), setup.facts.plan, playing(setup)
    if league.seeds:
        raise Conflict("playoffs", "The playoffs have started, so the weeks cannot change.")
    if not setup.format.stage(RoundRobin):
        raise Conflict("no_schedule", f"This {setup.format.name} has no round robin to schedule.")
    if not current:
        check_field(setup.format, len(teams))
    weeks = asked.weeks or setup.details.rounds
    if setup.format.play.whole and not asked.weeks and asked.fill:
        weeks = max(rounds_for_all_to_meet(setup), next_week(event.live, dates_of(setup)) - 1)
    check_details(replace(setup.details, rounds=weeks))
    games, opponents = asked.games or league.games, asked.opponents or league.opponents
    first_week = asked.first_week or min(next_week(event.live, dates_of(setup)), weeks + 1)
    kept = fixed_games(event.live)
    if not current or (games, opponents) != (league.games, league.opponents):
        if current and any(event.live.entries[game.key].begun for game in kept):
            raise Conflict("under_way", "Play has begun, so a week's format cannot change.")
        if current:
            _check_no_forfeit(event, 1, "change a week's format")
        plan = pool_by_pool(
            setup, (), 1, weeks, lambda _, ours, n: schedule(ours, n, games, opponents)
        )
        return Draft(plan, 1, games, opponents)
    postponed = [
        game
        for week in current[:weeks]
        for game in week.games
        if (game.round, match_key(game.entrants)) in moved_dates(setup)
    ]
    due = {game for week in current for game in week.games}
    fixed = [
        game
        for game in kept
        if game in due and (game.round <= weeks or event.live.entries[game.key].begun)
    ] + postponed
    _check_no_forfeit(event, weeks + 1, "cut that week")

    def mended(was: Plan, ours: Sequence[str], length: int) -> Plan:
        due = {game for week in was for game in week.games}
        stay = [game for game in fixed if game in due]
        return reschedule(
            was, ours, first_week, length, games, opponents, fixed=stay, fill=asked.fill
        )

    plan = pool_by_pool(setup, current, first_week, weeks, mended)
    return Draft(without(plan, withdrawals_of(setup), event.live), first_week, games, opponents)


@dataclass(frozen=True)
class MakeSchedule(Command[Draft]):
    """Makes the schedule, or mends it. `previewed` is the mark of a draft that must still hold."""

    asked: ScheduleRequest
    previewed: str | None = None

    def carry_out(self, change: Change) -> Draft:
        setup, teams = change.setup, playing(change.setup)
        check_teams(setup)
        seen = change.decide("schedule", lambda: self._work_out(change.before))
        plan = plan_as_seen(setup, seen["rounds"])
        drafted = Draft(plan, seen["first_week"], seen["games"], seen["opponents"])
        week = replace(league_of(setup), games=drafted.games, opponents=drafted.opponents)
        change.put(replace(week, scheduled=teams))
        if setup.format.play.pools > 1:
            dealt = change.decide("pools", lambda: pools_dealt(setup))
            check_entered(setup, dealt)
            change.put(*(replace(setup.entrants[team], pool=pool) for team, pool in dealt.items()))
        if plan == setup.facts.plan:
            change.log("Kept the schedule as it is.")
            return drafted
        change.publish_plan(plan, drafted.first_week)
        due = {(game.round, match_key(game.entrants)) for week in plan for game in week.games}
        for (number, key), moved in moved_dates(setup).items():
            if number > len(plan) or (key and (number, key) not in due):
                change.remove(moved)
        word = setup.format.round_word.lower()
        if setup.published:
            change.log(
                f"Re-scheduled from {word} {drafted.first_week}, for {len(plan)} {word}s in all."
            )
        else:
            change.log(f"Scheduled {len(teams)} teams for {len(plan)} {word}s.")
        return drafted

    def _work_out(self, event: Event) -> Json:
        drafted = draft(event, self.asked)
        if self.previewed not in (None, drafted.mark):
            raise Conflict("stale", "The season has changed since that preview. Preview again.")
        return {
            "rounds": write_plan(drafted.plan),
            "first_week": drafted.first_week,
            "games": drafted.games,
            "opponents": drafted.opponents,
        }
