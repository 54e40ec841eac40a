"""A real `upcard serve` process on a loopback port."""

import os
import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import requests

ROOT = Path(__file__).resolve().parents[2]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def environment(**settings):
    """This checkout's code, and none of the developer's own Upcard settings."""
    own = ("UPCARD_", "DATABASE_URL", "REDIS_URL")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(own)}
    path = os.pathsep.join([str(ROOT / "api"), str(ROOT / "engine")])
    return kept | {"PYTHONPATH": path, "PYTHONUNBUFFERED": "1"} | settings


class Server:
    def __init__(self, folder, command="serve", **settings):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data = self.folder / "data"
        self.log = self.folder / "server.log"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        where = ["--host", "127.0.0.1", "--port", str(self.port)]
        self.arguments = [sys.executable, "-m", "upcard_api", command, *where]
        self.settings = {"UPCARD_OPEN_SIGN_UP": "1", "UPCARD_POLL_SECONDS": "0.4"} | settings
        self.process = None

    def start(self):
        """Also starts it again after `stop`, on the same port and data."""
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.arguments,
                env=environment(UPCARD_DATA=str(self.data), **self.settings),
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + 120
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                if requests.get(f"{self.url}/healthz", timeout=30).ok:
                    return self
            except requests.RequestException:
                time.sleep(0.1)
        self.stop()
        raise AssertionError(f"The server did not start:\n{self.output()}")

    def stop(self):
        """With no warning, like a power cut."""
        self.process.kill()
        self.process.wait()

    @contextmanager
    def disk_full(self):
        """The kernel refuses the server's writes to files, as it does when a disk is full."""
        import resource

        before = resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (4096, before[1]))
        yield
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, before)

    def output(self):
        return self.log.read_text(encoding="utf-8", errors="replace")

    def setup_link(self):
        return re.findall(r"http\S+/desk/setup#\S+", self.output())[-1]

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


def upcard(*arguments, **settings):
    """Runs the command to its end."""
    command = [sys.executable, "-m", "upcard_api", *map(str, arguments)]
    return subprocess.run(command, env=environment(**settings), capture_output=True, text=True)
