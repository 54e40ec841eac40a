"""A night as a file: how it began, and each step since. A file may hold anything.

Reading one plays the night again, so nothing is taken from it that the desk would not have done.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from marshmallow import Schema, fields, validate

from upcard_api.desk.commands import CommandSchema, in_words
from upcard_api.desk.origins import NamedPersonSchema, OriginSchema
from upcard_api.desk.replay import SCORE_SCHEMAS, Replay
from upcard_api.files.text import check_size
from upcard_api.web.fields import many, nested
from upcard_api.web.problems import read
from upcard_engine.event.bodies import Json, digest
from upcard_engine.event.details import check_details
from upcard_engine.event.door.roster import MAX_PEOPLE, check_singles
from upcard_engine.event.event import Event
from upcard_engine.event.facts import Club, Details, Person
from upcard_engine.event.money.ledger import HOST
from upcard_engine.event.origin import from_origin, origin_of
from upcard_engine.faults import Fault
from upcard_engine.names import clean_name
from upcard_engine.scoring.scorecard import DESK

FORMAT, VERSION = "upcard-night", 1
MAX_STEPS, MAX_COMMANDS = 5000, 1000
"""A night of 36 has about 110 steps."""
_MAX_NESTING = 16
_CONTENT = ("origin", "people", "steps")
_STEPS = {"command": CommandSchema(), **SCORE_SCHEMAS}
_SHORTEST_ID = 10
"""Shorter ones name other things on a phone."""


class _ContentSchema(Schema):
    origin = nested(OriginSchema)
    people = many(fields.Nested(NamedPersonSchema), MAX_PEOPLE, required=True)
    steps = many(fields.Dict(validate=validate.Length(1, 1)), MAX_STEPS, required=True)


@dataclass(frozen=True)
class NightFile:
    origin: Json
    people: Sequence[Person]
    """All whom the phone knew when the night began."""
    steps: Sequence[Json]
    event: Event
    """After the last step."""


def write_night(begun: Event, steps: Sequence[Json]) -> Json:
    """The file's `name` and `text`. A step that was refused is left out."""
    replay = _replayed(begun, steps)
    taken: dict[str, Json] = {}
    for step in steps:
        ((kind, item),) = step.items()
        if _counts(replay, kind, item):
            decided = (
                {"outcome": replay.results[item["id"]]["outcome"]} if kind == "command" else {}
            )
            taken.setdefault(item["id"], {kind: decided | item})
    content = {
        "origin": origin_of(begun.setup),
        "people": [{"id": each.id, "name": each.name} for each in begun.setup.all(Person)],
        "steps": list(taken.values()),
    }
    return {"name": _name(replay.event.setup.details), "text": as_text(content)}


def as_text(content: Json) -> str:
    head = {"format": FORMAT, "version": VERSION, "check": digest(content)}
    return json.dumps(head | content, separators=(",", ":"))


def _name(details: Details) -> str:
    words = re.sub(r'[\\/:*?"<>|.~]', " ", details.name)[:40].split() or ["Euchre"]
    return " ".join([*words, details.starts[:10]]).strip() + f".{FORMAT}"


def read_night(data: bytes) -> NightFile:
    """Raises `Fault`, which says why the file cannot be opened."""
    content = _content_of(data)
    try:
        return _played(read(_ContentSchema(), content))
    except Fault as fault:
        raise Fault(
            "bad_night", f"The night in this file cannot be read. {fault.message}"
        ) from None


def _content_of(data: bytes) -> Json:
    check_size(data)
    if not data.strip():
        raise Fault("not_a_night", "The file is empty.")
    damaged = Fault("damaged", "The file is damaged or cut short. Save the night again.")
    other = Fault("not_a_night", f"This is not a night's file. Its name ends in .{FORMAT}.")
    try:
        found = json.loads(data)
    except (ValueError, RecursionError):
        raise (damaged if FORMAT.encode() in data[:100] else other) from None
    if not isinstance(found, dict) or found.get("format") != FORMAT:
        raise other
    if isinstance(version := found.get("version"), int) and version > VERSION:
        raise Fault("newer_format", "A newer Upcard saved this night. Update Upcard first.")
    content = {name: found.get(name) for name in _CONTENT}
    if version != VERSION or _too_deep(content) or found.get("check") != digest(content):
        raise damaged
    return content


def _too_deep(value: object, depth: int = 0) -> bool:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return depth > _MAX_NESTING or any(_too_deep(each, depth + 1) for each in inner)


def _played(content: Json) -> NightFile:
    origin, steps = content["origin"], content["steps"]
    details = Details(**origin["details"])
    check_details(details)
    if len(details.id) < _SHORTEST_ID:
        raise Fault("bad_id", "Its id is not a night's.")
    people = [Person(each["id"], clean_name(each["name"])) for each in content["people"]]
    _check_distinct([DESK, HOST, *(each.id for each in people)], "people")
    _check_distinct(list(_ids_of(steps)), "steps")
    if sum("command" in step for step in steps) > MAX_COMMANDS:
        raise Fault("too_many_commands", f"It has more than {MAX_COMMANDS:,} commands.")
    begun = from_origin(origin, Club(), people)
    check_singles(begun.setup)
    replay = _replayed(begun, steps)
    for number, step in enumerate(steps, 1):
        ((kind, item),) = step.items()
        if not _counts(replay, kind, item):
            problem = replay.results.get(item["id"], {}).get("problem")
            why = problem["message"] if problem else "Its score does not fit the night."
            raise Fault("bad_step", f"Step {number}: {why}")
    return NightFile(origin_of(begun.setup), people, steps, replay.event)


def _ids_of(steps: Sequence[Json]) -> Iterator[str]:
    for number, step in enumerate(steps, 1):
        ((kind, item),) = step.items()
        try:
            if kind not in _STEPS:
                raise Fault("invalid", "It is no command, card or ruling.")
            known = read(_STEPS[kind], item)
            # With none it could set off a search, and decide otherwise than the room saw.
            if kind == "command" and "outcome" not in known:
                raise Fault("no_outcome", "It does not say what was decided.")
        except Fault as fault:
            raise Fault(fault.code, f"Step {number}: {fault.message}") from None
        yield known["id"]


def _check_distinct(ids: Sequence[str], what: str) -> None:
    if len(set(ids)) < len(ids):
        raise Fault("bad_id", f"One of its {what} has an id that is taken.")


def scores_again(steps: Sequence[Json]) -> list[Json]:
    """As on the desk, a score that came too early for its players is tried again at the end."""
    return [*steps, *(step for step in steps if "command" not in step)]


def _replayed(begun: Event, steps: Sequence[Json]) -> Replay:
    replay = Replay("", begun, (), explain=in_words)
    latest = max((step["command"]["at"] for step in steps if "command" in step), default=0)
    replay.follow(scores_again(steps), "The organizer", latest)
    return replay


def _counts(replay: Replay, kind: str, item: Json) -> bool:
    if kind == "command":
        return "mark" in replay.results[item["id"]]
    return item["id"] in (replay.event.rulings if kind == "ruling" else replay.event.cards)
