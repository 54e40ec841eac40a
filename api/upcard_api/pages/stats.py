"""The public link's way in to the statistics, which the app draws."""

from flask import redirect
from flask.typing import ResponseReturnValue

from upcard_api.auth import access
from upcard_api.auth.access import Viewer
from upcard_api.models.base import db
from upcard_api.models.event import EventRow
from upcard_api.pages.public import public_pages
from upcard_api.store.stats import is_public
from upcard_api.web.errors import Refusal

blp = public_pages("stats_page")


@blp.get("/stats")
@access.public_link
def page(viewer: Viewer) -> ResponseReturnValue:
    event = db.session.get_one(EventRow, viewer.event_id)
    if not is_public(event.club_id):
        raise Refusal(403, "private_stats", "This club keeps its statistics private.")
    return redirect(f"/stats/{event.public_id}")
