"""Entering, changing and withdrawing a season's teams."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from sqlalchemy import delete

from upcard_api.errors import Refusal
from upcard_api.files.limits import MAX_NAME_LENGTH
from upcard_api.files.names import clean_name, tidy
from upcard_api.models.base import db, new_id
from upcard_api.models.event import Entrant
from upcard_api.models.season import MembershipRow, Permission, Withdrawal
from upcard_api.store.change import Change, tag
from upcard_api.store.directory import locked_directory
from upcard_api.store.events import publish_plan
from upcard_api.store.members import hand_over
from upcard_api.store.roster import check_not_banned, person_for
from upcard_api.store.season import bracket_of, season_of, season_row
from upcard_api.store.setup import Setup
from upcard_engine import Fault, Plan
from upcard_engine.names import name_key
from upcard_engine.results.lineups import last_rounds
from upcard_engine.results.review import Review
from upcard_engine.stages.schedule import MAX_TEAMS


def playing(setup: Setup) -> list[str]:
    return [team.id for team in setup.entrants.values() if team.status == "playing"]


def check_season(setup: Setup) -> None:
    if setup.event.kind != "season":
        raise Refusal(409, "not_a_season", "This is a night. Only a season has teams.")


def check_team(setup: Setup, team_id: str) -> None:
    check_season(setup)
    if team_id not in setup.entrants:
        raise Refusal(404, "no_team", "That team is not in this season.")


def people_named(setup: Setup, names: Iterable[str], staying: Collection[str] = ()) -> list[str]:
    """A different one of the club's people for each name. A new name becomes a new person."""
    on_teams = {person for team in setup.entrants for person in setup.members(team)}
    found = locked_directory(setup.club.id).matches(map(clean_name, names), staying, on_teams)
    return [person_for(setup, match) for match in found]


def _new_members(
    setup: Setup, names: Iterable[str], team_id: str = "", staying: Collection[str] = ()
) -> Iterator[str]:
    people = people_named(setup, names, staying)
    for person in people:
        _check_free(setup, person, team_id, " If this is someone else, add an initial.")
    return iter(people)


def _check_free(setup: Setup, person_id: str, team_id: str, advice: str = "") -> None:
    other = setup.entrant_of(person_id)
    if other and other != team_id and setup.entrants[other].status == "playing":
        who, team = setup.names[person_id], setup.names[other]
        raise Fault("on_a_team", f"{who} already plays for {team}.{advice}")


def _team_name(typed: str, players: Sequence[str], taken: set[str]) -> str:
    """Empty for a team that goes by its players' names, so that it follows when they change."""
    pair = " & ".join(map(tidy, players))
    if tidy(typed) in ("", pair, tidy(pair[:MAX_NAME_LENGTH])):
        return ""
    name = clean_name(typed)
    if name_key(name) in taken:
        raise Fault("name_taken", f"There is already a team called {name}.")
    taken.add(name_key(name))
    return name


def _check_room(setup: Setup, more: int) -> None:
    if len(playing(setup)) + more > MAX_TEAMS or len(setup.entrants) + more > 2 * MAX_TEAMS:
        raise Fault("too_many_teams", f"A season takes at most {MAX_TEAMS} teams.")


def add_teams(change: Change, teams: Sequence[tuple[str, Sequence[str]]]) -> list[str]:
    """Each is a name, which may be empty, and two players' names. Gives the teams' ids."""
    setup = change.setup
    check_season(setup)
    _check_room(setup, len(teams))
    taken = {name_key(setup.names[team]) for team in setup.entrants}
    people = _new_members(setup, (player for _, players in teams for player in players))
    last = max((team.position for team in setup.entrants.values()), default=0)
    added = []
    for position, (name, players) in enumerate(teams, last + 1):
        team = Entrant(
            event_id=change.event_id,
            id=new_id(),
            position=position,
            team_name=_team_name(name, players, taken),
            members=[next(people) for _ in players],
        )
        db.session.add(team)
        change.log(f"Added the team of {_pair(team.members)}.")
        added.append(team.id)
    return added


def _pair(members: Sequence[str]) -> str:
    return " and ".join(map(tag, members))


