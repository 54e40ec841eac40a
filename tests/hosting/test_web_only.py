"""What Heroku and Railway do with the repository, as far as it can be done on one machine."""

import json
import re
import shlex
import sys
import tomllib

import pytest
from packaging.specifiers import SpecifierSet

from tests.support.driver import PASSWORD, Client, Organizer
from tests.support.procfile import LINES, Host
from tests.support.push_service import PushService, eventually
from tests.support.server import ROOT
from upcard_api.config import Config

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Gunicorn does not run there")


def test_web_alone_migrates_prints_the_link_pushes_and_logs_no_join_code(tmp_path):
    with PushService() as service:
        options = {"release": False, "gunicorn_options": "--access-logfile -"}
        with Host(tmp_path, webs=2, UPCARD_PUSH_HOSTS=service.url, **options) as host:
            (token,) = re.findall(r"/desk/setup#(\S+)", host.output())
            club = {"name": "Post 42", "time_zone": "UTC"}
            body = {"name": "Marge", "email": "m@example.org", "password": PASSWORD, "club": club}
            assert Client(host.url).call("POST", "organizers", body | {"token": token})

            night = Organizer(host.url).night(seat=False)
            inbox = service.subscribe(night.phone(night.id_of("Dot")))
            night.call("POST", "announcements", {"text": "Pie at the bar"})
            assert eventually(inbox.take) == [("From the organizer", "Pie at the bar")]
    assert "POST /api/v1/join/<code>" in host.output()
    assert night.code not in host.output()


def test_web_names_a_bad_setting_and_does_not_start(tmp_path):
    with pytest.raises(AssertionError, match="Error: UPCARD_DATABASE_CONNECTIONS must be a number"):
        Host(tmp_path, release=False, UPCARD_DATABASE_CONNECTIONS="1").start()


def test_web_keeps_a_connection_for_longer_than_herokus_router_does():
    words = shlex.split(LINES["web"])
    assert int(words[words.index("--keep-alive") + 1]) > 90


def test_railway_is_told_that_the_requirements_need_the_source():
    """Its builder copies only this file and pyproject.toml before pip, unless it finds this."""
    requirements = (ROOT / "requirements.txt").read_text()
    assert "." in requirements.splitlines()
    assert "file://" in requirements


def test_the_hosts_python_and_settings_are_ones_that_upcard_takes():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert (ROOT / ".python-version").read_text().strip() in SpecifierSet(
        project["requires-python"]
    )
    app = json.loads((ROOT / "app.json").read_text())
    env = {name: each.get("value", "") for name, each in app["env"].items()}
    config = Config.from_environment(env)
    assert config.proxies == 1
    assert set(app["formation"]) <= set(LINES)
    # During a deploy, the old processes and the new ones share the plan's 20 connections.
    assert 2 * int(env["WEB_CONCURRENCY"]) * config.connections < 20
