import secrets
from datetime import datetime, timedelta

from marshmallow import Schema, fields

from upcard_api.auth import access
from upcard_api.auth.access import Viewer
from upcard_api.errors import Refusal
from upcard_api.models.base import db
from upcard_api.models.season import MovedDate, Permission
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.routes.schedule import wall_clock
from upcard_api.snapshot.part import strings
from upcard_api.store import playoffs
from upcard_api.store.change import change, tag
from upcard_api.store.formats import Json, id_field, many, one_of, text, whole
from upcard_api.store.roster import check_not_banned
from upcard_api.store.season import season_of
from upcard_api.store.teams import because, check_team, people_named, permit
from upcard_engine.stages.bracket import FIRST_ROUND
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
    round = whole(FIRST_ROUND, 999, required=True)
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
    with change(viewer.event_id, viewer.who) as made:
        playoffs.start(made, body["teams"], body["anyway"])
        for depth in range((body["teams"] - 1).bit_length() if body.get("starts") else 0):
            starts = datetime.fromisoformat(body["starts"]) + timedelta(depth * body["days_apart"])
            db.session.add(
                MovedDate(
                    event_id=made.event_id,
                    round=FIRST_ROUND + depth,
                    teams="",
                    starts=starts.isoformat(timespec="minutes"),
                )
            )
    return {"seeds": season_of(made.after.setup).seeds}


@blp.delete("/playoffs")
@access.event_organizer
@blp.response(204)
def cancel_playoffs(viewer: Viewer) -> None:
    """Take back the seeds, before any playoff game has begun."""
    with change(viewer.event_id, viewer.who) as made:
        playoffs.cancel(made)


@blp.post("/tosses")
@access.event_organizer
@blp.arguments(TossSchema)
@blp.response(201, TossSchema)
def toss(body: Json, viewer: Viewer) -> Json:
    """Record a coin toss. Upcard draws only once for the same teams."""
    if body["draw"]:
        secrets.SystemRandom().shuffle(body["teams"])
    with change(viewer.event_id, viewer.who) as made:
        playoffs.record_toss(made, body["teams"], body["draw"])
    return body


@blp.post("/playoffs/choices")
@access.event_organizer
@blp.arguments(PlayoffChoiceSchema)
@blp.response(204)
def choose(body: Json, viewer: Viewer) -> None:
    """Let stand, or replay, a match that began before an earlier winner was corrected."""
    with change(viewer.event_id, viewer.who) as made:
        playoffs.choose(made, body["round"], body["teams"], body["decision"])


@blp.post("/teams/<team_id>/substitutes")
@access.event_organizer
@blp.arguments(NewPermissionSchema)
@blp.response(204)
def allow_substitute(body: Json, viewer: Viewer, team_id: str) -> None:
    """Allow someone to play for a team in the playoffs. A card held for them then counts."""
    with change(viewer.event_id, viewer.who) as made:
        setup = made.setup
        check_team(setup, team_id)
        if "name" in body:
            (person,) = people_named(setup, [body["name"]])
        elif found := setup.people.get(setup.kept(body.get("person", ""))):
            check_not_banned(found)
            person = found.id
        else:
            raise Refusal(422, "no_player", "Name one of the club's people, or a guest.")
        permit(made, team_id, person, body["reason"])
        allowed = f"Allowed {tag(person)} to play for {tag(team_id)} in the playoffs."
        made.log(allowed + because(body["reason"]))


@blp.delete("/teams/<team_id>/substitutes/<person_id>")
@access.event_organizer
@blp.response(204)
def forbid_substitute(viewer: Viewer, team_id: str, person_id: str) -> None:
    with change(viewer.event_id, viewer.who) as made:
        setup = made.setup
        given = [
            each.person_id
            for each in season_of(setup).permissions
            if (each.team_id, setup.kept(each.person_id)) == (team_id, setup.kept(person_id))
        ]
        if not given:
            raise Refusal(404, "no_permission", "That permission is not on record.")
        for stored in given:
            db.session.delete(db.session.get_one(Permission, (made.event_id, team_id, stored)))
        made.log(f"Took back the permission for {tag(person_id)} to play for {tag(team_id)}.")
