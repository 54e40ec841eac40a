"""What a ban does to a person's phones, in every event, the closed ones too."""

from sqlalchemy import delete, select, update

from upcard_api.models.base import db
from upcard_api.models.event import Device, Entrant, Event


def revoke_phones(person_id: str) -> set[str]:
    """Gives the events in which a phone was revoked. The cards that they sent stay."""
    theirs = (Device.person_id == person_id, ~Device.revoked)
    # A phone that has since picked another name may be someone else's, so it only loses this one.
    db.session.execute(delete(Device).where(*theirs, ~Device.current))
    revoked = update(Device).where(*theirs).values(revoked=True, revoked_by_ban=True)
    return set(db.session.scalars(revoked.returning(Device.event_id)))


def restore_phones(person_id: str) -> None:
    """Undo `revoke_phones`. A phone that the organizer had revoked by hand stays out."""
    theirs = (Device.person_id == person_id, Device.revoked_by_ban)
    nights = select(Event.id).where(Event.kind == "night")
    listed = select(Entrant.event_id).where(Entrant.id == person_id)
    # Where the ban took them off the list, the phone is free to join again.
    db.session.execute(
        delete(Device).where(*theirs, Device.event_id.in_(nights), Device.event_id.not_in(listed))
    )
    db.session.execute(update(Device).where(*theirs).values(revoked=False, revoked_by_ban=False))
