"""The requests and replies about organizers and their club."""

from functools import cache
from zoneinfo import available_timezones

from marshmallow import Schema, ValidationError, fields, validate

from upcard_api.web.fields import boolean, integer, listed, nested, one_of, string, text

MIN_PASSWORD = 8
zones = cache(available_timezones)


def _new_password() -> fields.String:
    password = text(200, required=True)
    short = validate.Length(MIN_PASSWORD, error="Use at least {min} characters.")
    password.validators.append(short)
    return password


def _known_zone(name: str) -> None:
    if name not in zones():
        raise ValidationError("Not a time zone. Use a name such as America/Chicago.")


class ClubSchema(Schema):
    id = string(dump_only=True)
    name = text(60, 1, required=True)
    time_zone = fields.String(required=True, validate=_known_zone)
    host_name = text(
        40, metadata={"description": "Such as `the Post`. Left out, it stays as it is."}
    )
    host = fields.String(
        dump_only=True, metadata={"description": "`host_name`, or else `the host`."}
    )


class NewClubSchema(Schema):
    name = text(60, 1, required=True)
    time_zone = text(100, load_default="UTC", metadata={"description": "UTC if it is unknown."})


class OrganizerSchema(Schema):
    id = string()
    name = string()
    email = string()
    club = nested(ClubSchema)


class JoinedEventSchema(Schema):
    id = string()
    name = string()
    person = string()
    starts = fields.String()
    series_id = fields.String(allow_none=True)


class MeSchema(Schema):
    organizer = nested(OrganizerSchema, allow_none=True)
    events = listed(JoinedEventSchema)
    set_up = boolean(metadata={"description": "Whether the server has its first organizer."})
    open_sign_up = boolean()


class SignInSchema(Schema):
    email = text(200, 1, required=True)
    password = text(200, 1, required=True)


class SignUpSchema(Schema):
    token = text(100, metadata={"description": "From a set-up link or an invitation."})
    name = text(60, 1, required=True)
    email = fields.Email(required=True, validate=validate.Length(max=200))
    password = _new_password()
    club = fields.Nested(NewClubSchema, metadata={"description": "Not needed with an invitation."})


class PasswordChangeSchema(Schema):
    current = text(200, 1, required=True)
    password = _new_password()


class ColleagueSchema(Schema):
    id = string()
    name = string()
    email = string()
    founder = boolean(metadata={"description": "No other organizer can remove the founder."})


class ClubAccessSchema(Schema):
    organizers = listed(ColleagueSchema)
    tokens = integer(metadata={"description": "How many script tokens you have."})
    invitations = integer(metadata={"description": "How many of your invitations are unused."})
    reset_links = integer(metadata={"description": "How many of your reset links are unused."})


class LinkSchema(Schema):
    url = string()


class LinkTokenSchema(Schema):
    token = text(100, required=True, metadata={"description": "What follows the # in the link."})


class OpenedLinkSchema(Schema):
    kind = one_of("setup", "invite", "reset", required=True)
    club = fields.String()
    made_by = fields.String()
    email = fields.String(metadata={"description": "Of the account whose password it resets."})


class PasswordResetSchema(LinkTokenSchema):
    password = _new_password()


class TokenSchema(Schema):
    token = string()
