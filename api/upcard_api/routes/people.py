from collections import Counter

from marshmallow import Schema, fields
from sqlalchemy import select

from upcard_api.auth import access
from upcard_api.auth.access import Viewer
from upcard_api.models.base import db
from upcard_api.models.club import Organizer
from upcard_api.models.event import EntrantRow, EventRow
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.store.cache import event_for
from upcard_api.store.erase import erase
from upcard_api.store.people import ban, club_people, merge, rename, set_short_name
from upcard_api.store.rows import read_people
from upcard_api.store.transaction import transaction
from upcard_api.web.fields import boolean, id_field, integer, string, text
from upcard_engine.event.bodies import Json
from upcard_engine.event.door.roster import check_listed
from upcard_engine.event.people import person_in

blp = Blueprint("people", "The club's people, who are kept from week to week.")


class ClubPersonSchema(Schema):
    id = string()
    name = string()
    short_name = string(metadata={"description": "Empty where each event makes its own."})
    banned = boolean()
    erased = boolean()
    events = integer(metadata={"description": "How many they have played in."})


class PersonChangeSchema(Schema):
    name = text(200, 1)
    short_name = text(200, metadata={"description": "Empty lets each event make its own."})
    banned = fields.Boolean()


class PlayerNameSchema(Schema):
    name = text(200, 1, required=True)


class MergeSchema(Schema):
    into = id_field(required=True, metadata={"description": "The entry whose name is kept."})


@blp.get("/people")
@access.organizer
@blp.response(200, ClubPersonSchema(many=True))
def list_people(organizer: Organizer) -> list[Json]:
    entries = (
        select(EntrantRow.id, EntrantRow.members)
        .join(EventRow)
        .where(EventRow.club_id == organizer.club_id, EntrantRow.status.in_(("playing", "left")))
    )
    played = Counter(p for one, members in db.session.execute(entries) for p in members or [one])
    return [
        {
            "id": p.id,
            "name": p.name,
            "short_name": p.short_name,
            "banned": p.banned,
            "erased": p.erased,
            "events": played[p.id],
        }
        for p in club_people(organizer.club_id)
    ]


@blp.patch("/people/<person_id>")
@access.organizer
@blp.arguments(PersonChangeSchema)
@blp.response(204)
def change_person(body: Json, organizer: Organizer, person_id: str) -> None:
    """Rename or ban. A ban revokes their phones, and takes them off nights yet to seat them."""
    with transaction(organizer.name, organizer.club_id) as club:
        person_in(read_people(club.club_id), person_id)
        if "name" in body:
            rename(club, person_id, body["name"])
        if "short_name" in body:
            set_short_name(club, person_id, body["short_name"])
        if "banned" in body:
            ban(club, person_id, body["banned"])


@blp.patch(f"{EVENT}/players/<person_id>")
@access.event_organizer
@blp.arguments(PlayerNameSchema)
@blp.response(204)
def rename_player(body: Json, viewer: Viewer, person_id: str) -> None:
    """The new name shows in all of the club's events."""
    setup = event_for(viewer).setup
    check_listed(setup, person_id)
    with transaction(viewer.who, setup.club.id) as club:
        rename(club, person_id, body["name"])


@blp.post("/people/<person_id>/merge")
@access.organizer
@blp.arguments(MergeSchema)
@blp.response(204)
def merge_person(body: Json, organizer: Organizer, person_id: str) -> None:
    """One person was entered twice. Scores and phones move to `into`. It cannot be undone."""
    with transaction(organizer.name, organizer.club_id) as club:
        merge(club, person_id, body["into"])


@blp.delete("/people/<person_id>/name")
@access.organizer
@blp.response(204)
def erase_name(organizer: Organizer, person_id: str) -> None:
    """Erase the name and keep the results. It cannot be undone."""
    with transaction(organizer.name, organizer.club_id) as club:
        erase(club, person_id)
