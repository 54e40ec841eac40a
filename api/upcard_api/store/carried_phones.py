"""In a series, a phone keeps from one night to the next its name, or its revocation."""

from collections.abc import Collection
from datetime import date, timedelta

from sqlalchemy import select, update

from upcard_api.models.base import db, new_id
from upcard_api.models.event import Device, EntrantRow, EventRow

REMEMBERED = timedelta(days=400)
"""As long as the phone's cookie lasts."""
_CARRIED = ("person_id", "revoked", "revoked_by_ban", "accepted", "joined_at")


def nights_since(event_id: str) -> list[str]:
    """This event, then the later nights of its series that are still open."""
    this = db.session.get_one(EventRow, event_id)
    if this.series_id is None:
        return [event_id]
    later = select(EventRow.id).where(
        EventRow.series_id == this.series_id,
        EventRow.starts > this.starts,
        EventRow.closed_at.is_(None),
    )
    return [event_id, *db.session.scalars(later.order_by(EventRow.starts))]


def carry_phones(event_id: str, people: Collection[str]) -> None:
    """Brings in the phones of people who are new on the list, and any revoked phone."""
    this = db.session.execute(select(EventRow.series_id, EventRow.starts).filter_by(id=event_id))
    series_id, starts = this.one()
    if series_id is None:
        return
    since = str(date.fromisoformat(starts[:10]) - REMEMBERED)
    claims = db.session.execute(
        select(
            Device.event_id, Device.phone, Device.current, *(getattr(Device, n) for n in _CARRIED)
        )
        .join(EventRow)
        .where(EventRow.series_id == series_id, EventRow.starts >= since)
        .where(~Device.by_sign_in | Device.revoked)
        # This night's own claims stand, then the latest night's, and of those the current one.
        .order_by(EventRow.id == event_id, EventRow.starts, Device.current)
    )
    here = set(db.session.scalars(select(Device.phone).filter_by(event_id=event_id)))
    for phone, claim in {each.phone: each for each in claims}.items():
        if phone not in here and claim.current and (claim.revoked or claim.person_id in people):
            carried = {name: getattr(claim, name) for name in _CARRIED}
            db.session.add(Device(event_id=event_id, phone=phone, **carried))
    db.session.flush()


def pass_on(claim: Device, *, by_organizer: bool = False) -> None:
    """Gives a changed claim to the later nights that were made before it changed.

    Only an organizer's change lets in a phone that one of those has revoked.
    """
    if not claim.current or (claim.by_sign_in and not claim.revoked):
        return
    for event_id in nights_since(claim.event_id)[1:]:
        theirs = db.session.scalars(select(Device).filter_by(event_id=event_id, phone=claim.phone))
        by_name = {each.person_id: each for each in theirs}
        if not by_organizer and any(each.revoked for each in by_name.values()):
            continue
        for each in by_name.values():
            each.current = each.revoked = False
        on_the_list = db.session.get(EntrantRow, (event_id, claim.person_id))
        if claim.revoked or on_the_list:
            device = by_name.get(claim.person_id) or Device(event_id=event_id, phone=claim.phone)
            device.current, device.by_sign_in = True, claim.by_sign_in
            for name in _CARRIED:
                setattr(device, name, getattr(claim, name))
            db.session.add(device)
        else:
            for each in by_name.values():
                db.session.delete(each)
        db.session.execute(update(EventRow).filter_by(id=event_id).values(setup_tag=new_id()))
