"""Taking in what a phone sends. A bad item is kept as it was sent, and counts for nothing."""

import json
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from flask import current_app
from sqlalchemy import bindparam, delete, func, select

from upcard_api.auth.access import Viewer
from upcard_api.models.base import db
from upcard_api.models.event import Device
from upcard_api.models.play import Rejected
from upcard_api.store.own_name import own_person
from upcard_api.store.rows import in_another_club
from upcard_api.store.transaction import Opened
from upcard_api.web.bodies import CardSchema, RulingSchema
from upcard_api.web.fields import is_id
from upcard_api.web.problems import read
from upcard_engine.event.bodies import Json, digest
from upcard_engine.event.play.intake import HandIn, stranger_on_card
from upcard_engine.faults import Fault
from upcard_engine.scoring.scorecard import DESK

MAX_REJECTED_EACH = 100
MAX_REJECTED_CHARACTERS = 16_000
_CARD, _RULING = CardSchema(), RulingSchema()
_FORGET = delete(Rejected).where(
    Rejected.event_id == bindparam("event"), Rejected.item_id.in_(bindparam("ids", expanding=True))
)


def item_id(item: object) -> str | None:
    found = item.get("id") if isinstance(item, dict) else None
    return found if is_id(found) else None


def may_add_people(cards: Iterable[object]) -> bool:
    return any(isinstance(card, dict) and card.get("guests") for card in cards)


def take_in(
    opened: Opened,
    viewer: Viewer,
    cards: Sequence[object],
    rulings: Sequence[object],
    scanned: Sequence[object] = (),
) -> list[tuple[object, Fault]]:
    """Gives each item that was refused, with the reason."""
    sent_cards = [_or_fault(partial(_card, opened), item) for item in cards]
    sent_rulings = [_or_fault(partial(_ruling, viewer), item) for item in rulings]
    sent_scanned = [_or_fault(partial(_scanned, opened, viewer), item) for item in scanned]
    good_cards, good_rulings, good_scanned = (
        [each for each in sent if not isinstance(each, Fault)]
        for sent in (sent_cards, sent_rulings, sent_scanned)
    )
    device_id = viewer.claim.device_id if viewer.claim else None
    authors = _authors(opened, viewer, good_cards)
    judged = iter(opened.run(HandIn(good_cards, good_rulings, authors, device_id, good_scanned)))
    all_sent = sent_cards + sent_rulings + sent_scanned
    faults = [each if isinstance(each, Fault) else next(judged) for each in all_sent]
    items = list(zip([*cards, *rulings, *scanned], faults, strict=True))
    forget_refusals(opened, [item_id(item) for item, fault in items if fault is None])
    return [(item, fault) for item, fault in items if fault]


def forget_refusals(opened: Opened, taken: Sequence[str | None]) -> None:
    if taken:
        ids = {"event": opened.event_id, "ids": taken}
        opened.setup_changed |= db.session.connection().execute(_FORGET, ids).rowcount > 0


def _or_fault(read: Callable[[object], Json], item: object) -> Json | Fault:
    try:
        return read(item)
    except Fault as fault:
        return fault


def _card(opened: Opened, item: object) -> Json:
    body = read(_CARD, item)
    if body.get("guests") and in_another_club(opened.setup.club.id, body["guests"]):
        raise stranger_on_card()
    return body


def _scanned(opened: Opened, viewer: Viewer, item: object) -> Json:
    if viewer.organizer is None:
        raise Fault("organizers_only", "Only an organizer can send another player's card.")
    return _card(opened, item)


def _ruling(viewer: Viewer, item: object) -> Json:
    if viewer.organizer is None:
        raise Fault("organizers_only", "Sign in as an organizer to send this ruling.")
    return read(_RULING, item)


def _authors(opened: Opened, viewer: Viewer, cards: Sequence[Json]) -> list[str]:
    """A phone that has picked another name still sends the cards that it kept under the last.

    An organizer who began the night with no signal has played before the phone could claim a name.
    """
    authors = [DESK] * bool(viewer.organizer) + ([viewer.claim.person_id] if viewer.claim else [])
    if viewer.claim and any(card["author"] not in authors for card in cards):
        ours = {"event_id": viewer.event_id, "phone": viewer.claim.phone, "revoked": False}
        authors += db.session.scalars(select(Device.person_id).filter_by(**ours))
    if viewer.organizer and any(card["author"] not in authors for card in cards):
        authors += filter(None, [own_person(viewer.organizer, opened.after.setup)])
    return authors


def keep_rejected(
    opened: Opened, viewer: Viewer, item: object, fault: Fault, sender: str = ""
) -> None:
    event_id, key = opened.event_id, digest(item)
    sender = sender or (viewer.claim.person_id if viewer.claim else DESK)
    theirs = select(func.count()).where(Rejected.event_id == event_id, Rejected.sender == sender)
    full = db.session.execute(theirs).scalar_one() >= MAX_REJECTED_EACH
    if not full and db.session.get(Rejected, (event_id, key)) is None:
        current_app.logger.info("Set an item aside: event=%r %s", event_id, fault.code)
        opened.setup_changed = True
        db.session.add(
            Rejected(
                event_id=event_id,
                digest=key,
                item_id=item_id(item),
                sender=sender,
                code=fault.code,
                message=fault.message,
                body=json.dumps(item)[:MAX_REJECTED_CHARACTERS],
            )
        )
