"""Sending, when push services and workers fail."""

import re
import subprocess
import sys
import threading
import time
from dataclasses import replace
from email.utils import formatdate

import pytest

from tests.support.post import allow
from tests.support.push_service import HANG, PushService, eventually
from tests.support.server import environment
from upcard_api.push.settings import PushSettings


@pytest.fixture
def night(organizer):
    """Not seated, so that nothing is waiting to be sent."""
    return organizer.night(seat=False)


@pytest.fixture
def dot(night, post):
    return post.subscribe(night.phone(night.id_of("Dot")))


def announce(night, words="Pie at the bar"):
    night.call("POST", "announcements", {"text": words})


def reach(night):
    return night.call("GET", "reach")


def failures(night):
    return [(each["problem"], each["retrying"]) for each in reach(night)["failures"]]


def test_a_push_is_signed_for_its_own_service_urgent_small_and_declarative(night, post, dot):
    with PushService() as other:
        allow(post.app, other)
        gus = other.subscribe(night.phone(night.id_of("Gus")))
        announce(night, "\x01" * 299 + "🃏")
        post.run()
    for inbox, service in ((dot, post.service), (gus, other)):
        (push,) = inbox.pushes
        assert push.claims["aud"] == service.url
        assert push.claims["sub"] == f"mailto:{night.client.email}"
        assert push.headers["Urgency"] == "high"
        assert push.text.startswith(b'{"web_push":8030,')
        assert len(push.text) <= 2000
        assert push.notification["navigate"] == f"http://localhost/e/{night.id}"


def test_a_new_seat_has_the_topic_of_the_old_one_and_other_news_has_its_own(organizer, post):
    night = organizer.night()
    table = night.tables(1)[0]
    inbox = post.subscribe(night.phone(table.seats[0]))
    post.run()
    for each in night.tables(1):
        night.call("POST", "rulings", night.ruling(each, 5, 3))
    announce(night)
    announce(night, "Last call")
    post.run()
    topics = [push.headers["Topic"] for push in inbox.pushes]
    assert all(re.fullmatch(r"[\w-]{32}", topic, re.ASCII) for topic in topics)
    seats = [p.headers["Topic"] for p in inbox.pushes if "table" in p.notification["title"].lower()]
    assert seats == [topics[0]] * 2
    assert len(set(topics)) == len(topics) - 1 >= 3


def test_one_token_serves_a_service_until_it_nears_its_end(night, post, monkeypatch):
    inboxes = post.everyone(night).values()

    def tokens():
        announce(night)
        post.run()
        return {inbox.pushes.pop().headers["Authorization"] for inbox in inboxes}

    first = tokens()
    assert len(first) == 1
    monkeypatch.setattr("upcard_api.push.signing.time", lambda: time.time() + 10 * 3600)
    assert tokens() == first
    monkeypatch.setattr("upcard_api.push.signing.time", lambda: time.time() + 11.5 * 3600)
    assert tokens().isdisjoint(first)


def test_the_406_with_which_windows_throttles_is_tried_again(night, post, dot):
    dot.answers = [(406, {"Retry-After": "60"})]
    announce(night)
    post.run()
    assert failures(night) == [("The push service is busy (406).", True)]
    post.run(61)
    assert dot.titles() == ["From the organizer"]


@pytest.mark.parametrize(
    ("headers", "body", "shown"),
    [
        ({}, '{"reason":"BadJwtToken"}', "403: BadJwtToken"),
        ({}, '{"errno":109,"message":"Invalid key"}', "403: Invalid key"),
        ({"X-WNS-Error-Description": "Token expired."}, "", "403: Token expired"),
        ({}, "the key\0 is\nwrong for ENDPOINT or SECRET\n", "403: the key is wrong for … or …"),
        ({}, "no " * 500, f"403: {'no ' * 53}n"),
        ({}, "<html>Forbidden</html>", "403"),
        ({}, "[]", "403"),
    ],
    ids=["Apple", "Mozilla", "Windows", "quoting the endpoint", "long", "a page", "odd JSON"],
)
def test_the_desk_is_shown_a_refusals_reason(night, post, dot, caplog, headers, body, shown):
    secret = dot.endpoint.rpartition("/")[2]
    dot.answers = [(403, headers, body.replace("ENDPOINT", dot.endpoint).replace("SECRET", secret))]
    announce(night)
    post.run()
    assert failures(night) == [(f"The push service refused it ({shown}).", False)]
    assert shown in caplog.text


