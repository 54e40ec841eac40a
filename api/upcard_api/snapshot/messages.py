"""All that is pushed, for phones that have no push."""

from collections.abc import Mapping, Sequence
from typing import Annotated, TypedDict

from sqlalchemy import bindparam, select

from upcard_api.models.base import db
from upcard_api.models.push import Message
from upcard_api.push.causes import still_true
from upcard_api.push.notes import EVERYONE, body_of, expires_at
from upcard_api.snapshot.building import kept
from upcard_api.store.cache import Loaded
from upcard_api.store.phones import devices_in
from upcard_engine.event.event import Event
from upcard_engine.event.known_as import known_as
from upcard_engine.event.places import entrant_now

SHOWN = 12
_NEWS = ("moved", "match", "score", "repaid", "announcement")
"""The other kinds only repeat what the screens show anyway."""
_LATEST = (
    select(Message)
    .where(
        Message.event_id == bindparam("event"),
        Message.recipient == bindparam("recipient"),
        Message.version <= bindparam("version"),
    )
    .order_by(Message.version.desc(), Message.id)
    .limit(SHOWN)
    .execution_options(populate_existing=True)
)


class MessageView(TypedDict):
    id: str
    title: str
    body: str
    path: str
    at: int
    news: Annotated[bool, "It is still so, and no other screen points it out."]


class MessagesPart(TypedDict):
    messages: Sequence[MessageView]


def _latest(event: Event, recipient: str) -> Sequence[Message]:
    wanted = {"event": event.setup.details.id, "recipient": recipient, "version": event.version}
    return db.session.scalars(_LATEST, wanted).all()


def _shown(message: Message, event: Event, news: bool) -> MessageView:
    return {
        "id": message.id,
        "title": message.title,
        "body": body_of(message, known_as(event.setup)),
        "path": message.path,
        "at": message.created_at,
        "news": news,
    }


def _claim(loaded: Loaded, device_id: str) -> tuple[str, int]:
    """The person on a phone and when it joined, or nobody from the very start."""

    def claims() -> Mapping[str, tuple[str, int]]:
        devices = devices_in(loaded.event.setup.details.id)
        return {device.id: (device.person_id, device.joined_at) for device in devices}

    return kept(loaded, claims.__qualname__, loaded.head.tags, claims).get(device_id, ("", 0))


def _is_news(message: Message, joined_at: int) -> bool:
    """Not to a phone that joined later. A fresh announcement is for latecomers too."""
    return joined_at <= (
        expires_at(message) if message.kind == "announcement" else message.created_at
    )


def announcements_part(loaded: Loaded, device: str) -> MessagesPart:
    event, (_, joined_at) = loaded.event, _claim(loaded, device)
    return {
        "messages": [_shown(m, event, _is_news(m, joined_at)) for m in _latest(event, EVERYONE)]
    }


def messages_part(loaded: Loaded, device: str) -> MessagesPart:
    event, (person, joined_at) = loaded.event, _claim(loaded, device)
    shown, topics = [], set()
    for message in _latest(event, entrant_now(event, person) or ""):
        news = message.kind in _NEWS and message.topic not in topics and still_true(message, event)
        topics.add(message.topic)
        shown.append(_shown(message, event, news and _is_news(message, joined_at)))
    return {"messages": shown}
