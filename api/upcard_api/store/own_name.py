"""An organizer who plays has that player's name on any phone where they are signed in."""

from sqlalchemy import delete, select, update

from upcard_api.auth.access import Viewer
from upcard_api.models.base import db, new_id
from upcard_api.models.club import Organizer
from upcard_api.models.event import Device, EventRow
from upcard_api.models.series import OrganizerPlayer
from upcard_api.store.cache import event_for
from upcard_api.store.carried_phones import nights_since
from upcard_api.store.transaction import change, transaction
from upcard_engine.event.setup import Setup
from upcard_engine.names import name_key


def plays_as(organizer: Organizer, person_id: str | None) -> None:
    """Call it with the club locked."""
    db.session.merge(OrganizerPlayer(organizer_id=organizer.id, person_id=person_id))


def own_person(organizer: Organizer, setup: Setup) -> str | None:
    """The name that they last picked or, until they pick one, the name on their account."""
    listed = {each.id: each for each in setup.people.values() if not (each.banned or each.erased)}
    if said := db.session.get(OrganizerPlayer, organizer.id):
        person = said.person_id and setup.kept(said.person_id)
        return person if person in listed else None
    own = name_key(organizer.name)
    return next((each.id for each in listed.values() if name_key(each.name) == own), None)


def _claims(event_id: str, phone: str) -> list[Device]:
    return list(db.session.scalars(select(Device).filter_by(event_id=event_id, phone=phone)))


def _stands(claims: list[Device], person: str | None) -> bool:
    """A name that was picked by hand stays, as does a revocation."""
    held = next((each for each in claims if each.current), None)
    if held is None:
        return person is None
    return held.revoked or not held.by_sign_in or held.person_id == person


def recognize(viewer: Viewer, phone: str) -> None:
    setup, organizer = event_for(viewer).setup, viewer.organizer
    if organizer is None or setup.details.closed_at:
        return
    if _stands(_claims(viewer.event_id, phone), own_person(organizer, setup)):
        return
    with change(viewer.event_id, viewer.who) as opened:
        claims, person = _claims(viewer.event_id, phone), own_person(organizer, opened.setup)
        if _stands(claims, person):
            return
        for each in claims:
            each.current = each.by_sign_in = each.person_id == person
        if person and not any(each.current for each in claims):
            db.session.add(
                Device(event_id=viewer.event_id, phone=phone, person_id=person, by_sign_in=True)
            )


def stop_playing(viewer: Viewer) -> None:
    """The phone gives up its name here and in later nights. The cards that it sent stay."""
    with transaction(viewer.who, viewer.head.club_id) as club:
        if viewer.organizer:
            plays_as(viewer.organizer, None)
        for event_id in nights_since(viewer.event_id) if viewer.claim else ():
            club.open(event_id).setup_changed = True
            for each in _claims(event_id, viewer.claim.phone if viewer.claim else ""):
                each.current = each.current and each.revoked


def forget_own_name(phone: str) -> None:
    """For signing out, which the app allows only once every card is sent."""
    given = delete(Device).where(Device.phone == phone, Device.by_sign_in, ~Device.revoked)
    events = db.session.scalars(given.returning(Device.event_id)).all()
    db.session.execute(update(EventRow).where(EventRow.id.in_(events)).values(setup_tag=new_id()))
    db.session.commit()
