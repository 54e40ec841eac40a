from marshmallow import Schema

from upcard_api.auth import access, limits
from upcard_api.auth.access import Viewer
from upcard_api.desk.night_file import NightFile, read_night
from upcard_api.files.limits import MAX_BYTES
from upcard_api.models.base import db
from upcard_api.models.club import Organizer
from upcard_api.models.event import EventRow
from upcard_api.routes.blueprint import Blueprint, upload
from upcard_api.routes.desk import ServerDesk
from upcard_api.store.commands import Steps
from upcard_api.store.night_files import arriving, move_in
from upcard_api.store.origins import own_event
from upcard_api.store.transaction import transaction
from upcard_api.web.fields import boolean, integer, listed, string, strings, text
from upcard_engine.event.bodies import Json
from upcard_engine.event.moving_in import id_in, namesakes

blp = Blueprint("night_files", "Nights that were run with no server.", "/night-files")


class NightFileSchema(Schema):
    file = upload(
        required=True,
        metadata={"description": "As the app saves it, 5 MB at most."},
    )


class NightMoveSchema(NightFileSchema):
    apart = text(
        50_000,
        load_default="",
        metadata={"description": "Ids of namesakes who are other people, with spaces between."},
    )


class NamesakeSchema(Schema):
    id = string()
    name = string()


class NightFilePreviewSchema(Schema):
    name = string()
    starts = string()
    players = integer()
    closed = boolean()
    moved = boolean(metadata={"description": "The club has it. Only later steps would be added."})
    namesakes = listed(NamesakeSchema)
    new = strings()


class NightMovedSchema(Schema):
    id = string()
    public_id = string()


def _night(form: Json) -> NightFile:
    return read_night(form["file"].read(MAX_BYTES + 1))


@blp.post("/preview")
@limits.costly
@access.organizer
@blp.arguments(NightFileSchema, location="form", content_type="multipart/form-data")
@blp.response(200, NightFilePreviewSchema)
def preview(form: Json, organizer: Organizer) -> Json:
    """Which of its names the club has already, and which are new. Nothing is saved."""
    file = _night(form)
    night, setup = arriving(organizer.club_id, file), file.event.setup
    same, known = namesakes(night.known, night.people), {each.id for each in night.known}
    people = sorted(night.people, key=lambda each: each.name.casefold())
    return {
        "name": setup.details.name,
        "starts": setup.details.starts,
        "players": len(setup.facts.entrants),
        "closed": bool(setup.details.closed_at),
        "moved": bool(db.session.get(EventRow, id_in(organizer.club_id, setup.details.id))),
        "namesakes": [each for each in people if each.id in same],
        "new": [each.name for each in people if each.id not in same and each.id not in known],
    }


@blp.post("")
@limits.costly
@access.organizer
@blp.arguments(NightMoveSchema, location="form", content_type="multipart/form-data")
@blp.response(200, NightMovedSchema)
def move(form: Json, organizer: Organizer) -> Json:
    """Move the night into the club, whole or not at all. Sent twice, it makes one.

    A name that the club has is taken for the club's person, unless it is in `apart`.
    """
    file = _night(form)
    with transaction(organizer.name, organizer.club_id) as club:
        night = arriving(club.club_id, file)
        opened = own_event(club, night.origin)
        viewer = Viewer(opened.event_id, opened.loaded.head, organizer)
        steps = Steps(opened, viewer, lambda: ServerDesk(opened.after, opened))
        move_in(opened, steps, night, form["apart"].split())
    return vars(opened.after.setup.details)
