from marshmallow import Schema, ValidationError, fields

from upcard_api.auth import access, limits
from upcard_api.auth.access import Viewer
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.routes.events import EventDetailsSchema
from upcard_api.store.cache import event_for
from upcard_api.store.transaction import run
from upcard_api.web.bodies import RoundSchema
from upcard_api.web.described import schema_of
from upcard_api.web.fields import id_field, integer, listed, many, string, text, whole
from upcard_engine.event.bodies import Json, write_plan
from upcard_engine.event.league.calendar import MoveDate, MovePreview, SetHoliday, if_moved
from upcard_engine.event.league.schedule import Draft, MakeSchedule, ScheduleRequest, draft
from upcard_engine.stages.dates import Clash
from upcard_engine.stages.schedule import MAX_WEEKS

blp = Blueprint("schedule", "A season's weeks and dates.", EVENT)


def wall_clock(value: str) -> None:
    """The form of an event's own start, with its zeros, since dates are compared as text."""
    if EventDetailsSchema().validate({"starts": value}) or len(value) not in (0, 16):
        raise ValidationError("Give a date and time such as 2027-03-04T19:00.")


class ScheduleWishSchema(Schema):
    weeks = whole(1, MAX_WEEKS)
    games = whole(1, 9, metadata={"description": "For each team in a week. At first 3."})
    opponents = whole(1, 9, metadata={"description": "For each team in a week. At first 1."})
    first_week = whole(
        1, MAX_WEEKS + 1, metadata={"description": "By default, the next with no scores."}
    )
    fill = fields.Boolean(metadata={"description": "False moves no match, and leaves the byes."})


class NewScheduleSchema(ScheduleWishSchema):
    previewed = text(40, metadata={"description": "A preview's `mark`, which must still hold."})


class ScheduleSchema(Schema):
    mark = string()
    first_week = integer()
    rounds = listed(RoundSchema)


class HolidaySchema(Schema):
    date = fields.Date(required=True)
    skipped = fields.Boolean(load_default=True)


class MoveSchema(Schema):
    round = whole(1, 999, required=True)
    teams = many(id_field(), 2, 2, metadata={"description": "Left out, the whole round moves."})
    starts = fields.String(
        required=True,
        allow_none=True,
        validate=wall_clock,
        metadata={"description": "Local time. Empty if not yet agreed; null for the usual date."},
    )


class MovePreviewSchema(Schema):
    table = integer(allow_none=True, metadata={"description": "The table that a match would get."})
    clashes = listed(schema_of(Clash))


def _shown(drafted: Draft) -> Json:
    return {
        "mark": drafted.mark,
        "first_week": drafted.first_week,
        "rounds": write_plan(drafted.plan),
    }


@blp.post("/schedule/preview")
@limits.costly
@access.event_organizer
@blp.arguments(ScheduleWishSchema)
@blp.response(200, ScheduleSchema)
def preview_schedule(body: Json, viewer: Viewer) -> Json:
    """What the same request to `/schedule` would publish."""
    return _shown(draft(event_for(viewer), ScheduleRequest(**body)))


@blp.post("/schedule")
@limits.costly
@access.event_organizer
@blp.arguments(NewScheduleSchema)
@blp.response(201, ScheduleSchema)
def make_schedule(body: Json, viewer: Viewer) -> Json:
    """Make the schedule, or mend it for the teams as they now are.

    Earlier weeks stay, as does any match that has begun or has been given its own date.
    """
    previewed = body.pop("previewed", None)
    return _shown(run(viewer, MakeSchedule(ScheduleRequest(**body), previewed))[1])


@blp.put("/schedule/holidays")
@access.event_organizer
@blp.arguments(HolidaySchema)
@blp.response(204)
def set_holiday(body: Json, viewer: Viewer) -> None:
    """Skip a date, which puts its week and all later ones back, or play on it after all."""
    run(viewer, SetHoliday(body["date"], body["skipped"]))


@blp.post("/schedule/dates/preview")
@access.event_organizer
@blp.arguments(MoveSchema)
@blp.response(200, MovePreviewSchema)
def preview_date(body: Json, viewer: Viewer) -> MovePreview:
    """What the same request to `/schedule/dates` would bring about. A clash is only a warning."""
    teams = body.get("teams", ())
    return if_moved(event_for(viewer), body["round"], teams, body["starts"])


@blp.put("/schedule/dates")
@access.event_organizer
@blp.arguments(MoveSchema)
@blp.response(204)
def move_date(body: Json, viewer: Viewer) -> None:
    """Postpone a match, which is given a free table, or move a week or a playoff round."""
    run(viewer, MoveDate(body["round"], body.get("teams", ()), body["starts"]))
