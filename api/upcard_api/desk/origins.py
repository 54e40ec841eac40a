"""An event's origin as a phone sends it, and beginning an event with no signal."""

from dataclasses import replace

from marshmallow import Schema, fields, post_load, validate

from upcard_api.desk.details import EventDetailsSchema, NewEventSchema, checked, read_new_event
from upcard_api.web.fields import id_field, many, nested, one_of, rules_field, text, whole
from upcard_api.web.problems import read
from upcard_engine.event.bodies import Json
from upcard_engine.event.details import check_details
from upcard_engine.event.door.commands import regulars
from upcard_engine.event.door.roster import MAX_PLAYERS, check_has_door
from upcard_engine.event.format import FORMATS
from upcard_engine.event.origin import repeated, write_origin
from upcard_engine.event.setup import Setup
from upcard_engine.rules.files import to_settings


class OriginDetailsSchema(EventDetailsSchema):
    id = id_field(required=True)
    kind = one_of(*FORMATS, required=True)
    name = text(60, 1, required=True)
    numbered_cards = fields.Boolean()
    code = fields.String(validate=validate.Regexp(r"([A-Z0-9]{6})?\Z"), load_default="")
    public_id = fields.String(validate=validate.Regexp(r"([a-z0-9]{16})?\Z"), load_default="")
    created_at = whole(0, 2**53)

    @post_load
    def _tidy(self, data: Json, **_: object) -> Json:
        return checked(data)


class NamedPersonSchema(Schema):
    id = id_field(required=True)
    name = text(200, 1, required=True)


class OriginSchema(Schema):
    details = nested(OriginDetailsSchema)
    rules = rules_field(required=True)
    people = many(fields.Nested(NamedPersonSchema), MAX_PLAYERS, required=True)
    series = id_field(allow_none=True)


def first_origin(asked: Json, event_id: str, now: int) -> Json:
    """From the body that makes an event on the server."""
    details, rules = read_new_event(read(NewEventSchema(exclude=["weekly"]), asked))
    check_details(details)
    return write_origin(replace(details, id=event_id, created_at=now), to_settings(rules), ())


def next_origin(last: Setup, event_id: str, starts: str, now: int, *, weekly: bool) -> Json:
    """A weekly night also goes on expecting the regulars who missed the last."""
    check_has_door(last)
    listed = last.entrants if weekly and not last.format.pairs else regulars(last)
    people = (last.club_people[each] for each in listed)
    details = replace(repeated(last.details, starts), id=event_id, created_at=now)
    return write_origin(details, to_settings(last.rules), people)
