"""Finding and starting Chromium."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

PLAIN_HOST = "hall.test"
"""Leads to the loopback server, but the browser does not trust it: a hall's plain http."""

PHONE = {"viewport": {"width": 375, "height": 700}, "device_scale_factor": 1, "has_touch": True}

NO_ENGINE = "delete window.Worker"
"""A script that makes the browser too old for the desk's engine."""

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def installed_chromium():
    """None where there is none, which leaves Playwright's own."""
    found = [os.environ.get("UPCARD_CHROMIUM"), *map(shutil.which, _NAMES), *_PLACES]
    return next((path for path in found if path and Path(path).exists()), None)


def launch_options(camera=None):
    """`camera` is a file of JPEGs joined end to end. It is read whenever the camera starts."""
    rules = f"MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    found = installed_chromium()
    # Playwright's cut-down headless shell cannot install apps or show notifications.
    which = {"executable_path": found} if found else {"channel": "chromium"}
    args = [f"--host-resolver-rules={rules}", "--no-proxy-server"]
    if camera:
        args += ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
        args.append(f"--use-file-for-fake-video-capture={camera}")
    return which | {"args": args}


def usable():
    with sync_playwright() as playwright:
        try:
            playwright.chromium.launch(**launch_options()).close()
        except Error:
            return False
    return True
