"""Finding the night whose seating a phone read from the desk's screen."""

from sqlalchemy import select

from upcard_api.models.base import db
from upcard_api.models.event import EventRow
from upcard_api.store.cache import peek
from upcard_api.store.series import series_of
from upcard_engine.faults import Conflict


def scanned_night(found: str, wanted: str, day: str, rules: str, replaces: str = "") -> str:
    """`found` is where the join code leads, and `wanted` the id that the desk gave the night.

    Until the server has caught up with the desk, the phone is better off with what it scanned.
    """
    night: str | None = found
    if found != wanted and (series := series_of(found)):
        on_the_day = EventRow.starts.between(day, f"{day}T23:59")
        nights = select(EventRow.id).where(EventRow.series_id == series.id, on_the_day)
        night = db.session.scalars(nights.order_by(EventRow.created_at)).first()
    if night:
        setup = peek(night).event.setup
        seated = setup.published and setup.published[-1].id != replaces
        if setup.details.closed_at or (seated and rules in setup.rules_by_id):
            return night
    raise Conflict("not_yet", "The desk has not sent tonight's seating yet.")
