"""The TV in the hall, and its remote control on the desk."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from e2e.hall import LONG_NAMES, full_night, many_teams, spills, uneven
from tests.support.cashier import close, enter_scores
from tests.support.league import new_season

FULL_HD = {"width": 1920, "height": 1080}
# A name of 60 letters and no space wraps so often that 36 players need a second page.
HUMAN_NAMES = [name for name in LONG_NAMES if " " in name]

_SMALLEST = """selector => Math.min(...[...document.querySelectorAll(selector)]
  .filter(each => !each.closest(".unseen"))
  .filter(each => [...each.childNodes].some(node => node.nodeType === 3 && node.data.trim()))
  .map(each => parseFloat(getComputedStyle(each).fontSize))) * 1080 / innerHeight"""


def legible(tv, shot):
    """Nothing is cut off, and no type is under 25 px for each 1080 of the screen's height."""
    tv.shot(f"tv-{shot}", full_page=False)
    assert spills(tv.page, ".tv, .tv-panel, .tv-join, .tv-head, .tv-foot") == []
    assert tv.page.evaluate(_SMALLEST, ".tv *") >= 25


def lines(tv, panel):
    return [line.split("\n") for line in tv.part(panel).locator("li").all_inner_texts()]


def line_of(tv, name):
    return tv.part("seats").locator("li").filter(has=tv.page.get_by_text(name, exact=True))


def turn_pages(tv, panel, count):
    """The first words of every line, over `count` turns of the page."""
    seen = []
    for _ in range(count):
        page = tv.part(panel).locator(".tv-title p")
        before = page.inner_text()
        seen += lines(tv, panel)
        tv.page.clock.fast_forward(10_000)
        expect(page).not_to_have_text(before)
    return seen


def test_36_players_fit_a_tv_from_the_first_round_to_the_winners(phones, organizer):
    night = full_night(organizer, played=3, first=HUMAN_NAMES)
    now = night.tables(4)
    hers = [each for each in night.tables() if night.id_of("Dot") in each.seats]
    others = [each for each in now if each != hers[3]]
    night.play(others[0], "Ann made x3, Bo euchred")
    night.play(others[1], "Ann made x5, Bo euchred x3")
    tv = phones(viewport=FULL_HD).open(f"/tv/{night.public_id}")
    tv.sees("Round 4 of 9")
    names = [line[0] for line in lines(tv, "seats")]
    assert len(set(names)) == len(lines(tv, "standings")) == 36
    assert names == sorted(names, key=str.lower)
    assert tv.page.evaluate(_SMALLEST, ".tv-roll b") >= 32
    expect(line_of(tv, "Dot").locator(".now")).to_have_text(str(hers[3].table))
    expect(tv.part("cup")).to_have_text("Cup $1.50")
    expect(tv.part("playing")).to_contain_text(f"{others[0].table} hand 5")
    expect(tv.part("playing").locator(".tv-chip")).to_have_count(8)
    for width, height in ((1280, 720), (3840, 2160), (1920, 1080)):
        tv.page.set_viewport_size({"width": width, "height": height})
        legible(tv, f"36-{height}")

    night.play(hers[3])
    expect(line_of(tv, "Dot").locator(".done")).to_have_text(str(hers[3].table))
    expect(line_of(tv, "Dot").locator(".now")).to_have_text(str(hers[4].table))

    # One table's score is late, and the room has moved on.
    enter_scores(night, others[2:] + night.tables(5)[:5], uneven)
    tv.sees("Round 5 of 9")
    tv.offline()
    tv.sees("No signal")
    assert len(lines(tv, "seats")) == 36
    legible(tv, "no-signal")
    tv.offline(False)
    expect(tv.page.get_by_role("alert")).to_have_count(0)

    closing = close(night, anyway=True)
    tv.sees("Winners and the draw")
    assert len(closing["drawn"]) == 2
    fishbowl = [line[1][:3] for line in lines(tv, "winners") if line[0] == "Fishbowl"]
    assert fishbowl == [night.names()[each][:3] for each in closing["drawn"]]
    expect(tv.part("winners")).to_contain_text(f"${closing['prizes'][0]['cents'] / 100:.2f}")
    legible(tv, "winners")


