"""What teams and a weekly calendar add to the facts that every event has."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date

from upcard_engine.event.derived import derived
from upcard_engine.event.league.facts import (
    MembershipRecord,
    MovedDate,
    Permission,
    Toss,
    Withdrawal,
)
from upcard_engine.event.rounds import league_of, round_numbers
from upcard_engine.event.setup import Setup
from upcard_engine.game import Game
from upcard_engine.results.memberships import Membership, joined
from upcard_engine.results.review import Facts
from upcard_engine.stages.dates import Dates
from upcard_engine.stages.schedule import week_dates


def playing(setup: Setup) -> list[str]:
    """The teams that are in. A player who still needs a partner is not yet one."""
    return [t.id for t in setup.entrants.values() if t.status == "playing" and not t.is_solo]


@derived
def withdrawals_of(setup: Setup) -> Mapping[str, Withdrawal]:
    return {each.team_id: each for each in setup.all(Withdrawal)}


@derived
def facts_of(setup: Setup) -> Facts:
    """All that a review needs to know, less the scores."""
    if not setup.format.pairs:
        return setup.facts
    gone, permissions = setup.all(Withdrawal), setup.all(Permission)
    return replace(
        setup.facts,
        tosses=tuple(tuple(each.teams) for each in setup.all(Toss)),
        struck=frozenset(each.team_id for each in gone if each.struck),
        withdrawn=frozenset(each.team_id for each in gone if not each.struck),
        eligible={
            team: frozenset(setup.kept(p.person_id) for p in permissions if p.team_id == team)
            for team in setup.entrants
        },
        memberships=_memberships(setup),
    )


def _memberships(setup: Setup) -> tuple[Membership, ...]:
    stored = [
        Membership(each.team_id, setup.kept(each.person_id), each.first_round, each.last_round)
        for each in setup.all(MembershipRecord)
    ]
    changed = {each.team for each in stored}
    as_entered = (team for team in setup.entrants if team not in changed)
    return joined([*stored, *(Membership(t, p) for t in as_entered for p in setup.members(t))])


def match_key(teams: Iterable[str]) -> str:
    return "~".join(sorted(teams))


@derived
def moved_dates(setup: Setup) -> Mapping[tuple[int, str], MovedDate]:
    """By round and `match_key`, which is empty for a whole round."""
    return {(each.round, each.teams): each for each in setup.all(MovedDate)}


def usual_days(setup: Setup) -> Mapping[int, date]:
    """The day of each round, with holidays skipped and before anything is moved."""
    if not setup.details.starts:
        return {}
    first, numbers = date.fromisoformat(setup.details.starts[:10]), round_numbers(setup)
    skip = set(map(date.fromisoformat, league_of(setup).holidays))
    return dict(zip(numbers, week_dates(first, len(numbers), skip).values(), strict=True))


@derived
def dates_of(setup: Setup) -> Dates:
    """On the club's wall clock. Playoff rounds take the weeks after the last. One day has none."""
    if not setup.format.weekly:
        return Dates(dict.fromkeys(round_numbers(setup), "") if setup.format.pairs else {})
    starts, moved = setup.details.starts, setup.all(MovedDate)
    rounds = dict.fromkeys(round_numbers(setup), "")
    rounds |= {number: f"{day}{starts[10:]}" for number, day in usual_days(setup).items()}
    rounds |= {each.round: each.starts for each in moved if not each.teams and each.round in rounds}
    matches = {(each.round, tuple(each.teams.split("~"))): each for each in moved if each.teams}
    return Dates(
        rounds,
        {match: each.starts for match, each in matches.items()},
        {match: each.table_number for match, each in matches.items() if each.table_number},
        tuple(league_of(setup).holidays),
        min(filter(None, (starts, rounds.get(1))), default="")[:10],
    )


def starts_of(setup: Setup, game: Game) -> str:
    """When a game is due, or empty text. A postponed match has its own date."""
    return dates_of(setup).starts(game.match)
