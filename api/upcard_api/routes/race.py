from datetime import date
from typing import Any, get_args

from marshmallow import Schema, fields, validate

from upcard_api.auth import access
from upcard_api.auth.access import Viewer
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.store import race
from upcard_api.store.race import RaceNight, RacePage
from upcard_api.store.transaction import MAX_EVENTS, transaction
from upcard_api.web.described import schema_of
from upcard_api.web.fields import boolean, id_field, many, nested, one_of, string
from upcard_engine.event.bodies import Json
from upcard_engine.race import MAX_PRIZES, Measure, RaceScoring

blp = Blueprint("race", "The season race: a series' standings over many nights.", EVENT)


def _day(**options: Any) -> fields.Date:
    error = "Give a date from the year 2000 to 2200."
    within = validate.Range(date(2000, 1, 1), date(2200, 12, 31), error=error)
    return fields.Date(validate=within, **options)


class NewRaceScoringSchema(Schema):
    by = one_of(*get_args(Measure), required=True)
    best = fields.Integer(strict=True, allow_none=True, metadata={"description": "Null for all."})
    minimum = fields.Integer(strict=True, metadata={"description": "Nights needed for a place."})


class NewRaceSchema(Schema):
    first = _day(required=True)
    last = _day(required=True)
    scoring = nested(NewRaceScoringSchema)
    prizes_cents = many(fields.Integer(strict=True), MAX_PRIZES, required=True)
    replaces = _day(metadata={"description": "To change a race, the first day that it had."})


class RaceDaySchema(Schema):
    on = _day(metadata={"description": "A day in the race. Left out, it is today."})


class RaceFirstDaySchema(Schema):
    first = _day(required=True)


class RaceRuleSchema(Schema):
    rule = string()


class CountedNightsSchema(Schema):
    nights = many(id_field(), MAX_EVENTS, 1, required=True)
    counts = boolean()


@blp.get("/race")
@access.participant
@blp.arguments(RaceDaySchema, location="query")
@blp.response(200, schema_of(RacePage))
def get_race(query: Json, viewer: Viewer) -> RacePage:
    """The race of this night's series, and a list of its others."""
    return race.race_page(viewer, str(query.get("on", "")))


@blp.put("/race")
@access.event_organizer
@blp.arguments(NewRaceSchema)
@blp.response(204)
def put_race(body: Json, viewer: Viewer) -> None:
    """Start a race, or change one. Sent twice, it makes one."""
    with transaction(viewer.who, viewer.head.club_id) as club:
        race.put_race(club, viewer.event_id, race.race_from(body), str(body.get("replaces", "")))


@blp.delete("/race")
@access.event_organizer
@blp.arguments(RaceFirstDaySchema, location="query")
@blp.response(204)
def remove_race(query: Json, viewer: Viewer) -> None:
    """Its nights and their scores stay."""
    with transaction(viewer.who, viewer.head.club_id) as club:
        race.remove_race(club, viewer.event_id, str(query["first"]))


@blp.post("/race/rule")
@access.event_organizer
@blp.arguments(NewRaceScoringSchema)
@blp.response(200, RaceRuleSchema)
def describe_rule(body: Json, viewer: Viewer) -> Json:
    """The sentence that these settings would give. Nothing is saved."""
    return {"rule": RaceScoring(**body).sentence}


@blp.get("/race/nights")
@access.event_organizer
@blp.arguments(RaceDaySchema, location="query")
@blp.response(200, schema_of(RaceNight)(many=True))
def list_nights(query: Json, viewer: Viewer) -> list[RaceNight]:
    """Every night that could count, oldest first."""
    return race.race_nights(viewer.event_id, str(query.get("on", "")))


@blp.patch("/race/nights")
@access.event_organizer
@blp.arguments(CountedNightsSchema)
@blp.response(204)
def count_nights(body: Json, viewer: Viewer) -> None:
    """Count nights from outside the series, such as imported ones, or leave some out."""
    with transaction(viewer.who, viewer.head.club_id) as club:
        race.count_nights(club, viewer.event_id, body["nights"], body["counts"])
