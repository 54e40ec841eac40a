"""Serves the built app. Any address that is not a file or another route opens the app."""

import mimetypes
import os
from pathlib import Path

from flask import Blueprint, Response, abort, jsonify, request, send_from_directory
from sqlalchemy import select
from werkzeug.security import safe_join

from upcard_api.models.base import db
from upcard_api.models.event import EventRow
from upcard_api.web.errors import Refusal

STATIC = Path(__file__).parents[1] / "static"
# Windows takes these from its registry, where they are often wrong or missing.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".webmanifest": "application/manifest+json"}
_FOR_GOOD = "max-age=31536000, immutable"

blp = Blueprint("shell", __name__)


@blp.get("/healthz")
def health() -> Response:
    db.session.execute(select(EventRow.id).limit(1))
    return jsonify(status="ok")


def app_file() -> Response:
    """Called for an address that no route matches."""
    path = request.path.lstrip("/")
    if path.startswith("engine/"):
        return _engine_file(path.removeprefix("engine/"))
    file = Path(safe_join(str(STATIC), path) or STATIC)
    # Unlike `Path.is_file`, this does not raise for a name that is too long for the disk.
    if not os.path.isfile(file):
        # A page in place of a missing script would mix two versions of the app.
        if path.startswith(("api/", "assets/")):
            abort(404)
        file = STATIC / "index.html"
    if not file.is_file():
        raise Refusal(503, "not_built", "The app is not built. Start Upcard with scripts/run.")
    kind = _TYPES.get(file.suffix) or mimetypes.guess_type(file)[0]
    response = Response(file.read_bytes(), mimetype=kind)
    hashed = path.startswith("assets/")
    response.headers["Cache-Control"] = _FOR_GOOD if hashed else "no-cache"
    response.add_etag(weak=True)
    response.make_conditional(request)
    return response


def _engine_file(path: str) -> Response:
    """Megabytes that the build has compressed and the app unpacks, so they go out as they are."""
    response = send_from_directory(STATIC / "engine", path, mimetype="application/gzip")
    response.headers["Cache-Control"] = _FOR_GOOD
    return response
