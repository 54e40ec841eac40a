"""The content security policy, cookies, other sites, and what a proxy may say."""

import re

import pytest

from tests.support.driver import PASSWORD, Client, Organizer
from tests.support.routes import ROUTES
from tests.support.server import Server

STRICT = {
    "default-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
}
FORWARDED = {
    "X-Forwarded-For": "192.0.2.7",
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Host": "euchre.example.org",
}


def policy(reply):
    return set(reply.headers["Content-Security-Policy"].split("; "))


def test_every_reading_and_refusal_has_the_strict_policy_and_only_the_embed_can_be_framed(site):
    asking = {"Origin": "http://other.example"}
    for name in (name for name in ROUTES if name.startswith("GET")):
        route = ROUTES[name]
        request = route.request(name, site.ours)
        request.parts["headers"] = asking
        reply = request.send(route.caller(site.ours))
        framed = {"frame-ancestors 'none'", "frame-ancestors *"} if "/embed" in name else set()
        assert policy(reply) ^ STRICT == framed, name
        assert reply.headers["X-Content-Type-Options"] == "nosniff"
        assert reply.headers["Referrer-Policy"] == "same-origin"
        assert "Access-Control-Allow-Origin" not in reply.headers
        if reply.headers["Content-Type"].startswith("text/html"):
            assert not re.search(rb"<script|<style| style=| on\w+=", reply.data), name
        elif name.startswith("GET ~"):
            assert reply.headers["Cache-Control"] in ("no-store", "no-cache"), name
    for path in ("/", "/desk", "/api/v1/nothing", "/p/nothing", "events"):
        assert policy(Client(site.app).send("GET", path)) == STRICT
    preflight = Client(site.app).send("OPTIONS", "session", headers=asking)
    assert not [key for key in preflight.headers.keys() if key.startswith("Access-Control")]  # noqa: SIM118


@pytest.mark.parametrize(
    ("origin", "status"),
    [
        ("http://localhost", 201),
        ("https://euchre.example.org", 201),
        ("http://localhost:8001", 403),
        ("http://localhost.other.example", 403),
        ("https://euchre.example.org.other.example", 403),
        ("http://[", 403),
        ("", 403),
    ],
)
def test_on_plain_http_a_write_must_name_this_very_site(make_app, origin, status):
    organizer = Organizer(make_app(public_url="https://euchre.example.org"))
    assert organizer.send("POST", "tokens", headers={"Origin": origin}).status == status


def test_a_cookie_is_hidden_from_scripts_and_is_useless_altered_or_under_the_other_name(site):
    credentials = {"email": site.ours.organizer.email, "password": PASSWORD}
    cookie = Client(site.app).send("POST", "session", credentials).headers["Set-Cookie"]
    assert {"HttpOnly", "SameSite=Lax"} <= set(cookie.split("; "))
    desk, phone = (
        browser.http.get_cookie(name).value
        for browser, name in (
            (site.ours.organizer, "upcard_desk"),
            (site.ours.player, "upcard_phone"),
        )
    )

    def status(name, value):
        browser = Client(site.app)
        browser.http.set_cookie(name, value)
        return browser.send("GET", f"events/{site.ours.night.id}/snapshot").status

    assert status("upcard_desk", desk) == status("upcard_phone", phone) == 200
    theirs = site.theirs.organizer.http.get_cookie("upcard_desk").value
    signed_for_another = f"{desk.partition('.')[0]}.{theirs.partition('.')[2]}"
    for value in (desk.partition(".")[0], signed_for_another, phone, "é.é"):
        assert status("upcard_desk", value) == 401
    assert status("upcard_phone", phone.partition(".")[0]) == status("upcard_phone", desk) == 401


def believed(target):
    """The site in a link, and whether the cookie is for https alone, after a forwarded request."""
    organizer = Organizer(target)
    link = organizer.call("POST", "invitations", headers=FORWARDED)["url"]
    credentials = {"email": organizer.email, "password": PASSWORD}
    cookie = organizer.send("POST", "session", credentials, headers=FORWARDED).headers["Set-Cookie"]
    return link.partition("/desk")[0], "Secure" in cookie


def test_proxy_headers_are_believed_only_when_a_proxy_is_configured(make_app):
    assert believed(make_app()) == ("http://localhost", False)
    assert believed(make_app(proxies=1)) == ("https://euchre.example.org", True)


@pytest.mark.parametrize("scheme", ["https", "https, http", "http, https, http"])
def test_a_cookie_is_secure_behind_two_proxies_that_replace_or_list_the_scheme(make_app, scheme):
    organizer = Organizer(make_app(proxies=2))
    headers = {"X-Forwarded-For": "192.0.2.1, 192.0.2.2", "X-Forwarded-Proto": scheme}
    credentials = {"email": organizer.email, "password": PASSWORD}
    reply = organizer.send("POST", "session", credentials, headers=headers)
    assert "Secure" in reply.headers["Set-Cookie"]


@pytest.mark.parametrize("proxies", ["0", "1"])
def test_the_real_server_agrees(tmp_path, proxies):
    with Server(tmp_path, UPCARD_PROXIES=proxies) as server:
        behind = ("https://euchre.example.org", True)
        assert believed(server.url) == (behind if proxies == "1" else (server.url, False))


@pytest.mark.parametrize(
    ("proxies", "forwarded", "last"),
    [(0, "192.0.2.{}", 429), (1, "192.0.2.{}, 192.0.2.99", 429), (1, "192.0.2.{}", 401)],
    ids=["no proxy", "claimed before the proxy's own entry", "many callers behind a proxy"],
)
def test_a_guesser_cannot_choose_their_own_address(make_app, proxies, forwarded, last):
    browser, guess = Client(make_app(proxies=proxies)), {"email": "a@b.org", "password": "x"}
    for at in range(21):
        reply = browser.send(
            "POST", "session", guess, headers={"X-Forwarded-For": forwarded.format(at)}
        )
    assert reply.status == last
