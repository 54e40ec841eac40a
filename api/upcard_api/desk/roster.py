from marshmallow import Schema, fields

from upcard_api.desk.routes import Desk, Routes
from upcard_api.files.roster import Roster, read_roster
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
    check_singles,
    matches,
)
from upcard_engine.event.setup import Setup
from upcard_engine.names import Match
from upcard_engine.seating.door import holds_seat

routes = Routes("roster", "Who is in a night.")


class PastedNamesSchema(Schema):
    pasted = text(100_000, 1, required=True, metadata={"description": "As typed or pasted."})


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


def roster_preview(setup: Setup, roster: Roster) -> Json:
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


@routes.read(
    "POST", "/roster/preview", takes=PastedNamesSchema, gives=RosterPreviewSchema, costly=True
)
def preview_paste(body: Json, desk: Desk) -> Json:
    """How a list would be read. Nothing is saved: send the names to `players`."""
    return roster_preview(desk.event.setup, read_roster(body["pasted"].encode()))


@routes.write(
    "POST",
    "/players",
    "Checking in",
    takes=NewPlayersSchema,
    gives=PlayerSchema(many=True),
    status=201,
)
def add_players(body: Json, desk: Desk) -> list[Json]:
    """Add people, or check in those who are expected. Past the cap they join the waiting list."""
    names = body.pop("names", [])
    if "pasted" in body:
        names += read_roster(body.pop("pasted").encode()).names
    added = desk.run(CheckIn(names, **body))
    setup = desk.event.setup
    return [{"id": e, "name": setup.names[e], "status": setup.entrants[e].status} for e in added]


@routes.write("DELETE", "/players/<person_id>/check-in", "Undoing a check-in")
def undo_check_in(desk: Desk, person_id: str) -> None:
    """Someone who was checked in by mistake is expected again."""
    desk.run(UndoCheckIn(person_id))


@routes.write("DELETE", "/players/<person_id>", "Taking a name off")
def remove_player(desk: Desk, person_id: str) -> None:
    """Take off someone who was never seated. Their seat goes to the first who is waiting."""
    desk.run(TakeOff(person_id))
