"""What an organizer does at the door, and what people do there for themselves."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from upcard_engine.event.change import Change, Command
from upcard_engine.event.door.door import Door, takes_sign_ups, takes_walk_ins
from upcard_engine.event.door.roster import (
    check_count,
    check_has_door,
    check_listed,
    check_not_banned,
    check_room_for_a_stranger,
    check_singles,
    ever_seated,
    matches,
    person_for,
)
from upcard_engine.event.facts import Entrant
from upcard_engine.event.money.payments import price_seen, take_payments
from upcard_engine.event.money.till import till_of
from upcard_engine.event.setup import Setup
from upcard_engine.faults import Conflict, Fault, Missing
from upcard_engine.names import Match
from upcard_engine.wording import tag

MAX_WAITING = 100
"""For people who add themselves, so that a prank leaves the organizer room on the list."""
_IF_NOT = "If not, add your last name or initial."


@dataclass(frozen=True)
class CheckIn(Command[list[str]]):
    """Adds people, or checks in those who are expected. Gives their ids."""

    names: Sequence[str] = ()
    people: Sequence[str] = ()
    lift_cap: bool = False
    """Raises the cap so that none of them waits."""
    buy_in_cents: int | None = None
    """Each who gets a seat also pays this, which is the buy-in that the organizer saw."""

    def carry_out(self, change: Change) -> list[str]:
        setup = change.setup
        if not (self.names or self.people):
            raise Fault("no_names", "Give at least one name.")
        check_count(len(self.names))
        (check_singles if self.names else check_has_door)(setup)
        added = [_arriving(setup, each) for each in self.people]
        added += [person_for(change, match) for match in matches(setup, self.names)]
        added = list(dict.fromkeys(added))
        arrive(change, added, self.buy_in_cents, lift_cap=self.lift_cap)
        return added


def arrive(
    change: Change, added: Sequence[str], buy_in_cents: int | None, *, lift_cap: bool = False
) -> None:
    """These players or teams are at the door. Each who gets a seat pays, if a buy-in is given."""
    setup = change.setup
    door = Door(change)
    # Whoever was given a seat keeps it, although another desk may have filled the room since.
    promised = {setup.kept(each) for each in (change.seen or {}).get("seated", ())}
    door.add([each for each in added if each in promised], lift_cap=True)
    door.add([each for each in added if each not in promised], lift_cap=lift_cap)
    seated = [each for each in added if door.entrants[each].status == "playing"]
    paying = set(map(setup.kept, change.decide("seated", lambda: seated)))
    if buy_in_cents is not None:
        paying -= set(till_of(setup).excused)
        price = price_seen(change, buy_in_cents)
        take_payments(change, [each for each in added if each in paying], price)


@dataclass(frozen=True)
class UndoCheckIn(Command[None]):
    person: str

    def carry_out(self, change: Change) -> None:
        check_listed(change.setup, self.person)
        if self.person in ever_seated(change.before):
            raise Conflict("seated", "This player has been seated. Drop them from the seating.")
        door = Door(change)
        if door.entrants[self.person].status == "playing":
            door.put(replace(door.entrants[self.person], status="expected"))
            change.log(f"Marked {tag(self.person)} as not here yet.")
            door.fill()


@dataclass(frozen=True)
class TakeOff(Command[None]):
    """For someone who was never seated."""

    person: str

    def carry_out(self, change: Change) -> None:
        check_listed(change.setup, self.person)
        Door(change).take_off(self.person)


@dataclass(frozen=True)
class ExpectRegulars(Command[None]):
    """Lists last week's people, with no seat held for them."""

    people: Sequence[str]

    def carry_out(self, change: Change) -> None:
        door = Door(change)
        for person in (change.setup.club_people[change.setup.kept(each)] for each in self.people):
            if not (person.banned or person.erased):
                door.listed(person.id)
        change.log("Created the night, the same as the last.")


def regulars(setup: Setup) -> list[str]:
    """Those who came or waited. If the night has not happened yet, all who are expected."""
    singles = (each for each in setup.entrants.values() if not each.members)
    return [each.id for each in singles if each.status != "expected" or not setup.published]


@dataclass(frozen=True)
class SignUp(Command[str]):
    """Holds a seat, or a place in line. Sent twice from one phone, it signs up once."""

    name: str
    phone: str
    today: str
    same_person: bool = False
    """They have been asked, and are the expected player of that name."""

    def carry_out(self, change: Change) -> str:
        if not takes_sign_ups(change.setup, self.today):
            raise Conflict("no_sign_ups", "Sign-ups have closed. Ask the organizer.")
        check_singles(change.setup)
        door, match = Door(change), _own(change.setup, self.name)
        known = door.entrants.get(match.namesake or (match.person.id if match.person else ""))
        if known and (known.status != "expected" or known.reserved):
            if known.signed_up_on == self.phone:
                return known.id
            raise _name_taken(match, "If that is you, there is nothing more to do.")
        if known and not self.same_person:
            raise _is_it_you(match, "If that is you, say so below.")
        entrant = door.place(_admit(door, match), "expected")
        door.put(replace(entrant, signed_up_on=self.phone, reserved=True))
        waits = " and is waiting for a seat" if entrant.status == "waiting" else ""
        change.log(f"{tag(entrant.id)} signed up{waits}.")
        return entrant.id


@dataclass(frozen=True)
class WalkIn(Command[str]):
    name: str
    claimed: Collection[str] = ()
    """The names that their phone has picked here. One that never heard the reply may ask again."""
    same_person: bool = False

    def carry_out(self, change: Change) -> str:
        if not takes_walk_ins(change.setup):
            raise Conflict("no_walk_ins", "Ask the organizer to add you.")
        door, match = Door(change), _own(change.setup, self.name)
        if match.namesake:
            if match.namesake in self.claimed:
                return match.namesake
            raise _name_taken(match, "If that is you, tap the name.")
        if match.person and match.person.id in door.entrants and not self.same_person:
            raise _is_it_you(match, "If that is you, tap the name.")
        person = _admit(door, match).id
        door.add([person])
        return person


def _arriving(setup: Setup, key: str) -> str:
    """One of the club's people or, where pairs play, a team on the list."""
    if not setup.format.pairs:
        return _club_person(setup, key)
    check_listed(setup, key)
    for member in setup.members(key):
        _club_person(setup, member)
    return key


def _club_person(setup: Setup, person_id: str) -> str:
    person = setup.club_people.get(setup.kept(person_id))
    if person is None or person.erased:
        raise Missing("no_person", "Your club has no such person.")
    check_not_banned(person)
    return person.id


def _own(setup: Setup, name: str) -> Match:
    (match,) = matches(setup, [name])
    if match.banned:
        # A stranger who types a name is not told that its owner is banned.
        raise Conflict("ask_organizer", "That name cannot be added here. Ask the organizer.")
    return match


def _admit(door: Door, match: Match) -> Entrant:
    door.fill()
    if len(door.waiting) >= MAX_WAITING and not (match.person and match.person.id in door.entrants):
        raise Conflict("full", "The waiting list is full too. Ask the organizer.")
    if match.person is None:
        check_room_for_a_stranger(door.setup)
    return door.listed(person_for(door.change, match))


def _name_taken(match: Match, advice: str) -> Fault:
    return Conflict("name_taken", f"{match.typed} is already on the list. {advice} {_IF_NOT}")


def _is_it_you(match: Match, advice: str) -> Fault:
    """A newcomer who shares a regular's name would otherwise take their seat and their record."""
    return Conflict("is_it_you", f"{match.name} is already on the list. {advice} {_IF_NOT}")
