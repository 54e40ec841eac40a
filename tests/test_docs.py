import re
import tomllib

import pytest
from click.testing import CliRunner

from scripts import settings_table
from tests.support.server import ROOT
from upcard_api.cli.rules import command as rules_command

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
EXAMPLES = [
    pytest.param(code, id=page.name)
    for page in PAGES
    for code in re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
]


def links(page):
    found = re.findall(r'\]\(([^)#:]+)[)#]|src="([^"]+)"', page.read_text(encoding="utf-8"))
    return {(page.parent / (link or image)).resolve() for link, image in found}


def anchors(page):
    """As GitHub makes them from the headings."""
    text = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    headings = re.findall(r"^#+ (.+)", text, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("code", EXAMPLES)
def test_an_example_in_the_docs_runs_and_prints_something(code, capsys):
    exec(code, {})
    assert capsys.readouterr().out


def test_every_link_leads_to_a_file_and_the_readme_leads_to_every_page():
    assert [link for page in PAGES for link in links(page) if not link.exists()] == []
    assert set(PAGES[1:]) - links(PAGES[0]) == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_to_a_heading_finds_it(page):
    found = re.findall(r"\]\(([^)#:]*)#([^)]+)\)", page.read_text(encoding="utf-8"))
    missing = [
        f"{file}#{anchor}"
        for file, anchor in found
        if anchor not in anchors(page.parent / file if file else page)
    ]
    assert missing == []


def test_the_guide_has_at_most_7000_words():
    guide = (ROOT / "docs" / "guide").rglob("*.md")
    assert 0 < sum(len(page.read_text(encoding="utf-8").split()) for page in guide) <= 7000


def test_the_table_of_settings_is_what_the_engine_gives():
    page = settings_table.PAGE.read_text(encoding="utf-8")
    assert page == settings_table.with_table(page), "Run scripts/settings_table.py"


@pytest.mark.parametrize("preset", ["legion", "league"])
def test_the_table_of_settings_shows_all_that_a_presets_file_holds(preset):
    row = r"^\| [^|]+ \| `(?P<key>[\w.]+)` \| `(?P<legion>[^`]+)` \| `(?P<league>[^`]+)` \|"
    page = settings_table.PAGE.read_text(encoding="utf-8")
    shown = [f"{each['key']} = {each[preset]}" for each in re.finditer(row, page, re.MULTILINE)]
    file = CliRunner().invoke(rules_command, [preset]).output
    assert tomllib.loads("\n".join(shown)) == tomllib.loads(file)
