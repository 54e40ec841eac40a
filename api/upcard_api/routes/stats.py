"""The same three pages for the desk, for a joined player and for anyone with a public link."""

from datetime import date
from typing import get_args

from marshmallow import Schema, fields
from sqlalchemy import select

from upcard_api.auth import access
from upcard_api.auth.access import Viewer
from upcard_api.models.base import db
from upcard_api.models.club import Organizer
from upcard_api.models.event import EventRow
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.store import stats
from upcard_api.store.cache import event_for
from upcard_api.web.errors import Refusal
from upcard_api.web.fields import boolean, integer, listed, nested, one_of, string, strings
from upcard_engine.event.bodies import Json
from upcard_engine.event.format import FORMATS
from upcard_engine.results.highlights import Feat
from upcard_engine.results.stats import FIGURES

blp = Blueprint("stats", "Statistics of events, people and the club.")

PUBLIC = "/public/<public_id>"

StatsFiguresSchema = Schema.from_dict({n: integer() for n in FIGURES}, name="StatsFiguresSchema")


def _integers() -> fields.List[int]:
    return fields.List(fields.Integer(), required=True)


def _pending() -> fields.Integer:
    return integer(metadata={"description": "Events not yet counted. Ask again until it is 0."})


class StatsSettingSchema(Schema):
    public = boolean()


class StatsNamedSchema(Schema):
    id = string()
    name = string()


class StatsEventSchema(StatsNamedSchema):
    kind = one_of(*FORMATS, required=True)
    date = string()


class StatsPlayerSchema(StatsNamedSchema):
    figures = nested(StatsFiguresSchema)


class StatsRunnerSchema(StatsNamedSchema):
    places = _integers()
    points = _integers()


class StatsHighlightSchema(Schema):
    feat = one_of(*get_args(Feat), required=True)
    who = strings()
    value = integer()
    out_of = integer(allow_none=True)


class EventStatsSchema(StatsEventSchema):
    open = boolean(metadata={"description": "Whether the viewer may read all of the club's pages."})
    games = integer()
    totals_only = integer()
    rounds = _integers()
    race = listed(StatsRunnerSchema)
    highlights = listed(StatsHighlightSchema)
    people = listed(StatsPlayerSchema)


class StatsWeekSchema(Schema):
    week = integer()
    games = integer()
    points = integer()


class StatsFinishSchema(StatsEventSchema):
    place = integer(allow_none=True, metadata={"description": "A substitute has none."})
    shared = boolean()
    entrants = integer()
    over = boolean()
    teams = strings()
    games = integer()
    points = integer()
    weeks = listed(StatsWeekSchema)


class StatsPartnerSchema(StatsNamedSchema):
    games = integer()
    won = integer()
    points = integer()


class PersonStatsSchema(StatsPlayerSchema):
    open = boolean()
    pending = _pending()
    finishes = listed(StatsFinishSchema)
    partners = listed(StatsPartnerSchema)


class StatsLineSchema(StatsPlayerSchema):
    nights = integer()
    wins = integer()
    total = integer(metadata={"description": "Points in the standings, with byes."})


class ClubStatsSchema(Schema):
    club = string()
    pending = _pending()
    events = listed(StatsEventSchema)
    lines = listed(StatsLineSchema)


class StatsRunSchema(Schema):
    first = fields.Date(data_key="from")
    last = fields.Date(data_key="to")


def _table(club_id: str, run: Json) -> Json:
    first, last = run.get("first", date.min), run.get("last", date.max)
    if first > last:
        raise Refusal(422, "bad_dates", "The first night comes after the last. Swap the two dates.")
    return stats.club_table(club_id, first.isoformat(), last.isoformat())


def _club(viewer: Viewer, *, own: bool = False) -> tuple[str, Json]:
    """The viewer's club and whether all of it is open to them. A player may read their `own`."""
    club_id = db.session.scalars(
        select(EventRow.club_id).where(EventRow.id == viewer.event_id)
    ).one()
    is_open = viewer.organizer is not None or stats.is_public(club_id)
    if not (is_open or own):
        raise Refusal(403, "private_stats", "This club keeps its statistics private.")
    return club_id, {"open": is_open}


@blp.get("/stats/setting")
@access.organizer
@blp.response(200, StatsSettingSchema)
def get_setting(organizer: Organizer) -> Json:
    return {"public": stats.is_public(organizer.club_id)}


@blp.put("/stats/setting")
@access.organizer
@blp.arguments(StatsSettingSchema)
@blp.response(200, StatsSettingSchema)
def put_setting(body: Json, organizer: Organizer) -> Json:
    """Open the club's statistics to anyone with one of its public links, or close them."""
    stats.set_public(organizer.club_id, body["public"])
    return body


@blp.get("/stats/table")
@access.organizer
@blp.arguments(StatsRunSchema, location="query")
@blp.response(200, ClubStatsSchema)
def desk_table(run: Json, organizer: Organizer) -> Json:
    """The club's table over the nights from one date to another."""
    return _table(organizer.club_id, run)


@blp.get("/stats/people/<person_id>")
@access.organizer
@blp.response(200, PersonStatsSchema)
def desk_person(organizer: Organizer, person_id: str) -> Json:
    return stats.person_page(organizer.club_id, person_id) | {"open": True}


@blp.get("/stats/events/<shown_id>")
@access.organizer
@blp.response(200, EventStatsSchema)
def desk_event(organizer: Organizer, shown_id: str) -> Json:
    return stats.event_page(organizer.club_id, shown_id) | {"open": True}


@blp.get(f"{EVENT}/stats/table")
@access.participant
@blp.arguments(StatsRunSchema, location="query")
@blp.response(200, ClubStatsSchema)
def player_table(run: Json, viewer: Viewer) -> Json:
    return _table(_club(viewer)[0], run)


@blp.get(f"{EVENT}/stats/people/<person_id>")
@access.participant
@blp.response(200, PersonStatsSchema)
def player_person(viewer: Viewer, person_id: str) -> Json:
    """Where statistics are private, a player reads only their own page."""
    kept = event_for(viewer).setup.kept
    own = viewer.claim is not None and kept(viewer.claim.person_id) == kept(person_id)
    club_id, rights = _club(viewer, own=own)
    return stats.person_page(club_id, person_id) | rights


@blp.get(f"{EVENT}/stats/events/<shown_id>")
@access.participant
@blp.response(200, EventStatsSchema)
def player_event(viewer: Viewer, shown_id: str) -> Json:
    """Where statistics are private, a player reads only the event that they have joined."""
    club_id, rights = _club(viewer, own=shown_id == viewer.event_id)
    return stats.event_page(club_id, shown_id) | rights


@blp.get(f"{PUBLIC}/stats/table")
@access.public_link
@blp.arguments(StatsRunSchema, location="query")
@blp.response(200, ClubStatsSchema)
def public_table(run: Json, viewer: Viewer) -> Json:
    return _table(_club(viewer)[0], run)


@blp.get(f"{PUBLIC}/stats/people/<person_id>")
@access.public_link
@blp.response(200, PersonStatsSchema)
def public_person(viewer: Viewer, person_id: str) -> Json:
    club_id, rights = _club(viewer)
    return stats.person_page(club_id, person_id) | rights


@blp.get(f"{PUBLIC}/stats")
@blp.get(f"{PUBLIC}/stats/events/<shown_id>")
@access.public_link
@blp.response(200, EventStatsSchema)
def public_event(viewer: Viewer, shown_id: str = "") -> Json:
    """The link's own event, or another of the club's."""
    club_id, rights = _club(viewer)
    return stats.event_page(club_id, shown_id or viewer.event_id) | rights
