"""Failures that users of other offline apps have reported, each in a real browser."""

import os
import shutil
import time
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from e2e.browsers import PLAIN_HOST
from e2e.screens import Screen
from tests.support.driver import Organizer
from tests.support.server import ROOT, Server, upcard


@pytest.fixture
def night(organizer):
    return organizer.night(4, rounds=2)


def at_the_pad(phone, night, name="Dot"):
    phone.join(night.code, name).tab("Score")
    return phone


def hands_on_server(night):
    return sum(game["hands"] for game in night.snapshot()["board"]["games"].values())


def eventually(check):
    deadline = time.monotonic() + 30
    while not check():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def saved_on_phone(phone):
    expect(phone.part("sync")).to_have_text("Saved on phone")


def test_a_card_outlasts_errors_login_pages_lost_replies_and_a_closed_tab(phones, night):
    phone = phones(service_workers="block")
    phone.page.clock.set_system_time(datetime.now() - timedelta(days=366))
    at_the_pad(phone, night)

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    faults = [
        lambda route: route.fulfill(status=500, body="Bad gateway"),
        lambda route: route.fulfill(content_type="text/html", body="<h1>Accept our terms</h1>"),
        lambda route: route.abort("timedout"),
        lose_the_reply,
        lambda route: None,
    ]
    for fault in faults:
        phone.page.route("**/sync", fault)
        with phone.page.expect_request("**/sync"):
            phone.score("near made")
        saved_on_phone(phone)
    phone.page.close()

    phone = Screen(phone.page.context.new_page(), phone.url).open("/")
    phone.synced()
    assert hands_on_server(night) == 5
    assert len(night.phone(night.id_of("Dot")).snapshot()["mine"]["cards"]) == 1


def test_scoring_and_sync_work_on_plain_http_with_no_background_sync(phones, night, server):
    phone = phones(server.url.replace("127.0.0.1", PLAIN_HOST)).join(night.code, "Dot")
    assert phone.page.evaluate("() => 'serviceWorker' in navigator") is False
    phone.sees("This address is not https")
    phone.offline()
    phone.tab("Score")
    phone.score("near march x2")
    saved_on_phone(phone)
    phone.offline(False)
    phone.synced()
    assert hands_on_server(night) == 2


def test_any_address_opens_offline_and_the_app_can_be_installed(phones, night, tmp_path):
    phone = phones(profile=tmp_path).join(night.code, "Dot")
    phone.ready_for_offline()
    tools = phone.page.context.new_cdp_session(phone.page)
    assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    phone.offline()
    for path, words in {
        "/?utm_source=homescreen": "Round 1 of 2",
        f"/e/{night.id}/rules?from=push#top": "Settle an argument",
        f"/e/{night.id}/score/no.such.game": "who called trump?",
        f"/j/{night.code}": "Round 1 of 2",
        "/quick": "Your partner",
        "/no/such/page": "Join tonight's euchre",
    }.items():
        phone.open(path).sees(words)


def test_with_storage_wiped_and_the_cookie_kept_the_game_carries_on(phones, night):
    phone = at_the_pad(phones(), night)
    phone.score("near made x3")
    phone.synced()
    wiped = phones()
    wiped.page.context.add_cookies(phone.page.context.cookies())
    phone.page.context.close()

    wiped.open("/").tap("Back to my card")
    wiped.shows_score(3, 0)
    wiped.score("left made x5")
    wiped.synced()
    assert night.points()[night.id_of("Dot")] == 3
    assert night.status(night.tables(1)[0]) == "reported"


def test_broken_storage_says_not_saved_and_never_blanks_the_page(phones, night):
    phone = at_the_pad(phones(), night)
    phone.score("near made")
    broken = "IDBDatabase.prototype.transaction = () => { throw new DOMException('Gone') }"
    phone.page.evaluate(f"() => {{ {broken} }}")
    phone.seat("near").click()
    phone.tap("Made it")
    phone.sees("Not saved")
    phone.shows_score(1, 0)

    phone.page.add_init_script(broken)
    phone.open(f"/e/{night.id}").sees("This phone's storage is not working")
    phone.sees("Round 1 of 2")