def test_the_desk_sees_who_can_be_reached(night, post, dot):
    gus = night.phone(night.id_of("Gus"))
    post.subscribe(gus)
    gus.call("DELETE", "push")
    announce(night)
    post.run()
    names, seen = night.names(), reach(night)
    by = {names[each["person"]]: each["by"] for each in seen.pop("people")}
    assert (by.pop("Dot"), by.pop("Gus"), set(by.values())) == ("push", "app", {"none"})
    assert seen == {"failures": [], "sent": 1, "has_contact": True, "stalled": False}


def test_the_desk_is_warned_when_no_worker_is_running(night, dot, monkeypatch):
    monkeypatch.setattr("upcard_api.push.notes.now", lambda: int(time.time() - 90) * 1000)
    announce(night)
    assert reach(night)["stalled"]


def test_a_test_goes_to_the_phone_that_asked_and_no_other(night, post, dot):
    second = night.new_phone(night.id_of("Dot"))
    assert second.refused("POST", "push/test") == (409, "not_subscribed")
    inbox = post.subscribe(second)
    second.call("POST", "push/test")
    post.run()
    assert (inbox.titles(), dot.titles()) == (["Notifications work"], [])


def test_a_browser_that_lost_its_cookie_is_not_told_twice(night, post, dot):
    night.new_phone(night.id_of("Dot")).call("PUT", "push", dot.subscription)
    announce(night)
    post.run()
    assert dot.requests == 1


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_is_forgotten(night, post, dot, status):
    dot.answers = [status]
    for _ in range(2):
        announce(night)
        post.run(600)
    assert dot.requests == 1
    assert failures(night) == [("Notifications are no longer on for this phone.", False)]
    assert "push" not in {each["by"] for each in reach(night)["people"]}


@pytest.mark.parametrize("as_date", [False, True])
def test_a_429_waits_as_long_as_it_asks(night, post, dot, as_date):
    wait = formatdate(time.time() + 600, usegmt=True) if as_date else "600"
    dot.answers = [(429, {"Retry-After": wait})]
    announce(night)
    post.run()
    post.run(500)
    assert (dot.requests, failures(night)) == (1, [("The push service is busy (429).", True)])
    post.run(101)
    assert (dot.titles(), failures(night)) == (["From the organizer"], [])


def test_a_500_is_tried_again_after_a_restart_but_not_for_ever(night, post, dot, make_app):
    dot.answers = [500]
    announce(night)
    post.run()
    restarted = make_app()
    allow(restarted, post.service)
    post.worker = post.new_worker(restarted)
    post.run(3)
    assert (dot.requests, dot.titles()) == (2, ["From the organizer"])

    dot.answers, dot.requests = [500] * 20, 0
    announce(night)
    for _ in range(12):
        post.run(1100)
    assert (dot.requests, failures(night)) == (10, [("The push service has a fault (500).", False)])


def test_a_refusal_is_not_tried_again_and_a_redirect_is_not_followed(night, post, dot, caplog):
    elsewhere = post.service.inbox(dot.server_key)
    dot.answers = [400, (307, {"Location": elsewhere.endpoint})]
    for _ in range(2):
        announce(night)
        post.run()
    post.run(600)
    assert (dot.requests, elsewhere.requests) == (2, 0)
    assert [retrying for _, retrying in failures(night)] == [False, False]
    assert "refused it (400)" in caplog.text
    assert dot.endpoint not in caplog.text


