"""Which phones take notifications for an event, and whose they are."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import or_, select, update

from upcard_api.auth import cookies
from upcard_api.auth.organizers import cookie_mark, first_release_mark
from upcard_api.models.base import db
from upcard_api.models.club import Organizer, SignOut
from upcard_api.models.event import Device, EventRow
from upcard_api.models.push import Subscription
from upcard_api.push.notes import EVERYONE, ONE_PHONE, ORGANIZERS
from upcard_engine.event.bodies import digest
from upcard_engine.event.event import Event
from upcard_engine.event.places import entrant_now
from upcard_engine.event.setup import Setup

REMEMBERED_MS = 180 * 24 * 3600 * 1000
"""How long a phone is known by the name that it picked at one of the club's earlier events."""


@dataclass(frozen=True)
class Phone:
    subscription: Subscription
    person: str
    entrant: str | None
    organizer: bool

    def gets(self, recipient: str) -> bool:
        if recipient == ORGANIZERS:
            return self.organizer
        if recipient == EVERYONE:
            return bool(self.person)
        return recipient in (self.entrant, ONE_PHONE + self.subscription.phone)


def sign_in_mark(organizer: Organizer) -> str:
    """Ties a subscription to this request's sign-in, so that the two end together."""
    return f"{digest(organizer.password_hash)}:{cookie_mark()}"


def _is_signed_in(subscription: Subscription, organizer: Organizer) -> bool:
    password, _, cookie = subscription.sign_in.partition(":")
    return password == digest(organizer.password_hash) and not db.session.get(
        SignOut, cookie or first_release_mark(organizer)
    )


def sign_out_this_phone() -> None:
    """The phone keeps a player's notifications, and gets no more of an organizer's."""
    this = Subscription.phone == (cookies.read(cookies.PHONE) or "")
    db.session.execute(update(Subscription).where(this).values(organizer_id=None))
    db.session.commit()


def phones(event: Event) -> Mapping[str, Phone]:
    """By the phone's id."""
    setup, details = event.setup, event.setup.details
    claims: defaultdict[str, list[Any]] = defaultdict(list)
    for row in db.session.execute(
        select(*Device.__table__.columns)
        .join(EventRow, EventRow.id == Device.event_id)
        .join(Subscription, Subscription.phone == Device.phone)
        .where(
            EventRow.club_id == setup.club.id,
            EventRow.created_at > details.created_at - REMEMBERED_MS,
        )
        .order_by(Device.joined_at)
    ):
        claims[row.phone].append(row)
    accounts = db.session.scalars(select(Organizer).where(Organizer.club_id == setup.club.id))
    organizers = {each.id: each for each in accounts}
    ours = or_(Subscription.phone.in_(claims), Subscription.organizer_id.in_(organizers))
    found = {}
    for each in db.session.scalars(select(Subscription).where(ours).order_by(Subscription.phone)):
        here = [claim for claim in claims[each.phone] if claim.event_id == details.id]
        if any(claim.revoked for claim in here):
            continue
        picked = next((setup.kept(claim.person_id) for claim in here if claim.current), "")
        person = picked or _regular(setup, claims[each.phone])
        account = organizers.get(each.organizer_id or "")
        organizer = account is not None and _is_signed_in(each, account)
        if person or organizer:
            found[each.phone] = Phone(each, person, entrant_now(event, person), organizer)
    return found


def _regular(setup: Setup, claims: Sequence[Device]) -> str:
    """The entrant whose phone this was last time, though it has not joined this event yet."""
    last = next((claim for claim in reversed(claims) if claim.current), None)
    if last is None or not last.accepted or any(claim.revoked for claim in claims):
        return ""
    person = setup.people.get(setup.kept(last.person_id))
    if person is None or person.banned or person.erased:
        return ""
    entrant = setup.entrant_of(person.id)
    return person.id if entrant and setup.entrants[entrant].status != "left" else ""
