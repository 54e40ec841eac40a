"""A season: today's match, a changed match, the next playoff match and the next table."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import datetime, time, timedelta
from typing import NamedTuple

from upcard_api.push.notes import Kind, Note
from upcard_engine import Game
from upcard_engine.event.derived import derived
from upcard_engine.event.event import Event, Results
from upcard_engine.event.league.season import dates_of, starts_of, withdrawals_of
from upcard_engine.event.rounds import game_name, league_of, round_name
from upcard_engine.game import MatchId
from upcard_engine.stages.round_robin import DropIn
from upcard_engine.stages.weeks import called_off
from upcard_engine.wording import tag

MORNING = time(9)
_LEAST_NOTICE, _TOO_LATE = timedelta(hours=2), timedelta(hours=1)


class Meeting(NamedTuple):
    starts: str
    """On the club's wall clock, or empty."""
    table: int
    opponent: str


Week = tuple[Meeting, ...]


@derived
def _weeks(results: Results) -> Mapping[str, Mapping[int, Week]]:
    """Each team's meetings by round, played or not. A bye has none."""
    weeks: defaultdict[str, dict[int, Week]] = defaultdict(dict)
    for each in results.review.facts.plan:
        for team in each.byes if results.review.facts.is_ranked(each.number) else ():
            weeks[team][each.number] = ()
        games = sorted(zip(each.games, each.fixtures, strict=True), key=lambda g: g[0].number)
        for game, fixture in games:
            for team, opponent in (game.entrants, game.entrants[::-1]):
                meeting = Meeting(starts_of(results.setup, game), fixture.table, opponent)
                week = weeks[team].get(each.number, ())
                weeks[team][each.number] = week if meeting in week else (*week, meeting)
    gone = withdrawals_of(results.setup)
    return {team: rounds for team, rounds in weeks.items() if team not in gone}


@derived
def _under_way(results: Results) -> frozenset[MatchId]:
    """Those with a game played out. A forfeit of one game leaves the rest to come."""
    over = (e for e in results.review.entries.values() if e.verdict.status != "playing")
    return frozenset(entry.verdict.game.match for entry in over if entry.begun)


@derived
def _called_off(results: Results) -> frozenset[MatchId]:
    return called_off(results.review)


def _match(team: str, number: int, meeting: Meeting) -> MatchId:
    return number, tuple(sorted((team, meeting.opponent)))


def _to_come(results: Results, match: MatchId) -> bool:
    return match not in _under_way(results) and match not in _called_off(results)


def _claim(week: Week | None) -> str:
    return " ".join(f"{each.starts}/{each.table}/{each.opponent}" for each in week or ())


def still_so(event: Event, team: str, number: int, claim: str) -> bool:
    week = _weeks(event.results).get(team, {}).get(number)
    over = week and not any(_to_come(event.results, _match(team, number, each)) for each in week)
    return _claim(week) == claim and not over and not event.setup.details.closed_at


def _when(starts: str) -> str:
    if not starts:
        return "date to be set"
    at = datetime.fromisoformat(starts)
    clock = f" at {at.hour % 12 or 12}:{at:%M} {'am' if at.hour < 12 else 'pm'}"
    return f"{at:%a} {at:%b} {at.day}{clock if 'T' in starts else ''}"


def _words(results: Results, number: int, week: Week | None) -> str:
    name = round_name(results.setup, number)
    if not week:
        return f"{name}: you have {'no match' if week is None else 'a bye'}."
    days: defaultdict[str, list[str]] = defaultdict(list)
    for each in week:
        days[each.starts].append(f"Table {each.table} against {tag(each.opponent)}")
    return " ".join(f"{name}, {_when(day)}: {', then '.join(at)}." for day, at in days.items())


