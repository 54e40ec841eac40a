"""Checks that no name on a screen is cut, clipped or broken in mid-word."""

import re
from pathlib import Path

from playwright.sync_api import expect

from e2e.reach.audit import Audit

_CUTS = Path(__file__).with_name("cuts.js").read_text(encoding="utf-8")
_DRAWN = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
# The app loads its code for large text only when it is needed. Public pages have no script.
_READY_FOR_LARGE_TEXT = (
    "() => !document.querySelector('#app') || document.querySelector('[data-fitted]')"
)
_UNFOLD = "() => document.querySelectorAll('details').forEach((each) => (each.open = true))"


class NamesFit(Audit):
    """Walks as the audit does. A phone is read at its own width, and again at 200% text."""

    def __init__(self, names):
        super().__init__()
        self.names, self.words_read = names, 0

    def __call__(self, screen, name, phone=True, also=None):
        """`also` is one more check to make at each size of text."""
        page = screen.page
        expect(page.get_by_text("Loading…")).to_have_count(0)
        page.evaluate(_UNFOLD)
        if self._read(screen, name, also) and phone:
            self._text_size(page, 2)
            page.wait_for_function(_READY_FOR_LARGE_TEXT)
            self._read(screen, f"{name} at 200% text", also)
            self._text_size(page, 1)

    def _read(self, screen, name, also):
        screen.page.evaluate(_DRAWN)
        found = screen.page.evaluate(_CUTS, self.names)
        places = {fault.rpartition(":")[0]: fault for fault in found["faults"]}
        self.faults += [f"{name}: {fault}" for fault in (*places.values(), *(also or list)())]
        self.words_read += found["read"]
        if found["read"]:
            screen.shot(re.sub(r"\W+", "-", f"names {name}"), full_page=False)
        return found["read"]

    def passed(self):
        assert self.words_read, "No name was on any screen."
        super().passed()
