"""The desk's own list of its screens, against which a walk is checked."""

import re

from tests.support.server import ROOT


def unreached(table, paths, kind=None):
    """The sections of one list in sections.ts, for that kind of event, that no path is in."""
    source = (ROOT / "pwa/src/screens/organizer/sections.ts").read_text(encoding="utf-8")
    entries = re.findall(r"\{.*?\}", source.split(f"const {table}")[1].split("];")[0], re.DOTALL)
    assert len(entries) > 5
    wanted = (entry for entry in entries if "only:" not in entry or f'only: "{kind}"' in entry)
    names = {re.search(r'name: "(.*?)"', entry)[1] for entry in wanted}
    return names - {(path + "/").split("/")[1] for path in paths}
