"""Making a season's schedule, and changing its matches and dates."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from upcard_api.errors import Refusal
from upcard_api.models.base import db
from upcard_api.models.season import MovedDate
from upcard_api.store.change import Change, tag
from upcard_api.store.events import publish_plan
from upcard_api.store.season import (
    dates_of,
    match_key,
    round_name,
    round_starts,
    season_of,
    season_row,
    usual_days,
)
from upcard_api.store.state import State
from upcard_api.store.teams import check_season, playing, without
from upcard_engine import Fault, Plan
from upcard_engine.stages.dates import Clash, MatchId, clashes_if_moved, free_table, match_of
from upcard_engine.stages.reschedule import reschedule
from upcard_engine.stages.schedule import MAX_WEEKS, schedule
from upcard_engine.stages.weeks import called_off, fixed_games, next_week

MAX_HOLIDAYS = 100


@dataclass(frozen=True)
class Draft:
    plan: Plan
    first_week: int
    games: int
    opponents: int


@dataclass(frozen=True)
class Move:
    table: int | None
    """None for a whole round, and for a match with no date of its own."""
    clashes: tuple[Clash, ...]


def _check_no_forfeit(state: State, first_week: int, change: str) -> None:
    """A forfeit has not begun its week, but it would go on counting with its match gone."""
    games = (each.game for each in state.live.played if each.forfeited_by)
    if week := min((g.round for g in games if first_week <= g.round <= MAX_WEEKS), default=0):
        message = f"Week {week} has a forfeit. Withdraw it before you {change}."
        raise Refusal(409, "under_way", message)


def draft(
    state: State,
    *,
    weeks: int | None = None,
    games: int | None = None,
    opponents: int | None = None,
    first_week: int | None = None,
    fill: bool = True,
) -> Draft:
    """The schedule for the teams as they now are. The same state always gives the same draft."""
    setup = state.setup
    check_season(setup)
    season, current, teams = season_of(setup), setup.facts.plan, playing(setup)
    if season.seeds:
        raise Refusal(409, "playoffs", "The playoffs have started, so the weeks cannot change.")
    weeks = weeks or setup.event.rounds
    games, opponents = games or season.games, opponents or season.opponents
    first_week = first_week or min(next_week(state.live, dates_of(setup)), weeks + 1)
    kept = fixed_games(state.live)
    if not current or (games, opponents) != (season.games, season.opponents):
        if current and any(state.live.entries[game.key].begun for game in kept):
            raise Refusal(409, "under_way", "Play has begun, so a week's format cannot change.")
        if current:
            _check_no_forfeit(state, 1, "change a week's format")
        return Draft(schedule(teams, weeks, games, opponents), 1, games, opponents)
    postponed = [
        game
        for week in current[:weeks]
        for game in week.games
        if (game.round, match_key(game.entrants)) in season.moved
    ]
    due = {game for week in current for game in week.games}
    fixed = [
        game
        for game in kept
        if game in due and (game.round <= weeks or state.live.entries[game.key].begun)
    ] + postponed
    _check_no_forfeit(state, weeks + 1, "cut that week")
    plan = reschedule(current, teams, first_week, weeks, games, opponents, fixed=fixed, fill=fill)
    return Draft(without(plan, season.withdrawals, state.live), first_week, games, opponents)


def publish(change: Change, drafted: Draft) -> None:
    setup, plan = change.setup, drafted.plan
    row = season_row(change.event_id)
    row.games, row.opponents, row.scheduled = drafted.games, drafted.opponents, playing(setup)
    if plan == setup.facts.plan:
        change.log("Kept the schedule as it is.")
        return
    publish_plan(change, plan, drafted.first_week)
    due = {(game.round, match_key(game.entrants)) for week in plan for game in week.games}
    for number, teams in season_of(setup).moved:
        if number > len(plan) or (teams and (number, teams) not in due):
            db.session.delete(db.session.get_one(MovedDate, (change.event_id, number, teams)))
    if setup.plan_rows:
        change.log(f"Re-scheduled from week {drafted.first_week}, for {len(plan)} weeks in all.")
    else:
        change.log(f"Scheduled {len(row.scheduled)} teams for {len(plan)} weeks.")


def set_holiday(change: Change, day: date, skipped: bool) -> None:
    """A holiday puts its week and all later ones back."""
    setup = change.setup
    check_season(setup)
    holidays, days = set(season_of(setup).holidays), usual_days(setup)
    if skipped == (str(day) in holidays):
        return
    if skipped and day not in days.values():
        raise Fault("no_games", f"No week of this season falls on {day}.")
    if skipped and len(holidays) >= MAX_HOLIDAYS:
        raise Fault("too_many_holidays", f"A season skips at most {MAX_HOLIDAYS} dates.")
    last = next_week(change.before.live, dates_of(setup)) - 1
    if last in days and days[last] >= day and (day - days[1]).days % 7 == 0:
        raise Refusal(409, "played", f"Week {last} has scores, and this would change its date.")
    season_row(change.event_id).holidays = sorted(holidays ^ {str(day)})
    change.log(f"Skipped {day}." if skipped else f"Put {day} back in the season.")


def _check_due(state: State, number: int, teams: Sequence[str]) -> MatchId:
    """A match or, with no teams, a whole round."""
    check_season(state.setup)
    match = number, tuple(sorted(teams))
    due = (match_of(game) for each in state.live.facts.plan for game in each.games)
    if number not in round_starts(state.setup) or (teams and match not in due):
        raise Refusal(404, "no_match", "That match is not on the schedule.")
    return match


def if_moved(state: State, number: int, teams: Sequence[str], starts: str | None) -> Move:
    """What `move` would bring about."""
    setup, match = state.setup, _check_due(state, number, teams)
    dates, plan = dates_of(setup), state.live.facts.plan
    table = free_table(plan, dates, match, starts) if teams and starts else None
    if starts is None:
        day = usual_days(setup).get(number)
        usual = f"{day}{setup.event.starts[10:]}" if day else ""
        starts = dates.rounds[number] if teams else usual
    return Move(table, clashes_if_moved(plan, dates, match, starts, called_off(state.live)))


def move(change: Change, number: int, teams: Sequence[str], starts: str | None) -> None:
    """Give a match, or with no teams a whole round, its own date. None puts it back."""
    table, key = if_moved(change.before, number, teams, starts).table, match_key(teams)
    what = round_name(change.before.results, number)
    what += f", {' against '.join(map(tag, teams))}" if teams else ""
    if starts is not None:
        db.session.merge(
            MovedDate(
                event_id=change.event_id, round=number, teams=key, starts=starts, table_number=table
            )
        )
        when = starts.replace("T", " at ") or "a date to be agreed"
        change.log(f"{what}: moved to {when}{f', Table {table}' if table else ''}.")
    elif row := db.session.get(MovedDate, (change.event_id, number, key)):
        db.session.delete(row)
        change.log(f"{what}: back on its usual date.")