def test_the_desk_works_the_qr_the_layout_and_the_clock(phones, organizer):
    night = full_night(organizer, played=1, first=HUMAN_NAMES)
    desk = phones().sign_in(organizer, f"/desk/e/{night.id}/tv")
    address = desk.part("tv-short").inner_text()
    assert address.endswith(f"/tv/{night.code}")
    tv = phones(viewport=FULL_HD)
    tv.page.clock.install(time=datetime(2020, 1, 1, tzinfo=UTC))
    tv.open(address[address.index("/tv/") :]).sees("Round 2 of 9")
    expect(tv.part("join")).to_have_count(0)
    expect(tv.part("clock")).to_have_count(0)

    desk.page.get_by_label("Show the join QR").check()
    expect(tv.part("join")).to_contain_text(f"{night.code[:3]} {night.code[3:]}")
    desk.tap("Start")
    expect(tv.part("clock")).to_have_text(re.compile(r"^19:\d\d$"))
    desk.tap("Pause")
    expect(tv.part("clock")).to_contain_text("Paused")
    expect(tv.part("clock")).to_contain_text(desk.page.get_by_role("timer").inner_text())
    assert len(lines(tv, "seats")) == len(lines(tv, "standings")) == 36
    legible(tv, "qr-and-clock")
    desk.shot("tv-desk")
    desk.tap("Reset")
    expect(tv.part("clock")).to_have_text("20:00")

    desk.page.get_by_label("Round", exact=True).select_option(label="Round 7")
    tv.sees("Round 7 of 9")
    expect(desk.page.locator("[aria-busy=true]")).to_have_count(0)
    desk.page.get_by_label("Layout").select_option(label="Seats only")
    expect(tv.part("standings")).to_have_count(0)
    assert tv.page.evaluate(_SMALLEST, ".tv-roll b") >= 44
    legible(tv, "seats-only")

    desk.page.get_by_text("Who can see it").click()
    address = desk.part("tv-address").inner_text()
    night.call("POST", "code")
    expect(tv.part("join")).to_have_count(0)
    tv.page.goto("about:blank")
    tv.open(address[address.index("/tv/") :]).sees("Scan to join")
    desk.tap("Change the address")
    expect(desk.part("tv-address")).not_to_have_text(address)
    expect(tv.part("join")).to_have_count(0)
    tv.open("/tv/nowhere").sees("There is no event at this address")


def test_a_larger_field_is_paged_through(phones, organizer):
    night = full_night(organizer, players=101, rounds=2, played=1)
    tv = phones(viewport=FULL_HD)
    tv.page.clock.install()
    tv.open(f"/tv/{night.public_id}").sees("Round 2 of 2")
    tv.page.clock.pause_at(datetime.fromtimestamp(tv.page.evaluate("Date.now()") / 1000 + 60, UTC))
    legible(tv, "101")
    assert len({line[0] for line in turn_pages(tv, "seats", 3)}) == 101


def test_a_season_shows_this_weeks_tables_and_then_the_bracket(phones, organizer):
    season = new_season(organizer, teams=9, weeks=3, schedule=False)
    many_teams(season, 13)
    season.call("POST", "schedule", {})
    first, second, *_ = (game for game in season.tables(1) if game.number == 1)
    season.match(1, *map(season.name, first.seats), (10, 4), (7, 10), (11, 9))
    season.call("PUT", "schedule/dates", {"round": 1, "teams": second.seats, "starts": ""})
    tv = phones(viewport=FULL_HD).open(f"/tv/{season.public_id}")
    tv.sees("Week 1 · Tue, Mar 2")
    tables = lines(tv, "seats")
    assert [line[0] for line in tables] == ["1", "3", "4", "5", "6", "bye"]
    assert tables[0][2] == "2–1"
    assert [line[2:] for line in lines(tv, "standings")[:2]] == [["2–1", "66.7%"], ["1–2", "33.3%"]]
    legible(tv, "week")

    season.playoffs(*season.ids)
    tv.sees("Page 1 of 2")
    legible(tv, "bracket")
    for level in range(4):
        for match in season.bracket()["rounds"][level]["matches"]:
            if not match["bye"]:
                season.match(101 + level, *map(season.name, match["teams"]), (10, 4), (10, 6))
    tv.sees("Champions")
    legible(tv, "champions")
