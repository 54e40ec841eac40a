"""Takes the README's screenshots from the demo: `.venv/bin/python -m e2e.screenshots`."""

from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from e2e.browsers import PHONE, launch_options
from e2e.demo import Demo
from e2e.screens import Screen
from tests.support.server import ROOT

IMAGES = ROOT / "docs" / "images"


def take(browser, demo):
    def screen(link, **options):
        return Screen(browser.new_page(**options), demo.url).open(demo.link(link))

    def keep(shown, name, once):
        shown.sees(once)
        shown.page.screenshot(path=IMAGES / f"{name}.png", animations="disabled")

    phone = screen("Player (Dot)", **PHONE | {"device_scale_factor": 1.5})
    phone.synced()
    keep(phone, "seat", "Round 4 of 8")
    phone.tab("Standings")
    keep(phone, "standings", "euchre cup")
    phone.tab("Score")
    phone.offline()
    phone.score("near made, left march, far alone march, right made")
    keep(phone, "pad", "Hand 5")
    phone.seat("right").click()
    phone.tap("Alone")
    keep(phone, "loner", "LONER")
    keep(screen("Organizer", viewport={"width": 1280, "height": 640}), "desk", "Needs you")
    keep(screen("TV", viewport={"width": 1280, "height": 720}), "tv", "Dot")


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder, Demo(folder) as running, sync_playwright() as playwright:
        take(playwright.chromium.launch(**launch_options()), running)
