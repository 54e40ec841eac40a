"""A night's door: the cap, the seats that are held and the waiting list.

All of it happens inside a `change`, so two people cannot both take the last seat.
"""

from collections.abc import Sequence
from datetime import date, datetime
from zoneinfo import ZoneInfo

from sqlalchemy import select

from upcard_api.errors import Refusal
from upcard_api.models.base import db
from upcard_api.models.club import Person
from upcard_api.models.event import Device, Entrant, Event
from upcard_api.store.change import Change, tag
from upcard_api.store.roster import (
    check_not_banned,
    check_room_for_a_stranger,
    ever_seated,
    listing,
    matches,
    person_for,
)
from upcard_api.store.setup import Setup
from upcard_engine.names import Match
from upcard_engine.seating.door import Handover, handover, holds_seat, seats_left

MAX_WAITING = 100
"""For people who add themselves, so that a prank leaves the organizer room on the list."""
_IF_NOT = "If not, add your last name or initial."


def handover_of(setup: Setup) -> Handover:
    """What assigning the tables now would do. Seats held after that are for the waiting list."""
    if setup.plan_rows or setup.event.closed_at:
        return Handover()
    banned = {person.id for person in setup.people.values() if person.banned}
    return handover(setup.event.cap, list(setup.entrants.values()), banned)


def club_today(setup: Setup) -> date:
    return datetime.now(ZoneInfo(setup.club.time_zone)).date()


def takes_walk_ins(setup: Setup) -> bool:
    return setup.event.kind == "night" and setup.event.walk_ins and not setup.event.closed_at


def is_over(setup: Setup) -> bool:
    starts = setup.event.starts
    return bool(setup.event.closed_at or (starts and starts < club_today(setup).isoformat()))


def takes_sign_ups(setup: Setup) -> bool:
    event = setup.event
    return event.kind == "night" and event.sign_ups and not (setup.plan_rows or is_over(setup))


