"""Each process keeps the events in use, and brings one up to date by reading only what it lacks."""

from collections import OrderedDict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from threading import Lock, RLock
from typing import Any
from weakref import WeakValueDictionary

from flask import current_app
from sqlalchemy import bindparam, select

from upcard_api.auth.access import Viewer
from upcard_api.models.base import db
from upcard_api.models.club import ClubRow
from upcard_api.models.event import HEAD_COLUMNS, EventRow, Head
from upcard_api.store.rows import read_club, read_scores, read_setup
from upcard_api.web.errors import Refusal
from upcard_engine.event.event import Event, with_scores_until
from upcard_engine.event.setup import Setup

CARDS_KEPT = 16_000
"""Cards take most of the memory. The event used last is kept, whatever its size."""
CARDS_FOR_THE_REST = 30
"""What an event's other facts weigh, in cards."""
_HEAD = (
    select(*HEAD_COLUMNS)
    .join(ClubRow, ClubRow.id == EventRow.club_id)
    .where(EventRow.id == bindparam("event"))
)


@dataclass(frozen=True, eq=False)
class Loaded:
    head: Head
    event: Event
    parts: dict[object, Any] = field(default_factory=dict)
    """The snapshot's parts as they were last built. It passes from each version to the next."""


class Cache:
    def __init__(self) -> None:
        self.events: OrderedDict[str, Loaded] = OrderedDict()
        self.tags: OrderedDict[object, Any] = OrderedDict()
        """The last tag that each viewer was given, which outlives the event's place here."""
        self.loading: set[str] = set()
        self.lock = Lock()
        self._turns: WeakValueDictionary[str, Any] = WeakValueDictionary()

    def turn(self, event_id: str) -> Any:
        """A lock for work on one event that several threads would otherwise each do."""
        # Taken first, or those who wait for the lock could hold all that its owner needs.
        db.session.connection()
        with self.lock:
            return self._turns.setdefault(event_id, RLock())


def this_cache() -> Cache:
    extensions = current_app.extensions
    found: Cache = extensions.get("upcard.cache") or extensions.setdefault("upcard.cache", Cache())
    return found


def cached(event_id: str) -> Loaded | None:
    return this_cache().events.get(event_id)


def remember(loaded: Loaded) -> None:
    """Only for what is committed."""
    cache, event_id = this_cache(), loaded.event.setup.details.id
    with cache.lock:
        known = cache.events.get(event_id)
        if (
            known
            and known.head.epoch == loaded.head.epoch
            and known.head.version > loaded.head.version
        ):
            return
        cache.events[event_id] = loaded
        cache.events.move_to_end(event_id)
        while not known and len(cache.events) > 1 and _weight(cache.events.values()) > CARDS_KEPT:
            cache.events.popitem(last=False)


def _weight(kept: Iterable[Loaded]) -> int:
    return sum(len(each.event.cards) + CARDS_FOR_THE_REST for each in kept)


def head_of(event_id: str) -> Head:
    found = db.session.connection().execute(_HEAD, {"event": event_id}).first()
    if found is None:
        raise Refusal(404, "no_event", "This event no longer exists.")
    return Head(*found)


def loaded_for(viewer: Viewer) -> Loaded:
    """The event as committed. It runs no query when nothing has changed."""
    known = cached(viewer.event_id)
    return known if known and known.head == viewer.head else load(viewer.event_id)


def event_for(viewer: Viewer) -> Event:
    return loaded_for(viewer).event


def event_of(event_id: str) -> Event:
    """The event as committed. Inside a transaction, use its `before` and `after` instead."""
    return load(event_id).event


def load(event_id: str) -> Loaded:
    cache = this_cache()
    with cache.turn(event_id):
        known = cached(event_id)
        try:
            if known is None or known.head.epoch != head_of(event_id).epoch:
                cache.loading.add(event_id)
            loaded = peek(event_id)
            remember(loaded)
        finally:
            cache.loading.discard(event_id)
    return loaded


def peek(event_id: str) -> Loaded:
    """As `load`, without pushing a live event out of the cache."""
    while True:
        known, head = cached(event_id), head_of(event_id)
        loaded = caught_up(known, event_id, head)
        # Separate queries can straddle another process's commit, and half a set-up is no set-up.
        if (known and known.head.tags == head.tags) or head_of(event_id).tags == head.tags:
            return loaded


def caught_up(known: Loaded | None, event_id: str, head: Head) -> Loaded:
    if known and (known.head.epoch != head.epoch or known.head.version > head.version):
        known = None
    if known and known.head == head:
        return known
    was, after = (known.event.setup.stored, known.head.version) if known else ({}, -1)
    stored = dict(was)
    if not known or known.head.people_tag != head.people_tag:
        stored |= read_club(head.club_id)
    if not known or known.head.setup_tag != head.setup_tag:
        stored |= read_setup(event_id, was, after, head.version)
    if known:
        same = all(facts == was.get(kind, ()) for kind, facts in stored.items())
        event = known.event if same else known.event.with_setup(Setup(stored))
    else:
        current_app.logger.info("Loaded event=%r", event_id)
        event = Event.of(Setup(stored))
    event = with_scores_until(event, after, head.version, partial(read_scores, event_id))
    return Loaded(head, event, known.parts if known else {})
