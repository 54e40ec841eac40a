"""Same as last week."""

from dataclasses import replace
from datetime import datetime, timedelta

from sqlalchemy import select

from upcard_api.clock import club_today
from upcard_api.models.base import db
from upcard_api.models.event import EventRow
from upcard_api.store.transaction import transaction
from upcard_engine.event.door.commands import ExpectRegulars, regulars
from upcard_engine.event.setup import Setup
from upcard_engine.faults import Conflict


def next_night(last: Setup, who: str) -> str:
    """Gives the new night's id. The club is locked, so a double tap makes one."""
    if last.format.weekly:
        raise Conflict("nights_only", "Only a night can be repeated.")
    was, starts = last.details, _a_week_on(last)
    with transaction(who, last.club.id) as club:
        twin = select(EventRow.id).filter_by(
            club_id=club.club_id, kind=was.kind, name=was.name, starts=starts
        )
        if starts and (found := db.session.scalars(twin.order_by(EventRow.created_at)).first()):
            return found
        fresh = replace(
            was, id="", code="", public_id="", created_at=0, closed_at=None, starts=starts
        )
        made = club.create(fresh, [(1, last.rules)])
        made.run(ExpectRegulars(regulars(last)))
    return made.event_id


def _a_week_on(setup: Setup) -> str:
    """After a few weeks off, the same weekday and time that is still to come."""
    if not setup.details.starts:
        return ""
    starts = datetime.fromisoformat(setup.details.starts)
    weeks = max(1, -((starts.date() - club_today(setup)).days // 7))
    return (starts + timedelta(weeks=weeks)).isoformat(timespec="minutes")
