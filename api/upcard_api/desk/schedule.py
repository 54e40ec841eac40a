from marshmallow import Schema, ValidationError, fields

from upcard_api.desk.details import EventDetailsSchema
from upcard_api.desk.routes import Desk, Routes
from upcard_api.web.bodies import RoundSchema
from upcard_api.web.described import schema_of
from upcard_api.web.fields import id_field, integer, listed, many, string, text, whole
from upcard_engine.event.bodies import Json, write_plan
from upcard_engine.event.league.calendar import MoveDate, MovePreview, SetHoliday, if_moved
from upcard_engine.event.league.drop_in import PairWeek
from upcard_engine.event.league.schedule import Draft, MakeSchedule, ScheduleRequest, draft
from upcard_engine.stages.dates import Clash
from upcard_engine.stages.schedule import MAX_TEAMS, MAX_WEEKS

routes = Routes("schedule", "A season's weeks and dates.")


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


class WeekPairingSchema(Schema):
    week = whole(1, MAX_WEEKS, required=True)
    teams = many(id_field(), MAX_TEAMS, required=True, metadata={"description": "Those here."})
    opponents = whole(1, 9)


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


@routes.read(
    "POST", "/schedule/preview", takes=ScheduleWishSchema, gives=ScheduleSchema, costly=True
)
def preview_schedule(body: Json, desk: Desk) -> Json:
    """What the same request to `/schedule` would publish."""
    return _shown(draft(desk.event, ScheduleRequest(**body)))


@routes.write(
    "POST",
    "/schedule",
    "Making the schedule",
    takes=NewScheduleSchema,
    gives=ScheduleSchema,
    status=201,
    costly=True,
)
def make_schedule(body: Json, desk: Desk) -> Json:
    """Make the schedule, or mend it for the teams as they now are.

    Earlier weeks stay, as does any match that has begun or has been given its own date.
    """
    previewed = body.pop("previewed", None)
    return _shown(desk.run(MakeSchedule(ScheduleRequest(**body), previewed)))


@routes.write("PUT", "/schedule/week", "Pairing the week", takes=WeekPairingSchema, costly=True)
def pair_week(body: Json, desk: Desk) -> None:
    """In a drop-in league, pair the teams that have checked in. A match that has begun stays."""
    desk.run(PairWeek(**body))


@routes.write("PUT", "/schedule/holidays", "Skipping a date", takes=HolidaySchema)
def set_holiday(body: Json, desk: Desk) -> None:
    """Skip a date, which puts its week and all later ones back, or play on it after all."""
    desk.run(SetHoliday(body["date"], body["skipped"]))


@routes.read("POST", "/schedule/dates/preview", takes=MoveSchema, gives=MovePreviewSchema)
def preview_date(body: Json, desk: Desk) -> MovePreview:
    """What the same request to `/schedule/dates` would bring about. A clash is only a warning."""
    teams = body.get("teams", ())
    return if_moved(desk.event, body["round"], teams, body["starts"])


@routes.write("PUT", "/schedule/dates", "Moving a date", takes=MoveSchema)
def move_date(body: Json, desk: Desk) -> None:
    """Postpone a match, which is given a free table, or move a week or a playoff round."""
    desk.run(MoveDate(body["round"], body.get("teams", ()), body["starts"]))
