"""The app in Chromium: how quick it is on a slow phone, and how much it downloads."""

import gzip
import socket
import time
from contextlib import suppress
from random import Random
from statistics import median, quantiles
from threading import Thread

import requests
from playwright.sync_api import sync_playwright

from e2e.browsers import PHONE, launch_options
from e2e.screens import Screen
from tests.benchmark.nights import deal
from tests.support.driver import Organizer
from tests.support.server import Server

ROUND_MINUTES = 25

# From the tap to the frame after the pad changes. The pad changes only once the card is saved.
TIME_TAPS = """() => {
  window.taps = [];
  addEventListener("click", (tap) => {
    if (!tap.target.closest(".pick")) return;
    const watcher = new MutationObserver(() => {
      if (document.querySelector(".pick")) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => taps.push(performance.now() - tap.timeStamp)));
    });
    watcher.observe(document.body, { childList: true, subtree: true });
  }, true);
}"""
# What the browser costs by itself: one read, one durable write and one word.
BARE_PAGE = """<meta name="viewport" content="width=device-width"><body><script>
  const opening = indexedDB.open("bare");
  opening.onupgradeneeded = () => opening.result.createObjectStore("notes");
  onclick = () => {
    const saving = opening.result.transaction("notes", "readwrite", { durability: "strict" });
    const notes = saving.objectStore("notes");
    notes.getAll().onsuccess = () => notes.put("made", 1);
    saving.oncomplete = () => (document.body.textContent = "Saved");
  };
</script>"""
TIME_START = """new MutationObserver(() => {
  if (!document.querySelector(".seats")) return;
  requestAnimationFrame(() => (window.ready ??= performance.now()));
}).observe(document, { childList: true, subtree: true });"""
COUNT_REQUESTS = """{
  const real = fetch;
  window.out = Promise.resolve();
  window.fetch = (...request) => {
    const reply = real(...request);
    out = reply.then((got) => got.clone().text()).catch(() => {});
    return reply;
  };
}"""


class Meter:
    """Stands between the browser and the server, and counts every byte of HTTP both ways."""

    def __init__(self, port):
        self.bytes, self.port = 0, port
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        while True:
            near, _ = self.listener.accept()
            far = socket.create_connection(("127.0.0.1", self.port))
            for pair in ((near, far), (far, near)):
                Thread(target=self._carry, args=pair, daemon=True).start()

    def _carry(self, source, target):
        with suppress(OSError):
            target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                self.bytes += len(data)
                target.sendall(data)
            target.shutdown(socket.SHUT_RDWR)


def _night(server):
    night = Organizer(server.url).night(36, rounds=8)
    for person in night.names():
        if person != night.id_of("Dot"):
            night.phone(person)
    return night


def slow_down(page):
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.evaluate(TIME_TAPS)


def tap_the_result(page):
    """With the bare mouse, since Playwright's own checks would run on the slowed page too."""
    box = page.locator(".pick").first.bounding_box()
    time.sleep(0.55)
    page.mouse.click(box["x"] + 20, box["y"] + 10, delay=70)
    time.sleep(0.55)


def tap_times(page):
    taps = page.evaluate("() => taps")
    assert len(taps) == 56
    return taps


def p95(taps):
    return quantiles(taps, n=20)[18]


def spread(taps):
    return f"median {median(taps):.0f} ms, p95 {p95(taps):.0f} ms"


def bare_taps(browser, server):
    page = browser.new_page(**PHONE)
    page.route("**/bare", lambda route: route.fulfill(content_type="text/html", body=BARE_PAGE))
    page.goto(f"{server.url}/bare")
    slow_down(page)
    for _ in range(56):
        page.evaluate("() => (document.body.innerHTML = '<button class=pick>Made it</button>')")
        tap_the_result(page)
    taps = tap_times(page)
    page.context.close()
    return taps


def slow_phone(browser, server):
    night = _night(server)
    phone = Screen(browser.new_page(**PHONE), server.url)
    fetched, kinds = set(), ("document", "script", "stylesheet")
    phone.page.on("request", lambda r: r.resource_type in kinds and fetched.add(r.url))
    phone.join(night.code, "Dot").tab("Score")
    phone.ready_for_offline()
    files = [requests.get(url, timeout=30).content for url in fetched]
    yield (
        "A player's first load, gzipped",
        f"{sum(len(gzip.compress(f)) for f in files) / 1000:.1f} KB",
        "50 KB",
    )

    slow_down(phone.page)
    for _ in range(7):
        for place in ("near", "left", "far", "right") * 2:
            phone.seat(place).click()
            tap_the_result(phone.page)
        phone.tap("On to round", "Keep score")
    taps, bare = tap_times(phone.page), bare_taps(browser, server)
    yield "Tap to saved and drawn, CPU slowed 4 times", spread(taps), "none"
    yield "The same on a bare page with one button", spread(bare), "none"
    yield "The one against the other, at p95", f"{p95(taps) / p95(bare):.2f} times", "1.3 times"

    phone.offline()
    phone.page.add_init_script(TIME_START)
    starts = []
    for _ in range(9):
        phone.page.reload()
        starts.append(phone.page.wait_for_function("() => window.ready").json_value())
    figure = f"median {median(starts):.0f} ms, slowest {max(starts):.0f} ms"
    yield "Offline start to a usable pad, CPU slowed 4 times", figure, "1 s"
    phone.page.context.close()


def whole_night(browser, server):
    """The phone never sleeps and follows every hand at its table. Its clock is run forward."""
    night, meter, chance = _night(server), Meter(server.port), Random(0)
    dot = night.id_of("Dot")
    phone = Screen(browser.new_page(**PHONE), meter.url)
    phone.page.add_init_script(COUNT_REQUESTS)
    phone.page.clock.install()
    phone.join(night.code, "Dot").ready_for_offline()
    phone.page.clock.pause_at(phone.page.evaluate("() => Date.now()") / 1000 + 5)
    for number in range(1, 9):
        due = {}
        for table in night.tables(number):
            hands, by = deal(chance), int(table.seats[0] == dot)
            for count in range(1, 9):
                card = night.card(
                    table,
                    ", ".join(hands[:count]),
                    by,
                    id=f"t{number}-{table.table}",
                    revision=count,
                )
                due.setdefault(count * 160 + chance.randrange(150), []).append(card)
            if dot not in table.seats:
                due.setdefault(1440 + chance.randrange(40), []).append(
                    night.card(table, ", ".join(hands), 1)
                )
        for second in range(ROUND_MINUTES * 60):
            for card in due.get(second, ()):
                night.phone(card["author"]).sync(card)
            if second % 500 == 0:
                phone.tab("Score" if second < 1000 else "My seat")
            phone.page.clock.run_for(1000)
            phone.page.evaluate("() => out")
        phone.tap("That's right")
    phone.page.context.close()
    yield (
        f"One phone's data for 8 rounds of {ROUND_MINUTES} minutes",
        f"{meter.bytes / 1e6:.2f} MB",
        "2 MB",
    )


def measure(folder):
    with Server(folder, UPCARD_POLL_SECONDS="3") as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        yield from slow_phone(browser, server)
        yield from whole_night(browser, server)
