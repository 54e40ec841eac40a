"""All that is pushed, for phones that have no push."""

from marshmallow import Schema
from sqlalchemy import bindparam, select

from upcard_api.models.base import db
from upcard_api.models.push import Message
from upcard_api.push.causes import still_true
from upcard_api.push.notes import EVERYONE, body_of
from upcard_api.snapshot.news import is_news_to, person_on
from upcard_api.snapshot.part import Part, boolean, integer, listed, string
from upcard_api.store.formats import Json
from upcard_api.store.season import entrant_now
from upcard_api.store.setup import Setup, frozen_rows
from upcard_api.store.state import State

SHOWN = 12
_NEWS = ("moved", "match", "score", "repaid", "announcement")
"""The other kinds only repeat what the screens show anyway."""


class MessageSchema(Schema):
    id = string()
    title = string()
    body = string()
    path = string()
    at = integer()
    news = boolean(metadata={"description": "It is still so, and no other screen points it out."})


class MessagesPartSchema(Schema):
    messages = listed(MessageSchema)


_LATEST = (
    select(*Message.__table__.columns)
    .where(
        Message.event_id == bindparam("event"),
        Message.recipient == bindparam("recipient"),
        Message.version <= bindparam("version"),
    )
    .order_by(Message.version.desc(), Message.id)
    .limit(SHOWN)
)


def _shown(message: Message, setup: Setup, news: bool) -> Json:
    return {
        "id": message.id,
        "title": message.title,
        "body": body_of(message, setup.names),
        "path": message.path,
        "at": message.created_at,
        "news": news,
    }


def _announcements(state: State, device: str) -> Json:
    ours = Message.event_id == state.setup.event.id, Message.recipient == EVERYONE
    found = frozen_rows(Message, *ours, order=Message.version.desc())
    setup = state.setup
    return {"messages": [_shown(m, setup, is_news_to(setup, device, m)) for m in found[:SHOWN]]}


def _messages(state: State, device: str) -> Json:
    entrant = entrant_now(state, person_on(state.setup, device)) or ""
    wanted = {"event": state.setup.event.id, "recipient": entrant, "version": state.version}
    shown, topics = [], set()
    found: list[Message] = list(db.session.connection().execute(_LATEST, wanted))  # type: ignore[arg-type]
    for message in found:
        news = message.kind in _NEWS and message.topic not in topics and still_true(message, state)
        news = news and is_news_to(state.setup, device, message)
        topics.add(message.topic)
        shown.append(_shown(message, state.setup, news))
    return {"messages": shown}


PARTS = (
    Part(
        "announcements",
        MessagesPartSchema,
        _announcements,
        "setup",
        ("player", "organizer"),
        personal=True,
        by_phone=True,
    ),
    Part(
        "messages",
        MessagesPartSchema,
        _messages,
        "results",
        ("player",),
        personal=True,
        by_phone=True,
    ),
)
