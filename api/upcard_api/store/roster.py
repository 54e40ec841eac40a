"""A night's list of people."""

from collections.abc import Iterator, Sequence

from sqlalchemy import delete, func, select

from upcard_api.errors import Refusal
from upcard_api.files.names import clean_name
from upcard_api.models.base import db, new_id
from upcard_api.models.club import Person
from upcard_api.models.event import Device, Entrant
from upcard_api.store.change import Change, tag
from upcard_api.store.directory import directory_of, locked_directory
from upcard_api.store.setup import Setup
from upcard_api.store.state import State
from upcard_engine import Fault
from upcard_engine.names import ClubPerson, Match

MAX_PLAYERS = 400
MAX_PEOPLE = 5000
"""Past this many in a club, only an organizer adds more."""


def matches(setup: Setup, names: Sequence[str], *, adding: bool = False) -> Iterator[Match]:
    """An expected player is matched, since typing their name is how they are checked in.

    A caller that goes on to add the people says so with `adding`, inside its change.
    """
    directory = (locked_directory if adding else directory_of)(setup.club.id)
    entered = {each.id for each in setup.entrants.values() if each.status != "expected"}
    return directory.matches(map(clean_name, names), entered, setup.entrants)


def _banned(name: str) -> Fault:
    return Fault("banned", f"{name} is banned from the club and cannot enter.")


def check_not_banned(person: Person | ClubPerson) -> None:
    if person.banned:
        raise _banned(person.name)


def check_room_for_a_stranger(club_id: str) -> None:
    """For a sign-up, a walk-in or a guest. Taking one back leaves the person in the club."""
    known = db.session.execute(select(func.count()).where(Person.club_id == club_id)).scalar_one()
    if known >= MAX_PEOPLE:
        message = f"The club has {MAX_PEOPLE:,} people, so only an organizer can add a new name."
        raise Fault("too_many_people", message)


def person_for(setup: Setup, match: Match) -> str:
    """The id of the person that was matched, or of a new one."""
    if match.banned:
        raise _banned(match.name)
    if match.person:
        return match.person.id
    person = Person(id=new_id(), club_id=setup.club.id, name=match.name)
    db.session.add(person)
    return person.id


def listing(event_id: str, person_id: str) -> Entrant:
    """The person's row on the list. A new one is last, and `expected`."""
    if found := db.session.get(Entrant, (event_id, person_id)):
        return found
    size = select(func.count(), func.max(Entrant.position)).where(Entrant.event_id == event_id)
    listed, last = db.session.execute(size).one()
    if listed >= MAX_PLAYERS:
        raise Fault("too_many_players", f"An event takes at most {MAX_PLAYERS} players.")
    entrant = Entrant(
        event_id=event_id, id=person_id, position=(last or 0) + 1, status="expected", reserved=False
    )
    db.session.add(entrant)
    return entrant


def enter(change: Change, names: Sequence[str]) -> list[str]:
    """Enter each name as playing, whatever the cap. Gives their ids."""
    setup = change.setup
    added = [person_for(setup, match) for match in matches(setup, names, adding=True)]
    for person in added:
        listing(change.event_id, person).status = "playing"
    change.log(f"Added {', '.join(map(tag, added))}.")
    return added


def ever_seated(state: State) -> set[str]:
    """Everyone in any plan or game. A card from an old seating may still name them."""
    rounds = [each for plan in state.live.facts.plans for each in plan]
    games = [entry.verdict.game for entry in state.live.entries.values()]
    games += [game for each in rounds for game in each.games]
    return {e for game in games for e in game.entrants}.union(*(each.byes for each in rounds))


def take_off(change: Change, person_id: str) -> None:
    if person_id in ever_seated(change.before):
        raise Refusal(
            409, "seated", "This player has been seated. Drop them on the Seating screen."
        )
    db.session.execute(delete(Entrant).filter_by(event_id=change.event_id, id=person_id))
    # A revoked phone's row stays, or the phone could join again under another name.
    db.session.execute(
        delete(Device).filter_by(event_id=change.event_id, person_id=person_id, revoked=False)
    )
    change.log(f"Took {tag(person_id)} off the list.")
