"""Changes to one of the club's people, which reach into all of its events."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from sqlalchemy import select

from upcard_api.errors import Refusal
from upcard_api.files.names import clean_name
from upcard_api.models.base import db
from upcard_api.models.club import Person
from upcard_api.models.event import Entrant, Event
from upcard_api.store.bans import restore_phones, revoke_phones
from upcard_api.store.change import Change, tag, touch_club
from upcard_api.store.directory import directory_of
from upcard_api.store.door import Door
from upcard_api.store.roster import ever_seated, take_off
from upcard_api.store.setup import frozen_rows
from upcard_api.store.state import advance
from upcard_engine.names import name_key


@dataclass(frozen=True)
class ClubChange:
    club_id: str
    who: str

    def person(self, person_id: str) -> Person:
        person = db.session.get(Person, person_id)
        if person is None or person.club_id != self.club_id or person.merged_into:
            raise Refusal(404, "no_person", "Your club has no such person.")
        return person

    def events(self, *people: str, open_only: bool = False) -> list[Change]:
        """The nights that any of these people are in, and every season, as they stand now."""
        theirs = select(Entrant.event_id).where(Entrant.id.in_(people))
        wanted = select(Event.id, Event.setup_tag, Event.version).where(
            Event.club_id == self.club_id, Event.id.in_(theirs) | (Event.kind == "season")
        )
        if open_only:
            wanted = wanted.where(Event.closed_at.is_(None))
        return [
            Change(advance(None, event_id, setup_tag, version - 1), self.who, True)
            for event_id, setup_tag, version in db.session.execute(wanted.order_by(Event.id)).all()
        ]


@contextmanager
def club_change(club_id: str, who: str) -> Iterator[ClubChange]:
    """Lock all of the club's events, run the block and commit. An error rolls all of it back."""
    try:
        touch_club(club_id)
        db.session.expire_all()
        yield ClubChange(club_id, who)
        db.session.commit()
    except BaseException:
        db.session.rollback()
        raise


def club_people(club_id: str) -> list[Person]:
    """By name, without those who were merged into another."""
    found = frozen_rows(Person, Person.club_id == club_id, Person.merged_into.is_(None))
    return sorted(found, key=lambda person: (name_key(person.name), person.id))


def rename(club: ClubChange, person: Person, typed: str) -> None:
    name = clean_name(typed)
    if person.erased:
        raise Refusal(409, "erased", "This name was erased on request, so it stays erased.")
    if name == person.name:
        return
    others = (each for each in club_people(club.club_id) if each.id != person.id)
    taken = any(name_key(each.name) == name_key(name) for each in others)
    if taken or (not person.banned and directory_of(club.club_id).is_banned(name)):
        raise Refusal(
            409,
            "name_taken",
            f"The club already has a {name}. If this is the same person, merge the two. "
            "If not, add an initial.",
        )
    for change in club.events(person.id, open_only=True):
        if change.setup.entrant_of(person.id):
            change.log(f"Renamed {tag(person.id)}.")
    person.name = name


def ban(club: ClubChange, person: Person, banned: bool) -> None:
    person.banned = banned
    if not banned:
        restore_phones(person.id)
        return
    # Before they come off any list, which would forget their phones and let those walk in.
    revoked_in = revoke_phones(person.id)
    for change in club.events(person.id, open_only=True):
        if change.event_id in revoked_in:
            change.log(f"Revoked the phones of {tag(person.id)}, who is banned.")
    take_off_coming_nights(club, person)


def take_off_coming_nights(club: ClubChange, person: Person) -> None:
    """Where they have been seated they stay, because other people's scores depend on it."""
    for change in club.events(person.id, open_only=True):
        if person.id in change.setup.entrants and person.id not in ever_seated(change.before):
            take_off(change, person.id)
            Door(change).fill()
