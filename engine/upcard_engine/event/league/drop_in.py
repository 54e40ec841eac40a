"""A week of a drop-in league: the teams that check in are paired on the night."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from upcard_engine.event.bodies import Json, write_plan
from upcard_engine.event.change import Change, Command
from upcard_engine.event.event import Event
from upcard_engine.event.league.season import playing
from upcard_engine.event.league.teams import check_team
from upcard_engine.event.rounds import league_of
from upcard_engine.event.seating.outcome import plan_as_seen
from upcard_engine.faults import Conflict, Fault
from upcard_engine.plan import Round
from upcard_engine.stages.drop_in import pair_week
from upcard_engine.stages.round_robin import DropIn
from upcard_engine.stages.schedule import check_season
from upcard_engine.stages.weeks import fixed_games
from upcard_engine.wording import counted


@dataclass(frozen=True)
class PairWeek(Command[None]):
    """Do it again when a team comes late or goes home. A match that has begun stays."""

    week: int
    teams: Sequence[str]
    opponents: int | None = None
    """For each team in a week. Left out, it stays as it is."""

    def carry_out(self, change: Change) -> None:
        setup = change.setup
        if not setup.format.stage(DropIn):
            raise Conflict("no_drop_in", "Only a drop-in league is paired week by week.")
        seen = change.decide("schedule", lambda: self._work_out(change.before))
        paired = plan_as_seen(setup, seen["rounds"])[-1]
        if paired.number > setup.details.rounds:
            raise Fault("bad_schedule", f"The season has no week {paired.number}.")
        weeks = {each.number: each for each in (*setup.facts.plan, paired)}
        numbers = range(1, setup.details.rounds + 1)
        change.publish_plan(tuple(weeks.get(n, Round(n, ())) for n in numbers), paired.number)
        change.put(replace(league_of(setup), opponents=seen["opponents"]))
        change.log(f"Paired {counted(len(self.teams), 'team')} for week {paired.number}.")

    def _work_out(self, event: Event) -> Json:
        setup, league = event.setup, league_of(event.setup)
        if league.seeds:
            raise Conflict("playoffs", "The playoffs have started, so the weeks cannot change.")
        for team in self.teams:
            check_team(setup, team)
            if team not in playing(setup):
                raise Conflict("withdrawn", f"{setup.names[team]} has withdrawn.")
        opponents, fixed = self.opponents or league.opponents, fixed_games(event.live)
        check_season(self.teams, self.week, league.games, opponents)
        if opponents != league.opponents and any(game.round == self.week for game in fixed):
            raise Conflict("under_way", "Play has begun, so a week's format cannot change.")
        due = [game for each in setup.facts.plan for game in each.games if game in fixed]
        week = pair_week(setup.facts.plan, self.week, self.teams, league.games, opponents, due)
        return {
            "rounds": write_plan((week,)),
            "first_week": self.week,
            "games": league.games,
            "opponents": opponents,
        }
