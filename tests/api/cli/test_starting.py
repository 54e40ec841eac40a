"""What `serve` says as it starts. No socket is opened: the listener and the probe are mocks."""

from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
from click.testing import CliRunner
from ifaddr import IP, Adapter

from upcard_api.cli import hall_addresses, main, server

LOOPBACK = {"lo": "127.0.0.1", "unplugged": "169.254.3.4"}
LAPTOP = {"VirtualBox Host-Only": "192.168.56.1", "Ethernet": "192.168.7.2", "Wi-Fi": "10.0.0.5"}


@pytest.fixture
def announce(app, monkeypatch, capsys):
    def run(adapters, route):
        sockets = MagicMock()
        sockets.socket().__enter__().getsockname.side_effect = [(route, 5) if route else OSError()]
        found = [Adapter(n, n, [IP(ip, 24, n)]) for n, ip in (LOOPBACK | adapters).items()]
        monkeypatch.setattr(hall_addresses, "socket", sockets)
        monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
        monkeypatch.setattr(server, "create_server", lambda *_, **__: SimpleNamespace())
        server.Server(app, "0.0.0.0", 8000).announce()
        return capsys.readouterr().out

    return run


def test_the_qr_has_the_default_routes_address_and_the_others_are_printed(app, announce):
    said = announce(LAPTOP, route="10.0.0.5")
    assert "On a phone: http://10.0.0.5:8000\n" in said
    assert "try http://192.168.7.2:8000 or http://192.168.56.1:8000\n" in said
    assert app.config["UPCARD"].hall_url == "http://10.0.0.5:8000"


def test_with_no_default_route_a_real_adapter_comes_before_a_virtual_one(announce):
    said = announce({"vEthernet (WSL)": "192.168.80.1", "Wi-Fi": "10.0.0.5"}, route=None)
    assert "On a phone: http://10.0.0.5:8000\n" in said


def test_with_one_address_there_is_nothing_else_to_try(announce):
    said = announce({"Wi-Fi": "10.0.0.5"}, route=None)
    assert "On a phone: http://10.0.0.5:8000\n" in said
    assert "If phones cannot" not in said


@pytest.mark.parametrize(("version", "code"), [((3, 34, 1), 1), ((3, 35, 0), 0)])
def test_a_sqlite_before_3_35_is_refused_before_it_is_written(tmp_path, monkeypatch, version, code):
    monkeypatch.setattr("sqlite3.sqlite_version_info", version)
    done = CliRunner().invoke(main, ["migrate", "--data", tmp_path], env={"DATABASE_URL": ""})
    assert done.exit_code == code
    assert ("needs SQLite 3.35 or newer, and this Python has 3.34.1" in done.output) == bool(code)
    assert (tmp_path / "upcard.db").exists() != bool(code)
