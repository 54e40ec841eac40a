"""What each process keeps in memory."""

import gc
import weakref

from tests.support.driver import Client
from upcard_api.store import cache


def test_an_earlier_version_of_an_event_is_freed_without_the_garbage_collector(app, night):
    first, second = night.tables(1)
    night.play(first)
    with app.app_context():
        earlier = weakref.ref(cache.event_of(night.id))
    gc.disable()
    try:
        night.play(second)
        assert earlier() is None
    finally:
        gc.enable()


def test_the_event_used_longest_ago_makes_room_and_its_poll_loads_nothing(
    app, organizer, monkeypatch
):
    monkeypatch.setattr(cache, "CARDS_KEPT", 2 * cache.CARDS_FOR_THE_REST)
    old = organizer.night()
    held = {"If-None-Match": f'"{old.snapshot()["tag"]}"'}
    newer = [organizer.night().id for _ in range(2)]
    assert old.send("GET", "snapshot", headers=held).status == 304
    with app.app_context():
        assert list(cache.this_cache().events) == newer


def test_while_an_event_loads_only_a_caller_with_no_snapshot_waits_for_it(app, night):
    path, stale = f"public/{night.public_id}/snapshot", {"If-None-Match": '"older"'}
    with app.app_context():
        loading = cache.this_cache().loading
    loading.add(night.id)
    assert [Client(app).send("GET", path, headers=each).status for each in (stale, {})] == [
        304,
        200,
    ]
    loading.clear()
    assert Client(app).send("GET", path, headers=stale).status == 200