def test_a_seat_that_could_not_be_sent_for_half_an_hour_is_not_sent(night, post, dot):
    night.call("POST", "plans", {"seed": 1})
    post.run(1800)
    assert (dot.requests, failures(night)) == (0, [("It could not be sent in time.", False)])


def test_a_hanging_service_delays_no_request_and_nobody_elses_message(night, post):
    people = list(night.names())
    with PushService() as hanging:
        allow(post.app, hanging)
        stuck = [hanging.subscribe(night.phone(person)) for person in people[:5]]
        stuck.append(post.subscribe(night.phone(people[5])))
        for inbox in stuck:
            inbox.answers = [HANG]
        others = [post.subscribe(night.phone(person)) for person in people[6:]]
        post.worker = post.new_worker(timeout_seconds=600, most_for_a_service=3)
        for _ in range(3):
            announce(night)
        eventually(lambda: post.worker.step() and all(len(i.pushes) == 3 for i in others))
        eventually(lambda: sum(inbox.requests for inbox in stuck) == 4)
        assert [inbox.pushes for inbox in stuck] == [[]] * 6


def test_a_request_that_gets_no_answer_is_given_up_and_tried_again(night, post, dot):
    dot.answers = [HANG]
    patient, post.worker = post.worker, post.new_worker(timeout_seconds=0.3)
    announce(night)
    post.run()
    assert failures(night) == [("The push service did not answer.", True)]
    post.worker = patient
    post.run(3)
    assert dot.titles() == ["From the organizer"]


def test_a_worker_keeps_its_lease_for_as_long_as_it_is_sending(night, post, dot):
    dot.answers = [HANG]
    slow = post.new_worker(timeout_seconds=600)
    announce(night)
    eventually(lambda: slow.step() and dot.requests)
    for _ in range(4):
        post.run(15)
        slow.step()
    assert dot.requests == 1


def test_two_workers_send_each_message_once(night, post, make_app, caplog):
    inboxes = post.everyone(night).values()
    words = [f"Number {count}" for count in range(8)]
    for each in words:
        announce(night, each)
    second = make_app()
    allow(second, post.service)
    workers = [post.worker, post.new_worker(second)]
    threads = [threading.Thread(target=worker.run) for worker in workers]
    for thread in threads:
        thread.start()
    try:
        eventually(lambda: reach(night)["sent"] == 64)
    finally:
        for worker in workers:
            worker.stop()
        for thread in threads:
            thread.join()
    assert [sorted(body for _, body in inbox.take()) for inbox in inboxes] == [words] * 8
    assert "fault" not in caplog.text


def test_the_message_of_a_worker_killed_in_mid_send_is_sent_once_its_lease_ends(night, post, dot):
    dot.answers = [HANG]
    announce(night)
    config = post.app.config["UPCARD"]
    settings = {"UPCARD_DATA": str(config.data_dir), "DATABASE_URL": config.database_url}
    command = [sys.executable, "-m", "upcard_api", "worker"]
    worker = subprocess.Popen(
        command, env=environment(UPCARD_PUSH_HOSTS=post.service.url, **settings)
    )
    try:
        eventually(lambda: dot.requests or worker.poll() is not None)
    finally:
        worker.kill()
        worker.wait()
    post.run()
    assert (dot.requests, dot.pushes) == (1, [])
    post.run(31)
    assert dot.titles() == ["From the organizer"]


def test_a_service_taken_off_the_list_is_sent_nothing(night, post, dot):
    post.app.config["UPCARD_PUSH"] = PushSettings()
    announce(night)
    post.run()
    assert dot.requests == 0


def test_the_contact_address_in_the_settings_comes_first(night, post, dot):
    config = post.app.config
    config["UPCARD_PUSH"] = replace(config["UPCARD_PUSH"], contact="https://euchre.example.org")
    announce(night)
    post.run()
    assert dot.pushes[0].claims["sub"] == "https://euchre.example.org"
