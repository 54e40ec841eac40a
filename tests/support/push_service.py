"""A push service on a loopback port. Like a real one, it checks the VAPID signature."""

import json
import secrets
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid, b64urldecode, b64urlencode

HANG = "hang"


def eventually(check, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)
    return found


@dataclass
class Push:
    headers: object
    claims: dict
    encrypted: bytes
    text: bytes | None

    @property
    def notification(self):
        return json.loads(self.text)["notification"]


@dataclass
class Inbox:
    """One browser's subscription. With `forward`, the browser keeps the keys and decrypts."""

    endpoint: str
    server_key: str
    forward: object = None
    key: object = field(default_factory=lambda: ec.generate_private_key(ec.SECP256R1()))
    auth: bytes = field(default_factory=lambda: secrets.token_bytes(16))
    answers: list = field(default_factory=list)
    """For the next requests: a status, `(status, headers[, body])`, or `HANG`. Then 201."""
    requests: int = 0
    pushes: list = field(default_factory=list)

    @property
    def subscription(self):
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": b64urlencode(point), "auth": b64urlencode(self.auth)}
        return {"endpoint": self.endpoint, "keys": keys}

    def take(self):
        """The title and body of each that has come since the last look."""
        pushes, self.pushes = self.pushes, []
        return [(push.notification["title"], push.notification["body"]) for push in pushes]

    def titles(self):
        return [title for title, _ in self.take()]

    def accept(self, headers, claims, body):
        if self.forward:
            self.pushes.append(Push(headers, claims, body, None))
            return self.forward(body)
        keys = {"private_key": self.key, "auth_secret": self.auth}
        text = http_ece.decrypt(body, version="aes128gcm", **keys)
        return self.pushes.append(Push(headers, claims, body, text))


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service = self.server
        body = self.rfile.read(int(self.headers["Content-Length"]))
        inbox = service.inboxes[service.url + self.path]
        answer = inbox.answers.pop(0) if inbox.answers else 201
        inbox.requests += 1
        if answer == HANG:
            service.released.wait()
            return
        status, headers, *words = answer if isinstance(answer, tuple) else (answer, {})
        claims = self._claims(inbox)
        if claims is None or int(self.headers["TTL"]) <= 0 or len(body) > 4096:
            status = 403
        if status == 201:
            inbox.accept(self.headers, claims, body)
        reply = "".join(words).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(reply), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply)

    def _claims(self, inbox):
        """None unless it is signed for this service with the key that was subscribed with."""
        header = self.headers["Authorization"]
        parts = dict(part.split("=", 1) for part in header.removeprefix("vapid ").split(","))
        claims = json.loads(b64urldecode(parts["t"].split(".")[1].encode()))
        signed = Vapid.verify(header) and parts["k"] == inbox.server_key
        lasts = claims["exp"] - time.time()
        return (
            claims if signed and claims["aud"] == self.server.url and 0 < lasts <= 86400 else None
        )

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.inboxes = {}
        self.released = threading.Event()

    def inbox(self, server_key, **more):
        inbox = Inbox(f"{self.url}/send/{secrets.token_hex(8)}", server_key, **more)
        self.inboxes[inbox.endpoint] = inbox
        return inbox

    def subscribe(self, phone):
        """`phone` is an `InEvent`."""
        inbox = self.inbox(phone.call("GET", "push")["key"])
        phone.call("PUT", "push", inbox.subscription)
        return inbox

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.released.set()
        self.shutdown()
        self.server_close()
