"""What a part of the snapshot is."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Literal

from upcard_engine.event.bodies import Json
from upcard_engine.event.derived import derived
from upcard_engine.event.event import Event
from upcard_engine.event.portable import write_fact
from upcard_engine.results.review import Entry

Role = Literal["public", "player", "organizer"]
EVERYONE: tuple[Role, ...] = ("public", "player", "organizer")


@dataclass(frozen=True)
class StoredBody:
    """Marks JSON that goes out as it came in, under the name of the request's schema."""

    name: str


CardBody = Annotated[Json, StoredBody("Card")]
RulingBody = Annotated[Json, StoredBody("Ruling")]
RoundBody = Annotated[Json, StoredBody("Round")]


@derived
def token_of(_value: object) -> object:
    """Stands for a value in a comparison, without keeping it in memory."""
    return object()


def setup_changes(event: Event, _person: str) -> object:
    return token_of(event.setup)


def results_change(event: Event, _person: str) -> object:
    return token_of(event.results)


def play_goes_on(event: Event, _person: str) -> object:
    return token_of(event.setup), token_of(event.scores)


@dataclass(frozen=True, eq=False)
class Part:
    name: str
    build: Callable[[Event, str], object]
    """Its return type describes the part, and None leaves the part out. The text is the person."""
    follows: Callable[[Event, str], object]
    """The part is the same for as long as this gives an equal value."""
    roles: tuple[Role, ...] = EVERYONE
    personal: bool = False
    each_game: Callable[[Event, Entry], object] | None = None
    """Fills the part's `games`, one at a time, so that only those that changed are sent."""


def as_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), default=write_fact)
