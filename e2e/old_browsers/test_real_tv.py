"""The TV in a real old Chromium, which `UPCARD_OLD_CHROMIUM` names. Playwright cannot drive one."""

import base64
import json
import os
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest
import requests
from websockets.sync.client import connect

from e2e.browsers import launch_options
from e2e.hall import full_night, spills
from e2e.old_browsers.test_old_browsers import playoffs
from e2e.test_tv import HUMAN_NAMES
from tests.support.cashier import close, enter_scores
from tests.support.push_service import eventually
from tests.support.server import free_port

OLD_CHROMIUM = os.environ.get("UPCARD_OLD_CHROMIUM", "")
pytestmark = pytest.mark.skipif(not OLD_CHROMIUM, reason="UPCARD_OLD_CHROMIUM is not set")


class Tv:
    def __init__(self, line, url):
        self.line, self.url = line, url

    def ask(self, method, **params):
        self.line.send(json.dumps({"id": 1, "method": method, "params": params}))
        while "id" not in (reply := json.loads(self.line.recv(60))):
            pass
        return reply.get("result", {})

    def evaluate(self, function, argument=None):
        call = f"({function})({json.dumps(argument)})"
        reply = self.ask("Runtime.evaluate", expression=call, returnByValue=True)
        return reply.get("result", {}).get("value")

    def open(self, path):
        self.ask("Page.navigate", url=self.url + path)

    def shows(self, words, shot, fits=True):
        eventually(lambda: words in (self.evaluate("() => document.body.innerText") or ""))
        if folder := os.environ.get("UPCARD_SHOTS"):
            picture = base64.b64decode(self.ask("Page.captureScreenshot")["data"])
            Path(folder, f"real-old-{shot}.png").write_bytes(picture)
        assert not fits or spills(self, ".tv, .tv-panel, .tv-join, .tv-head, .tv-foot") == []


@pytest.fixture
def tv(server, tmp_path):
    port = free_port()
    options = ["--headless", "--no-sandbox", "--disable-gpu", "--single-process", "--no-zygote"]
    options += ["--window-size=1920,1080", f"--user-data-dir={tmp_path}", *launch_options()["args"]]

    def pages():
        with suppress(requests.ConnectionError):
            return requests.get(f"http://127.0.0.1:{port}/json", timeout=30).json()

    command = [OLD_CHROMIUM, *options, f"--remote-debugging-port={port}", "about:blank"]
    with subprocess.Popen(command) as browser:
        try:
            address = eventually(pages)[0]["webSocketDebuggerUrl"]
            with connect(address, max_size=None, ping_interval=None, proxy=None) as line:
                yield Tv(line, server.url)
        finally:
            browser.kill()


def test_it_shows_a_night_and_a_bracket_and_says_that_it_cannot_keep_score(tv, organizer):
    night = full_night(organizer, rounds=3, played=1, first=HUMAN_NAMES)
    night.call("PATCH", "tv", {"join_qr": True, "clock": True})
    tv.open(f"/tv/{night.code}")
    tv.shows("Scan to join", "night")
    enter_scores(night, night.tables(2))
    tv.shows("Round 3 of 3", "next-round")
    close(night, anyway=True)
    tv.shows("Final standings", "winners")
    tv.open(f"/tv/{playoffs(organizer).public_id}")
    tv.shows("The bracket", "bracket")
    tv.open(f"/j/{night.code}")
    tv.shows("This browser is too old", "too-old", fits=False)
