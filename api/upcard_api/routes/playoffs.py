from marshmallow import Schema, fields

from upcard_api.auth import access
from upcard_api.auth.access import Viewer
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.routes.schedule import wall_clock
from upcard_api.store.transaction import run
from upcard_api.web.fields import id_field, many, one_of, strings, text, whole
from upcard_engine.event.bodies import Json
from upcard_engine.event.league.playoffs import (
    CancelPlayoffs,
    DecideMatch,
    RecordToss,
    StartPlayoffs,
)
from upcard_engine.event.league.substitutes import AllowSubstitute, ForbidSubstitute
from upcard_engine.stages.knockout import Knockout
from upcard_engine.stages.schedule import MAX_TEAMS

blp = Blueprint("playoffs", "Seeds, coin tosses and decisions in a season's playoffs.", EVENT)


class NewPlayoffsSchema(Schema):
    teams = whole(2, MAX_TEAMS, required=True, metadata={"description": "How many qualify."})
    starts = fields.String(
        validate=wall_clock, metadata={"description": "By default, the week after the last."}
    )
    days_apart = whole(
        0, 28, load_default=7, metadata={"description": "Between rounds, where `starts` is given."}
    )
    anyway = fields.Boolean(
        load_default=False, metadata={"description": "Start though some games have no result."}
    )


class SeedsSchema(Schema):
    seeds = strings()


class TossSchema(Schema):
    teams = many(id_field(), MAX_TEAMS, 2, required=True, metadata={"description": "Winner first."})
    draw = fields.Boolean(load_default=False, metadata={"description": "Upcard picks the order."})


class PlayoffChoiceSchema(Schema):
    round = whole(Knockout.first_round, 999, required=True)
    teams = many(id_field(), 2, 2, required=True, metadata={"description": "Those who began it."})
    decision = one_of("stand", "replay", required=True)


class NewPermissionSchema(Schema):
    person = id_field()
    name = text(200, 1, metadata={"description": "In place of `person`. It may be a guest's."})
    reason = text(500, load_default="")


@blp.post("/playoffs")
@access.event_organizer
@blp.arguments(NewPlayoffsSchema)
@blp.response(201, SeedsSchema)
def start_playoffs(body: Json, viewer: Viewer) -> Json:
    """Seed the top teams from the standings. A tie among them needs a coin toss first."""
    return {"seeds": run(viewer, StartPlayoffs(body.pop("teams"), **body))[1]}


@blp.delete("/playoffs")
@access.event_organizer
@blp.response(204)
def cancel_playoffs(viewer: Viewer) -> None:
    """Take back the seeds, before any playoff game has begun."""
    run(viewer, CancelPlayoffs())


@blp.post("/tosses")
@access.event_organizer
@blp.arguments(TossSchema)
@blp.response(201, TossSchema)
def toss(body: Json, viewer: Viewer) -> Json:
    """Record a coin toss. Upcard draws only once for the same teams."""
    return body | {"teams": run(viewer, RecordToss(body["teams"], body["draw"]))[1]}


@blp.post("/playoffs/choices")
@access.event_organizer
@blp.arguments(PlayoffChoiceSchema)
@blp.response(204)
def choose(body: Json, viewer: Viewer) -> None:
    """Let stand, or replay, a match that began before an earlier winner was corrected."""
    run(viewer, DecideMatch(body["round"], body["teams"], body["decision"]))


@blp.post("/teams/<team_id>/substitutes")
@access.event_organizer
@blp.arguments(NewPermissionSchema)
@blp.response(204)
def allow_substitute(body: Json, viewer: Viewer, team_id: str) -> None:
    """Allow someone to play for a team in the playoffs. A card held for them then counts."""
    run(viewer, AllowSubstitute(team_id, **body))


@blp.delete("/teams/<team_id>/substitutes/<person_id>")
@access.event_organizer
@blp.response(204)
def forbid_substitute(viewer: Viewer, team_id: str, person_id: str) -> None:
    run(viewer, ForbidSubstitute(team_id, person_id))
