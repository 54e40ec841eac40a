"""Phones' claims to names, as a ban or a merge reaches them in every event."""

from collections.abc import Sequence

from sqlalchemy import delete, select, update

from upcard_api.models.base import db
from upcard_api.models.event import Device, EntrantRow, EventRow
from upcard_engine.event.format import kinds_where


def revoke_phones(person_id: str) -> set[str]:
    """Gives the events in which a phone was revoked. The cards that they sent stay."""
    theirs = (Device.person_id == person_id, ~Device.revoked)
    # A phone that has since picked another name may be someone else's, so it only loses this one.
    db.session.execute(delete(Device).where(*theirs, ~Device.current))
    revoked = update(Device).where(*theirs).values(revoked=True, revoked_by_ban=True)
    return set(db.session.scalars(revoked.returning(Device.event_id)))


def restore_phones(person_id: str) -> set[str]:
    """Undo `revoke_phones`. A phone that the organizer had revoked by hand stays out."""
    theirs = (Device.person_id == person_id, Device.revoked_by_ban)
    events = set(db.session.scalars(select(Device.event_id).where(*theirs)))
    nights = select(EventRow.id).where(EventRow.kind.in_(kinds_where(lambda each: not each.pairs)))
    listed = select(EntrantRow.event_id).where(EntrantRow.id == person_id)
    # Where the ban took them off the list, the phone is free to join again.
    db.session.execute(
        delete(Device).where(*theirs, Device.event_id.in_(nights), Device.event_id.not_in(listed))
    )
    db.session.execute(update(Device).where(*theirs).values(revoked=False, revoked_by_ban=False))
    return events


def move_phones(gone: str, kept: str) -> set[str]:
    """Gives the events in which a phone was moved."""
    moving = db.session.scalars(select(Device).filter_by(person_id=gone)).all()
    events = {device.event_id for device in moving}
    for device in moving:
        same_phone = select(Device).filter_by(
            event_id=device.event_id, phone=device.phone, person_id=kept
        )
        if twin := db.session.scalar(same_phone):
            # One phone has picked both names, and its current claim is the one to keep.
            spare, staying = (twin, device) if device.current else (device, twin)
            by_hand = any(each.revoked and not each.revoked_by_ban for each in (spare, staying))
            staying.revoked |= spare.revoked
            staying.revoked_by_ban = staying.revoked and not by_hand
            db.session.delete(spare)
            db.session.flush()
            if spare is device:
                continue
        device.person_id = kept
    db.session.flush()
    return events


def devices_in(event_id: str) -> Sequence[Device]:
    """Oldest first."""
    ours = select(Device).filter_by(event_id=event_id).order_by(Device.joined_at)
    return db.session.scalars(ours.execution_options(populate_existing=True)).all()
