import re

from flask import request
from marshmallow import Schema, fields
from sqlalchemy import delete, exists, func, or_, select

from upcard_api.auth import access, cookies
from upcard_api.auth.access import Viewer
from upcard_api.auth.limits import limiter
from upcard_api.auth.organizers import signed_in
from upcard_api.links import site_url
from upcard_api.models.base import db, new_id, now, upsert
from upcard_api.models.push import Delivery, Message, Subscription
from upcard_api.push import reach
from upcard_api.push.endpoints import check_subscription
from upcard_api.push.notes import EVERYONE, ONE_PHONE, Note, message_id, write
from upcard_api.push.outbox import OPEN
from upcard_api.push.settings import contact, public_key, settings
from upcard_api.routes.blueprint import EVENT, Blueprint
from upcard_api.routes.join import this_phone
from upcard_api.store.cache import event_for
from upcard_api.store.phones import devices_in
from upcard_api.store.transaction import change
from upcard_api.web.errors import Refusal
from upcard_api.web.fields import boolean, id_field, integer, listed, one_of, string, text
from upcard_engine.event.bodies import Json

blp = Blueprint("push", "Notifications and announcements.", EVENT)

MAX_ANNOUNCEMENTS = 500
STALLED_MS = 60_000


class PushKeySchema(Schema):
    key = string(metadata={"description": "The public VAPID key, to subscribe with."})


class SubscriptionKeysSchema(Schema):
    p256dh = text(100, required=True)
    auth = text(40, required=True)


class SubscriptionSchema(Schema):
    endpoint = text(2000, required=True)
    keys = fields.Nested(SubscriptionKeysSchema, required=True)


class AnnouncementSchema(Schema):
    id = id_field(metadata={"description": "Sending one id twice announces once."})
    text = text(300, 1, required=True)


class ReachedSchema(Schema):
    person = string()
    by = one_of("push", "app", "none", required=True)


class PushFailureSchema(Schema):
    person = string(metadata={"description": "Empty for an organizer who is not playing."})
    title = string()
    at = integer()
    problem = string()
    retrying = boolean()


class ReachSchema(Schema):
    people = listed(ReachedSchema)
    failures = listed(PushFailureSchema)
    sent = integer()
    has_contact = boolean(metadata={"description": "Without a contact address nothing is sent."})
    stalled = boolean(metadata={"description": "Messages are waiting, and no worker takes them."})


@blp.get("/push")
@access.participant
@blp.response(200, PushKeySchema)
def key(viewer: Viewer) -> Json:
    return {"key": public_key()}


@blp.put("/push")
@access.participant
@blp.arguments(SubscriptionSchema)
@blp.response(204)
def subscribe(body: Json, viewer: Viewer) -> None:
    """Notify this phone, in this event and later ones. Send it again at each launch."""
    endpoint, keys = body["endpoint"], body["keys"]
    check_subscription(endpoint, keys["p256dh"], keys["auth"], settings().hosts)
    phone, organizer, origin = this_phone(), signed_in(), request.origin or ""
    values = keys | {
        "endpoint": endpoint,
        "origin": origin if re.fullmatch(r"https?://[\w.:\[\]-]{1,260}", origin) else site_url(),
        "organizer_id": organizer.id if organizer else None,
        "sign_in": reach.sign_in_mark(organizer) if organizer else "",
    }
    known = db.session.get(Subscription, phone)
    if known and all(getattr(known, name) == value for name, value in values.items()):
        return
    # A browser whose cookies were cleared keeps its endpoint, and would get everything twice.
    db.session.execute(delete(Subscription).where(Subscription.endpoint == endpoint))
    insert = upsert(Subscription).values(phone=phone, **values)
    db.session.execute(insert.on_conflict_do_update(index_elements=["phone"], set_=values))
    db.session.commit()


def _phone() -> str:
    return cookies.read(cookies.PHONE) or ""


@blp.delete("/push")
@access.participant
@blp.response(204)
def unsubscribe(viewer: Viewer) -> None:
    db.session.execute(delete(Subscription).where(Subscription.phone == _phone()))
    db.session.commit()


