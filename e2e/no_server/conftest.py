from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from tests.support.server import upcard


class _Files(SimpleHTTPRequestHandler):
    def log_request(self, code="-", size="-"):
        self.server.replies.append((self.path, code))

    def log_message(self, *_):
        pass


@pytest.fixture
def site(tmp_path):
    """`upcard site` in a subfolder of Python's own file server, which notes its `replies`."""
    root = tmp_path / "www"
    assert upcard("site", root / "post 42" / "euchre").returncode == 0
    (root / "post 42" / "euchre" / "about.html").write_text("<p>The host's own page</p>")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=root)) as host:
        host.replies, host.url = [], f"http://127.0.0.1:{host.server_port}/post%2042/euchre"
        Thread(target=host.serve_forever, daemon=True).start()
        yield host
        host.shutdown()
