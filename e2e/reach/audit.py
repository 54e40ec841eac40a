"""Checks a screen as it stands: axe in light and dark, then at 320 px and at 200% text."""

import re
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.server import ROOT

FULL_HD = {"width": 1920, "height": 1080}
NARROW = {"width": 320, "height": 640}

_AXE = ROOT / "pwa/node_modules/axe-core/axe.min.js"
_LAYOUT = Path(__file__).with_name("layout.js").read_text(encoding="utf-8")
_VIOLATIONS = """async (rules) => {
  const options = { preload: false, resultTypes: ["violations"], runOnly: rules ?? undefined };
  const { violations } = await axe.run(options);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, any }) => `${id}: ${html.slice(0, 120)} ${any[0]?.message ?? ""}`));
}"""
_ABOUT_COLOUR = ["color-contrast", "link-in-text-block"]
# The server's pages have no script. A browser starts a screen reader at the top of those.
_FOCUS_IS_LOST = """() => !!document.querySelector(".frame")
  && document.activeElement === document.body"""
_AT_REST = """async () => {
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const ends = (each) => each.effect.getComputedTiming().endTime < Infinity;
  document.getAnimations().filter(ends).forEach((each) => each.finish());
}"""


class Audit:
    """Gathers the faults of a whole walk, so that one run lists them all."""

    def __init__(self):
        self.faults = []
        self._browsers = {}

    def __call__(self, screen, name, phone=True):
        """Without `phone`, as for a TV, the screen keeps its size."""
        page = screen.page
        page.evaluate(_AT_REST)
        expect(page.get_by_text("Loading…")).to_have_count(0)
        if not page.evaluate("() => 'axe' in window"):
            page.evaluate(_AXE.read_text(encoding="utf-8"))

        def note(how, faults):
            self.faults += [f"{name}, {how}: {fault}" for fault in faults[:5]]
            # A picture of the full page would put the size of the text back.
            screen.shot(re.sub(r"\W+", "-", f"{name} {how}"), full_page="text" not in how)

        folded = page.evaluate_handle("() => [...document.querySelectorAll('details:not([open])')]")
        folded.evaluate("all => all.forEach((each) => (each.open = true))")
        note("light", page.evaluate(_VIOLATIONS, None))
        if page.evaluate(_FOCUS_IS_LOST):
            self.faults.append(f"{name}: nothing has the focus")
        page.emulate_media(color_scheme="dark")
        note("dark", page.evaluate(_VIOLATIONS, _ABOUT_COLOUR))
        page.emulate_media(color_scheme="light")
        if phone:
            usual = page.viewport_size
            page.set_viewport_size(NARROW)
            page.evaluate(_AT_REST)
            note("320 px", page.evaluate(_LAYOUT))
            self._text_size(page, 2)
            note("200% text", page.evaluate(_LAYOUT))
            self._text_size(page, 1)
            page.set_viewport_size(usual)
        folded.evaluate("all => all.forEach((each) => (each.open = false))")

    def passed(self):
        assert not self.faults, "\n".join(self.faults)

    def _text_size(self, page, times):
        """The browser's own setting, as a person would change it."""
        if page not in self._browsers:
            self._browsers[page] = page.context.new_cdp_session(page)
        self._browsers[page].send("Page.setFontSizes", {"fontSizes": {"standard": 16 * times}})
        size = "getComputedStyle(document.documentElement).fontSize"
        page.wait_for_function(f"() => {size} === '{18 * times}px'")
        page.evaluate(_AT_REST)

    def crawl(self, screen, start, name, shallow=()):
        """Audits each kind of page that links lead to under `start`, but none below `shallow`.

        Gives their addresses, less `start`.
        """
        page, waiting, seen = screen.page, [start], set()
        fetching = set()
        page.on("request", lambda r: re.search("/(snapshot|sync)", r.url) or fetching.add(r))
        page.on("requestfinished", fetching.discard)
        page.on("requestfailed", fetching.discard)
        visited = []
        while waiting:
            path = waiting.pop(0)
            kind = kind_of(path.removeprefix(start))
            if kind in seen or kind.startswith(shallow):
                continue
            seen.add(kind)
            visited.append(path.removeprefix(start))
            visit(screen, path)
            while page.evaluate(_AT_REST) or page.evaluate(_AT_REST) or fetching:
                pass
            self(screen, f"{name} {kind}")
            links = page.locator("a[href]:not([download])").evaluate_all("a => a.map(a => a.href)")
            paths = (urlsplit(link).path for link in links if link.startswith(screen.url + start))
            waiting += [each for each in paths if not each.endswith(".ics")]
        return visited


def kind_of(path):
    """`/game/1.1.abc~def` and `/game/2.1.ghi~jkl` are one kind of page, `/game/_`."""
    is_id = re.compile(r"[a-z]{10}$|.*[^a-z-]").match
    return "/".join("_" if is_id(part) else part for part in path.split("/"))


def visit(screen, path):
    """Within the app, as by a link, which is far quicker than loading it again."""
    if path.startswith("/p/"):
        screen.open(path)
        return
    screen.page.evaluate(
        """(href) => {
          const link = Object.assign(document.createElement("a"), { href });
          document.body.appendChild(link).click();
          link.remove();
        }""",
        path,
    )
