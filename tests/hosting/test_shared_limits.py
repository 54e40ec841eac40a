import shutil
import signal
import subprocess

import pytest
import redis

from tests.support.driver import Client, Organizer
from tests.support.push_service import eventually
from tests.support.server import Server, free_port

pytestmark = pytest.mark.skipif(not shutil.which("redis-server"), reason="Redis is not installed")


def answers(url):
    try:
        return redis.from_url(url).ping()
    except redis.ConnectionError:
        return False


@pytest.fixture
def store(tmp_path):
    port = str(free_port())
    options = ["--bind", "127.0.0.1", "--port", port, "--save", "", "--dir", tmp_path]
    with subprocess.Popen(["redis-server", *options], stdout=subprocess.DEVNULL) as process:
        process.url = f"redis://127.0.0.1:{port}"
        eventually(lambda: answers(process.url))
        yield process
        process.kill()


def test_servers_share_limits_through_redis_and_take_scores_when_it_is_down(tmp_path, store):
    with Server(tmp_path, REDIS_URL=store.url) as one, Server(tmp_path, REDIS_URL=store.url) as two:
        night = Organizer(one.url).night()
        table = night.tables(1)[0]
        night.phone(table.seats[0])

        def guess(server):
            return Client(server.url).send("GET", "join/WRONG1").status

        assert {guess(server) for server in (one, two) for _ in range(100)} == {404}
        assert (guess(one), guess(two)) == (429, 429)

        store.kill()
        store.wait()
        night.play(table)
        assert night.status(table) == "reported"


def test_a_redis_that_hangs_holds_up_no_score(tmp_path, store):
    with Server(tmp_path, REDIS_URL=store.url) as server:
        night = Organizer(server.url).night()
        table = night.tables(1)[0]
        night.phone(table.seats[0])
        assert redis.from_url(store.url).keys()

        store.send_signal(signal.SIGSTOP)
        night.play(table)
        assert night.status(table) == "reported"
        assert Client(server.url).send("GET", "join/WRONG1").status == 404