def edit_team(
    change: Change,
    team_id: str,
    name: str | None,
    players: Sequence[str],
    from_round: int | None = None,
) -> None:
    """New players take over from `from_round`, or else after the team's last game."""
    setup = change.setup
    check_team(setup, team_id)
    team, were = db.session.get_one(Entrant, (change.event_id, team_id)), setup.members(team_id)
    if name is not None:
        taken = {name_key(setup.names[other]) for other in setup.entrants if other != team_id}
        new = _team_name(name, players or [setup.names[each] for each in were], taken)
        if new != team.team_name:
            team.team_name = new
            change.log(f"Renamed {tag(team_id)}.")
    if not players:
        return
    by_name = {setup.names[each]: each for each in were}
    kept = [by_name.pop(each, "") for each in players]
    typed = (each for each, person in zip(players, kept, strict=True) if not person)
    newcomers = _new_members(setup, typed, team_id, kept)
    members = [person or next(newcomers) for person in kept]
    if set(members) != set(were):
        team.members = members
        from_round = from_round or last_rounds(change.before.live).get(team_id, 0) + 1
        for former in hand_over(change, team_id, members, from_round):
            # Otherwise the playoff games that they played as members would stop counting.
            permit(change, team_id, former, "A member when the playoffs began")


def permit(change: Change, team_id: str, person_id: str, reason: str) -> None:
    db.session.merge(
        Permission(
            event_id=change.event_id,
            team_id=team_id,
            person_id=person_id,
            by=change.who,
            reason=reason,
        )
    )


def remove_team(change: Change, team_id: str) -> None:
    setup, live = change.setup, change.before.live
    check_team(setup, team_id)
    rounds = [each for plan in live.facts.plans for each in plan]
    games = [game for each in rounds for game in each.games]
    games += [entry.verdict.game for entry in live.entries.values()]
    if any(team_id in game.entrants for game in games) or any(team_id in r.byes for r in rounds):
        raise Refusal(409, "scheduled", "This team has been on the schedule, so withdraw it.")
    db.session.delete(db.session.get_one(Entrant, (change.event_id, team_id)))
    for model in (Withdrawal, Permission, MembershipRow):
        db.session.execute(
            delete(model).where(model.event_id == change.event_id, model.team_id == team_id)
        )
    change.log(f"Took the team of {_pair(setup.members(team_id))} off the list.")


def withdraw(change: Change, team_id: str, struck: bool, expelled: bool, reason: str) -> None:
    """Its opponents get byes until the organizer re-schedules, and in the playoffs go through."""
    setup = change.setup
    check_team(setup, team_id)
    if expelled and not reason.strip():
        raise Fault("no_reason", "Give the reason, for the record.")
    gone, drawn = season_of(setup).withdrawals, bracket_of(change.before.results)
    reached = drawn.reached(team_id) if drawn else None
    db.session.get_one(Entrant, (change.event_id, team_id)).status = "left"
    db.session.merge(
        Withdrawal(
            event_id=change.event_id,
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
        publish_plan(change, plan, next(a.number for a, b in zip(plan, was, strict=True) if a != b))
    verb, fate = "Expelled" if expelled else "Withdrew", "struck" if struck else "kept"
    change.log(f"{verb} {tag(team_id)}, with its results {fate}.{because(reason)}")


def because(reason: str) -> str:
    return f" Reason: {reason}" if reason.strip() else ""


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


def reinstate(change: Change, team_id: str) -> None:
    """Its matches come back too, unless the schedule has changed since."""
    setup = change.setup
    check_team(setup, team_id)
    season = season_of(setup)
    if team_id not in season.withdrawals:
        raise Refusal(409, "still_in", "That team has not withdrawn.")
    _check_room(setup, 1)
    for member in setup.members(team_id):
        check_not_banned(setup.people[member])
        _check_free(setup, member, team_id)
    db.session.get_one(Entrant, (change.event_id, team_id)).status = "playing"
    db.session.delete(db.session.get_one(Withdrawal, (change.event_id, team_id)))
    rows = setup.plan_rows
    if rows and rows[-1].version == season.withdrawals[team_id].version:
        others = set(season.withdrawals) - {team_id}
        plan = without(setup.facts.plans[-2], others, change.before.live)
        publish_plan(change, plan, rows[-1].first_round)
    else:
        season_row(change.event_id).scheduled = [t for t in season.scheduled if t != team_id]
    change.log(f"Let {tag(team_id)} back in.")
