"""How soon the desk can be used when it is opened with no signal, on a slow phone."""

from statistics import median

from playwright.sync_api import sync_playwright

from e2e.browsers import PHONE, launch_options
from e2e.no_signal.steps import ready
from e2e.screens import Screen
from tests.support.driver import NAMES, Organizer
from tests.support.server import Server

STARTS = 9

# It taps the first name as soon as there is one, and notes when that row shows the tap.
FIRST_TAP = """
window.moments = new Promise((resolve) => {
  let slot, shown;
  new MutationObserver(() => {
    if (slot) return slot.matches(".done") && resolve([shown, performance.now()]);
    slot = document.querySelector(".door-slot:not(.done)");
    shown = performance.now();
    slot?.click();
  }).observe(document, { childList: true, subtree: true, attributes: true });
});
"""


def measure(folder):
    with Server(folder) as server, sync_playwright() as playwright:
        organizer = Organizer(server.url)
        night = organizer.night(NAMES[:36], seat=False)
        for person in night.names():
            night.call("DELETE", f"players/{person}/check-in")
        page = playwright.chromium.launch(**launch_options()).new_page(**PHONE)
        desk = ready(Screen(page, server.url).sign_in(organizer, f"/desk/e/{night.id}/players"))
        desk.offline()
        page.add_init_script(FIRST_TAP)
        throttle = page.context.new_cdp_session(page)
        throttle.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        starts = []
        for _ in range(STARTS):
            page.reload()
            starts.append(page.evaluate("moments"))
            ready(desk)
    for name, times in zip(("door", "first check-in"), zip(*starts, strict=True), strict=True):
        figure = f"median {median(times):.0f} ms, slowest {max(times):.0f} ms"
        yield f"From an offline start to the {name}", figure, "1 s"
