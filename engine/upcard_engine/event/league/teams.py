"""Entering and changing a season's teams."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from upcard_engine import Fault
from upcard_engine.event.change import Change, Command
from upcard_engine.event.door.commands import arrive
from upcard_engine.event.door.door import Door
from upcard_engine.event.door.roster import ever_seated, person_for
from upcard_engine.event.facts import Entrant
from upcard_engine.event.league.facts import MembershipRecord, Permission, Withdrawal
from upcard_engine.event.league.members import hand_over
from upcard_engine.event.league.season import playing
from upcard_engine.event.setup import Setup
from upcard_engine.faults import Conflict, Missing
from upcard_engine.names import LONGEST_NAME, clean_name, name_key, tidy
from upcard_engine.results.lineups import last_rounds
from upcard_engine.stages.schedule import MAX_TEAMS
from upcard_engine.wording import tag, with_full_stop


def check_teams(setup: Setup) -> None:
    if not setup.format.pairs:
        raise Conflict("not_a_season", "This is a night. Only a season or a tournament has teams.")


def check_team(setup: Setup, team_id: str) -> None:
    check_teams(setup)
    if team_id not in setup.entrants:
        raise Missing("no_team", f"That team is not in this {setup.format.name}.")


def people_named(change: Change, names: Iterable[str], staying: Collection[str] = ()) -> list[str]:
    """A different one of the club's people for each name. A new name becomes a new person."""
    setup = change.setup
    on_teams = {person for team in setup.entrants for person in setup.members(team)}
    found = setup.directory.matches(map(clean_name, names), staying, on_teams)
    return [person_for(change, match) for match in found]


def _new_members(
    change: Change, names: Iterable[str], team_id: str = "", staying: Collection[str] = ()
) -> Iterator[str]:
    people = people_named(change, names, staying)
    for person in people:
        check_on_no_other_team(
            change.setup, person, team_id, " If this is someone else, add an initial."
        )
    return iter(people)


def check_on_no_other_team(setup: Setup, person_id: str, team_id: str, advice: str = "") -> None:
    other = setup.entrant_of(person_id)
    if other and other != team_id and setup.entrants[other].status != "left":
        who, team = setup.names[person_id], setup.names[other]
        where = (
            "is on the list already"
            if setup.entrants[other].is_solo
            else f"already plays for {team}"
        )
        raise Fault("on_a_team", f"{who} {where}.{advice}")


def _team_name(typed: str, players: Sequence[str], taken: set[str]) -> str:
    """Empty for a team that goes by its players' names, so that it follows when they change."""
    pair = " & ".join(map(tidy, players))
    if tidy(typed) in ("", pair, tidy(pair[:LONGEST_NAME])):
        return ""
    name = clean_name(typed)
    if name_key(name) in taken:
        raise Fault("name_taken", with_full_stop(f"There is already a team called {name}"))
    taken.add(name_key(name))
    return name


def check_room_for_teams(setup: Setup, more: int) -> None:
    # One day's door keeps to its own maximum, and the rest wait.
    full = setup.format.weekly and len(playing(setup)) + more > MAX_TEAMS
    if full or len(setup.entrants) + more > 2 * MAX_TEAMS:
        raise Fault("too_many_teams", f"A {setup.format.name} takes at most {MAX_TEAMS} teams.")


@dataclass(frozen=True)
class AddTeams(Command[list[str]]):
    """Each is a name, which may be empty, and the players' names. Gives the teams' ids.

    On one day they come in by the door, and a player may come with no partner.
    """

    teams: Sequence[tuple[str, Sequence[str]]]
    buy_in_cents: int | None = None
    """At the door, each that gets a seat also pays this."""

    def carry_out(self, change: Change) -> list[str]:
        weekly = change.setup.format.weekly
        teams = new_teams(change, self.teams)
        for team in teams:
            change.put(team if weekly else replace(team, status="expected"))
            if weekly:
                change.log(f"Added the team of {_pair(team.members)}.")
        if not weekly:
            arrive(change, [team.id for team in teams], self.buy_in_cents)
        return [team.id for team in teams]


def new_teams(change: Change, teams: Sequence[tuple[str, Sequence[str]]]) -> list[Entrant]:
    """It adds any new people, and leaves the teams for the caller to add."""
    setup = change.setup
    check_teams(setup)
    check_room_for_teams(setup, len(teams))
    if setup.format.weekly and any(len(players) < 2 for _, players in teams):
        raise Fault("no_partner", "A league's team has two players.")
    taken = {name_key(setup.names[team]) for team in setup.entrants}
    people = _new_members(change, (player for _, players in teams for player in players))
    last = max((team.position for team in setup.entrants.values()), default=0)
    return [
        Entrant(
            id=change.new_id(),
            position=position,
            team_name=_team_name(name, players, taken),
            members=[next(people) for _ in players],
        )
        for position, (name, players) in enumerate(teams, last + 1)
    ]


def _pair(members: Sequence[str]) -> str:
    return " and ".join(map(tag, members))


@dataclass(frozen=True)
class EditTeam(Command[None]):
    """New players take over from `from_round`, or else after the team's last game."""

    team_id: str
    name: str | None = None
    players: Sequence[str] = ()
    from_round: int | None = None

    def carry_out(self, change: Change) -> None:
        team_id, name, players, from_round = self.team_id, self.name, self.players, self.from_round
        setup = change.setup
        check_team(setup, team_id)
        team, were = setup.entrants[team_id], setup.members(team_id)
        if name is not None:
            taken = {name_key(setup.names[other]) for other in setup.entrants if other != team_id}
            new = _team_name(name, players or [setup.names[each] for each in were], taken)
            if new != team.team_name:
                team = replace(team, team_name=new)
                change.put(team)
                change.log(f"Renamed {tag(team_id)}.")
        if not players:
            return
        by_name = {setup.names[each]: each for each in were}
        kept = [by_name.pop(each, "") for each in players]
        typed = (each for each, person in zip(players, kept, strict=True) if not person)
        newcomers = _new_members(change, typed, team_id, kept)
        members = [person or next(newcomers) for person in kept]
        if team.is_solo:
            if len(were) > len(set(were) & set(members)):
                raise Fault("no_partner", f"Keep {setup.names[were[0]]}, and name a partner.")
            change.put(replace(team, members=members))
            change.log(f"Made a team of {_pair(members)}.")
        elif set(members) != set(were):
            change.put(replace(team, members=members))
            from_round = from_round or last_rounds(change.before.live).get(team_id, 0) + 1
            for former in hand_over(change, team_id, members, from_round):
                # Otherwise the playoff games that they played as members would stop counting.
                permit(change, team_id, former, "A member when the playoffs began")


def permit(change: Change, team_id: str, person_id: str, reason: str) -> None:
    change.put(
        Permission(
            team_id=team_id,
            person_id=person_id,
            by=change.who,
            at=change.at,
            reason=reason,
        )
    )


@dataclass(frozen=True)
class RemoveTeam(Command[None]):
    team_id: str

    def carry_out(self, change: Change) -> None:
        team_id = self.team_id
        setup = change.setup
        check_team(setup, team_id)
        if team_id in ever_seated(change.before):
            raise Conflict("scheduled", "This team has been on the schedule, so withdraw it.")
        theirs: list[Withdrawal | Permission | MembershipRecord] = [
            *setup.all(Withdrawal),
            *setup.all(Permission),
            *setup.all(MembershipRecord),
        ]
        change.remove(
            setup.entrants[team_id], *(each for each in theirs if each.team_id == team_id)
        )
        change.log(f"Took the team of {_pair(setup.members(team_id))} off the list.")
        Door(change).fill()
