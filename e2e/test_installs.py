"""The last commit, installed as a user would. It downloads packages, so only CI asks for it."""

import os
import subprocess
import sys

import pytest

from e2e.no_signal.steps import add_name, close_the_night, ready, type_round
from tests.support.cashier import till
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


def runs_a_night_with_no_signal(venv, folder, phones):
    server = Server(folder, PYTHONPATH="")
    server.arguments[:3] = [venv / "bin" / "upcard"]
    with server:
        organizer = Organizer(server.url)
        night = organizer.night(3, rounds=1, seat=False)
        door = f"/desk/e/{night.id}/players"
        desk = ready(phones(server.url, engine=True).sign_in(organizer, door))
        desk.offline()
        desk.page.reload()
        add_name(desk, "Zed")
        desk.tap("Assign tables")
        desk.sees("Tell people where to sit")
        type_round(desk, 1)
        close_the_night(desk, cup=0, draws=False)
        desk.offline(False)
        desk.synced()
        assert till(night)["envelopes"]
        assert "Zed" in night.names().values()
        assert b"Calling trump" in Client(server.url).send("GET", f"/p/{night.public_id}").data
        desk.page.context.close()


def test_a_git_url_and_a_wheel_each_install_and_run_outside_the_checkout(tmp_path, phones):
    venv, clone, pins = tmp_path / "venv", tmp_path / "clone", tmp_path / "pins.txt"
    run(sys.executable, "-m", "venv", venv)
    pip = (venv / "bin" / "python", "-m", "pip")
    pins.write_text((ROOT / "requirements.txt").read_text().removesuffix(".\n"))
    run("git", "clone", "--quiet", ROOT, clone)

    run(*pip, "install", "--constraint", pins, f"git+{clone.as_uri()}")
    runs_a_night_with_no_signal(venv, tmp_path / "from-git", phones)
    run(*pip, "uninstall", "--yes", "upcard")

    # This builds the source archive first, and the wheel from that.
    run(sys.executable, "-m", "build", clone, "--outdir", tmp_path / "dist")
    run(*pip, "install", "--no-index", *(tmp_path / "dist").glob("*.whl"))
    runs_a_night_with_no_signal(venv, tmp_path / "from-wheel", phones)
