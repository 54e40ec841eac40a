from flask_smorest.fields import Upload
from marshmallow import Schema, fields

from upcard_api.auth import access, limits
from upcard_api.auth.access import Viewer
from upcard_api.files.roster import Roster, read_roster
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.store.cache import event_for
from upcard_api.store.people import rename
from upcard_api.store.transaction import run, transaction
from upcard_api.web.fields import (
    boolean,
    id_field,
    listed,
    many,
    one_of,
    string,
    strings,
    text,
    whole,
)
from upcard_engine.event.bodies import Json
from upcard_engine.event.door.commands import CheckIn, TakeOff, UndoCheckIn
from upcard_engine.event.door.roster import (
    MAX_PLAYERS,
    check_count,
    check_listed,
    check_singles,
    matches,
)
from upcard_engine.event.setup import Setup
from upcard_engine.names import Match
from upcard_engine.seating.door import holds_seat

blp = Blueprint("roster", "Who is in a night.", EVENT)


class PastedNamesSchema(Schema):
    pasted = text(100_000, 1, required=True, metadata={"description": "As typed or pasted."})


class RosterFileSchema(Schema):
    file = Upload(required=True, metadata={"description": "Text, CSV or XLSX."})


class NewPlayersSchema(Schema):
    names = many(text(200, 1), MAX_PLAYERS)
    pasted = text(100_000, metadata={"description": "A list as it was typed or pasted."})
    people = many(id_field(), MAX_PLAYERS, metadata={"description": "Ids of the club's people."})
    lift_cap = fields.Boolean(metadata={"description": "Raise the cap so that none of them waits."})
    buy_in_cents = whole(
        0, 1_000_000, metadata={"description": "Each who gets a seat also pays this buy-in."}
    )


class PlayerSchema(Schema):
    id = string()
    name = string()
    status = one_of("playing", "left", "waiting", required=True)


class PlayerNameSchema(Schema):
    name = text(200, 1, required=True)


class PreviewedNameSchema(Schema):
    typed = string()
    name = string(metadata={"description": "As it would be entered."})
    kind = one_of("new", "regular", "repeated", "already_in", "banned", required=True)
    has_seat = boolean(metadata={"description": "They signed up, so a seat is held."})


class RosterPreviewSchema(Schema):
    players = listed(PreviewedNameSchema)
    notes = strings()


def _kind(match: Match) -> str:
    if match.banned:
        return "banned"
    if match.namesake:
        return "already_in"
    if match.numbered:
        return "repeated"
    return "regular" if match.person else "new"


def _preview(setup: Setup, roster: Roster) -> Json:
    check_singles(setup)
    check_count(len(roster.names))
    held = {each.id for each in setup.entrants.values() if holds_seat(each)}
    players = [
        {
            "typed": match.typed,
            "name": match.name,
            "kind": _kind(match),
            "has_seat": match.person is not None and match.person.id in held,
        }
        for match in matches(setup, roster.names)
    ]
    return {"players": players, "notes": roster.notes}


@blp.post("/roster/preview")
@limits.costly
@access.event_organizer
@blp.arguments(PastedNamesSchema)
@blp.response(200, RosterPreviewSchema)
def preview_paste(body: Json, viewer: Viewer) -> Json:
    """How a list would be read. Nothing is saved: send the names to `players`."""
    return _preview(event_for(viewer).setup, read_roster(body["pasted"].encode()))


@blp.post("/roster/preview-file")
@limits.costly
@access.event_organizer
@blp.arguments(RosterFileSchema, location="files")
@blp.response(200, RosterPreviewSchema)
def preview_file(files: Json, viewer: Viewer) -> Json:
    """How a file would be read. Nothing is saved: send the names to `players`."""
    return _preview(event_for(viewer).setup, read_roster(files["file"].read()))


@blp.post("/players")
@access.event_organizer
@blp.arguments(NewPlayersSchema)
@blp.response(201, PlayerSchema(many=True))
def add_players(body: Json, viewer: Viewer) -> list[Json]:
    """Add people, or check in those who are expected. Past the cap they join the waiting list."""
    names = body.pop("names", [])
    if "pasted" in body:
        names += read_roster(body.pop("pasted").encode()).names
    event, added = run(viewer, CheckIn(names, **body))
    setup = event.setup
    return [{"id": e, "name": setup.names[e], "status": setup.entrants[e].status} for e in added]


@blp.patch("/players/<person_id>")
@access.event_organizer
@blp.arguments(PlayerNameSchema)
@blp.response(204)
def rename_player(body: Json, viewer: Viewer, person_id: str) -> None:
    """The new name shows in all of the club's events."""
    setup = event_for(viewer).setup
    check_listed(setup, person_id)
    with transaction(viewer.who, setup.club.id) as club:
        rename(club, person_id, body["name"])


@blp.delete("/players/<person_id>/check-in")
@access.event_organizer
@blp.response(204)
def undo_check_in(viewer: Viewer, person_id: str) -> None:
    """Someone who was checked in by mistake is expected again."""
    run(viewer, UndoCheckIn(person_id))


@blp.delete("/players/<person_id>")
@access.event_organizer
@blp.response(204)
def remove_player(viewer: Viewer, person_id: str) -> None:
    """Take off someone who was never seated. Their seat goes to the first who is waiting."""
    run(viewer, TakeOff(person_id))
