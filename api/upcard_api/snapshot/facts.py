"""An event's facts for a desk that may lose its signal, in pages that are sent when they change."""

from collections.abc import Iterator, Sequence
from functools import partial

from upcard_api.snapshot.assemble import Snapshot
from upcard_api.snapshot.building import Built, kept
from upcard_api.store.cache import Loaded, this_cache
from upcard_api.store.commands import marks_in
from upcard_api.store.series import series_of
from upcard_engine.event.bodies import Json
from upcard_engine.event.facts import PublishedPlan, StoredCard
from upcard_engine.event.money.closings import is_imported
from upcard_engine.event.origin import origin_of
from upcard_engine.event.portable import facts_by_kind
from upcard_engine.event.setup import Setup
from upcard_engine.event.views.part import as_json

PAGE = 64


def _page_of(position: int, item: object) -> str:
    if isinstance(item, StoredCard):
        # Each hand moves a card to the end of the list, which would change every later page.
        return f"{item.body['round']}.{item.body['number']}"
    return str(position if isinstance(item, PublishedPlan) else position // PAGE)


def _built(name: str, items: Sequence[object]) -> Built:
    return Built.of(name, as_json(items))


def _pages(loaded: Loaded, kind: str, items: Sequence[object]) -> Iterator[tuple[str, Built]]:
    pages: dict[str, list[object]] = {}
    for position, item in enumerate(items):
        pages.setdefault(f"{kind}.{_page_of(position, item)}", []).append(item)
    for name, page in pages.items():
        yield name, kept(loaded, ("facts", name), page, partial(_built, name, page))


def _origins(setup: Setup) -> list[Json]:
    """One, or none for an imported night: it may be deleted, and no desk should bring it back."""
    series = series_of(setup.details.id)
    return [] if is_imported(setup) else [origin_of(setup) | {"series": series and series.id}]


def facts(loaded: Loaded, *, whole: bool) -> Snapshot:
    """A desk that cannot run the engine needs only what it takes to refill a restored server."""
    event = loaded.event
    event_id = event.setup.details.id
    with this_cache().turn(event_id):
        marks = kept(loaded, marks_in, loaded.head.tags, lambda: marks_in(event_id, event.version))
        kinds: dict[str, Sequence[object]] = {
            "head": [{"version": event.version}],
            "origin": kept(loaded, origin_of, loaded.head.tags, lambda: _origins(event.setup)),
            "commands": [{"mark": each} for each in marks],
            **(facts_by_kind(event) if whole else {}),
        }
        return Snapshot(dict(p for kind, of in kinds.items() for p in _pages(loaded, kind, of)))
