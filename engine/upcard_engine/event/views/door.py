"""What the organizer needs at the door and for the seating, beside the roster that everyone has."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from upcard_engine.event.door.door import handover_of
from upcard_engine.event.event import Event
from upcard_engine.seating.door import Handover, seats_left


class DoorView(TypedDict):
    cap: int
    seats_left: int
    sign_ups: bool
    walk_ins: bool
    reserved: Sequence[str]
    banned: Sequence[str]
    handover: NotRequired[Handover]


class BegunPart(TypedDict):
    games: Sequence[str]


def door_part(event: Event, _person: str) -> DoorView:
    setup, details = event.setup, event.setup.details
    return {
        "cap": details.cap,
        "seats_left": seats_left(details.cap, setup.entrants.values()),
        "sign_ups": details.sign_ups,
        "walk_ins": details.walk_ins,
        "reserved": [each.id for each in setup.entrants.values() if each.reserved],
        "banned": [person.id for person in setup.people.values() if person.banned],
        "handover": handover_of(setup),
    }


def begun_part(event: Event, _person: str) -> BegunPart:
    return {"games": [key for key, entry in event.live.entries.items() if entry.begun]}