class Door:
    def __init__(self, change: Change) -> None:
        self.change, self.setup = change, change.setup
        self.event = db.session.get_one(Event, change.event_id)
        in_order = select(Entrant).filter_by(event_id=change.event_id).order_by(Entrant.position)
        self.entrants = {each.id: each for each in db.session.scalars(in_order)}

    def fill(self) -> None:
        """Give free seats to the waiting list, in order."""
        if self.event.closed_at:
            return
        free = seats_left(self.event.cap, self.entrants.values())
        banned = select(Person.id).where(Person.club_id == self.event.club_id, Person.banned)
        barred = set(db.session.scalars(banned)) if free and self._waiting() else set()
        for entrant in [each for each in self._waiting() if each.id not in barred][:free]:
            # Once play is set, whoever waited may have gone home: hold the seat until they show.
            entrant.reserved |= bool(self.setup.plan_rows)
            self._give_seat(entrant)

    def hand_over_held_seats(self) -> None:
        """As the tables are first assigned. A no-show stays expected, and may still come late."""
        handed = handover_of(self.setup)
        for person in handed.no_shows:
            self.entrants[person].reserved = False
        if handed.no_shows:
            self.change.log(f"Stopped holding seats for {', '.join(map(tag, handed.no_shows))}.")
        for person in handed.seated:
            self._give_seat(self.entrants[person])
        self.fill()

    def add(self, people: Sequence[str], *, lift_cap: bool = False) -> None:
        """These people are at the door. Each gets a seat or, past the cap, waits."""
        self.fill()
        entrants = [self._listed(person) for person in people]
        arriving = [each for each in entrants if each.status in ("expected", "waiting")]
        if lift_cap:
            needed = sum(holds_seat(e) or e in arriving for e in self.entrants.values())
            if needed > self.event.cap and not all(map(holds_seat, arriving)):
                self.event.cap = needed
                self.change.log(f"Raised the cap to {needed}.")
        for entrant in arriving:
            self._place(entrant, "playing")
        for status, line in (("playing", "Added {}."), ("waiting", "Put {} on the waiting list.")):
            if placed := [tag(each.id) for each in arriving if each.status == status]:
                self.change.log(line.format(", ".join(placed)))

    def check_in(self, person_id: str, *, lift_cap: bool = False) -> None:
        check_not_banned(db.session.get_one(Person, person_id))
        self.add([person_id], lift_cap=lift_cap)

    def check_out(self, person_id: str) -> None:
        """Undo a check-in."""
        if person_id in ever_seated(self.change.before):
            raise Refusal(409, "seated", "This player has been seated. Use the Seating screen.")
        if self.entrants[person_id].status == "playing":
            self.entrants[person_id].status = "expected"
            self.change.log(f"Marked {tag(person_id)} as not here yet.")
            self.fill()

    def sign_up(self, name: str, phone: str, *, same_person: bool = False) -> str:
        """Hold a seat, or a place in line. Sending the form twice signs up once."""
        match = self._own(name)
        known = self.entrants.get(match.namesake or (match.person.id if match.person else ""))
        if known and (known.status != "expected" or known.reserved):
            if known.signed_up_on == phone:
                return known.id
            raise _name_taken(match, "If that is you, there is nothing more to do.")
        if known and not same_person:
            raise _is_it_you(match, "If that is you, say so below.")
        entrant = self._admit_own(match)
        entrant.signed_up_on = phone
        self._place(entrant, "expected")
        entrant.reserved = True
        waits = " and is waiting for a seat" if entrant.status == "waiting" else ""
        self.change.log(f"{tag(entrant.id)} signed up{waits}.")
        return entrant.id

    def walk_in(self, name: str, phone: str, *, same_person: bool = False) -> str:
        """A phone that never heard the reply may ask again."""
        match = self._own(name)
        if match.namesake:
            claim = select(Device.id).filter_by(
                event_id=self.event.id, phone=phone, person_id=match.namesake
            )
            if db.session.scalar(claim):
                return match.namesake
            raise _name_taken(match, "If that is you, tap the name.")
        if match.person and match.person.id in self.entrants and not same_person:
            raise _is_it_you(match, "If that is you, tap the name.")
        entrant = self._admit_own(match)
        self.add([entrant.id])
        return entrant.id

    def _own(self, name: str) -> Match:
        (match,) = matches(self.setup, [name], adding=True)
        if match.banned:
            # A stranger who types a name is not told that its owner is banned.
            raise Refusal(
                409, "ask_organizer", "That name cannot be added here. Ask the organizer."
            )
        return match

    def _admit_own(self, match: Match) -> Entrant:
        self.fill()
        if len(self._waiting()) >= MAX_WAITING and not (
            match.person and match.person.id in self.entrants
        ):
            raise Refusal(409, "full", "The waiting list is full too. Ask the organizer.")
        if match.person is None:
            check_room_for_a_stranger(self.event.club_id)
        return self._listed(person_for(self.setup, match))

    def _give_seat(self, entrant: Entrant) -> None:
        entrant.status = "expected" if entrant.reserved else "playing"
        self.change.log(f"A free seat went to {tag(entrant.id)}, who was waiting.")

    def _listed(self, person_id: str) -> Entrant:
        if person_id not in self.entrants:
            self.entrants[person_id] = listing(self.event.id, person_id)
        return self.entrants[person_id]

    def _place(self, entrant: Entrant, status: str) -> None:
        if holds_seat(entrant) or seats_left(self.event.cap, self.entrants.values()):
            entrant.status = status
            return
        if entrant.status != "waiting":
            entrant.position = max(each.position for each in self.entrants.values()) + 1
        entrant.status, entrant.reserved = "waiting", False

    def _waiting(self) -> list[Entrant]:
        waiting = (each for each in self.entrants.values() if each.status == "waiting")
        return sorted(waiting, key=lambda each: each.position)


def _name_taken(match: Match, advice: str) -> Refusal:
    return Refusal(409, "name_taken", f"{match.typed} is already on the list. {advice} {_IF_NOT}")


def _is_it_you(match: Match, advice: str) -> Refusal:
    """A newcomer who shares a regular's name would otherwise take their seat and their record."""
    return Refusal(409, "is_it_you", f"{match.name} is already on the list. {advice} {_IF_NOT}")
