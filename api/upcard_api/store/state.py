"""An event as it stands at one version, cached in each process and brought up to date cheaply."""

from collections import OrderedDict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from threading import Lock
from typing import Any, TypeVar, cast

from flask import current_app
from sqlalchemy import Select, bindparam, select

from upcard_api.auth.access import Viewer
from upcard_api.models.base import db
from upcard_api.models.event import Event
from upcard_api.models.play import CardRow, RulingRow
from upcard_api.store.formats import Json, read_card, read_ruling, renamed
from upcard_api.store.season import review_season
from upcard_api.store.setup import Setup, load_setup
from upcard_engine import Card, Fault, Ruling
from upcard_engine.results.review import Review, review

T = TypeVar("T")

CACHED_EVENTS = 100


@dataclass(frozen=True)
class SavedCard:
    card: Card
    body: Json
    received_at: int


@dataclass(frozen=True)
class SavedRuling:
    ruling: Ruling
    body: Json
    by: str
    received_at: int


@dataclass(frozen=True, eq=False)
class Results:
    """What counts. One object serves until a result changes, so hands in play cost little."""

    setup: Setup
    review: Review
    """Its games still in play may be out of date: `State.live` has those."""
    _extras: dict[object, Any] = field(default_factory=dict)

    def extra(self, derive: Callable[["Results"], T]) -> T:
        """Something derived from the results, worked out once for as long as they stand."""
        if derive not in self._extras:
            self._extras[derive] = derive(self)
        return cast(T, self._extras[derive])


@dataclass(frozen=True, eq=False)
class State:
    setup: Setup
    setup_tag: str
    version: int
    cards: Mapping[str, tuple[SavedCard, ...]]
    """By id: the saves at its highest revision."""
    rulings: Mapping[str, SavedRuling]
    live: Review
    results: Results
    memo: dict[object, Any] = field(default_factory=dict)

    def save_of(self, card: Card) -> SavedCard:
        return next(save for save in self.cards[card.id] if save.card.mark == card.mark)


class _Cache:
    def __init__(self) -> None:
        self.states: OrderedDict[str, State] = OrderedDict()
        self.lock = Lock()


def _cache() -> _Cache:
    extensions = current_app.extensions
    return cast(
        _Cache, extensions.get("upcard.states") or extensions.setdefault("upcard.states", _Cache())
    )


def remember(state: State) -> None:
    """Only for what is committed."""
    cache = _cache()
    with cache.lock:
        cache.states[state.setup.event.id] = state
        cache.states.move_to_end(state.setup.event.id)
        if len(cache.states) > CACHED_EVENTS:
            cache.states.popitem(last=False)


def cached(event_id: str) -> State | None:
    return _cache().states.get(event_id)


def state_for(viewer: Viewer) -> State:
    """The event as committed. It runs no query when nothing has changed."""
    known = cached(viewer.event_id)
    if known and (known.setup_tag, known.version) == (viewer.setup_tag, viewer.version):
        return known
    return state_of(viewer.event_id)


def state_of(event_id: str) -> State:
    """The event as committed. Inside a `change`, use its `before` and `after` instead."""
    head = select(Event.setup_tag, Event.version).where(Event.id == event_id)
    while True:
        known = cached(event_id)
        setup_tag, version = db.session.execute(head).one()
        state = advance(known, event_id, setup_tag, version)
        # Separate queries can straddle another process's commit, and half a set-up is no set-up.
        if (known and state.setup is known.setup) or db.session.scalar(head) == setup_tag:
            remember(state)
            return state


def _new_rows(model: type[CardRow] | type[RulingRow]) -> Select[Any]:
    return select(*model.__table__.columns).where(
        model.event_id == bindparam("event"),
        model.version > bindparam("since"),
        model.version <= bindparam("version"),
    )


# Building a query costs more than running it, and these run for every hand.
_NEW_CARDS = _new_rows(CardRow).order_by(CardRow.revision.desc())
_NEW_RULINGS = _new_rows(RulingRow).order_by(RulingRow.version)


def advance(known: State | None, event_id: str, setup_tag: str, version: int) -> State:
    """The state at a version, reading only what `known` lacks."""
    if known and (known.setup_tag != setup_tag or known.version > version):
        known = None
    if known and known.version == version:
        return known
    setup = known.setup if known else load_setup(event_id)
    since = known.version if known else -1

    span = {"event": event_id, "since": since, "version": version}
    connection = db.session.connection()

    cards = dict(known.cards) if known else {}
    for row in cast(Iterable[CardRow], connection.execute(_NEW_CARDS, span)):
        saves = cards.get(row.id, ())
        if not saves or row.revision >= saves[0].card.revision:
            level = tuple(save for save in saves if save.card.revision == row.revision)
            cards[row.id] = (*level, _saved_card(setup, row))
    rulings = dict(known.rulings) if known else {}
    for each in cast(Iterable[RulingRow], connection.execute(_NEW_RULINGS, span)):
        rulings[each.id] = _saved_ruling(setup, each)

    facts = replace(
        setup.facts,
        cards=[save.card for saves in cards.values() for save in saves],
        rulings=[saved.ruling for saved in rulings.values()],
    )
    earlier = known.live if known else None
    season = setup.event.kind == "season"
    live = review_season(setup, facts, earlier) if season else review(facts, earlier)
    # A ruling and its withdrawal can arrive together. No verdict changes, but the desk's list does.
    same_rulings = known and len(known.rulings) == len(rulings)
    unchanged = known and same_rulings and _settled(known.live) == _settled(live)
    results = known.results if known and unchanged else Results(setup, live)
    return State(setup, setup_tag, version, cards, rulings, live, results)


def _settled(found: Review) -> list[object]:
    """A playoff game counts as soon as it has begun, since that holds the bracket in place."""
    return [
        entry
        for entry in found.entries.values()
        if entry.verdict.status != "playing"
        or entry.barred
        or entry.verdict.rulings
        or not found.facts.is_ranked(entry.verdict.game.round)
    ]


def _saved_card(setup: Setup, row: CardRow) -> SavedCard:
    """A card that a merge would turn into nonsense, with one person in two seats, stays as sent."""
    rules = setup.rules_by_id[row.body["rules"]]
    body = renamed(row.body, setup.aliases)
    try:
        card = read_card(body, rules, row.digest)
    except Fault:
        body, card = row.body, read_card(row.body, rules, row.digest)
    return SavedCard(card, body, row.received_at)


def _saved_ruling(setup: Setup, row: RulingRow) -> SavedRuling:
    body = renamed(row.body, setup.aliases)
    try:
        ruling = read_ruling(body)
    except Fault:
        body, ruling = row.body, read_ruling(row.body)
    return SavedRuling(ruling, body, row.by, row.received_at)
