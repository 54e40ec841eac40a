"""The app as it was released, built from the repository's history."""

import io
import subprocess
import sys
import tarfile

import pytest

from tests.simulation.stage import node
from tests.support.server import ROOT

COMMITS = {"0001": "16718c7"}
"""The commit that released each format."""


def build(commit, folder):
    """Gives the folder of static files. It is built with today's tools."""
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip(f"This copy of the repository lacks commit {commit}.")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    pwa = folder / "pwa"
    (pwa / "node_modules").symlink_to(ROOT / "pwa/node_modules")
    subprocess.run(
        [sys.executable, "-c", "import build; build.write_presets()"], cwd=pwa, check=True
    )
    node("node_modules/vite/bin/vite.js", "build", pwa)
    return folder / "api/upcard_api/static"


def hold(phone, static):
    """Has the phone open that app, as from its cache, while the API is the server's."""

    def answer(route):
        file = static / route.request.url.removeprefix(f"{phone.url}/")
        route.fulfill(path=file if file.is_file() else static / "index.html")

    phone.page.context.route(lambda address: "/api/" not in address, answer)
    return phone
