"""Typed names, and the club's people that they turn out to be."""

from collections.abc import Iterator, Sequence

from upcard_engine.event.change import Change
from upcard_engine.event.event import Event
from upcard_engine.event.facts import Person
from upcard_engine.event.setup import Setup
from upcard_engine.faults import Conflict, Fault, Missing
from upcard_engine.names import ClubPerson, Match, clean_name

MAX_PLAYERS = 400
MAX_PEOPLE = 5000
"""Past this many in a club, only an organizer adds more."""


def matches(setup: Setup, names: Sequence[str]) -> Iterator[Match]:
    """An expected player is matched, since typing their name is how they are checked in."""
    entered = {each.id for each in setup.entrants.values() if each.status != "expected"}
    return setup.directory.matches(map(clean_name, names), entered, setup.entrants)


def check_singles(setup: Setup) -> None:
    if setup.format.pairs:
        raise Conflict("teams_only", "A season is entered by teams.")


def check_listed(setup: Setup, person_id: str) -> None:
    if person_id not in setup.entrants or person_id not in setup.people:
        raise Missing("no_player", "That player is not in this event.")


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
    if match.person:
        return match.person.id
    person = Person(change.new_id(), match.name)
    change.put(person)
    return person.id


def ever_seated(event: Event) -> set[str]:
    """Everyone in any plan or game. A card from an old seating may still name them."""
    rounds = [each for plan in event.live.facts.plans for each in plan]
    games = [entry.verdict.game for entry in event.live.entries.values()]
    games += [game for each in rounds for game in each.games]
    return {e for game in games for e in game.entrants}.union(*(each.byes for each in rounds))
