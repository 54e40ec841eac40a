import re

import pytest

from tests.support.server import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
EXAMPLES = [
    pytest.param(code, id=page.name)
    for page in PAGES
    for code in re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
]


def links(page):
    found = re.findall(r'\]\(([^)#:]+)[)#]|src="([^"]+)"', page.read_text(encoding="utf-8"))
    return {(page.parent / (link or image)).resolve() for link, image in found}


@pytest.mark.parametrize("code", EXAMPLES)
def test_an_example_in_the_docs_runs_and_prints_something(code, capsys):
    exec(code, {})
    assert capsys.readouterr().out


def test_every_link_leads_to_a_file_and_the_readme_leads_to_every_page():
    assert [link for page in PAGES for link in links(page) if not link.exists()] == []
    assert set(PAGES[1:]) - links(PAGES[0]) == set()
