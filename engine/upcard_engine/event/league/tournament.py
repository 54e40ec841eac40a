"""Starting a partners tournament: partners by lot for those with none, then the draw."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from upcard_engine.event.change import Change, Command
from upcard_engine.event.door.door import Door, has_started
from upcard_engine.event.league.teams import check_team, check_teams
from upcard_engine.event.money.ledger import ledger_of, record
from upcard_engine.event.rounds import league_of
from upcard_engine.faults import Conflict, Fault
from upcard_engine.money.cash import Transfer
from upcard_engine.wording import tag


@dataclass(frozen=True)
class CloseDoor(Command[None]):
    """Stops holding seats, and pairs by lot those who came alone. An odd one out stays alone."""

    def carry_out(self, change: Change) -> None:
        setup = change.setup
        check_teams(setup)
        if setup.format.weekly:
            raise Conflict("teams_only", "A season has no door.")
        door = Door(change)
        if not has_started(setup):
            door.hand_over_held_seats()
        solos = [e.id for e in door.entrants.values() if e.is_solo and e.status == "playing"]
        drawn = change.decide("lots", lambda: change.chance.sample(solos, len(solos)))
        for one, other in zip(drawn[::2], drawn[1::2], strict=False):
            if one == other or one not in solos or other not in solos:
                raise Conflict("changed", "Someone in it has a partner already, or has left.")
            solos = [each for each in solos if each not in (one, other)]
            _pair_up(change, door, one, other)


def _pair_up(change: Change, door: Door, kept: str, gone: str) -> None:
    """What the second has paid becomes the team's."""
    ledger, second = ledger_of(change.setup), door.entrants[gone]
    lines = [each.undone() for each in ledger.standing if each.party == gone]
    paid = ledger.paid.get(gone, 0)
    record(change, [*lines, *([Transfer("payment", kept, paid)] if paid else [])])
    members = [*door.entrants[kept].members, *second.members]
    door.put(replace(door.entrants[kept], members=members))
    change.remove(door.entrants.pop(gone))
    change.log(f"Paired {' and '.join(map(tag, members))} by lot.")


@dataclass(frozen=True)
class OrderTeams(Command[None]):
    """Seeds by hand, best first, for the pools or for a bracket with no stage before it."""

    teams: Sequence[str]

    def carry_out(self, change: Change) -> None:
        setup = change.setup
        for team in self.teams:
            check_team(setup, team)
        if len(set(self.teams)) < len(self.teams):
            raise Fault("bad_bracket", "The same team is seeded twice.")
        if league_of(setup).seeds:
            raise Conflict("started", "The bracket is drawn. Take back the seeds first.")
        places = sorted(setup.entrants[team].position for team in self.teams)
        for team, position in zip(self.teams, places, strict=True):
            change.put(replace(setup.entrants[team], position=position))
        change.log(f"Seeded {', '.join(map(tag, self.teams))}.")
