from dataclasses import replace
from datetime import datetime
from typing import Any, get_args

from marshmallow import Schema, ValidationError, fields

from upcard_api.desk.routes import Desk, Routes
from upcard_api.web.fields import boolean, integer, one_of, string, strings, text, whole
from upcard_engine.event.bodies import Json
from upcard_engine.event.details import EditDetails
from upcard_engine.event.door.roster import MAX_PLAYERS
from upcard_engine.event.facts import Details
from upcard_engine.event.format import FORMATS, NIGHT, format_of
from upcard_engine.event.outline import outline
from upcard_engine.event.play_settings import MAX_POOLS, Elimination, Way
from upcard_engine.faults import Fault
from upcard_engine.names import clean_name
from upcard_engine.rules.files import from_settings
from upcard_engine.rules.settings import Rules
from upcard_engine.stages.round_robin import DropIn
from upcard_engine.stages.schedule import MAX_TEAMS

routes = Routes("details", "An event's name, date and size.")


def on_the_wall_clock(value: str) -> None:
    try:
        if value and not 2000 <= datetime.strptime(value, "%Y-%m-%dT%H:%M").year <= 2200:
            raise ValueError(value)
    except ValueError:
        raise ValidationError("Give a date and time such as 2027-03-04T19:00.") from None


class PlaySchema(Schema):
    """How an event is played. Whatever is left out is as usual for its kind."""

    way = one_of(*get_args(Way), metadata={"description": "The first stage."})
    losers_move = fields.Boolean()
    partners_stay = fields.Boolean()
    games = whole(1, 9, metadata={"description": "For each team in a round or a week."})
    pools = whole(1, MAX_POOLS, metadata={"description": "In a league, divisions."})
    by_lot = fields.Boolean(metadata={"description": "False deals by seed, in the order listed."})
    bracket = one_of(*get_args(Elimination))
    qualify = whole(0, MAX_TEAMS, metadata={"description": "How many go on to the bracket."})
    best_of = whole(1, 5)
    final_best_of = whole(0, 5, metadata={"description": "0 is the same as `best_of`."})
    third_place = fields.Boolean()
    second_final = fields.Boolean()
    whole = fields.Boolean(metadata={"description": "Each team meets all of its pool once."})


class EventDetailsSchema(Schema):
    play = fields.Nested(PlaySchema)
    name = text(60, 1)
    place = text(200)
    contact = text(200)
    starts = fields.String(
        validate=on_the_wall_clock, metadata={"description": "The club's local time."}
    )
    rounds = whole(1, 99, metadata={"description": "Rounds of a night, weeks of a season."})
    cap = whole(3, MAX_PLAYERS, metadata={"description": "A night's seats. 36 unless given."})
    sign_ups = fields.Boolean(metadata={"description": "The public page takes names."})
    walk_ins = fields.Boolean(metadata={"description": "The join screen takes names."})


class NewEventSchema(EventDetailsSchema):
    name = text(60, 1, required=True)
    kind = one_of(*FORMATS, load_default=NIGHT.name)
    rules = fields.Dict(
        metadata={"description": "As in a rules file. `legion` for a night, `league` for a season."}
    )
    weekly = fields.Boolean(
        metadata={"description": "Begin a series, on the weekday and at the time of `starts`."}
    )


class FormatTrialSchema(Schema):
    kind = one_of(*FORMATS, required=True)
    play = fields.Nested(PlaySchema)
    entrants = whole(0, MAX_PLAYERS, required=True, metadata={"description": "Players, or teams."})
    rounds = whole(1, 99)
    rules = fields.Dict()


class OutlineSchema(Schema):
    works = boolean()
    sentence = string(metadata={"description": "What it comes to, or why it cannot work."})


class EventSeriesSchema(Schema):
    """Its code and public id last, and lead to the current night."""

    id = string()
    code = string()
    public_id = string()
    skipped = strings()
    ends = fields.String(required=True, allow_none=True)


class EventSchema(Schema):
    id = string()
    kind = one_of(*FORMATS, required=True)
    play = fields.Nested(PlaySchema, required=True)
    name = string()
    place = string()
    contact = string()
    starts = string()
    rounds = integer()
    cap = integer()
    sign_ups = boolean()
    walk_ins = boolean()
    code = string()
    public_id = string()
    series = fields.Nested(EventSeriesSchema, allow_none=True)


def checked(details: dict[str, Any]) -> dict[str, Any]:
    if details.get("starts"):
        # strptime also takes 2027-3-4T7:00, which a browser and a calendar do not.
        starts = datetime.strptime(details["starts"], "%Y-%m-%dT%H:%M")
        details["starts"] = starts.isoformat(timespec="minutes")
    return details | {"name": clean_name(details["name"])} if "name" in details else details


def read_new_event(body: Json) -> tuple[Details, Rules]:
    played, asked = format_of(body["kind"], body.get("play", {})), body.pop("rules", {})
    rules = from_settings({"extends": played.preset} | asked)
    if played.stage(DropIn) and "share_when_uneven" not in asked.get("ranking", ()):
        # By share of games won, a team that came once and won would lead the league.
        rules = replace(rules, ranking=replace(rules.ranking, share_when_uneven=False))
    if played.pairs and not played.weekly:
        body.setdefault("cap", 2 * MAX_TEAMS)
    return Details(**checked(body)), rules


def outlined(body: Json) -> Json:
    entrants = body.pop("entrants")
    try:
        details, rules = read_new_event(body | {"name": "Outline"})
        return {"works": True, "sentence": outline(details.format, entrants, details.rounds, rules)}
    except Fault as fault:
        return {"works": False, "sentence": fault.message}


@routes.write("PATCH", "", "Changing the details", takes=EventDetailsSchema, gives=EventSchema)
def edit_event(body: Json, desk: Desk) -> Json:
    series = desk.series()
    if body.get("starts") == "" and series:
        raise Fault("no_date", "A weekly night needs its date and time.")
    desk.run(EditDetails(checked(body)))
    return vars(desk.event.setup.details) | {"series": series}
