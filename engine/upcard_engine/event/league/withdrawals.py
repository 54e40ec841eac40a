"""A team that withdraws or is expelled, and one that is let back in."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from upcard_engine.event.change import Change, Command
from upcard_engine.event.door.roster import check_not_banned
from upcard_engine.event.league.facts import Withdrawal
from upcard_engine.event.league.season import withdrawals_of
from upcard_engine.event.league.teams import (
    check_on_no_other_team,
    check_room_for_teams,
    check_team,
)
from upcard_engine.event.places import bracket_of
from upcard_engine.event.rounds import league_of
from upcard_engine.faults import Conflict, Fault
from upcard_engine.plan import Plan
from upcard_engine.results.review import Review
from upcard_engine.wording import because, tag


@dataclass(frozen=True)
class WithdrawTeam(Command[None]):
    """Its opponents get byes until the organizer re-schedules, and in the playoffs go through."""

    team_id: str
    struck: bool | None = None
    expelled: bool = False
    reason: str = ""

    def carry_out(self, change: Change) -> None:
        team_id, struck, expelled, reason = self.team_id, self.struck, self.expelled, self.reason
        setup = change.setup
        check_team(setup, team_id)
        if expelled and not reason.strip():
            raise Fault("no_reason", "Give the reason, for the record.")
        struck = setup.rules.ranking.withdrawn == "strike" if struck is None else struck
        gone, drawn = withdrawals_of(setup), bracket_of(change.before.results)
        reached = drawn.reached(team_id) if drawn else None
        change.put(replace(setup.entrants[team_id], status="left"))
        change.put(
            Withdrawal(
                team_id=team_id,
                version=gone[team_id].version if team_id in gone else change.version,
                struck=struck,
                expelled=expelled,
                reason=reason,
                playoff_round=(team_id in gone and gone[team_id].playoff_round) or reached,
            )
        )
        was = setup.facts.plan
        plan = without(was, {team_id, *gone}, change.before.live)
        if plan != was:
            change.publish_plan(
                plan, next(a.number for a, b in zip(plan, was, strict=True) if a != b)
            )
        verb, fate = "Expelled" if expelled else "Withdrew", "struck" if struck else "kept"
        change.log(f"{verb} {tag(team_id)}, with its results {fate}.{because(reason)}")


def without(plan: Plan, gone: Collection[str], played: Review) -> Plan:
    """The plan less the games of those teams that have no result."""
    decided = {key for key, entry in played.entries.items() if entry.verdict.status != "playing"}
    weeks = []
    for week in plan:
        fixtures = tuple(
            fixture
            for fixture, game in zip(week.fixtures, week.games, strict=True)
            if game.key in decided or not any(team in gone for team in game.entrants)
        )
        busy = {team for fixture in fixtures for (team,) in fixture.sides}
        everyone = dict.fromkeys((*week.byes, *(t for game in week.games for t in game.entrants)))
        byes = tuple(team for team in everyone if team not in busy and team not in gone)
        weeks.append(replace(week, fixtures=fixtures, byes=byes))
    return tuple(weeks)


@dataclass(frozen=True)
class ReinstateTeam(Command[None]):
    """Its matches come back too, unless the schedule has changed since."""

    team_id: str

    def carry_out(self, change: Change) -> None:
        team_id = self.team_id
        setup = change.setup
        check_team(setup, team_id)
        gone, league = withdrawals_of(setup), league_of(setup)
        if team_id not in gone:
            raise Conflict("still_in", "That team has not withdrawn.")
        check_room_for_teams(setup, 1)
        for member in setup.members(team_id):
            check_not_banned(setup.people[member])
            check_on_no_other_team(setup, member, team_id)
        change.put(replace(setup.entrants[team_id], status="playing"))
        change.remove(gone[team_id])
        rows = setup.published
        if rows and rows[-1].version == gone[team_id].version:
            others = set(gone) - {team_id}
            plan = without(setup.facts.plans[-2], others, change.before.live)
            change.publish_plan(plan, rows[-1].first_round)
        else:
            change.put(replace(league, scheduled=[t for t in league.scheduled if t != team_id]))
        change.log(f"Let {tag(team_id)} back in.")
