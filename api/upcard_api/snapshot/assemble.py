"""Putting the engine's parts and the server's own together for one viewer.

A snapshot's tag is its parts' hashes in a row. A phone that sends its tag back is sent only the
parts whose hash is not in it.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from marshmallow import Schema

from upcard_api.auth.access import Claim, Viewer
from upcard_api.models.event import Head
from upcard_api.snapshot import messages, phones, series, tv
from upcard_api.snapshot.building import (
    HASH_LENGTH,
    Built,
    as_built,
    build,
    kept,
    pages_of,
    with_games,
)
from upcard_api.store.cache import Loaded, this_cache
from upcard_api.web.described import field_of, returned_by
from upcard_api.web.fields import string, strings
from upcard_engine.event.views.part import Role, as_json, token_of
from upcard_engine.event.views.view import PARTS, Onlooker, parts_for

GAMES_WITHOUT_PAGES = 300
"""Up to this many, a longer tag on every poll would cost more than pages save."""
TAGS_KEPT = 20_000


@dataclass(frozen=True, eq=False)
class ServerPart:
    """It reads what the engine is not given: phones, messages, the series and the TV."""

    name: str
    build: Callable[[Loaded, str], object]
    """The text is the id of the phone's claim, if `by_phone`."""
    roles: tuple[Role, ...]
    by_phone: bool = False
    follows_results: bool = False


SERVER_PARTS = (
    ServerPart("desk", phones.desk_part, ("organizer",)),
    ServerPart("door", phones.door_part, ("organizer",)),
    ServerPart(
        "announcements", messages.announcements_part, ("player", "organizer"), by_phone=True
    ),
    ServerPart(
        "messages", messages.messages_part, ("player",), by_phone=True, follows_results=True
    ),
    ServerPart("series", series.series_part, ("public", "player", "organizer")),
    ServerPart("tv", tv.tv_part, ("public", "organizer")),
)
_VIEWS = {part.name: returned_by(part.build) for part in PARTS}
_VIEWS |= {part.name: returned_by(part.build) for part in SERVER_PARTS}
SnapshotSchema = Schema.from_dict(
    {"tag": string(), "parts": strings(), **{key: field_of(view) for key, view in _VIEWS.items()}},
    name="SnapshotSchema",
)
SnapshotSchema.__doc__ = """`parts` names all that the viewer has. One left out is unchanged.

With `pages`, a large event's `results.games` and `review.games` come as further parts, such as
`results.30.2` for the games whose keys begin `30.2.`, each of the form `{"games": …}`.
"""


@dataclass(frozen=True)
class Snapshot:
    parts: Mapping[str, Built]

    @cached_property
    def tag(self) -> str:
        return "".join(built.hash for built in self.parts.values())

    def text(self, since: str = "") -> str:
        held = {since[at : at + HASH_LENGTH] for at in range(0, len(since), HASH_LENGTH)}
        pieces = [as_json({"tag": self.tag, "parts": list(self.parts)})[:-1]]
        for name, built in self.parts.items():
            if built.hash not in held:
                pieces += [f',"{name}":', *built.pieces]
        return "".join([*pieces, "}"])


@dataclass(frozen=True)
class LastGiven:
    head: Head
    tag: str
    plan_hash: str


def _seen_by(viewer: Viewer, pages: bool) -> object:
    return viewer.event_id, viewer.claim and viewer.claim.device_id, bool(viewer.organizer), pages


def last_given(viewer: Viewer, pages: bool) -> LastGiven | None:
    """While it still holds, so that an unchanged poll needs no event in memory."""
    known: LastGiven | None = this_cache().tags.get(_seen_by(viewer, pages))
    return known if known and known.head == viewer.head else None


def snapshot(loaded: Loaded, viewer: Viewer, pages: bool = False) -> Snapshot:
    cache = this_cache()
    with cache.turn(viewer.event_id):
        made = Snapshot(dict(_parts(loaded, viewer, pages)))
    with cache.lock:
        cache.tags[_seen_by(viewer, pages)] = LastGiven(
            loaded.head, made.tag, made.parts["plan"].hash
        )
        cache.tags.move_to_end(_seen_by(viewer, pages))
        if len(cache.tags) > TAGS_KEPT:
            cache.tags.popitem(last=False)
    return made


def _parts(loaded: Loaded, viewer: Viewer, pages: bool) -> Iterator[tuple[str, Built]]:
    event, claim = loaded.event, viewer.claim
    who = Onlooker(viewer.organizer is not None, event.setup.kept(claim.person_id) if claim else "")
    for part in parts_for(who):
        built = build(loaded, part, who.person)
        if built and part.each_game and pages and len(event.live.entries) > GAMES_WITHOUT_PAGES:
            yield from pages_of(loaded, part).items()
        elif built and part.each_game:
            built = with_games(loaded, part, built)
        if built:
            yield part.name, built
    for own in SERVER_PARTS:
        if who.roles.intersection(own.roles) and (built := _build(loaded, own, claim)):
            yield own.name, built


def _build(loaded: Loaded, part: ServerPart, claim: Claim | None) -> Built | None:
    device = claim.device_id if claim and part.by_phone else ""
    follows = loaded.head.tags, part.follows_results and token_of(loaded.event.results)
    return kept(
        loaded, (part, device), follows, lambda: as_built(part.name, part.build(loaded, device))
    )
