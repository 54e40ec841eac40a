"""Stylesheets are the `.css` files beside the templates."""

import re
from pathlib import Path

from flask import Blueprint, Response, abort, request

blp = Blueprint("styles", __name__, url_prefix="/p")

_TEMPLATES = Path(__file__).parent.parent / "templates"
_IMPORT = re.compile(r'@import "\./([\w-]+\.css)";')


def _whole(file: Path) -> str:
    """With its imports in place, since each would cost a page another round trip."""
    return _IMPORT.sub(lambda found: _whole(_TEMPLATES / found[1]), file.read_text("utf-8"))


@blp.get("/<name>.css")
def stylesheet(name: str) -> Response:
    file = next((each for each in _TEMPLATES.glob("*.css") if each.stem == name), None)
    if file is None:
        abort(404)
    response = Response(_whole(file), mimetype="text/css")
    response.headers["Cache-Control"] = "no-cache"
    response.add_etag(weak=True)
    response.make_conditional(request)
    return response
