from marshmallow import Schema, fields

from upcard_api.desk.routes import Desk, Routes
from upcard_api.desk.schedule import wall_clock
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

routes = Routes("playoffs", "Seeds, coin tosses and decisions in a season's playoffs.")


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


@routes.write(
    "POST",
    "/playoffs",
    "Starting the playoffs",
    takes=NewPlayoffsSchema,
    gives=SeedsSchema,
    status=201,
)
def start_playoffs(body: Json, desk: Desk) -> Json:
    """Seed the top teams from the standings. A tie among them needs a coin toss first."""
    return {"seeds": desk.run(StartPlayoffs(body.pop("teams"), **body))}


@routes.write("DELETE", "/playoffs", "Taking back the seeds")
def cancel_playoffs(desk: Desk) -> None:
    """Take back the seeds, before any playoff game has begun."""
    desk.run(CancelPlayoffs())


@routes.write("POST", "/tosses", "A coin toss", takes=TossSchema, gives=TossSchema, status=201)
def toss(body: Json, desk: Desk) -> Json:
    """Record a coin toss. Upcard draws only once for the same teams."""
    return body | {"teams": desk.run(RecordToss(body["teams"], body["draw"]))}


@routes.write("POST", "/playoffs/choices", "Deciding a playoff match", takes=PlayoffChoiceSchema)
def choose(body: Json, desk: Desk) -> None:
    """Let stand, or replay, a match that began before an earlier winner was corrected."""
    desk.run(DecideMatch(body["round"], body["teams"], body["decision"]))


@routes.write(
    "POST", "/teams/<team_id>/substitutes", "Allowing a substitute", takes=NewPermissionSchema
)
def allow_substitute(body: Json, desk: Desk, team_id: str) -> None:
    """Allow someone to play for a team in the playoffs. A card held for them then counts."""
    desk.run(AllowSubstitute(team_id, **body))


@routes.write("DELETE", "/teams/<team_id>/substitutes/<person_id>", "Forbidding a substitute")
def forbid_substitute(desk: Desk, team_id: str, person_id: str) -> None:
    desk.run(ForbidSubstitute(team_id, person_id))
