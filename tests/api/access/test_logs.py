"""The log says what was done and what was refused, and holds no secret."""

import logging

import pytest
from sqlalchemy import select, text

from tests.support.driver import PASSWORD, Client
from tests.support.post import Post
from tests.support.push_service import PushService
from tests.support.routes import ROUTES
from upcard_api.auth import organizers
from upcard_api.models.base import db
from upcard_api.models.club import Organizer, Secret


@pytest.fixture
def log(caplog):
    """At the level of `upcard worker`, which is the most that any command shows."""
    caplog.set_level(logging.INFO)
    return caplog


def kept_secrets(app):
    with app.app_context():
        hashes = db.session.scalars(select(Organizer.password_hash))
        return [*db.session.scalars(select(Secret.value)), *hashes]


def held(log, secrets):
    return [secret for secret in secrets if secret in log.text]


def test_a_change_a_refusal_and_a_bad_card_get_a_line_and_routine_work_none(night, log):
    phone, event = night.phone(night.id_of("Dot")), f"event='{night.id}'"
    log.clear()
    phone.snapshot()
    phone.sync()
    night.call("POST", "code")
    phone.send("POST", "code")
    phone.sync({"id": "torn"})
    Client(night.client.target).send("GET", "join/WRONG1")
    assert log.messages == [
        f"POST /api/v1/events/<event_id>/code {event} 200",
        f"POST /api/v1/events/<event_id>/code {event} 403 organizers_only from 127.0.0.1",
        f"Set an item aside: {event} invalid",
        "GET /api/v1/join/<code> 404 wrong_code from 127.0.0.1",
    ]


def test_a_caller_cannot_write_a_line_of_their_own(make_app, log):
    browser = Client(make_app(proxies=1))
    log.clear()
    browser.send("GET", "events/a%0AForged", headers={"X-Forwarded-For": "::1%Forged"})
    browser.send("GET", "events", headers={"X-Forwarded-For": "Forged"})
    assert [line.split(" 401 ")[1] for line in log.messages] == [
        "not_joined from ::1",
        "signed_out from ?",
    ]
    assert "\nForged" not in log.text


def test_no_route_logs_a_secret_whether_it_works_or_refuses(site, log):
    club = site.ours
    cookies = [
        club.organizer.http.get_cookie("upcard_desk"),
        club.player.http.get_cookie("upcard_phone"),
    ]
    secrets = [part for cookie in cookies for part in cookie.value.split(".")]
    secrets += [PASSWORD, "both bowers", club.organizer.email, club.tv_key, club.inbox.endpoint]
    secrets += [*club.inbox.subscription["keys"].values(), *kept_secrets(site.app)]
    secrets += [mark for event in club.events for mark in (event.code, event.public_id)]
    for name, route in ROUTES.items():
        request = route.request(name, club)
        request.send(club.revoked)
        request.send(route.caller(club))
        site.put_back()
    assert len(log.messages) > 150
    assert held(log, secrets) == []


def test_links_and_tokens_stay_out_of_the_log(make_app, log):
    app = make_app()
    with app.app_context():
        first = organizers.issue_token("setup")
        db.session.commit()
    marge, account = Client(app), {"name": "Al", "password": PASSWORD, "club": {"name": "Post"}}
    marge.call("POST", "organizers", account | {"email": "marge@example.org", "token": first})
    invitation = marge.call("POST", "invitations")["url"].partition("#")[2]
    token = marge.call("POST", "tokens")["token"]
    for _ in range(22):
        marge.send("POST", "organizers", account | {"email": "al@example.org", "token": invitation})
    for bearer in (token, invitation):
        Client(app).send(
            "POST", f"events?token={bearer}", headers={"Authorization": f"Bearer {bearer}"}
        )
    assert " 429 " in log.text
    assert held(log, [first, invitation, token, PASSWORD]) == []


def test_a_crash_is_logged_with_its_route_and_cause_but_not_its_values(app, night, log):
    app.testing, dot = False, night.id_of("Dot")
    with app.app_context(), db.engine.begin() as connection:
        connection.execute(text("ALTER TABLE event RENAME COLUMN code TO lost"))
    reply = Client(app).send("POST", f"join/{night.code}", {"person": dot})
    assert (reply.status >= 500, b"column" in reply.data) == (True, False)
    assert "POST /api/v1/join/<code> 50" in log.text
    assert "event.code" in log.text
    assert held(log, [night.code]) == []


def test_a_push_that_fails_is_logged_without_its_address_or_keys(app, night, log):
    with PushService() as service:
        post = Post(app, service)
        inbox = post.subscribe(night.phone(night.id_of("Dot")))
        post.drain()
        inbox.answers = [500, 403]
        night.call("POST", "announcements", {"text": "Pie is served."})
        post.run()
        post.run(after_seconds=120)
    assert len([line for line in log.messages if line.startswith("Push by")]) == 2
    secrets = [inbox.endpoint.rpartition("/")[2], *inbox.subscription["keys"].values()]
    assert held(log, [*secrets, *kept_secrets(app)]) == []
