"""Today's Chromium, with what an old smart TV lacks taken out."""

import re

import pytest
from playwright.sync_api import expect

from e2e.hall import full_night, spills
from e2e.test_tv import FULL_HD, HUMAN_NAMES, legible, lines
from tests.support.cashier import enter_scores
from tests.support.driver import Client
from tests.support.league import new_season

NEWER_THAN_68 = """
  delete String.prototype.replaceAll; delete String.prototype.matchAll;
  delete Array.prototype.flat; delete Array.prototype.flatMap; delete Array.prototype.at;
  delete Object.fromEntries; delete window.queueMicrotask; delete Navigator.prototype.wakeLock;
"""
_BOXES = """() => [...document.querySelectorAll(".bracket-match")]
  .map(each => each.getBoundingClientRect())
  .map(({ x, y, width, height }) => [x, y, width, height].map(Math.round))"""


def _old_styles(route):
    styles = route.fetch().text()
    for newer in (r"container-type", r"(?<=[{;])gap(?=:)", r"\bmin(?=\()", r"cqw"):
        styles = re.sub(newer, "unknown", styles)
    route.fulfill(body=styles, content_type="text/css")


@pytest.fixture
def old(phones):
    def make(also="", **options):
        screen = phones(service_workers="block", **options)
        screen.page.add_init_script(NEWER_THAN_68 + also)
        # An old browser runs none of a file whose syntax it cannot read.
        screen.page.route("**/assets/*.js", lambda route: route.abort())
        screen.page.route("**/*.css", _old_styles)
        return screen

    return make


def playoffs(organizer):
    season = new_season(organizer, teams=8, weeks=1, play={"best_of": 1})
    season.playoffs(*season.ids)
    enter_scores(season, season.tables(101), lambda table: (10, table.table))
    return season


def test_an_old_tv_follows_a_night_from_its_code(old, organizer):
    night = full_night(organizer, players=16, rounds=3, played=1, first=HUMAN_NAMES[:4])
    tv = old(viewport=FULL_HD).open(f"/tv/{night.code}")
    tv.sees("Round 2 of 3")
    assert len(lines(tv, "seats")) == len(lines(tv, "standings")) == 16
    legible(tv, "old")
    seats, standings = (tv.part(each).bounding_box() for each in ("seats", "standings"))
    assert standings["x"] - seats["x"] - seats["width"] == pytest.approx(16, abs=1)
    enter_scores(night, night.tables(2))
    tv.sees("Round 3 of 3")


def test_a_bracket_needs_no_container_queries(old, phones, organizer):
    season = playoffs(organizer)
    tvs = [make(viewport=FULL_HD).open(f"/tv/{season.public_id}") for make in (old, phones)]
    for tv in tvs:
        expect(tv.page.locator(".bracket-match")).to_have_count(7)
    legible(tvs[0], "old-bracket")
    assert tvs[0].page.evaluate(_BOXES) == tvs[1].page.evaluate(_BOXES)

    fan = phones(viewport={"width": 320, "height": 568})
    fan.page.route("**/*.css*", _old_styles)
    fan.open(f"/p/{season.public_id}/bracket")
    fan.shot("old-bracket-phone")
    assert spills(fan.page, ".bracket") == []
    assert len({x for x, *_ in fan.page.evaluate(_BOXES)}) == 3


def test_a_browser_that_is_too_old_is_told_so(old):
    phone = old().open("/j/ABCDEF")
    phone.sees("This browser is too old for Upcard")
    phone.shot("too-old")
    old("delete window.AbortController").open("/tv/ABCDEF").sees("This TV's browser is too old")


def test_a_browser_that_only_lost_its_signal_is_not_called_old(phones):
    phone = phones(service_workers="block")
    phone.page.route("**/assets/*.js", lambda route: route.abort())
    phone.open("/").sees("check your signal")


def test_a_browser_that_can_run_the_app_is_left_to(phones):
    phone = phones(service_workers="block")
    phone.page.add_init_script("delete String.prototype.replaceAll")
    phone.open("/").sees("Join tonight's euchre")
    expect(phone.page.get_by_text("too old")).to_have_count(0)


def test_the_tvs_own_build_has_no_syntax_that_chromium_68_lacks(server):
    """`?.` and `??` came in 80, and are what stops the app's own build there."""
    newer = re.compile(r"[\w)\]](\?\.[a-zA-Z_(\[]|\?\?[\w=(]|\|\|=|&&=)")
    get = Client(server.url).send
    (app,) = re.findall(r"/assets/index-[\w-]+\.js", get("GET", "/").data.decode())
    assert newer.search(get("GET", app).data.decode())
    script = get("GET", "/old-browser/tv.js").data.decode()
    assert "Scan to join" in script
    assert not newer.search(script)