def test_two_tabs_keep_one_card_and_two_phones_are_warned_not_locked(phones, night):
    phone = at_the_pad(phones(), night)
    other_tab = Screen(phone.page.context.new_page(), phone.url).open(f"/e/{night.id}/score")
    other_phone = at_the_pad(phones(), night, "Gus")
    other_phone.offline()
    phone.score("near made")
    other_tab.shows_score(1, 0)
    other_tab.score("left march")
    phone.shows_score(1, 2)

    other_phone.score("near made")
    other_phone.offline(False)
    other_phone.sees("Dot has a card for this game too")
    other_phone.score("near made")
    other_phone.shows_score(2, 0)


def test_phones_refill_a_server_restored_from_before_they_joined(phones, own_server, tmp_path):
    night = Organizer(own_server.url).night(4, rounds=2)
    upcard("backup", tmp_path / "early.db", "--data", own_server.data)
    phone = at_the_pad(phones(own_server.url), night)
    phone.score("near made x8")
    phone.synced()
    before = night.points()
    assert max(before.values()) == 8
    phone.offline()
    upcard("restore", tmp_path / "early.db", "--data", own_server.data)
    assert max(night.points().values()) == 0
    phone.offline(False)
    eventually(lambda: night.points() == before)


def test_a_full_disk_on_the_server_is_never_shown_as_synced(phones, own_server):
    if os.uname().sysname != "Linux":
        pytest.skip("Only Linux can limit another process")
    night = Organizer(own_server.url).night(4, rounds=2)
    phone = at_the_pad(phones(own_server.url), night)
    with own_server.disk_full():
        with phone.page.expect_response(lambda response: response.status == 503):
            phone.score("near made")
        saved_on_phone(phone)
    phone.synced()
    assert hands_on_server(night) == 1


def test_a_deploy_in_mid_game_keeps_unsent_cards_and_takes_over_between_games(phones, tmp_path):
    code = tmp_path / "code"
    shutil.copytree(ROOT / "api", code, ignore=shutil.ignore_patterns("__pycache__"))
    static = code / "upcard_api" / "static"
    path = os.pathsep.join([str(code), str(ROOT / "engine")])
    with Server(tmp_path, PYTHONPATH=path) as server:
        night = Organizer(server.url).night(4, rounds=2)
        phone = at_the_pad(phones(server.url), night)
        phone.ready_for_offline()
        server.stop()
        phone.score("near made x2")

        for file in [file for file in static.rglob("*.*") if file.suffix not in (".png", ".gz")]:
            text = file.read_text(encoding="utf-8").replace("assets/", "assets/next/")
            file.write_text(text.replace('"revision":"', '"revision":"next'), encoding="utf-8")
        (static / "assets").rename(tmp_path / "next")
        shutil.move(tmp_path / "next", static / "assets" / "next")
        server.start()
        update = "async () => void await (await navigator.serviceWorker.getRegistration()).update()"
        phone.page.evaluate(update)
        waiting = "async () => !!(await navigator.serviceWorker.getRegistration()).waiting"
        eventually(lambda: phone.page.evaluate(waiting))

        def versions():
            listed = "() => performance.getEntriesByType('resource').map(each => each.name)"
            return {"/next/" in name for name in phone.page.evaluate(listed) if "/assets/" in name}

        phone.page.reload()
        phone.tab("Rules")
        phone.tap("Settle an argument")
        phone.tab("Score")
        phone.score("left made x6")
        assert versions() == {False}
        with phone.page.expect_event("load"):
            phone.tap("On to round 2")
        phone.synced()
        assert versions() == {True}
        assert night.points()[night.id_of("Dot")] == 2
