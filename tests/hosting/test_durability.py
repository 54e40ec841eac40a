"""What the server acknowledges survives, and what it cannot store it never acknowledges."""

import itertools
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Semaphore

import pytest
import requests

from tests.support.driver import Organizer
from tests.support.server import Server


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as running:
        yield running


def stored(phone, card_id):
    listed = phone.sync(holding=[card_id])["stored"]
    return listed[0]["revision"] if listed else 0


def test_no_acknowledged_card_is_lost_when_the_server_is_killed_during_writes(server):
    night = Organizer(server.url).night(16)
    tables = night.tables(1)
    phones = [night.phone(table.seats[0]) for table in tables]
    acknowledged = dict.fromkeys(range(len(tables)), 0)

    def write_until_cut_off(at, progress):
        for revision in itertools.count(acknowledged[at] + 1):
            hands = f"Ann made x{revision % 8 + 1}"
            card = night.card(tables[at], hands, id=f"c{at}", revision=revision)
            try:
                reply = phones[at].sync(card)
            except requests.RequestException:
                return
            assert reply["stored"] == [{"id": f"c{at}", "revision": revision}]
            acknowledged[at] = revision
            progress.release()

    for writes in (7, 23, 40):
        progress = Semaphore(0)
        with ThreadPoolExecutor(len(tables)) as pool:
            writers = [pool.submit(write_until_cut_off, at, progress) for at in acknowledged]
            reached = all(progress.acquire(timeout=60) for _ in range(writes))
            server.stop()
        assert [writer.result() for writer in writers] == [None] * len(tables)
        assert reached
        server.start()
        for at, revision in acknowledged.items():
            assert revision <= stored(phones[at], f"c{at}") <= revision + 1


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit another process")
def test_a_full_disk_refuses_cards_plainly_and_takes_them_once_there_is_room(server):
    night = Organizer(server.url).night()
    first, second = night.tables(1)
    night.play(first, id="before")
    phone, card = night.phone(second.seats[0]), night.card(second, "Bo made x8", id="during")

    with server.disk_full():
        assert phone.refused("POST", "sync", {"cards": [card]}) == (503, "not_stored")
        assert stored(phone, "during") == 0
        assert night.status(second) == "playing"
    assert phone.sync(card)["stored"] == [{"id": "during", "revision": 1}]

    server.stop()
    server.start()
    assert (night.status(first), night.status(second)) == ("reported", "reported")
