import json
import re

import pytest
from click.testing import CliRunner

from upcard_api.cli import main
from upcard_api.web.shell import STATIC


def site(folder):
    return CliRunner().invoke(main, ["site", str(folder)])


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "www" / "euchre"


def test_every_file_is_written_and_none_is_named_from_the_hosts_root(folder):
    assert site(folder).exit_code == 0
    assert {each.relative_to(folder) for each in folder.rglob("*")} == {
        each.relative_to(STATIC) for each in STATIC.rglob("*")
    }
    manifest = json.loads((folder / "manifest.webmanifest").read_text(encoding="utf-8"))
    page = (folder / "index.html").read_text(encoding="utf-8")
    named = re.findall('(?:src|href)="(.*?)"', page) + [each["src"] for each in manifest["icons"]]
    assert len(named) > 5
    assert [each for each in named if each[0] == "/" or not (folder / each).is_file()] == []
    assert (manifest["start_url"], manifest["scope"], manifest.get("id")) == ("./", "./", None)


def test_it_updates_its_own_folder_and_leaves_what_else_is_there(folder):
    site(folder)
    (folder / "CNAME").write_text("euchre.example.org")
    (folder / "sw.js").write_text("An older version.")
    assert site(folder).exit_code == 0
    assert (folder / "sw.js").read_bytes() == (STATIC / "sw.js").read_bytes()
    assert (folder / "CNAME").exists()


@pytest.mark.parametrize("name", ["index.html", "notes.txt"])
def test_a_folder_with_other_files_is_refused_untouched(tmp_path, name):
    (tmp_path / name).write_text("Ours")
    result = site(tmp_path)
    assert (result.exit_code, "has other files in it" in result.stderr) == (1, True)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["Ours"]


def test_a_folder_that_cannot_be_made_is_a_sentence(tmp_path):
    (tmp_path / "file").write_text("")
    result = site(tmp_path / "file" / "euchre")
    assert (result.exit_code, result.stderr.endswith("euchre: Not a directory.\n")) == (1, True)
