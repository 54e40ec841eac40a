from marshmallow import Schema
from werkzeug.datastructures import FileStorage

from upcard_api.auth import access, limits
from upcard_api.auth.access import Viewer
from upcard_api.desk.roster import RosterPreviewSchema, roster_preview
from upcard_api.desk.teams import NewTeamSchema
from upcard_api.files.roster import read_roster
from upcard_api.files.teams import read_teams
from upcard_api.routes.blueprint import EVENT, Blueprint, upload
from upcard_api.store.cache import event_for
from upcard_api.web.fields import listed, strings
from upcard_engine.event.bodies import Json
from upcard_engine.event.league.teams import check_teams

blp = Blueprint("lists", "Reading players and teams from a file.", EVENT)


class RosterFileSchema(Schema):
    file = upload(required=True, metadata={"description": "Text, CSV or XLSX."})


class TeamsFileSchema(Schema):
    file = upload(required=True)


class TeamsPreviewSchema(Schema):
    teams = listed(NewTeamSchema)
    notes = strings()


@blp.post("/roster/preview-file")
@limits.costly
@access.event_organizer
@blp.arguments(RosterFileSchema, location="files")
@blp.response(200, RosterPreviewSchema)
def preview_file(files: Json, viewer: Viewer) -> Json:
    """How a file would be read. Nothing is saved: send the names to `players`."""
    return roster_preview(event_for(viewer).setup, read_roster(files["file"].read()))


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
