"""Deliveries in the database: making them, leasing them to one worker, and recording the end."""

import logging
from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import Any

from sqlalchemy import delete, exists, select, update

from upcard_api.models.base import db, upsert
from upcard_api.models.push import Delivery, Message, Subscription
from upcard_api.push import reach
from upcard_api.push.causes import worth_sending
from upcard_api.push.endpoints import service_of
from upcard_api.push.notes import body_of, expires_at
from upcard_api.push.sending import Attempt, Letter
from upcard_api.push.settings import contact, settings, signer
from upcard_api.store.cache import event_of
from upcard_engine.event.bodies import digest
from upcard_engine.event.known_as import known_as

log = logging.getLogger(__name__)

BATCH = 200
MAX_TRIES = 10
LONGEST_WAIT_SECONDS = 24 * 3600
KEPT_MS = 30 * 24 * 3600 * 1000
OPEN = ("waiting", "sending")


def address(at: int) -> bool:
    """Give each new message a delivery for each phone. True if more are left to do."""
    new = select(*Message.__table__.columns).where(Message.pending).order_by(Message.created_at)
    messages = db.session.execute(new.limit(BATCH).with_for_update(skip_locked=True)).all()
    phones = {key: reach.phones(event_of(key)) for key in {m.event_id for m in messages}}
    rows = []
    for message in messages:
        this = (Message.event_id == message.event_id, Message.id == message.id)
        taken = update(Message).where(*this, Message.pending).values(pending=False)
        if db.session.connection().execute(taken).rowcount:
            rows += [
                {
                    "event_id": message.event_id,
                    "message_id": message.id,
                    "phone": key,
                    "person_id": phone.person,
                    "service": service_of(phone.subscription.endpoint, settings().hosts) or "",
                    "due_at": at,
                }
                for key, phone in phones[message.event_id].items()
                if phone.gets(message.recipient)
            ]
    if rows:
        insert = upsert(Delivery).on_conflict_do_update(
            index_elements=["event_id", "message_id", "phone"],
            set_={"state": "waiting", "due_at": at},
            where=Delivery.state == "dropped",
        )
        db.session.connection().execute(insert, rows)
    db.session.commit()
    return len(messages) == BATCH


def _this(delivery: Delivery) -> tuple[Any, ...]:
    """Matches nothing once another worker has taken the lease."""
    return (
        Delivery.event_id == delivery.event_id,
        Delivery.message_id == delivery.message_id,
        Delivery.phone == delivery.phone,
        Delivery.tries == delivery.tries,
        Delivery.state.in_(OPEN),
    )


def lease(at: int, until: int, busy: Counter[str], most: int) -> list[Delivery]:
    """Take what is due: one at a time for a phone, and `most` at a time for a push service.

    A delivery whose lease has run out is due again, since its worker must have died.
    """
    leased = select(Delivery.phone).where(Delivery.state == "sending", Delivery.due_at > at)
    due = (
        select(*Delivery.__table__.columns)
        .where(Delivery.state.in_(OPEN), Delivery.due_at <= at, Delivery.phone.not_in(leased))
        .where(Delivery.service.not_in([name for name, count in busy.items() if count >= most]))
        .order_by(Delivery.due_at, Delivery.message_id, Delivery.phone)
        .limit(BATCH)
        .with_for_update(skip_locked=True)
    )
    taken: dict[str, Any] = {}
    rows: Any = db.session.execute(due).all()
    for row in rows:
        if row.phone not in taken and busy[row.service] < most:
            won = db.session.connection().execute(
                update(Delivery)
                .where(*_this(row), Delivery.due_at <= at)
                .values(state="sending", due_at=until, tries=Delivery.tries + 1)
                .returning(*Delivery.__table__.columns)
            )
            if delivery := won.first():
                taken[row.phone] = delivery
                busy[row.service] += 1
    db.session.commit()
    return list(taken.values())


def renew(deliveries: Iterable[Delivery], until: int) -> None:
    for delivery in deliveries:
        db.session.connection().execute(
            update(Delivery).where(*_this(delivery)).values(due_at=until)
        )
    db.session.commit()


class Writer:
    """Writes the letters for one batch, from each event as it stands now."""

    def __init__(self, at: int) -> None:
        self._at = at
        self._event = cache(event_of)
        self._phones = cache(lambda event_id: reach.phones(self._event(event_id)))
        self._contact = cache(contact)
        self._signer = cache(signer)

    def letter(self, delivery: Delivery) -> Letter | Attempt:
        """An attempt, where there is nothing to send."""
        ours = Message.event_id == delivery.event_id
        message = db.session.scalar(select(Message).where(ours, Message.id == delivery.message_id))
        if message is None:
            return Attempt("stale")
        event = self._event(delivery.event_id)
        if event.version < message.version:
            event = event_of(delivery.event_id)
        phone = self._phones(delivery.event_id).get(delivery.phone)
        overtaken = exists().where(
            ours,
            Message.recipient == message.recipient,
            Message.version > message.version,
            Message.topic == message.topic,
        )
        if (
            phone is None
            or not phone.gets(message.recipient)
            or not worth_sending(message, event)
            or db.session.scalar(select(overtaken))
        ):
            return Attempt("stale")
        to, fresh = phone.subscription, (expires_at(message) - self._at) // 1000
        if fresh <= 0 or delivery.tries > MAX_TRIES:
            return Attempt("refused", delivery.problem or "It could not be sent in time.")
        if service_of(to.endpoint, settings().hosts) is None:
            return Attempt("refused", "This phone's push service is no longer allowed.")
        if not (subject := self._contact(event.setup.club.id)):
            return Attempt("refused", "The server has no contact address for push services.")
        notification = {
            "title": message.title,
            "body": body_of(message, known_as(event.setup)),
            "navigate": to.origin + message.path,
            # On the phone too, a message takes the place of the last on its topic.
            "tag": digest([message.event_id, message.topic]),
        }
        keys = {"p256dh": to.p256dh, "auth": to.auth}
        return Letter(to.endpoint, keys, notification, fresh, self._signer(), subject)


def settle(delivery: Delivery, endpoint: str, attempt: Attempt, at: int) -> None:
    states = {"sent": "sent", "stale": "dropped", "again": "waiting"}
    state, due_at = states.get(attempt.result, "failed"), at
    if state == "waiting" and delivery.tries >= MAX_TRIES:
        state = "failed"
    elif state == "waiting":
        wait = max(2**delivery.tries, min(attempt.wait_seconds, LONGEST_WAIT_SECONDS))
        due_at += int(wait * 1000)
    problem = delivery.problem if state == "dropped" else attempt.problem
    connection = db.session.connection()
    connection.execute(
        update(Delivery).where(*_this(delivery)).values(state=state, due_at=due_at, problem=problem)
    )
    if attempt.result == "gone":
        connection.execute(delete(Subscription).where(Subscription.endpoint == endpoint))
    elif attempt.problem:
        log.warning("Push by %s, try %d: %s", delivery.service, delivery.tries, attempt.problem)
    db.session.commit()


def forget_old(at: int) -> None:
    ended = Delivery.state.in_(("sent", "failed", "dropped"))
    db.session.connection().execute(delete(Delivery).where(ended, Delivery.due_at < at - KEPT_MS))
    db.session.commit()
