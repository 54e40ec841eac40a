"""The desk's engine in Chromium: its download, its start, and its speed against CPython's."""

import gzip
import shutil
import time
from importlib.resources import files
from io import BytesIO
from statistics import median
from zipfile import ZipFile

from playwright.sync_api import sync_playwright

from e2e.browsers import PHONE, launch_options
from e2e.engine.host import Host
from e2e.engine.in_page import SELF_TEST, script, start
from e2e.screens import Screen
from tests.on_a_phone.nights import played_night
from tests.support.built_engine import downloads
from tests.support.server import ROOT
from upcard_api.desk.phone import Phone

TURNS = 9

# Pyodide as npm has it, and then the same modules from their sources.
STOCK_WORKER = f"""
import {{ loadPyodide }} from "./pyodide.mjs";
const sources = fetch("sources.zip").then((file) => file.arrayBuffer());
const python = await loadPyodide();
postMessage("loaded");
python.unpackArchive(await sources, "zip");
postMessage(python.runPython(`from upcard_api.desk.phone import answer; answer('{SELF_TEST}')`));
"""
TIME_STOCK = """() => new Promise((resolve) => {
  const began = performance.now(), times = [];
  new Worker("/stock/worker.js", { type: "module" }).onmessage = () =>
    times.push(performance.now() - began) === 2 && resolve(times);
})"""
TIME_OURS = """async () => {
  const began = performance.now();
  engine.start();
  await new Promise((resolve) => {
    const watching = setInterval(() => engine.seen.at(-1).is === "ready" && resolve(watching), 5);
  }).then(clearInterval);
  return performance.now() - began;
}"""
TIME_ANSWER = """async (request) => {
  const began = performance.now();
  await engine.ask(request);
  return performance.now() - began;
}"""


def add_stock(folder):
    shutil.copytree(ROOT / "pwa/node_modules/pyodide", folder)
    (folder / "worker.js").write_text(STOCK_WORKER)
    compiled = ZipFile(BytesIO(gzip.decompress(downloads()["upcard.zip"].read_bytes())))
    with ZipFile(folder / "sources.zip", "w") as sources:
        for path in (name.removesuffix("c") for name in compiled.namelist()):
            package, _, within = path.partition("/")
            sources.writestr(path, (files(package) / within).read_bytes())


def starts(phone):
    turns = []
    for _ in range(TURNS):
        bare, stock = phone.open("/").page.evaluate(TIME_STOCK)
        phone.open("/").page.evaluate(script())
        turns.append((phone.page.evaluate(TIME_OURS), stock, bare))
    ours, stock, bare = map(median, zip(*turns, strict=True))
    for measure, other, target in (
        ("Engine ready, against stock Pyodide with the same Python", stock, "0.75 times"),
        ("The same, against stock Pyodide with nothing imported", bare, "none"),
    ):
        yield measure, f"{ours / other:.2f} times: {ours:.0f} ms and {other:.0f} ms", target


def payouts(phone):
    """Each turn sends the facts again, so that no result is remembered from the turn before."""
    desk = played_night(0, players=35, rounds=8)
    desk.store()
    request = desk.request(facts=desk.facts, read={"method": "GET", "path": "closing/preview"})
    turns = []
    for _ in range(TURNS):
        began = time.perf_counter()
        assert '"prizes"' in Phone().answer(request)
        cpython = (time.perf_counter() - began) * 1000
        turns.append((phone.page.evaluate(TIME_ANSWER, request), cpython))
    ours, cpython = map(median, zip(*turns, strict=True))
    figure = f"{ours / cpython:.2f} times: {ours:.0f} ms and {cpython:.0f} ms"
    yield "Standings and payouts for 36, against CPython", figure, "4 times"


def measure(folder):
    size = sum(file.stat().st_size for file in downloads().values())
    yield "The engine's download", f"{size / 1e6:.2f} MB", "6 MB"
    with Host(folder / "site") as host, sync_playwright() as playwright:
        add_stock(host.folder / "stock")
        browser = playwright.chromium.launch(**launch_options())
        phone = Screen(browser.new_page(**PHONE), host.url)
        assert start(phone) == "ready"
        yield from starts(phone)
        yield from payouts(phone)
        host.shutdown()
