"""Each part as text with a hash, built again only when what it follows has changed."""

import hashlib
from base64 import urlsafe_b64encode
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import TypeVar

from upcard_api.store.cache import Loaded
from upcard_engine.event.views.part import Part, as_json, token_of
from upcard_engine.event.views.view import games_in
from upcard_engine.results.review import Entry

T = TypeVar("T")
HASH_LENGTH = 8


@dataclass(frozen=True)
class Built:
    hash: str
    pieces: tuple[str, ...]
    """Of its text. A whole part shares them with its pages."""

    @staticmethod
    def of(name: str, text: str) -> "Built":
        return Built(_hash(name + text), (text,))


def _hash(text: str) -> str:
    return urlsafe_b64encode(hashlib.blake2s(text.encode(), digest_size=6).digest()).decode()


def kept(loaded: Loaded, key: object, follows: object, build: Callable[[], T]) -> T:
    known: tuple[object, T] | None = loaded.parts.get(key)
    if known is None or known[0] != follows:
        known = loaded.parts[key] = follows, build()
    return known[1]


def as_built(name: str, value: object) -> Built | None:
    return None if value is None else Built.of(name, as_json(value))


def build(loaded: Loaded, part: Part, person: str = "") -> Built | None:
    event, person = loaded.event, person if part.personal else ""
    follows = part.follows(event, person)
    return kept(
        loaded, (part, person), follows, lambda: as_built(part.name, part.build(event, person))
    )


def pages_of(loaded: Loaded, part: Part) -> Mapping[str, Built]:
    """A part's games, a page for each game number of each round: `results.30.2`."""
    event, review = loaded.event, loaded.event.results.review

    def page(name: str, entries: list[Entry]) -> Built | None:
        # A game's part says whether it is held and where it was played, which its entry does not.
        keys = (entry.verdict.game.key for entry in entries)
        placed = [(key in review.held, review.tables.get(key)) for key in keys]
        follows = list(map(token_of, entries)), placed

        def text() -> Built | None:
            games = games_in(part, event, entries)
            listed = as_json(games)[1:-1]
            return Built(_hash(name + listed), ('{"games":{', listed, "}}")) if games else None

        return kept(loaded, name, follows, text)

    def pages() -> Mapping[str, Built]:
        grouped = groupby(review.entries.values(), lambda entry: entry.verdict.game.order[:2])
        named = ((f"{part.name}.{at}.{number}", list(same)) for (at, number), same in grouped)
        return {name: built for name, entries in named if (built := page(name, entries))}

    return kept(loaded, (part, "pages"), part.follows(event, ""), pages)


def with_games(loaded: Loaded, part: Part, rest: Built) -> Built:
    """The whole part, for a caller that does not take pages."""

    def whole() -> Built:
        pages = pages_of(loaded, part).values()
        before, _, after = rest.pieces[0].partition('"games":{}')
        games = [piece for page in pages for piece in (",", page.pieces[1])][1:]
        marks = "".join(each.hash for each in (rest, *pages))
        return Built(_hash(marks), (before, '"games":{', *games, "}", after))

    return kept(loaded, (part, "whole"), part.follows(loaded.event, ""), whole)
