import re
import unicodedata
from io import BytesIO

from flask import Response, request, send_file
from marshmallow import Schema

from upcard_api.auth import access, limits
from upcard_api.clock import wall_clock
from upcard_api.club_file.lines import MAX_FILE_BYTES
from upcard_api.club_file.moving_in import MovedIn
from upcard_api.club_file.opening import open_club
from upcard_api.club_file.writing import write_club
from upcard_api.models.base import db
from upcard_api.models.club import ClubRow, Organizer
from upcard_api.routes.blueprint import Blueprint, Decorator, upload
from upcard_api.web.described import schema_of
from upcard_engine.event.bodies import Json

blp = Blueprint("club_file", "All of a club's data as one file, for another server.")

FILE_TYPE = "application/octet-stream"
"""Safari unpacks a download that says it is gzip."""


def _limit(rate: str, *statuses: int) -> Decorator:
    return limits.limiter.limit(
        rate,
        deduct_when=lambda reply: reply.status_code in statuses,
        exempt_when=lambda: request.remote_addr in ("127.0.0.1", "::1"),
        error_message="Too many clubs' files have come from this network. Try again in an hour.",
    )


# A trial's work is done in another process, where `limits.costly` does not see it.
_trials = _limit("10 per hour", 201, 409, 422)
# A file that opens tells its sender which of its join codes were in use.
_openings = _limit("2 per hour", 201)


class ClubFileSchema(Schema):
    file = upload(required=True, metadata={"description": "As it was downloaded."})


@blp.get("/club/file")
@limits.costly
@access.organizer
@blp.response(200, {"type": "string", "format": "binary"}, content_type=FILE_TYPE)
def download_club(organizer: Organizer) -> Response:
    """It holds no account, password, token or phone."""
    club = db.session.get_one(ClubRow, organizer.club_id)
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", club.name))
    name = "-".join([str(wall_clock(club.time_zone).date()), *words]) + ".upcard-club"
    reply = send_file(BytesIO(write_club(club.id)), FILE_TYPE, True, name)
    reply.headers["Cache-Control"] = "no-store"
    return reply


@blp.post("/club/file")
@_trials
@_openings
@access.organizer
@blp.arguments(ClubFileSchema, location="form", content_type="multipart/form-data")
@blp.response(201, schema_of(MovedIn))
def open_club_file(form: Json, organizer: Organizer) -> MovedIn:
    """Fill an empty club from another server's file, all of it or none. It can take minutes."""
    return open_club(form["file"].read(MAX_FILE_BYTES + 1), organizer.club_id)
