"""The pins, on each kind of computer that a volunteer may have."""

import os
import re
import subprocess
import sys
from importlib.metadata import distribution, distributions

import pytest
from packaging.requirements import Requirement
from packaging.tags import compatible_tags, cpython_tags, mac_platforms
from packaging.utils import parse_wheel_filename

from scripts import checkout

PYTHON = (checkout.ROOT / ".python-version").read_text().strip()
LINUX = ("manylinux_2_28", "manylinux_2_17", "manylinux2014")
PLATFORMS = {
    ("linux", "x86_64"): [f"{each}_x86_64" for each in LINUX],
    ("linux", "aarch64"): [f"{each}_aarch64" for each in LINUX],
    ("darwin", "x86_64"): list(mac_platforms((14, 0), "x86_64")),
    ("darwin", "arm64"): list(mac_platforms((14, 0), "arm64")),
    ("win32", "AMD64"): ["win_amd64"],
    ("win32", "ARM64"): ["win_arm64"],
}


def pins_for(system, machine, python=PYTHON):
    """pip's `--platform` judges markers by the machine that it runs on, so this does it."""
    there = {"sys_platform": system, "platform_machine": machine}
    there |= {"python_version": python, "python_full_version": f"{python}.9"}
    lines = checkout.pins_in("requirements.txt") + checkout.pins_in("requirements-build.txt")
    return [pin for pin in map(Requirement, lines) if not pin.marker or pin.marker.evaluate(there)]


def is_compiled(pin):
    return any("-none-any" not in each.read_text("WHEEL") for each in distributions(name=pin.name))


@pytest.mark.skipif(
    not os.environ.get("UPCARD_TEST_INSTALLS"), reason="UPCARD_TEST_INSTALLS is not set"
)
def test_no_platform_needs_a_compiler(tmp_path):
    """pip's log names every file that it was offered, so one run does for all the platforms."""
    compiled = [f"{p.name}{p.specifier}" for p in pins_for("linux", "x86_64") if is_compiled(p)]
    log = tmp_path / "pip.log"
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--log", log]
    subprocess.run([*command, "--dest", tmp_path, *compiled], check=True)
    offered = set(re.findall(r"/([\w.+-]+\.whl)", log.read_text(encoding="utf-8")))

    def has_wheel(pin, python, platforms):
        version = tuple(map(int, python.split(".")))
        taken = {
            *cpython_tags(version, None, platforms),
            *compatible_tags(version, None, platforms),
        }
        start = f"{pin.name.replace('-', '_')}-{str(pin.specifier).removeprefix('==')}-"
        files = (file for file in offered if file.lower().startswith(start))
        return any(taken & parse_wheel_filename(file)[3] for file in files)

    assert not has_wheel(Requirement("cryptography==51.0.1"), PYTHON, PLATFORMS["darwin", "x86_64"])
    missing = [
        (str(pin), python, platform)
        for platform, tags in PLATFORMS.items()
        for python in (PYTHON, "3.12", "3.13", "3.14")
        for pin in pins_for(*platform, python)
        if is_compiled(pin) and not has_wheel(pin, python, tags)
    ]
    assert missing == []


@pytest.mark.parametrize("platform", PLATFORMS, ids="-".join)
def test_a_platform_has_one_cryptography_and_pywebpush_takes_it(platform):
    (pin,) = [each for each in pins_for(*platform) if each.name == "cryptography"]
    needs = map(Requirement, distribution("pywebpush").requires)
    (needed,) = [each for each in needs if each.name == "cryptography"]
    assert str(pin.specifier).removeprefix("==") in needed.specifier


def test_a_checkout_installs_the_postgresql_driver_only_once_it_is_wanted(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(checkout, "VENV", tmp_path)
    monkeypatch.setattr(checkout, "python", lambda *words: asked.extend(map(str, words)))
    monkeypatch.delenv("DATABASE_URL", raising=False)
    (tmp_path / ".requirements.txt").write_text("from an older version")

    checkout.set_up()
    assert any(word.startswith("flask==") for word in asked)
    assert not any("psycopg" in word for word in asked)

    monkeypatch.setenv("DATABASE_URL", "postgresql:///euchre")
    checkout.set_up()
    assert [word.split("==")[0] for word in asked if "psycopg" in word] == [
        "psycopg",
        "psycopg-binary",
    ]
