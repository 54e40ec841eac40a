"""Each event's statistics, counted once and stored, so that a club's pages load no cards."""

from contextlib import suppress

from sqlalchemy import delete, insert, or_, select, update

from upcard_api.clock import date_of
from upcard_api.models.base import db
from upcard_api.models.club import PersonRow
from upcard_api.models.event import EventRow
from upcard_api.models.stats import Summary, SummaryLine
from upcard_api.store.cache import peek
from upcard_api.store.transaction import Opened
from upcard_api.web.errors import Refusal
from upcard_engine.event.bodies import Json
from upcard_engine.event.event import Event
from upcard_engine.event.places import bracket_of
from upcard_engine.event.showings import places_on_record, summary_lines
from upcard_engine.stages.knockout import Knockout

FORMAT = 2
"""Raise it when a figure changes its meaning, and every event is counted again."""
EVENTS_A_REQUEST = 20


def catch_up(club_id: str) -> int:
    """Count the newest events whose summaries are out of date. Gives how many still are."""
    merged = select(PersonRow.id).where(
        PersonRow.club_id == club_id, PersonRow.merged_into.is_not(None)
    )
    under_old_ids = select(SummaryLine.event_id).where(SummaryLine.person_id.in_(merged))
    stale = db.session.scalars(
        select(EventRow.id)
        .outerjoin(Summary)
        .where(
            EventRow.club_id == club_id,
            or_(
                Summary.version.is_distinct_from(EventRow.version),
                Summary.format != FORMAT,
                EventRow.id.in_(under_old_ids),
            ),
        )
        .order_by(EventRow.created_at.desc(), EventRow.id)
    ).all()
    for event_id in stale[:EVENTS_A_REQUEST]:
        with suppress(Refusal):  # The event may have been deleted since.
            event = peek(event_id).event
            lines = summary_lines(event)
            # Writers of one summary take turns by the event's own lock.
            lock = update(EventRow).where(EventRow.id == event_id).values(version=EventRow.version)
            if db.session.connection().execute(lock).rowcount:
                _store(event, lines)
            db.session.commit()
    return len(stale[EVENTS_A_REQUEST:])


def mark_out_of_date(club_id: str) -> None:
    """The summaries stay on show until `catch_up` has counted each again."""
    events = select(EventRow.id).where(EventRow.club_id == club_id)
    db.session.execute(update(Summary).where(Summary.event_id.in_(events)).values(version=-1))


def count_at_closing(opened: Opened) -> None:
    if opened.setup_changed and opened.after.setup.details.closed_at:
        _store(opened.after, summary_lines(opened.after))


def _store(event: Event, lines: list[Json]) -> None:
    details, review, connection = event.setup.details, event.results.review, db.session.connection()
    drawn = bracket_of(event.results)
    # A season that has played its weeks may still have playoffs to come.
    played_out = (
        bool(drawn and drawn.decided) if event.setup.format.stage(Knockout) else not review.missing
    )
    for model in (Summary, SummaryLine):
        connection.execute(delete(model).where(model.event_id == details.id))
    summary = {
        "event_id": details.id,
        "version": event.version,
        "format": FORMAT,
        "date": date_of(event.setup),
        "entrants": len(places_on_record(event.results)) if lines else 0,
        "over": bool(details.closed_at) or (played_out and not review.flags),
    }
    connection.execute(insert(Summary), summary)
    if lines:
        connection.execute(insert(SummaryLine), [each | {"event_id": details.id} for each in lines])
