from flask_smorest.fields import Upload
from marshmallow import Schema, fields

from upcard_api.auth import access, limits
from upcard_api.auth.access import Viewer
from upcard_api.errors import Refusal
from upcard_api.files.roster import Roster, read_roster
from upcard_api.models.base import db
from upcard_api.models.club import Person
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.snapshot.part import boolean, listed, string, strings
from upcard_api.store.change import change
from upcard_api.store.door import Door
from upcard_api.store.formats import Json, id_field, many, one_of, text
from upcard_api.store.people import club_change, rename
from upcard_api.store.roster import (
    MAX_PLAYERS,
    check_not_banned,
    matches,
    person_for,
    take_off,
)
from upcard_api.store.setup import Setup
from upcard_api.store.state import state_for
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


def _check_night(setup: Setup) -> None:
    if setup.event.kind != "night":
        raise Refusal(409, "teams_only", "A season is entered by teams.")


def _check_listed(setup: Setup, person_id: str) -> None:
    if person_id not in setup.entrants or person_id not in setup.people:
        raise Refusal(404, "no_player", "That player is not in this event.")


def _check_count(count: int) -> None:
    if count > MAX_PLAYERS:
        raise Refusal(
            422,
            "too_many_players",
            f"The list has {count:,} names, and a night takes at most {MAX_PLAYERS} players.",
        )


def _kind(match: Match) -> str:
    if match.banned:
        return "banned"
    if match.namesake:
        return "already_in"
    if match.numbered:
        return "repeated"
    return "regular" if match.person else "new"


def _preview(setup: Setup, roster: Roster) -> Json:
    _check_night(setup)
    _check_count(len(roster.names))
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
    return _preview(state_for(viewer).setup, read_roster(body["pasted"].encode()))


@blp.post("/roster/preview-file")
@limits.costly
@access.event_organizer
@blp.arguments(RosterFileSchema, location="files")
@blp.response(200, RosterPreviewSchema)
def preview_file(files: Json, viewer: Viewer) -> Json:
    """How a file would be read. Nothing is saved: send the names to `players`."""
    return _preview(state_for(viewer).setup, read_roster(files["file"].read()))


def _club_person(setup: Setup, person_id: str) -> str:
    person = db.session.get(Person, setup.kept(person_id))
    if person is None or person.club_id != setup.club.id or person.erased:
        raise Refusal(404, "no_person", "Your club has no such person.")
    check_not_banned(person)
    return person.id


@blp.post("/players")
@access.event_organizer
@blp.arguments(NewPlayersSchema)
@blp.response(201, PlayerSchema(many=True))
def add_players(body: Json, viewer: Viewer) -> list[Json]:
    """Add people, or check in those who are expected. Past the cap they join the waiting list."""
    names, people = body.get("names", []), body.get("people", [])
    if "pasted" in body:
        names += read_roster(body["pasted"].encode()).names
    if not (names or people):
        raise Refusal(422, "no_names", "Give at least one name.")
    _check_count(len(names))
    with change(viewer.event_id, viewer.who) as made:
        setup = made.setup
        _check_night(setup)
        added = [_club_person(setup, each) for each in people]
        if names:
            added += [person_for(setup, match) for match in matches(setup, names, adding=True)]
        added = list(dict.fromkeys(added))
        Door(made).add(added, lift_cap=body.get("lift_cap", False))
    after = made.after.setup
    return [{"id": e, "name": after.names[e], "status": after.entrants[e].status} for e in added]


@blp.patch("/players/<person_id>")
@access.event_organizer
@blp.arguments(PlayerNameSchema)
@blp.response(204)
def rename_player(body: Json, viewer: Viewer, person_id: str) -> None:
    """The new name shows in all of the club's events."""
    setup = state_for(viewer).setup
    _check_listed(setup, person_id)
    with club_change(setup.club.id, viewer.who) as club:
        rename(club, club.person(person_id), body["name"])


@blp.delete("/players/<person_id>/check-in")
@access.event_organizer
@blp.response(204)
def undo_check_in(viewer: Viewer, person_id: str) -> None:
    """Someone who was checked in by mistake is expected again."""
    with change(viewer.event_id, viewer.who) as made:
        _check_listed(made.setup, person_id)
        Door(made).check_out(person_id)


@blp.delete("/players/<person_id>")
@access.event_organizer
@blp.response(204)
def remove_player(viewer: Viewer, person_id: str) -> None:
    """Take off someone who was never seated. Their seat goes to the first who is waiting."""
    with change(viewer.event_id, viewer.who) as made:
        _check_listed(made.setup, person_id)
        take_off(made, person_id)
        Door(made).fill()
