"""What the server in front of Flask refuses by itself."""

from tests.support.driver import Organizer
from tests.support.server import Server


def test_a_request_that_never_reaches_flask_is_refused_in_upcards_shape(tmp_path):
    with Server(tmp_path) as server:
        night, large = Organizer(server.url).night(seat=False), b"Dot\n" * 3_000_000
        replies = [
            night.send("POST", "roster/preview-file", files={"file": large}),
            night.send("POST", "roster/preview", {"pasted": large.decode()}),
            night.send("POST", "sync", headers={"Transfer-Encoding": "gzip"}),
        ]
    assert [(reply.status, *reply.json.values()) for reply in replies] == [
        (413, "too_large", "The file is larger than 5 MB."),
        (413, "too_large", "The request is larger than 2 MB."),
        (501, "not_implemented", "The request could not be read."),
    ]
