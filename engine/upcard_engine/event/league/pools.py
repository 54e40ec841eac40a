"""An event's pools or divisions: who is in which, their schedule and their standings."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from upcard_engine.event.change import Change, Command
from upcard_engine.event.derived import derived
from upcard_engine.event.event import Results
from upcard_engine.event.league.season import playing
from upcard_engine.event.league.teams import check_team
from upcard_engine.event.outline import check_field
from upcard_engine.event.rounds import league_of
from upcard_engine.event.setup import Setup
from upcard_engine.faults import Conflict, Fault
from upcard_engine.plan import Plan
from upcard_engine.results.review import Review
from upcard_engine.results.standings import Line
from upcard_engine.stages.pools import deal, in_one_room, of_pool, pool_name, whole_round_robin
from upcard_engine.stages.weeks import fixed_games
from upcard_engine.wording import tag


def pools_dealt(setup: Setup) -> Mapping[str, int]:
    """Of the teams that are playing, those not yet in one included. Empty with no pools."""
    play, teams = setup.format.play, playing(setup)
    if play.pools == 1:
        return {}
    if play.by_lot:
        Random(setup.details.id).shuffle(teams)
    return deal(teams, {team: setup.entrants[team].pool for team in teams}, play.pools)


def _teams_by_pool(setup: Setup) -> list[list[str]]:
    dealt, teams = pools_dealt(setup), playing(setup)
    pools = range(1, setup.format.play.pools + 1)
    return [[team for team in teams if dealt.get(team, 1) == pool] for pool in pools]


def rounds_for_all_to_meet(setup: Setup) -> int:
    return whole_round_robin(max(map(len, _teams_by_pool(setup))))


def pool_by_pool(
    setup: Setup,
    current: Plan,
    first_round: int,
    rounds: int,
    plan_of: Callable[[Plan, Sequence[str], int], Plan],
) -> Plan:
    """`plan_of` is given one pool's part of `current`, its teams, and how many rounds it has."""
    play, teams = setup.format.play, playing(setup)
    if play.pools == 1:
        return plan_of(current, teams, rounds)
    if not current:
        check_field(setup.format, len(teams))
    plans = []
    for pool, ours in enumerate(_teams_by_pool(setup), 1):
        if len(ours) < 2 and not current:
            name = pool_name(pool, weekly=setup.format.weekly)
            raise Fault("bad_format", f"{name} needs at least 2 teams.")
        # On one day, a smaller pool finishes early and does not begin again.
        once = not setup.format.weekly and rounds <= rounds_for_all_to_meet(setup)
        its_own = min(rounds, whole_round_robin(len(ours))) if once else rounds
        its_own = max(its_own, first_round - 1)
        ever = {*ours, *(team.id for team in setup.entrants.values() if team.pool == pool)}
        was = of_pool(current, ever)
        plans.append(plan_of(was, ours, its_own) if len(ours) > 1 else was[:rounds])
    return in_one_room(plans, teams, current, first_round)


@derived
def pool_lines(results: Results) -> Mapping[int, list[Line]]:
    """Each pool ranked by itself. Empty until teams have pools."""
    review, entrants = results.review, results.setup.entrants
    pools = sorted({entrants[team].pool for team in review.facts.entrants} - {0})

    def ranked(pool: int) -> list[Line]:
        ours = tuple(team for team in review.facts.entrants if entrants[team].pool == pool)
        return Review(replace(review.facts, entrants=ours), review.entries).lines

    return {pool: ranked(pool) for pool in pools} if results.setup.format.play.pools > 1 else {}


@dataclass(frozen=True)
class MoveToPool(Command[None]):
    """Before the team has played. Any schedule then has to be made again."""

    team_id: str
    pool: int

    def carry_out(self, change: Change) -> None:
        setup = change.setup
        check_team(setup, self.team_id)
        team, name = setup.entrants[self.team_id], pool_name(self.pool, weekly=setup.format.weekly)
        if setup.format.play.pools < max(self.pool, 2):
            raise Fault("no_pool", f"This {setup.format.name} has no {name}.")
        if team.pool == self.pool:
            return
        if any(team.id in game.entrants for game in fixed_games(change.before.live)):
            raise Conflict(
                "under_way", f"{setup.names[team.id]} has played, so it stays where it is."
            )
        league = league_of(setup)
        change.put(
            replace(team, pool=self.pool),
            replace(league, scheduled=[each for each in league.scheduled if each != team.id]),
        )
        change.log(f"Put {tag(team.id)} in {name}.")
