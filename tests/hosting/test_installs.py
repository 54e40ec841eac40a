"""The last commit, installed as a user would. It downloads packages, so only CI asks for it."""

import os
import re
import subprocess
import sys

import pytest

from tests.support.driver import Client, Organizer
from tests.support.server import ROOT, Server

pytestmark = pytest.mark.skipif(
    not os.environ.get("UPCARD_TEST_INSTALLS"), reason="UPCARD_TEST_INSTALLS is not set"
)


def run(*command):
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def serves_a_night(venv, folder):
    server = Server(folder, PYTHONPATH="")
    server.arguments[:3] = [venv / "bin" / "upcard"]
    with server:
        night = Organizer(server.url).night()
        night.play(night.tables(1)[0])
        assert sorted(night.points().values()) == [0, 0, 0, 0, 3, 3, 5, 5]
        visitor = Client(server.url)
        files = re.findall(r'(?:src|href)="(/[^"]+)"', visitor.send("GET", "/").data.decode())
        assert any(file.endswith(".js") for file in files)
        for path in (*files, "/sw.js"):
            reply = visitor.send("GET", path)
            assert (reply.status, "html" in reply.headers["Content-Type"]) == (200, False)
        engine = re.findall(r"engine/\w+/[\w.-]+", visitor.send("GET", "/sw.js").data.decode())
        assert {visitor.send("GET", f"/{path}.gz").status for path in engine} == {200}
        assert b"Thursday Euchre" in visitor.send("GET", f"/p/{night.public_id}").data


def test_a_git_url_and_a_wheel_each_install_and_run_outside_the_checkout(tmp_path):
    venv, clone, pins = tmp_path / "venv", tmp_path / "clone", tmp_path / "pins.txt"
    run(sys.executable, "-m", "venv", venv)
    pip = (venv / "bin" / "python", "-m", "pip")
    pins.write_text((ROOT / "requirements.txt").read_text().removesuffix(".\n"))
    run("git", "clone", "--quiet", ROOT, clone)

    run(*pip, "install", "--constraint", pins, f"git+{clone.as_uri()}")
    serves_a_night(venv, tmp_path / "from-git")
    run(*pip, "uninstall", "--yes", "upcard")

    # This builds the source archive first, and the wheel from that.
    run(sys.executable, "-m", "build", clone, "--outdir", tmp_path / "dist")
    run(*pip, "install", "--no-index", *(tmp_path / "dist").glob("*.whl"))
    serves_a_night(venv, tmp_path / "from-wheel")
