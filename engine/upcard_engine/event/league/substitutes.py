"""The organizer's leave for someone who is not on a team to play for it in the playoffs."""

from dataclasses import dataclass

from upcard_engine.event.change import Change, Command
from upcard_engine.event.door.roster import check_not_banned
from upcard_engine.event.league.facts import Permission
from upcard_engine.event.league.teams import check_team, people_named, permit
from upcard_engine.faults import Fault, Missing
from upcard_engine.wording import because, tag


@dataclass(frozen=True)
class AllowSubstitute(Command[None]):
    team_id: str
    person: str = ""
    name: str | None = None
    """In place of `person`. It may be a guest's."""
    reason: str = ""

    def carry_out(self, change: Change) -> None:
        setup = change.setup
        check_team(setup, self.team_id)
        if self.name is not None:
            (person,) = people_named(change, [self.name])
        elif found := setup.people.get(setup.kept(self.person)):
            check_not_banned(found)
            person = found.id
        else:
            raise Fault("no_player", "Name one of the club's people, or a guest.")
        permit(change, self.team_id, person, self.reason)
        allowed = f"Allowed {tag(person)} to play for {tag(self.team_id)} in the playoffs."
        change.log(allowed + because(self.reason))


@dataclass(frozen=True)
class ForbidSubstitute(Command[None]):
    team_id: str
    person: str

    def carry_out(self, change: Change) -> None:
        setup, team, person = change.setup, self.team_id, self.person
        theirs = (p for p in setup.all(Permission) if setup.kept(p.person_id) == setup.kept(person))
        given = [each for each in theirs if each.team_id == team]
        if not given:
            raise Missing("no_permission", "That permission is not on record.")
        change.remove(*given)
        change.log(f"Took back the permission for {tag(person)} to play for {tag(team)}.")
