"""Drives WebKitGTK, which has Safari's engine, by WebDriver on a virtual display."""

import json
import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

import requests

from e2e.other_browsers.window import SECONDS, ScriptError, Window, dead_end
from tests.support.server import free_port


class WebKit(Window):
    """One window. A driven WebKit keeps its storage only until it quits."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self._process = self._dead_end = self._url = None

    def start(self):
        programs = ["xvfb-run", "WebKitWebDriver"]
        assert all(map(shutil.which, programs)), "Install webkit2gtk-driver, xvfb and xauth."
        self.folder.mkdir(parents=True, exist_ok=True)
        self._dead_end, port = dead_end(), free_port()
        self._url = f"http://127.0.0.1:{port}"
        log = self.folder / "webkit.log"
        with log.open("ab") as output:
            self._process = subprocess.Popen(
                ["xvfb-run", "-a", "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"],
                stdout=output,
                stderr=output,
                env=os.environ | {"HOME": str(self.folder), "TMPDIR": str(self.folder)},
                start_new_session=True,
            )
        try:
            deadline = time.monotonic() + SECONDS
            while not self._is_listening():
                alive = self._process.poll() is None and time.monotonic() < deadline
                assert alive, f"WebKit did not start:\n{log.read_text(errors='replace')}"
                time.sleep(0.1)
            nowhere = f"127.0.0.1:{self._dead_end.getsockname()[1]}"
            proxy = {"httpProxy": nowhere, "sslProxy": nowhere, "noProxy": ["127.0.0.1"]}
            wanted = {"proxy": {"proxyType": "manual"} | proxy}
            session = self.command("session", capabilities={"alwaysMatch": wanted})
            self._url += f"/session/{session['sessionId']}"
        except BaseException:
            self.quit()
            raise
        return self

    def _is_listening(self):
        try:
            return requests.get(f"{self._url}/status", timeout=SECONDS).ok
        except requests.ConnectionError:
            return False

    def command(self, path, **params):
        reply = requests.post(f"{self._url}/{path}", json=params, timeout=SECONDS)
        value = reply.json()["value"]
        if not reply.ok:
            raise ScriptError(f"{path}: {value['error']}: {value['message']}")
        return value

    def navigate(self, url):
        self.command("url", url=url)

    def evaluate(self, expression):
        """Its value, awaited and passed through JSON."""
        script = f"return (async () => JSON.stringify((await ({expression})) ?? null))()"
        return json.loads(self.command("execute/sync", script=script, args=[]))

    def perform(self, actions):
        self.command("actions", actions=actions)

    def quit(self):
        # The display, the driver and the browser are the one group that `start` began.
        if self._process.poll() is None:
            os.killpg(self._process.pid, signal.SIGTERM)
        self._process.wait()
        self._dead_end.close()
