"""Who may substitute, and what waits for a league's organizer."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NotRequired, TypedDict

from upcard_engine.event.derived import derived
from upcard_engine.event.event import Event, Results
from upcard_engine.event.league.facts import Permission
from upcard_engine.event.league.playoffs import seeding, under_way, unsettled
from upcard_engine.event.league.season import dates_of, playing, withdrawals_of
from upcard_engine.event.rounds import league_of
from upcard_engine.event.setup import Setup
from upcard_engine.results.lineups import last_rounds
from upcard_engine.stages.dates import Clash, clashes
from upcard_engine.stages.round_robin import RoundRobin
from upcard_engine.stages.weeks import called_off, next_week


class ClashingMatchView(TypedDict):
    round: int
    teams: Sequence[str]
    clashes: Sequence[Clash]


class BenchPart(TypedDict):
    people: Sequence[str]
    allowed: Mapping[str, Sequence[str]]
    open_playoffs: Annotated[bool, "Playoff substitutes need no permission."]


class PermissionView(TypedDict):
    team: str
    person: str
    by: str
    reason: str


class SettledLeague(TypedDict):
    team_names: Mapping[str, str]
    reasons: Mapping[str, str]
    expelled: Sequence[str]
    banned: Sequence[str]
    strikes: Annotated[bool, "The rules strike a withdrawn team's results."]
    scheduled: Sequence[str]
    unsettled: int
    seeding: Sequence[Sequence[str]]
    permissions: Sequence[PermissionView]
    clashes: NotRequired[Sequence[ClashingMatchView]]


class LeaguePart(SettledLeague):
    next_week: int
    playoffs_begun: bool
    last_played: NotRequired[Mapping[str, int]]


def bench_part(event: Event, _person: str) -> BenchPart | None:
    return _bench(event.setup, with_banned=False)


def players_bench_part(event: Event, _person: str) -> BenchPart | None:
    """Players get the banned too, or the gap between this and the roster would name them."""
    return _bench(event.setup, with_banned=True)


def _bench(setup: Setup, *, with_banned: bool) -> BenchPart | None:
    if not setup.format.pairs:
        return None
    allowed: dict[str, list[str]] = {}
    for each in setup.all(Permission):
        allowed.setdefault(each.team_id, []).append(setup.kept(each.person_id))
    return {
        "people": [
            p.id for p in setup.people.values() if not p.erased and (with_banned or not p.banned)
        ],
        "allowed": allowed,
        "open_playoffs": setup.facts.rules_for(setup.format.unranked_from or 1).playoff_substitutes,
    }


def league_part(event: Event, _person: str) -> LeaguePart | None:
    """A week begins with its first hand, and no longer has once that hand is undone."""
    if not event.setup.format.pairs:
        return None
    return {
        **_settled_league(event.results),
        "next_week": next_week(event.live, dates_of(event.setup)),
        "playoffs_begun": under_way(event),
        "last_played": last_rounds(event.live),
    }


@derived
def _settled_league(results: Results) -> SettledLeague:
    setup, review = results.setup, results.review
    league = league_of(setup)
    scheduled = setup.published and setup.format.stage(RoundRobin)
    clashing = clashes(review.facts.plan, dates_of(setup), called_off(review))
    return {
        "team_names": {team.id: team.team_name for team in setup.entrants.values()},
        "reasons": {team: each.reason for team, each in withdrawals_of(setup).items()},
        "expelled": [team for team, each in withdrawals_of(setup).items() if each.expelled],
        "banned": [
            p for team in playing(setup) for p in setup.members(team) if setup.people[p].banned
        ],
        "strikes": setup.rules.ranking.withdrawn == "strike",
        "scheduled": league.scheduled if scheduled else playing(setup),
        "unsettled": unsettled(results),
        "seeding": seeding(results),
        "clashes": [
            {"round": number, "teams": teams, "clashes": found}
            for (number, teams), found in clashing.items()
        ],
        "permissions": [
            {"team": p.team_id, "person": setup.kept(p.person_id), "by": p.by, "reason": p.reason}
            for p in setup.all(Permission)
        ],
    }
