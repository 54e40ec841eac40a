"""The one message that the clock causes: a team's match, on its day."""

from datetime import datetime
from zoneinfo import ZoneInfo

from sqlalchemy import select

from upcard_api.models.base import db
from upcard_api.models.event import EventRow
from upcard_api.models.push import Message
from upcard_api.push.matches import today
from upcard_api.push.notes import Note, message_id, write
from upcard_api.store.cache import event_of
from upcard_api.store.transaction import change
from upcard_engine.event.event import Event
from upcard_engine.event.format import kinds_where


def open_seasons() -> list[str]:
    wanted = select(EventRow.id).where(
        EventRow.kind.in_(kinds_where(lambda each: each.weekly)), EventRow.closed_at.is_(None)
    )
    return list(db.session.scalars(wanted.order_by(EventRow.id)))


def remind(event_id: str, at: int) -> None:
    if _untold(event_of(event_id), at):
        with change(event_id, "Upcard") as opened:
            # SeatingChange again under the lock, since another worker may have just told them.
            write(event_id, opened.version, _untold(opened.before, at))


def _untold(event: Event, at: int) -> list[Note]:
    zone = ZoneInfo(event.setup.club.time_zone)
    wall_clock = datetime.fromtimestamp(at / 1000, zone).replace(tzinfo=None)
    notes = {message_id(note.recipient, note.cause): note for note in today(event, wall_clock)}
    if not notes:
        return []
    ours = Message.event_id == event.setup.details.id, Message.id.in_(notes)
    told = set(db.session.scalars(select(Message.id).where(*ours)))
    return [note for key, note in notes.items() if key not in told]
