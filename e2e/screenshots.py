"""Takes the README's screenshots from the demo: `.venv/bin/python -m e2e.screenshots`."""

from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from e2e.browsers import PHONE, launch_options
from e2e.demo import Demo
from e2e.no_signal.steps import ready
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
    desk = screen("Organizer", **PHONE | {"device_scale_factor": 1.5})
    keep(ready(desk), "desk", "Needs you")
    night = desk.page.url.split("/")[-1]
    events = desk.page.request.get(f"{demo.url}/api/v1/events").json()
    last = max((e for e in events if e["series"] and e["id"] != night), key=lambda e: e["starts"])
    keep(desk.open(f"/desk/e/{last['id']}/standings"), "winner", "The night's winner")
    coming = desk.page.request.post(f"{demo.url}/api/v1/events/{night}/next").json()
    desk.open(f"/desk/e/{coming['id']}/players")
    for name in ("Agnes", "Arlene", "Chet", "Doris"):
        desk.tap(f"Here + $5: {name}")
    desk.page.evaluate("scrollTo(0, 0)")
    keep(ready(desk), "door", "4 here")
    keep(screen("TV", viewport={"width": 1280, "height": 720}), "tv", "Dot")


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder, Demo(folder) as running, sync_playwright() as playwright:
        take(playwright.chromium.launch(**launch_options()), running)
