"""A request that changes the event, as the desk keeps it and sends it again."""

import json
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from marshmallow import Schema, fields

from upcard_api.desk.outcomes import OutcomeSchema
from upcard_api.desk.requests import Request
from upcard_api.desk.routes import Desk
from upcard_api.web.fields import id_field, one_of, text, whole
from upcard_api.web.problems import read
from upcard_engine.event.bodies import Json, digest
from upcard_engine.event.change import Command
from upcard_engine.event.setup import Setup
from upcard_engine.faults import Fault
from upcard_engine.wording import listed

COMMAND_FORMAT = 1
SENDER = "desk.command"
"""Of a command that is set aside. No person's id has a dot."""
_NAMES_SHOWN = 4


class CommandSchema(Schema):
    """One of the desk's requests. With an `outcome`, the server decides nothing again."""

    format = whole(1, COMMAND_FORMAT, required=True)
    id = id_field(required=True)
    at = whole(0, 2**53, required=True)
    method = one_of("POST", "PUT", "PATCH", "DELETE", required=True)
    path = text(100, required=True, metadata={"description": "Such as `teams/{team_id}`."})
    params = fields.Dict(text(40), id_field())
    body = fields.Dict()
    outcome = fields.Dict()


_COMMAND, _OUTCOME = CommandSchema(), OutcomeSchema()


@dataclass(frozen=True)
class Done:
    mark: str
    """The command's id, a dot, and a digest of its outcome."""
    outcome: Json | None = None
    """None for one that had been carried out before."""
    answer: object = None


def carry_out(desk: Desk, raw: object, marks: Collection[str], by: str, now: int) -> Done:
    """`marks` are those of the commands that the event has had. Raises `Fault`."""
    sent = read(_COMMAND, raw)
    request = Request.of(sent)
    if not request.route.act:
        raise Fault("no_command", "That request changes nothing, so it is no command.")
    key, seen = sent["id"], read(_OUTCOME, sent["outcome"]) if "outcome" in sent else None
    mark = None if seen is None else f"{key}.{digest(sent['outcome'])}"
    earlier = [each for each in marks if each.startswith(f"{key}.")]
    if mark in earlier or (earlier and not mark):
        return Done(mark or earlier[0])
    # The reply was lost, and the phone decided otherwise. It arrives as a second desk's would.
    source, steps = mark if earlier else key, count()
    at = max(min(sent["at"], now), desk.event.setup.details.created_at)

    def sign(command: Command[Any]) -> Command[Any]:
        own_id = command.id or digest([source, next(steps)])
        return replace(command, id=own_id, by=by, at=at, outcome=seen)

    desk.sign = sign
    answer = request.answer(desk)
    return Done(mark or f"{key}.{digest(desk.outcome)}", desk.outcome, answer)


def in_words(setup: Setup, raw: object, fault: Fault) -> str:
    """Of a command that was refused after the organizer had moved on."""
    try:
        sent = read(_COMMAND, raw)
        act = Request.of(sent).route.act
    except Fault:
        return f"A change could not be read. {fault.message}"
    asked = json.dumps([sent.get("params"), sent.get("body")])
    known = {key: each.name for key, each in setup.club_people.items()} | dict(setup.names)
    names = [name for key, name in known.items() if f'"{key}"' in asked]
    with suppress(Fault):
        names += (each["name"] for each in read(_OUTCOME, sent.get("outcome")).get("people", ()))
    about = f" ({listed(names)})" if 0 < len(names) <= _NAMES_SHOWN else ""
    return f"{act or 'A change'}{about} did not go through. {fault.message}"


def why_set_aside(setup: Setup, raw: object, fault: Fault) -> str:
    """Of a refused command that its desk keeps, and will try again."""
    said = in_words(setup, raw, fault)
    if fault.code in ("no_team", "no_player"):
        said += " If another desk added them, open that desk with a signal, and this goes through."
    return said
