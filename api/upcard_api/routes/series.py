from datetime import datetime, time
from itertools import islice

from marshmallow import Schema, fields
from sqlalchemy import select

from upcard_api.auth import access, cookies
from upcard_api.auth.access import Viewer
from upcard_api.clock import club_today
from upcard_api.links import site_url
from upcard_api.models.base import db
from upcard_api.models.club import Organizer
from upcard_api.models.event import Device, EventRow
from upcard_api.models.series import SeriesRow
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.store.next_night import coming_night, current_night, tonight
from upcard_api.store.series import nights_where, read_series, series_of
from upcard_api.store.series_changes import (
    begin_series,
    end_series,
    gather_look_alikes,
    move_series,
    skip,
)
from upcard_api.store.transaction import transaction
from upcard_api.web.errors import Refusal
from upcard_api.web.fields import boolean, id_field, integer, listed, nested, string, whole
from upcard_engine.event.bodies import Json
from upcard_engine.event.details import EditDetails
from upcard_engine.event.weekly import Night, playing_day

blp = Blueprint("series", "A night that comes every week.")
blp.record_once(lambda state: state.app.extensions.update({access.CURRENT_NIGHT: current_night}))

WEEKS_LISTED = 52
USUAL_TIME = time(19)


class WeeklySchema(Schema):
    weekday = whole(0, 6, metadata={"description": "Monday is 0. As it is, unless given."})
    time = fields.Time("%H:%M", metadata={"description": "Such as 19:00, on the club's clock."})


class SkipSchema(Schema):
    date = fields.Date(required=True)
    skipped = boolean()


class SeriesDateSchema(Schema):
    date = string()
    skipped = boolean()
    begun = boolean()
    event_id = fields.String(required=True, allow_none=True)


class SeriesNightSchema(Schema):
    event_id = string()
    date = string()


class SeriesSchema(Schema):
    code = string()
    public_id = string()
    page = string(metadata={"description": "The address of the public page."})
    weekday = integer()
    time = string()
    ended = boolean()
    current = string(metadata={"description": "The night that the code leads to."})
    dates = listed(SeriesDateSchema)
    coming = nested(SeriesNightSchema, allow_none=True)
    unclosed = listed(SeriesNightSchema)


class TonightSchema(Schema):
    event_id = fields.String(required=True, allow_none=True)


class ShowingSchema(Schema):
    event_id = id_field(metadata={"description": "The night on the screen."})


class FollowSchema(Schema):
    go_to = fields.String(metadata={"description": "The night that this phone should show now."})
    coming = fields.String(metadata={"description": "When the next night starts, if not this one."})
    last = fields.String(metadata={"description": "The last closed night, if it was in that."})


def _series(event_id: str) -> SeriesRow:
    if row := series_of(event_id):
        return row
    raise Refusal(404, "no_series", "This event does not come every week.")


def _named(night: Night) -> Json:
    return {"event_id": night.id, "date": str(night.day)}


def _described(event_id: str) -> Json:
    series_id = _series(event_id).id
    coming_night(series_id)
    current = current_night(series_id)
    series = read_series(series_id)
    weekly, row = series.weekly, series.row
    return {
        "code": row.code,
        "public_id": row.public_id,
        "page": f"{site_url()}/p/{row.public_id}",
        "weekday": weekly.starts.weekday(),
        "time": f"{weekly.starts:%H:%M}",
        "ended": bool(row.ends),
        "current": current,
        "coming": series.coming and _named(series.coming),
        "unclosed": [_named(each) for each in series.nights if each.awaits_closing(series.now)],
        "dates": [
            {
                "date": str(each.day),
                "skipped": weekly.is_off(each),
                "begun": each.begun,
                "event_id": each.id or None,
            }
            for each in islice(
                weekly.calendar(series.nights, playing_day(series.now)), WEEKS_LISTED
            )
        ],
    }


@blp.post("/tonight")
@access.organizer
@blp.response(200, TonightSchema)
def open_desk(organizer: Organizer) -> Json:
    """The night under way or, failing that, the coming one. It is made if need be, once."""
    return {"event_id": tonight(organizer.club_id)}


@blp.get(f"{EVENT}/series")
@access.event_organizer
@blp.response(200, SeriesSchema)
def get_series(viewer: Viewer) -> Json:
    return _described(viewer.event_id)


@blp.put(f"{EVENT}/series")
@access.event_organizer
@blp.arguments(WeeklySchema)
@blp.response(200, SeriesSchema)
def set_series(body: Json, viewer: Viewer) -> Json:
    """Make this night weekly, change its series' day or time, or start an ended one again."""
    with transaction(viewer.who, viewer.head.club_id) as club:
        night, row = club.open(viewer.event_id), series_of(viewer.event_id)
        if row is None:
            if not night.setup.details.starts:
                starts = datetime.combine(club_today(night.setup), body.get("time", USUAL_TIME))
                night.run(EditDetails({"starts": starts.isoformat(timespec="minutes")}))
            row = begin_series(club, night)
            gather_look_alikes(club, night, row)
        end_series(club, night, row, ended=False)
        db.session.flush()
        was = datetime.fromisoformat(row.starts)
        move_series(
            club, night, row, body.get("weekday", was.weekday()), body.get("time", was.time())
        )
    return _described(viewer.event_id)


@blp.delete(f"{EVENT}/series")
@access.event_organizer
@blp.response(200, SeriesSchema)
def stop_series(viewer: Viewer) -> Json:
    """No night is played after today. The series, its nights and its race stay on record."""
    with transaction(viewer.who, viewer.head.club_id) as club:
        end_series(club, club.open(viewer.event_id), _series(viewer.event_id), ended=True)
    return _described(viewer.event_id)


@blp.put(f"{EVENT}/series/skips")
@access.event_organizer
@blp.arguments(SkipSchema)
@blp.response(200, SeriesSchema)
def skip_date(body: Json, viewer: Viewer) -> Json:
    """Skip a date, or put it back. Sign-ups for it are kept meanwhile."""
    with transaction(viewer.who, viewer.head.club_id) as club:
        night = club.open(viewer.event_id)
        skip(club, night, _series(viewer.event_id), body["date"], body["skipped"])
    return _described(viewer.event_id)


@blp.post("/public/<public_id>/follow")
@access.public_link
@blp.arguments(ShowingSchema)
@blp.response(200, FollowSchema)
def follow(body: Json, viewer: Viewer) -> Json:
    """Where a phone belongs in a series. It keeps a night's results until the next is on."""
    if viewer.series_id is None:
        return {}
    series = read_series(viewer.series_id)
    showing = body.get("event_id", "")
    ours = (EventRow.id == showing, EventRow.series_id == viewer.series_id)
    shown = next(iter(nights_where(series.time_zone, *ours)), None)
    reply: Json = {}
    if (wanted := series.weekly.moves_to(series.nights, shown, series.now)) and _is_in(wanted):
        reply["go_to"] = wanted.id
    if (coming := series.coming) and coming.id != showing:
        reply["coming"] = series.starts(coming)
    if (last := series.last_closed) and last.id != showing and _is_in(last):
        reply["last"] = last.id
    return reply


def _is_in(night: Night) -> bool:
    """A revoked phone counts, so that it is told."""
    phone = cookies.read(cookies.PHONE) or ""
    claim = select(Device.id).filter_by(event_id=night.id, phone=phone, current=True)
    return db.session.scalar(claim) is not None
