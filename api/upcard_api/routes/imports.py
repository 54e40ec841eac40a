import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from typing import Any

from marshmallow import EXCLUDE, Schema, fields
from sqlalchemy import delete, select
from werkzeug.datastructures import FileStorage

from upcard_api.auth import access, limits
from upcard_api.auth.access import Viewer
from upcard_api.files.limits import MAX_BYTES
from upcard_api.files.text import check_size, decode
from upcard_api.models.base import db
from upcard_api.models.club import Organizer
from upcard_api.models.event import EventRow
from upcard_api.models.imports import ImportedNight
from upcard_api.routes.blueprint import EVENT, Blueprint, upload
from upcard_api.store import imports
from upcard_api.web.errors import Refusal
from upcard_api.web.fields import boolean, integer, listed, nested, string, strings, text
from upcard_engine import Fault, Rules, from_settings, parse_rules
from upcard_engine.event.bodies import Json
from upcard_engine.event.format import NIGHT
from upcard_engine.names import clean_name, tidy

blp = Blueprint("imports", "Past nights from score sheets.")


class SheetDetailsSchema(Schema):
    class Meta:
        unknown = EXCLUDE

    sheet = upload(required=True, metadata={"description": "CSV or XLSX, 5 MB at most."})
    rules_file = upload(metadata={"description": "Used in place of `rules`."})
    name = text(60, 1, required=True)
    date = fields.Date(required=True)
    rules = text(20_000, metadata={"description": "JSON, as in a rules file. `legion` if absent."})
    answers = text(
        100_000, metadata={"description": "JSON: for a question's `key`, the `value` of a choice."}
    )


class ImportedNightSchema(Schema):
    id = string()
    name = string()
    starts = string()


class SheetLineSchema(Schema):
    rank = integer()
    shared = boolean()
    name = string()
    points = integer()
    new = boolean(metadata={"description": "The club has nobody of this name yet."})


class SheetChoiceSchema(Schema):
    value = string()
    label = string()


class SheetQuestionSchema(Schema):
    key = string()
    note = string(metadata={"description": "It is among `notes` too."})
    choices = listed(SheetChoiceSchema)
    answer = string(metadata={"description": "The value in force."})


class SheetPreviewSchema(Schema):
    rules = string()
    rounds = integer()
    games = integer()
    lines = listed(SheetLineSchema)
    notes = strings()
    questions = listed(SheetQuestionSchema)
    imported_as = nested(ImportedNightSchema, allow_none=True)


@contextmanager
def _reading(file: FileStorage) -> Iterator[bytes]:
    data = file.read(MAX_BYTES + 1)
    try:
        check_size(data)
        yield data
    except Fault as fault:
        name = tidy(file.filename or "")[-80:] or "The file"
        raise Fault(fault.code, f"{name}: {fault.message}") from None


def _json_object(sent: str | None) -> Json | None:
    try:
        found = json.loads(sent or "{}")
    except (ValueError, RecursionError):
        return None
    return found if isinstance(found, dict) else None


def _rules(details: Json) -> Rules:
    if details.get("rules_file"):
        with _reading(details["rules_file"]) as data:
            return parse_rules(decode(data))
    settings = _json_object(details.get("rules"))
    if settings is None:
        raise Fault("bad_rules", 'Give the rules as a JSON object, such as {"hands": 12}.')
    return from_settings(settings)


def _night(details: Json) -> imports.PastNight:
    # The server's today can be a day behind the club's.
    if not date(2000, 1, 1) <= details["date"] <= date.today() + timedelta(days=1):
        raise Fault("bad_date", "Give the date that the night was played, from 2000 up to today.")
    rules, answers = _rules(details), _json_object(details.get("answers"))
    if answers is None or not all(isinstance(each, str) for each in answers.values()):
        raise Fault(
            "bad_answer", 'Give the answers as a JSON object, such as {"name:dott": "same"}.'
        )
    with _reading(details["sheet"]) as data:
        return imports.read_night(data, rules, answers)


@blp.post("/imports/preview")
@limits.costly
@access.organizer
@blp.arguments(SheetDetailsSchema, location="form", content_type="multipart/form-data")
@blp.response(200, SheetPreviewSchema)
def preview(details: Json, organizer: Organizer) -> Json:
    """What importing the sheet would do. Nothing is saved."""
    night, club_id = _night(details), organizer.club_id
    known, doubts = imports.people_of(club_id, night)
    same_day = select(EventRow.name).where(
        EventRow.club_id == club_id,
        EventRow.kind == NIGHT.name,
        EventRow.starts.like(f"{details['date']}%"),
    )
    notes = doubts.notes
    if other := db.session.scalar(same_day.order_by(EventRow.id).limit(1)):
        notes.append(f"The club already has a night on this date, {other}.")
    return {
        "rules": night.review.facts.rules[-1][1].name,
        "rounds": len({each.game.round for each in night.review.played}) or night.review.last_round,
        "games": len(night.review.played),
        "lines": [
            {
                **{name: getattr(line, name) for name in ("rank", "shared", "points")},
                "name": known[line.entrant].name if line.entrant in known else line.entrant,
                "new": line.entrant not in known,
            }
            for line in night.review.lines
        ],
        "notes": notes + night.notes,
        "questions": night.sheet.questions + doubts.questions,
        "imported_as": imports.imported_as(club_id, night),
    }


@blp.post("/imports")
@limits.costly
@access.organizer
@blp.arguments(SheetDetailsSchema, location="form", content_type="multipart/form-data")
@blp.response(201, ImportedNightSchema)
@blp.alt_response(200, schema=ImportedNightSchema, success=True, description="It was sent twice.")
def import_night(details: Json, organizer: Organizer) -> tuple[Any, int]:
    night, name = _night(details), clean_name(details["name"])
    event_id, is_new = imports.import_night(organizer, night, name, details["date"])
    return db.session.get_one(EventRow, event_id), 201 if is_new else 200


@blp.get("/imports")
@access.organizer
@blp.response(200, ImportedNightSchema(many=True))
def list_imports(organizer: Organizer) -> list[EventRow]:
    return imports.imported_nights(organizer.club_id)


@blp.delete(f"{EVENT}/import")
@access.event_organizer
@blp.response(204)
def undo_import(viewer: Viewer) -> None:
    """Remove an imported night. Its people stay in the club."""
    if db.session.get(ImportedNight, viewer.event_id) is None:
        raise Refusal(409, "not_imported", "This event was not imported, so it stays on record.")
    db.session.execute(delete(EventRow).where(EventRow.id == viewer.event_id))
    db.session.commit()
