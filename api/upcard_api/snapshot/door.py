"""What the organizer needs at the door and for the seating, beside the roster that everyone has."""

from marshmallow import Schema, fields

from upcard_api.models.club import Person
from upcard_api.models.event import Device
from upcard_api.snapshot.part import Part, boolean, integer, listed, string, strings
from upcard_api.store.door import handover_of
from upcard_api.store.formats import Json
from upcard_api.store.setup import frozen_rows, rows_of
from upcard_api.store.state import State
from upcard_engine.seating.door import seats_left


class RevokedPhoneSchema(Schema):
    id = string()
    person = string()
    joined_at = integer()
    name = fields.String(metadata={"description": "They may be off the list, and so the roster."})
    banned = fields.Boolean()


class HandoverSchema(Schema):
    """What assigning the tables now would do with the held seats."""

    no_shows = strings()
    seated = strings()


class DoorPartSchema(Schema):
    cap = integer()
    seats_left = integer()
    sign_ups = boolean()
    walk_ins = boolean()
    reserved = strings()
    banned = strings()
    revoked = listed(RevokedPhoneSchema)
    handover = fields.Nested(HandoverSchema)


class BegunPartSchema(Schema):
    games = strings()


def _door(state: State, _person: str) -> Json:
    setup = state.setup
    event, entrants = setup.event, setup.entrants.values()
    revoked = [phone for phone in rows_of(Device, event.id, Device.joined_at) if phone.revoked]
    theirs = Person.id.in_([phone.person_id for phone in revoked])
    owners = {person.id: person for person in frozen_rows(Person, theirs)} if revoked else {}
    handover = handover_of(setup)
    return {
        "cap": event.cap,
        "seats_left": seats_left(event.cap, entrants),
        "sign_ups": event.sign_ups,
        "walk_ins": event.walk_ins,
        "reserved": [each.id for each in entrants if each.reserved],
        "banned": [person.id for person in setup.people.values() if person.banned],
        "revoked": [
            {
                "id": phone.id,
                "person": phone.person_id,
                "joined_at": phone.joined_at,
                "name": owners[phone.person_id].name,
                "banned": owners[phone.person_id].banned,
            }
            for phone in revoked
        ],
        "handover": {"no_shows": handover.no_shows, "seated": handover.seated},
    }


def _begun(state: State, _person: str) -> Json:
    return {"games": [key for key, entry in state.live.entries.items() if entry.begun]}


PARTS = (
    Part("door", DoorPartSchema, _door, "setup", ("organizer",)),
    Part("begun", BegunPartSchema, _begun, "live", ("organizer",)),
)