@blp.post("/push/test")
@limiter.limit("10 per minute", key_func=_phone, deduct_when=lambda reply: reply.status_code < 300)
@access.participant
@blp.response(204)
def send_test(viewer: Viewer) -> None:
    """Send this phone a notification, by the same road as any other."""
    event = event_for(viewer)
    setup = event.setup
    if _phone() not in reach.phones(event):
        raise Refusal(409, "not_subscribed", "Turn notifications off and on, then try again.")
    if not contact(setup.club.id):
        raise Refusal(409, "no_contact", "Notifications are not set up yet. Tell the organizer.")
    path = "/e/{event}" if viewer.claim else "/desk/e/{event}/messages"
    words = "Notifications work", "This is how Upcard will reach you."
    note = Note(ONE_PHONE + _phone(), "test", f"test:{new_id()}", "test", *words, path)
    write(viewer.event_id, viewer.head.version, [note])
    db.session.commit()


@blp.post("/announcements")
@access.event_organizer
@blp.arguments(AnnouncementSchema)
@blp.response(204)
def announce(body: Json, viewer: Viewer) -> None:
    """Tell everyone in the event, by notification and in the app."""
    words, cause = body["text"].strip(), f"announcement:{body.get('id') or new_id()}"
    if not words:
        raise Refusal(422, "invalid", "Type the announcement first.")
    with change(viewer.event_id, viewer.who) as opened:
        if db.session.get(Message, (viewer.event_id, message_id(EVERYONE, cause))):
            return
        ours = Message.event_id == viewer.event_id, Message.recipient == EVERYONE
        if db.session.execute(select(func.count()).where(*ours)).scalar_one() >= MAX_ANNOUNCEMENTS:
            raise Refusal(409, "too_many", f"An event holds {MAX_ANNOUNCEMENTS} announcements.")
        note = Note(EVERYONE, "announcement", cause, cause, "From the organizer", words)
        write(viewer.event_id, opened.version, [note])
        opened.log("Made an announcement.")


@blp.delete("/announcements/<announcement_id>")
@access.event_organizer
@blp.response(204)
def take_down(viewer: Viewer, announcement_id: str) -> None:
    """Take it out of the app, by its id in the snapshot. A notification already sent stays."""
    with change(viewer.event_id, viewer.who) as opened:
        message = db.session.get(Message, (viewer.event_id, announcement_id))
        if message is None or message.recipient != EVERYONE:
            raise Refusal(404, "no_announcement", "That announcement is already gone.")
        db.session.delete(message)
        opened.log("Took down an announcement.")


@blp.get("/reach")
@access.event_organizer
@blp.response(200, ReachSchema)
def who_can_be_reached(viewer: Viewer) -> Json:
    """Who gets notifications, who only has the app, and the latest sendings that failed."""
    setup = event_for(viewer).setup
    devices = devices_in(viewer.event_id)
    by = {setup.kept(d.person_id): "app" for d in devices if d.current and not d.revoked}
    by |= {phone.person: "push" for phone in reach.phones(event_for(viewer)).values()}
    entrants = [each.id for each in setup.entrants.values() if each.status != "left"]
    ours = Delivery.event_id == viewer.event_id
    failures = db.session.execute(
        select(Delivery, Message)
        .join(Message)
        .where(ours, Delivery.problem != "")
        .order_by(Message.created_at.desc(), Delivery.phone)
        .limit(50)
    )
    late = now() - STALLED_MS
    stalled = or_(
        exists().where(
            Message.event_id == viewer.event_id, Message.pending, Message.created_at < late
        ),
        exists().where(ours, Delivery.state.in_(OPEN), Delivery.due_at < late),
    )
    return {
        "people": [
            {"person": person, "by": by.get(person, "none")}
            for entrant in entrants
            for person in setup.members(entrant)
        ],
        "failures": [
            {
                "person": setup.kept(delivery.person_id),
                "title": message.title,
                "at": message.created_at,
                "problem": delivery.problem,
                "retrying": delivery.state in OPEN,
            }
            for delivery, message in failures
        ],
        "sent": db.session.scalar(select(func.count()).where(ours, Delivery.state == "sent")),
        "has_contact": bool(contact(setup.club.id)),
        "stalled": db.session.scalar(select(stalled)),
    }
