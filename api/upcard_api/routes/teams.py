from flask_smorest.fields import Upload
from marshmallow import Schema, fields
from werkzeug.datastructures import FileStorage

from upcard_api.auth import access, limits
from upcard_api.auth.access import Viewer
from upcard_api.files.teams import read_teams
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.store.cache import event_for
from upcard_api.store.transaction import run
from upcard_api.web.fields import listed, many, one_of, string, strings, text, whole
from upcard_engine.event.bodies import Json
from upcard_engine.event.league.teams import AddTeams, EditTeam, RemoveTeam, check_teams
from upcard_engine.event.league.withdrawals import ReinstateTeam, WithdrawTeam
from upcard_engine.event.setup import Setup
from upcard_engine.stages.schedule import MAX_TEAMS

blp = Blueprint("teams", "Who is in a season.", EVENT)


class NewTeamSchema(Schema):
    name = text(200, metadata={"description": "Empty for a team that goes by its players' names."})
    players = many(text(200, 1), 2, 2, required=True)


class TeamChangeSchema(NewTeamSchema):
    players = many(text(200, 1), 2, 2)
    from_round = whole(
        1, 999, metadata={"description": "A new player's first. 1 corrects a mistake in entering."}
    )


class NewTeamsSchema(Schema):
    teams = many(fields.Nested(NewTeamSchema), MAX_TEAMS, 1, required=True)


class TeamSchema(Schema):
    id = string()
    name = string()
    members = strings()


class TeamsFileSchema(Schema):
    file = Upload(required=True)


class TeamsPreviewSchema(Schema):
    teams = listed(NewTeamSchema)
    notes = strings()


class WithdrawalSchema(Schema):
    results = one_of("keep", "strike", metadata={"description": "By default, as the rules say."})
    expelled = fields.Boolean(load_default=False)
    reason = text(500, load_default="")


def _team(setup: Setup, team_id: str) -> Json:
    return {"id": team_id, "name": setup.names[team_id], "members": setup.members(team_id)}


@blp.post("/teams")
@access.event_organizer
@blp.arguments(NewTeamsSchema)
@blp.response(201, TeamSchema(many=True))
def add_teams(body: Json, viewer: Viewer) -> list[Json]:
    """A player is the club's person of that name, where there is one."""
    event, added = run(viewer, AddTeams([(t.get("name", ""), t["players"]) for t in body["teams"]]))
    return [_team(event.setup, team_id) for team_id in added]


@blp.post("/teams/preview")
@limits.costly
@access.event_organizer
@blp.arguments(TeamsFileSchema, location="files")
@blp.response(200, TeamsPreviewSchema)
def preview_teams(files: dict[str, FileStorage], viewer: Viewer) -> Json:
    """Read a list of teams from text, CSV or XLSX. Nothing is stored."""
    check_teams(event_for(viewer).setup)
    found = read_teams(files["file"].read())
    return {"teams": found.teams, "notes": found.notes}


@blp.patch("/teams/<team_id>")
@access.event_organizer
@blp.arguments(TeamChangeSchema)
@blp.response(200, TeamSchema)
def edit_team(body: Json, viewer: Viewer, team_id: str) -> Json:
    """Rename a team or change a member. Its results stay with it.

    By default a new member starts after the last round in which the team has played.
    """
    event, _ = run(viewer, EditTeam(team_id, **body))
    return _team(event.setup, team_id)


@blp.delete("/teams/<team_id>")
@access.event_organizer
@blp.response(204)
def remove_team(viewer: Viewer, team_id: str) -> None:
    """Take off a team that was never scheduled."""
    run(viewer, RemoveTeam(team_id))


@blp.put("/teams/<team_id>/withdrawal")
@access.event_organizer
@blp.arguments(WithdrawalSchema)
@blp.response(204)
def withdraw_team(body: Json, viewer: Viewer, team_id: str) -> None:
    """Withdraw or expel a team. Its opponents get byes, and in the playoffs go through."""
    struck = body.pop("results") == "strike" if "results" in body else None
    run(viewer, WithdrawTeam(team_id, struck, **body))


@blp.delete("/teams/<team_id>/withdrawal")
@access.event_organizer
@blp.response(204)
def reinstate_team(viewer: Viewer, team_id: str) -> None:
    run(viewer, ReinstateTeam(team_id))
