"""Asking the engine, and what happens when it goes wrong."""

import gzip
import hashlib
import json
from contextlib import suppress

import pytest
from playwright.sync_api import Error

from e2e.engine.in_page import PASSED, SELF_TEST, script, start
from e2e.screens import Screen
from tests.on_a_phone.nights import closed_night

ASK_ALL = """(requests) => Promise.all(
  requests.map((each) => engine.ask(each).catch((error) => error.message)))"""


def ask(phone, *requests):
    """All at once. Gives each one's answer, or its error's message."""
    return phone.page.evaluate(ASK_ALL, list(requests))


def test_requests_wait_for_the_start_and_are_answered_in_order_around_one_that_raises(phones):
    phone = phones(engine=True).open("/")
    phone.page.evaluate(script())
    requests, replies = zip(*closed_night(1, players=9, rounds=3).exchanges, strict=True)
    first, raised, *rest = ask(phone, requests[0], "{", *requests[1:])
    assert "JSONDecodeError" in raised
    assert (first, *rest) == replies


def test_a_worker_that_dies_or_falls_silent_is_started_again_with_nothing_in_it(phones):
    phone, desk = phones(engine=True), closed_night(1, players=8, rounds=3)
    phone.page.clock.install()
    assert start(phone) == "ready"
    assert "view" in json.loads(ask(phone, desk.request(facts=desk.facts))[0])

    phone.page.workers[-1].evaluate("() => void (onmessage = () => { throw new Error('Dead'); })")
    assert ask(phone, desk.request(), SELF_TEST) == ['{"lacks":true}', PASSED]

    phone.page.workers[-1].evaluate("() => void (onmessage = null)")
    phone.page.evaluate("(request) => void (window.asked = engine.ask(request))", SELF_TEST)
    phone.page.clock.run_for(90_000)
    assert phone.page.evaluate("asked") == PASSED


@pytest.mark.parametrize(
    ("name", "was", "now"),
    [
        ("pyodide.asm.wasm", b"\0asm\1", b"\0asm\2"),
        ("worker.js", b"async ", b"too new "),
        ("upcard.zip", b"\x02ok", b"\x02no"),
    ],
    ids=["its WebAssembly is too new", "its script is too new", "it fails the self-test"],
)
def test_a_browser_that_cannot_run_it_is_found_by_trying(phones, host, name, was, now):
    (file,) = host.folder.glob(f"engine/*/{name}.gz")
    good = gzip.decompress(file.read_bytes())
    bad = good.replace(was, now)
    file.write_bytes(gzip.compress(bad, 1))
    code = script().replace(*(hashlib.sha256(each).hexdigest() for each in (good, bad)))
    phone = phones(host.url, engine=True)
    assert start(phone, code) == "old_browser"
    assert ask(phone, SELF_TEST) == ["The engine cannot run: old_browser."]


def test_a_page_that_the_engine_keeps_crashing_goes_on_without_it(phones, host):
    phone = phones(host.url, engine=True)
    context = phone.page.context
    never_starts = "window.Worker = class { postMessage() { window.began = true; } }"

    def begin():
        page = Screen(context.new_page(), host.url).open("/").page
        page.evaluate(f"{never_starts}; {script()}; engine.start()")
        page.wait_for_function("() => window.began")
        return page

    for _ in range(3):
        begin().goto("about:blank")
    for _ in range(3):
        page = begin()
        with page.expect_event("crash"), suppress(Error):
            page.goto("chrome://crash")
    assert start(Screen(context.new_page(), host.url)) == "old_browser"
