"""Typed names, and the club's people that they turn out to be."""

from collections.abc import Iterable, Iterator, Sequence

from upcard_engine.event.change import Change, no_outcome
from upcard_engine.event.event import Event
from upcard_engine.event.facts import Person
from upcard_engine.event.money.ledger import HOST
from upcard_engine.event.rounds import league_of
from upcard_engine.event.setup import Setup
from upcard_engine.faults import Conflict, Fault, Missing
from upcard_engine.names import ClubPerson, Match, clean_name, numbered
from upcard_engine.scoring.scorecard import DESK
from upcard_engine.stages.rotation import Rotation

MAX_PLAYERS = 400
MAX_PEOPLE = 5000
"""Past this many in a club, only an organizer adds more."""


def matches(setup: Setup, names: Sequence[str]) -> Iterator[Match]:
    """An expected player is matched, since typing their name is how they are checked in."""
    entered = {each.id for each in setup.entrants.values() if each.status != "expected"}
    return setup.directory.matches(map(clean_name, names), entered, setup.entrants)


def check_singles(setup: Setup) -> None:
    if setup.format.pairs:
        raise Conflict("teams_only", f"A {setup.format.name} is entered by teams.")


def check_rotation(setup: Setup) -> None:
    check_singles(setup)
    if not setup.format.stage(Rotation):
        raise Conflict("no_rotation", "Players' own cards need every table set at the start.")


def check_has_door(setup: Setup) -> None:
    if setup.format.weekly:
        raise Conflict("teams_only", "A season is entered by teams.")


def check_listed(setup: Setup, person_id: str) -> None:
    at_the_door = person_id in setup.people or not setup.format.weekly
    if person_id not in setup.entrants or not at_the_door:
        raise Missing("no_player", "That player is not in this event.")


def check_entered(setup: Setup, entrants: Iterable[str]) -> None:
    if any(each not in setup.entrants for each in entrants):
        raise Missing("no_player", "It names someone who is not in this event.")


def check_count(count: int) -> None:
    if count > MAX_PLAYERS:
        message = f"The list has {count:,} names, and a night takes at most {MAX_PLAYERS} players."
        raise Fault("too_many_players", message)


def _banned(name: str) -> Fault:
    return Fault("banned", f"{name} is banned from the club and cannot enter.")


def check_not_banned(person: ClubPerson) -> None:
    if person.banned:
        raise _banned(person.name)


def check_room_for_a_stranger(setup: Setup) -> None:
    """For a sign-up, a walk-in or a guest. Taking one back leaves the person in the club."""
    if len(setup.club_people) >= MAX_PEOPLE:
        message = f"The club has {MAX_PEOPLE:,} people, so only an organizer can add a new name."
        raise Fault("too_many_people", message)


def person_for(change: Change, match: Match) -> str:
    """The id of the person that was matched, or of a new one."""
    if match.banned:
        raise _banned(match.name)
    # Drawn even where it is not needed, so that later ids do not depend on who is known.
    fresh = change.new_id()
    named = change.outcome.setdefault("people", [])
    if change.seen is not None:
        if len(named) >= len(seen := change.seen.get("people", ())):
            raise no_outcome()
        named.append(seen[len(named)])
        return person_as_seen(change, named[-1]["id"], named[-1]["name"])
    named.append({"id": match.person.id if match.person else fresh, "name": match.name})
    if match.person:
        return match.person.id
    change.put(Person(fresh, match.name))
    return fresh


def person_as_seen(change: Change, person_id: str, name: str) -> str:
    """Someone whom a desk knew by this id, and whom this copy of the event may lack."""
    setup = change.setup
    if person_id in setup.club_people:
        return setup.kept(person_id)
    if person_id in (DESK, HOST) or person_id in setup.entrants:
        raise Fault("bad_id", "That id cannot be a person's.")
    name = clean_name(name)
    if namesake := setup.directory.person(name):
        check_not_banned(namesake)
        change.note_rival("name", person_id, namesake.id)
        directory = change.now.directory
        name = next(each for each in numbered(name) if not directory.meant(each))
    change.put(Person(person_id, name))
    return person_id


def ever_seated(event: Event) -> set[str]:
    """Everyone in any plan or game. A card from an old seating may still name them."""
    rounds = [each for plan in event.live.facts.plans for each in plan]
    games = [entry.verdict.game for entry in event.live.entries.values()]
    games += [game for each in rounds for game in each.games]
    seated = {e for game in games for e in game.entrants}.union(league_of(event.setup).seeds)
    return seated.union(*(each.byes for each in rounds))
