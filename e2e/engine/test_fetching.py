"""Getting the engine onto a phone, and what the desk is told when that fails."""

from itertools import groupby
from threading import Event

import pytest
from playwright.sync_api import expect

from e2e.browsers import PLAIN_HOST
from e2e.engine.in_page import OUTCOME, script, start, start_again, stored
from tests.support.built_engine import downloads

WASM = "pyodide.asm.wasm.gz"


def states(phone):
    return [state for state, _ in groupby(phone.page.evaluate("engine.seen"), lambda s: s["is"])]


def test_one_visit_is_enough_for_a_restart_with_no_server(phones, own_server, tmp_path):
    phone = phones(own_server.url, profile=tmp_path / "phone", engine=True)
    assert start(phone) == "ready"
    assert states(phone) == ["idle", "fetching", "starting", "ready"]
    steps = [each for each in phone.page.evaluate("engine.seen") if each["is"] == "fetching"]
    total = sum(file.stat().st_size for file in downloads().values())
    done = [each["done"] for each in steps]
    assert {each["total"] for each in steps} == {total}
    assert (done == sorted(done), done[0], done[-1]) == (True, 0, total)
    phone.page.context.close()
    own_server.stop()

    phone = phones(own_server.url, profile=tmp_path / "phone", engine=True, offline=True)
    assert start(phone) == "ready"
    assert states(phone) == ["idle", "starting", "ready"]


def test_the_desk_says_ready_and_says_so_again_after_a_restart(phones, organizer, tmp_path):
    path = f"/desk/e/{organizer.night(8, seat=False).id}"
    desk = phones(profile=tmp_path / "desk", engine=True).sign_in(organizer, path)
    expect(desk.part("readiness")).to_have_attribute("data-state", "ready", timeout=90_000)
    desk.page.context.close()
    desk = phones(profile=tmp_path / "desk", engine=True, offline=True).open(path)
    expect(desk.part("readiness")).to_have_attribute("data-state", "ready", timeout=90_000)


@pytest.mark.parametrize(
    "fault",
    [
        lambda reply, file: reply.send(file[:1_000_000], Content_Length=len(file)),
        lambda reply, file: reply.send(file[:1_000_000]),
        lambda reply, _: reply.send(b"<h1>Accept our terms</h1>", Content_Type="text/html"),
    ],
    ids=["cut off", "cut off with no stated length", "a login page"],
)
def test_a_bad_download_is_not_kept_and_the_next_try_fetches_only_the_rest(phones, host, fault):
    phone, host.faults[WASM] = phones(host.url, engine=True), fault
    assert start(phone) == "not_fetched"
    *whole, bad = host.downloaded()
    assert (bad, len(stored(phone))) == (WASM, len(whole))

    host.faults.clear()
    assert start_again(phone) == "ready"
    assert sorted(whole + host.downloaded()) == sorted(f"{name}.gz" for name in downloads())


def test_a_download_that_stalls_is_given_up(phones, host):
    phone, over = phones(host.url, engine=True), Event()
    host.faults[WASM] = lambda reply, file: (reply.send(file[:1_000_000]), over.wait())
    phone.page.clock.install()
    phone.open("/").page.evaluate(script())
    phone.page.evaluate("engine.start()")
    before = sum(downloads()[name].stat().st_size for name in ("pyodide.mjs", "pyodide.asm.mjs"))
    phone.page.wait_for_function(f"() => engine.seen.at(-1).done === {before + 1_000_000}")
    phone.page.clock.run_for(31_000)
    assert phone.page.evaluate(OUTCOME) == "not_fetched"
    over.set()


def test_a_server_may_call_the_files_encoded(phones, host):
    host.faults[".gz"] = lambda reply, file: reply.send(file, Content_Encoding="gzip")
    assert start(phones(host.url, engine=True)) == "ready"


def test_it_is_not_ready_until_the_app_is_stored_too(phones, host):
    phone = phones(host.url, engine=True)
    host.faults[next(host.folder.glob("assets/Desk*.js")).name] = lambda r, _: r.send(b"", 503)
    assert start(phone) == "not_fetched"
    assert "starting" not in states(phone)
    host.faults.clear()
    assert start_again(phone) == "ready"


def test_it_starts_after_a_reload_that_bypasses_the_service_worker(phones, host):
    phone = phones(host.url, engine=True).open("/")
    phone.ready_for_offline()
    with phone.page.expect_event("load"):
        phone.page.context.new_cdp_session(phone.page).send("Page.reload", {"ignoreCache": True})
    assert phone.page.evaluate("navigator.serviceWorker.controller") is None
    phone.page.evaluate(script())
    assert start_again(phone) == "ready"


def test_a_full_phone_says_so_and_gets_its_room_back(phones, host):
    phone = phones(host.url, engine=True).open("/")
    quota = {"origin": host.url, "quotaSize": 6_000_000}
    phone.page.context.new_cdp_session(phone.page).send("Storage.overrideQuotaForOrigin", quota)
    assert start(phone) == "no_space"
    assert (WASM in host.downloaded(), stored(phone)) == (True, set())


def test_nothing_is_fetched_on_plain_http_or_by_a_browser_with_no_workers(phones, host):
    assert start(phones(host.url.replace("127.0.0.1", PLAIN_HOST), engine=True)) == "plain_http"
    assert start(phones(host.url)) == "old_browser"
    assert host.downloaded() == []


def test_a_players_phone_never_fetches_it(phones, organizer):
    night, phone, asked = organizer.night(4), phones(engine=True), []
    phone.page.context.on("request", lambda request: asked.append(request.url))
    phone.join(night.code, "Dot").tab("Score")
    phone.score("near made")
    phone.ready_for_offline()
    assert any("/assets/Desk" in url for url in asked), "The service worker's requests are seen."
    assert ([url for url in asked if "/engine/" in url], stored(phone)) == ([], set())
