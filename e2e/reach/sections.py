"""The desk's own list of its screens, against which a walk is checked."""

import re

from tests.support.server import ROOT


def unreached(table, paths, *stages):
    """The sections of one list in sections.ts, for an event of those stages, that no path is in."""
    source = (ROOT / "pwa/src/screens/organizer/sections.ts").read_text(encoding="utf-8")
    entries = re.findall(r"\{.*?\}", source.split(f"const {table}")[1].split("];")[0], re.DOTALL)
    assert len(entries) > 5
    shown = [f'only: "{stage}"' for stage in stages]
    wanted = (each for each in entries if "only:" not in each or any(s in each for s in shown))
    names = {re.search(r'name: "(.*?)"', entry)[1] for entry in wanted}
    return names - {(path + "/").split("/")[1] for path in paths}
