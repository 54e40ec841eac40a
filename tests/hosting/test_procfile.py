"""Two gunicorn processes and two workers on one database, all busy at once."""

import re
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Barrier

import pytest

from tests.support import cashier
from tests.support.databases import BOTH, new_database
from tests.support.driver import PASSWORD, Client, Organizer
from tests.support.procfile import Host
from tests.support.push_service import PushService, eventually
from tests.support.reseating import arrive, preview

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc to see gunicorn")
FRESH_LINE = {"Connection": "close"}
"""A kept connection stays with one process. A new one goes to either."""


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module", params=BOTH)
def host(request, tmp_path_factory, service):
    folder = tmp_path_factory.mktemp("host")
    with new_database(request.param) as url:
        settings = {"DATABASE_URL": url, "UPCARD_PUSH_HOSTS": service.url}
        running = Host(folder, webs=2, workers=2, **settings).start()
        try:
            eventually(lambda: running.output().count("Sending notifications") == 2)
            assert len(running.web_pids()) == 2
            yield running
        finally:
            codes = running.stop()
    assert codes == [0, 0, 0]
    assert "Traceback" not in running.output()


@pytest.fixture
def night(host):
    night = Organizer(host.url).night(16, rounds=2)
    for client in (night.client, *(night.phone(person).client for person in night.names())):
        client.http.headers.update(FRESH_LINE)
    return night


def at_once(*jobs):
    start = Barrier(len(jobs))

    def run(job):
        start.wait()
        return job()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def agreed_snapshot(night):
    first, *others = at_once(*[night.snapshot] * 12)
    assert others == [first] * len(others)
    return first


def test_the_release_line_prints_the_link_that_sets_up_the_first_organizer(tmp_path):
    settings = {"UPCARD_OPEN_SIGN_UP": "", "UPCARD_URL": "https://euchre.example.org"}
    with Host(tmp_path, **settings) as host:
        (token,) = re.findall(r"https://euchre.example.org/desk/setup#(\S+)", host.output())
        club = {"name": "Post 42", "time_zone": "UTC"}
        body = {"name": "Marge", "email": "m@example.org", "password": PASSWORD, "club": club}
        assert Client(host.url).refused("POST", "organizers", body)[0] == 403
        assert Client(host.url).call("POST", "organizers", body | {"token": token})
        assert b'<script type="module"' in Client(host.url).send("GET", "/desk").data


def test_cards_sent_at_once_repeated_and_out_of_order_each_count_once(night):
    def keep_score(table, by):
        revisions = [*range(1, 9), *range(1, 9)]
        Random(table.key + str(by)).shuffle(revisions)
        card_id = f"card-{table.round}-{table.table}-{by}"
        for count in revisions:
            night.play(table, f"Ann made x{count}", by, id=card_id, revision=count)

    tables = night.tables()
    at_once(*(lambda t=table, by=by: keep_score(t, by) for table in tables for by in (0, 1)))

    games = agreed_snapshot(night)["results"]["games"]
    assert [games[table.key]["status"] for table in tables] == ["verified"] * len(tables)
    expected = Counter()
    for table in tables:
        expected.update(table.score(8, 0))
    assert night.points() == dict(expected)


def test_of_rival_seatings_one_is_published_and_no_card_sent_meanwhile_is_lost(night):
    for name in ("Zed", "Yul", "Xena", "Walt"):
        arrive(night, name)
    changes = [{"first_round": 2, "rounds": rounds} for rounds in (3, 4, 5, 6)]
    seen = [preview(night, **change) for change in changes]
    playing = night.tables(1)

    replies = at_once(
        *(
            lambda body=change | {"token": each["token"]}: night.send("POST", "seating", body)
            for change, each in zip(changes, seen, strict=True)
        ),
        *(lambda table=table: night.play(table) for table in playing),
    )

    statuses = [reply.status for reply in replies[: len(changes)]]
    assert sorted(statuses) == [204, 409, 409, 409]
    assert agreed_snapshot(night)["plan"]["rounds"] == seen[statuses.index(204)]["rounds"]
    assert [night.status(table) for table in playing] == ["reported"] * len(playing)


def test_eight_taps_on_close_close_once_and_each_winner_is_told_once(night, service):
    cashier.enter_scores(night, night.tables())
    inboxes = {person: service.subscribe(night.phone(person)) for person in night.names()}
    body = {"preview": cashier.preview(night)["tag"]}

    closings = at_once(*[lambda: night.call("POST", "closings", body)] * 8)

    assert night.call("GET", "closings") == closings[:1]
    assert closings == closings[:1] * 8
    eventually(lambda: all(inbox.pushes for inbox in inboxes.values()))
    night.call("POST", "announcements", {"text": "Good night"})
    eventually(lambda: all("Good night" in str(i.pushes[-1].text) for i in inboxes.values()))
    assert {inbox.requests for inbox in inboxes.values()} == {2}


def test_a_closing_that_races_a_correction_pays_what_was_previewed_or_is_refused(night):
    cashier.enter_scores(night, night.tables())
    seen = cashier.preview(night)
    correction = night.ruling(night.tables()[0], 0, 32)

    closed, _ = at_once(
        lambda: night.send("POST", "closings", {"preview": seen["tag"]}),
        lambda: night.call("POST", "rulings", correction),
    )

    paid = [closing["prizes"] for closing in night.call("GET", "closings")]
    assert (closed.status, paid) in [(200, [seen["prizes"]]), (409, [])]
    assert cashier.preview(night)["prizes"] != seen["prizes"]
