"""What is refused before anything is sent. No test here makes a request."""

import pytest

from tests.support.push_service import Inbox
from upcard_api.push import sending
from upcard_api.push.endpoints import check_subscription, service_of
from upcard_api.push.settings import PushSettings, as_contact
from upcard_engine import Fault

GOOGLE = "https://fcm.googleapis.com/fcm/send/abc:APA91b"
WINDOWS = "https://wns2-par02p.notify.windows.com/w/?token=BQ%2bY"


@pytest.mark.parametrize(
    "endpoint",
    [
        GOOGLE,
        WINDOWS,
        "https://android.googleapis.com/gcm/send/abc",
        "https://jmt17.google.com/fcm/send/abc",
        "https://updates.push.services.mozilla.com:443/wpush/v2/gAAAA",
        "https://web.push.apple.com/QGuQ",
    ],
)
def test_the_browsers_own_push_services_are_accepted(endpoint):
    assert service_of(endpoint)


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://user@fcm.googleapis.com/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://example.org\\.push.apple.com/a",
        "https://example.org#.push.apple.com/a",
        "https://example.org/fcm.googleapis.com/a",
        "https://notpush.apple.com/a",
        "https://fcm.googleapis.com/a\r\nHost: example.org",
        "https://fcm.googleapis.com/a\n",
        "https://127.0.0.1/a",
        "https://localhost/a",
    ],
)
def test_any_other_address_is_refused(endpoint):
    assert service_of(endpoint) is None


def test_a_setting_adds_a_host_or_one_exact_origin():
    env = {"UPCARD_PUSH_HOSTS": "*.Example.org, http://127.0.0.1:9000"}
    hosts = PushSettings.from_environment(env).hosts
    assert service_of("https://push.example.org/a", hosts) == "*.example.org"
    assert service_of("http://127.0.0.1:9000/a", hosts)
    assert not service_of("http://push.example.org/a", hosts)
    assert not service_of("http://127.0.0.1:9001/a", hosts)


@pytest.mark.parametrize(
    "bad", [{"p256dh": ""}, {"p256dh": "B" + "A" * 86}, {"p256dh": "é"}, {"auth": "AAAAA"}]
)
def test_keys_that_nothing_could_be_encrypted_with_are_refused(bad):
    keys = Inbox(GOOGLE, "").subscription["keys"]
    check_subscription(GOOGLE, **keys)
    with pytest.raises(Fault, match="keys are not valid"):
        check_subscription(GOOGLE, **keys | bad)


@pytest.mark.parametrize(
    ("given", "subject"),
    [
        ("Marge@Example.org", "mailto:marge@example.org"),
        ("mailto:marge@example.org", "mailto:marge@example.org"),
        ("https://example.org/", "https://example.org"),
        ("https://example.org/euchre", ""),
        ("https://example.org:8443", ""),
        ("http://example.org", ""),
        ("marge@localhost", ""),
        ("marge@laptop.local", ""),
    ],
)
def test_a_contact_address_is_one_that_push_services_take(given, subject):
    assert as_contact(given) == subject


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("UPCARD_CONTACT", "marge@localhost"),
        ("UPCARD_VAPID_KEY", "-----BEGIN PRIVATE KEY-----"),
        ("UPCARD_VAPID_KEY", "A" * 43),
        ("UPCARD_PUSH_HOSTS", "*"),
    ],
)
def test_a_bad_setting_stops_the_start_and_is_named(make_app, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(Fault, match=name):
        make_app()


def test_only_windows_is_asked_to_keep_a_message_for_a_sleeping_device(monkeypatch):
    asked = []
    monkeypatch.setattr(sending, "webpush", lambda *_, headers, **__: asked.append(headers))
    for endpoint in (WINDOWS, GOOGLE):
        sending.send(sending.Letter(endpoint, {}, {"body": ""}, 60, None, ""), 1)
    assert [headers.get("X-WNS-Cache-Policy") for headers in asked] == ["cache", None]
