"""Firefox with nothing stubbed: it subscribes with its own keys, and decrypts what it is sent."""

import json
import secrets
import threading

from py_vapid import b64urlencode
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from e2e.other_browsers.firefox import Firefox
from e2e.other_browsers.window import only_with_all_browsers
from tests.support.driver import Organizer
from tests.support.push_service import PushService
from tests.support.server import Server

pytestmark = only_with_all_browsers

SHOWN = (
    "navigator.serviceWorker.ready.then((worker) => worker.getNotifications())"
    ".then((all) => all.find((each) => each.title === {}))"
    ".then((found) => found && [found.body, found.data.navigate])"
)


def talk_to_firefox(service, socket):
    """The browser's side of Mozilla's push service."""

    def say(kind, **fields):
        socket.send(json.dumps({"messageType": kind, **fields}))

    def register(channel, key):
        def forward(body):
            fields = {"data": b64urlencode(body), "headers": {"encoding": "aes128gcm"}}
            say("notification", channelID=channel, version=secrets.token_hex(8), **fields)

        inbox = service.inbox(key.rstrip("="), forward=forward)
        say("register", status=200, channelID=channel, pushEndpoint=inbox.endpoint)

    try:
        for message in map(json.loads, socket):
            if message.get("messageType") == "hello":
                say("hello", status=200, uaid=secrets.token_hex(16), use_webpush=True)
            elif message.get("messageType") == "register":
                register(message["channelID"], message["key"])
    except ConnectionClosed:
        pass


def test_firefox_subscribes_and_shows_the_next_table(tmp_path):
    with (
        PushService() as service,
        Server(tmp_path / "server", UPCARD_PUSH_HOSTS=service.url) as server,
        serve(
            lambda socket: talk_to_firefox(service, socket),
            "127.0.0.1",
            0,
            subprotocols=["push-notification"],
        ) as sockets,
    ):
        threading.Thread(target=sockets.serve_forever, daemon=True).start()
        preferences = {
            "dom.push.serverURL": f"ws://127.0.0.1:{sockets.socket.getsockname()[1]}/",
            "dom.push.testing.allowInsecureServerURL": True,
            "dom.push.connection.enabled": True,
            "alerts.useSystemBackend": False,
        }
        night = Organizer(server.url).night()
        dot = night.id_of("Dot")
        first, second, _ = (table for table in night.tables() if dot in table.seats)
        with Firefox(tmp_path / "firefox", preferences) as firefox:
            firefox.allow("notifications", server.url)
            firefox.navigate(f"{server.url}/j/{night.code}")
            firefox.tap("Dot", "Notify me")
            firefox.sees("Notifications are on")

            night.play(first, by=first.seats.index(dot) - 1)
            body, link = firefox.wait_for(SHOWN.format('"Your next table"'))
        assert body.startswith(f"Round 2: Table {second.table} with ")
        assert link == f"{server.url}/e/{night.id}"
        (inbox,) = service.inboxes.values()
        assert {b"Round 2" in push.encrypted for push in inbox.pushes} == {False}
