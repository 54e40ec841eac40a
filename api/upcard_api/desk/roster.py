from dataclasses import asdict

from marshmallow import Schema, fields

from upcard_api.desk.routes import Desk, Routes
from upcard_api.files.cleaning import people_in
from upcard_api.files.roster import Remarks, Roster, read_roster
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
from upcard_engine.faults import Fault
from upcard_engine.names import Match, clean_name
from upcard_engine.seating.door import holds_seat

routes = Routes("roster", "Who is in a night.")


class PastedNamesSchema(Schema):
    pasted = text(100_000, 1, metadata={"description": "As typed or pasted."})
    reading = text(40, metadata={"description": "The key of one of an earlier reply's `readings`."})
    names = many(
        text(200, 1),
        MAX_PLAYERS,
        1,
        metadata={"description": "In place of `pasted`: names to take as they are."},
    )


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
    """`people` has more than one name where this may be a couple."""

    typed = string()
    name = string(metadata={"description": "As it would be entered."})
    kind = one_of("new", "regular", "repeated", "already_in", "banned", required=True)
    has_seat = boolean(metadata={"description": "They signed up, so a seat is held."})
    notes = strings()
    away = boolean(metadata={"description": "The list says that they may not be coming."})
    written = string(metadata={"description": "What the list has, if not just the name."})
    people = strings()


class ReadingSchema(Schema):
    key = string()
    label = string()


class RosterPreviewSchema(Schema):
    players = listed(PreviewedNameSchema)
    notes = strings()
    readings = listed(ReadingSchema)
    reading = string()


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
            "people": people_in(match.typed),
            **asdict(roster.remarks.get(at, Remarks())),
        }
        for at, match in enumerate(matches(setup, roster.names))
    ]
    readings = [{"key": key, "label": label} for key, label in roster.readings.items()]
    return {
        "players": players,
        "notes": roster.notes,
        "readings": readings,
        "reading": roster.reading,
    }


@routes.read(
    "POST", "/roster/preview", takes=PastedNamesSchema, gives=RosterPreviewSchema, costly=True
)
def preview_paste(body: Json, desk: Desk) -> Json:
    """How a list would be read. Nothing is saved: send the names to `players`."""
    if ("pasted" in body) == ("names" in body):
        raise Fault("invalid", "Send either pasted or names.")
    if "names" in body:
        roster = Roster(list(map(clean_name, body["names"])), [])
    else:
        roster = read_roster(body["pasted"], body.get("reading", ""), guess=True)
    return roster_preview(desk.event.setup, roster)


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
        names += read_roster(body.pop("pasted")).names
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
