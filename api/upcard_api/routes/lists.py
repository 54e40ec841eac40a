from marshmallow import EXCLUDE, Schema, fields, validate

from upcard_api.auth import access, limits
from upcard_api.auth.access import Viewer
from upcard_api.desk.roster import RosterPreviewSchema, roster_preview
from upcard_api.desk.teams import NewTeamSchema
from upcard_api.files.limits import MAX_COLUMNS
from upcard_api.files.roster import read_roster
from upcard_api.files.teams import Columns, read_teams
from upcard_api.routes.blueprint import EVENT, Blueprint, upload
from upcard_api.store.cache import event_for
from upcard_api.web.fields import integer, listed, string, strings, text
from upcard_engine.event.bodies import Json
from upcard_engine.event.league.teams import check_teams

blp = Blueprint("lists", "Reading players and teams from a file.", EVENT)


class _ListFileSchema(Schema):
    class Meta:
        unknown = EXCLUDE

    file = upload(required=True, metadata={"description": "Text, CSV or XLSX."})


class RosterFileSchema(_ListFileSchema):
    reading = text(40, metadata={"description": "The key of one of an earlier reply's `readings`."})


def _column(holds: str) -> fields.Integer:
    description = f"The number of the column with {holds}."
    return fields.Integer(
        validate=validate.Range(1, MAX_COLUMNS), metadata={"description": description}
    )


class TeamsFileSchema(_ListFileSchema):
    first = _column("the first player, or both. Without it, Upcard chooses all the columns")
    second = _column("the second player")
    team = _column("the team's name")


class UnfinishedTeamSchema(Schema):
    """A row that does not give two players."""

    written = string()
    name = string()
    players = strings()


class ListColumnSchema(Schema):
    number = integer()
    label = string()


class TeamsPreviewSchema(Schema):
    teams = listed(NewTeamSchema)
    notes = strings()
    unfinished = listed(UnfinishedTeamSchema)
    columns = listed(ListColumnSchema)


@blp.post("/roster/preview-file")
@limits.costly
@access.event_organizer
@blp.arguments(RosterFileSchema, location="form", content_type="multipart/form-data")
@blp.response(200, RosterPreviewSchema)
def preview_file(form: Json, viewer: Viewer) -> Json:
    """How a file would be read. Nothing is saved: send the names to `players`."""
    roster = read_roster(form["file"].read(), form.get("reading", ""), guess=True)
    return roster_preview(event_for(viewer).setup, roster)


@blp.post("/teams/preview")
@limits.costly
@access.event_organizer
@blp.arguments(TeamsFileSchema, location="form", content_type="multipart/form-data")
@blp.response(200, TeamsPreviewSchema)
def preview_teams(form: Json, viewer: Viewer) -> Json:
    """Read a list of teams from text, CSV or XLSX. Nothing is stored."""
    check_teams(event_for(viewer).setup)
    data = form.pop("file").read()
    found = read_teams(data, Columns(**form) if "first" in form else None, guess=True)
    return {
        "teams": found.teams,
        "notes": found.notes,
        "unfinished": found.unfinished,
        "columns": [{"number": number, "label": label} for number, label in found.columns.items()],
    }
