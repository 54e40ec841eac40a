"""A plain file server with a copy of the built app, which can be updated and can misbehave."""

import re
import shutil
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from e2e.engine.in_page import script
from tests.support.built_engine import STATIC


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        host.asked.append(self.path)
        fault = next((fault for end, fault in host.faults.items() if self.path.endswith(end)), None)
        with suppress(ConnectionError):
            if fault:
                fault(self, (host.folder / self.path[1:]).read_bytes())
            else:
                super().do_GET()

    def send(self, body, status=200, **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """`faults` answer in its place, by how the path ends. Each takes a `Handler` and the file."""

    def __init__(self, folder):
        self.folder = shutil.copytree(STATIC, folder)
        self.asked, self.faults = [], {}
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=folder))
        self.url = f"http://127.0.0.1:{self.server_port}"
        Thread(target=self.serve_forever, daemon=True).start()

    def engine_files(self):
        """Their paths as a phone stores them."""
        files = self.folder.glob("engine/*/*")
        return {f"/{file.relative_to(self.folder).with_suffix('').as_posix()}" for file in files}

    def downloaded(self):
        """The names of the engine's files that were asked for since the last call."""
        asked, self.asked = self.asked, []
        return [path.rpartition("/")[2] for path in asked if path.startswith("/engine/")]

    def update(self, keep_old=False):
        """To a version with other Python. Gives that version's script for `in_page.start`."""
        (old,) = (file.parent for file in self.folder.glob("engine/*/upcard.zip.gz"))
        (shutil.copytree if keep_old else shutil.move)(old, old.with_name("next"))
        for file in self.folder.rglob("*.js"):
            text = file.read_text(encoding="utf-8").replace(f"engine/{old.name}", "engine/next")
            file.write_text(re.sub('"revision":"', '"revision":"next', text), encoding="utf-8")
        return script().replace(f"engine/{old.name}", "engine/next")