def notes(before: Event, after: Event) -> Iterator[Note]:
    if after.setup.details.closed_at:
        return
    yield from _next_tables(before, after)
    if before.setup is after.setup and not league_of(after.setup).seeds:
        return
    results, was = after.results, _weeks(before.results)
    weeks, ranked = _weeks(results), results.review.facts.is_ranked
    drop_in = bool(after.setup.format.stage(DropIn))
    scheduled = {each.number for each in (after if drop_in else before).results.review.facts.plan}
    for team in (was.keys() | weeks.keys()) - withdrawals_of(after.setup).keys():
        old, new = was.get(team, {}), weeks.get(team, {})
        differing = [
            number
            for number in sorted(old.keys() | new.keys())
            if _claim(old.get(number)) != _claim(new.get(number))
            and (number in scheduled or not ranked(number))
            and still_so(after, team, number, _claim(new.get(number)))
        ]
        if differing:
            number, *later = differing
            fresh = (drop_in or not ranked(number)) and number not in old
            what = "Your match is set" if ranked(number) else "Your next playoff match"
            kind: Kind = "due" if fresh else "match"
            yield Note(
                team,
                kind,
                f"match:{after.version}",
                f"match:{number}",
                what if fresh else "Your match has changed",
                _words(results, number, new.get(number))
                + (" Later matches have changed too." if later else ""),
                claim=_claim(new.get(number)),
            )


def not_begun(event: Event, key: str) -> bool:
    entry = event.live.entries.get(key)
    return entry is None or (entry.verdict.status == "playing" and not entry.begun)


def _next_tables(before: Event, after: Event) -> Iterator[Note]:
    """Where a week's games are against different teams, each game's end sends a team on."""
    if league_of(after.setup).opponents == 1:
        return
    last: dict[tuple[int, str], Game] = {}
    entries = after.live.entries.values()
    # A forfeit sends a team on only once that evening's play has begun.
    games = (entry.verdict.game for entry in entries if entry.begun)
    evenings = {(game.round, starts_of(after.setup, game)) for game in games}
    for entry in entries:
        game = entry.verdict.game
        if (
            entry.verdict.status != "playing"
            and (game.round, starts_of(after.setup, game)) in evenings
        ):
            last |= {(game.round, team): game for team in game.entrants}
    plan = {each.number: each for each in after.results.review.facts.plan}
    for (number, team), ended in last.items():
        earlier = before.live.entries.get(ended.key)
        if number not in plan or (earlier and earlier.verdict.status != "playing"):
            continue
        for game, fixture in zip(plan[number].games, plan[number].fixtures, strict=True):
            if (
                game.number == ended.number + 1
                and team in game.entrants
                and game.sides != ended.sides
                and starts_of(after.setup, game) == starts_of(after.setup, ended)
                and not_begun(after, game.key)
            ):
                (opponent,) = set(game.entrants) - {team}
                name = game_name(after.setup, game)
                body = f"{name}: Table {fixture.table} against {tag(opponent)}."
                cause = f"next:{game.key}"
                yield Note(team, "seat", cause, "next", "Your next table", body, claim=game.key)


def _time_to_tell(starts: str, wall_clock: datetime) -> bool:
    if starts[:10] != wall_clock.date().isoformat():
        return False
    morning = datetime.combine(wall_clock.date(), MORNING)
    if "T" not in starts:
        return wall_clock >= morning
    at = datetime.fromisoformat(starts)
    return min(morning, at - _LEAST_NOTICE) <= wall_clock < at + _TOO_LATE


def today(event: Event, wall_clock: datetime) -> Iterator[Note]:
    """From the morning of a match until it is under way."""
    results, usual = event.results, dates_of(event.setup).rounds
    dates = {*usual.values(), *dates_of(event.setup).moved.values()}
    now = {starts for starts in dates if _time_to_tell(starts, wall_clock)}
    for team, rounds in _weeks(results).items() if now else ():
        days = {each.starts[:10] for week in rounds.values() for each in week}
        for number, week in rounds.items():
            idle = not week and usual.get(number) in now and usual[number][:10] not in days
            due = tuple(each for each in week if each.starts in now)
            if any(_match(team, number, each) in _under_way(results) for each in due):
                continue
            due = tuple(each for each in due if _to_come(results, _match(team, number, each)))
            if due or idle:
                yield Note(
                    team,
                    "due",
                    f"today:{number}:{wall_clock.date()}",
                    f"today:{number}",
                    "You play today" if due else "No match for you today",
                    _words(results, number, due),
                    claim=_claim(week),
                )
