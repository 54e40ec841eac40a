"""What an organizer does at a desk that has no signal."""

import re

from playwright.sync_api import expect

ENGINE_MS = 120_000


def ready(desk):
    expect(desk.part("readiness")).to_have_text("✓ Ready for no signal", timeout=ENGINE_MS)
    return desk


def check_in(desk, *names):
    for name in names:
        desk.page.get_by_role("button", name=f"Here + $5: {name}", exact=True).click()


def add_name(desk, name):
    desk.find(name)
    check_in(desk, name)
    expect(desk.page.get_by_label("Find or add a name")).not_to_have_value(name)


def type_round(desk, number):
    """At each table with no score yet."""
    desk.tab("Tonight")
    desk.tap("Type in scores")
    expect(desk.page.get_by_label("Round", exact=True)).to_have_value(str(number))
    waiting = desk.page.locator(".paper-game[data-open]")
    for left in range(waiting.count(), 0, -1):
        boxes = waiting.first.get_by_role("textbox")
        for at in range(boxes.count()):
            boxes.nth(at).fill(str(4 + (left * (at + 2) + number * 3) % 4))
        boxes.last.press("Enter")
        expect(waiting).to_have_count(left - 1)


def close_the_night(desk, cup, draws=True):
    desk.tab("Tonight")
    desk.tap("Close the night")
    desk.fill(Dollars_in_the_cup=cup)
    for step in ("Next", "Next", *[re.compile(r"^Draw \d name")] * draws, "Close the night"):
        desk.tap(step)
        expect(desk.page.locator("[aria-disabled=true]")).to_have_count(0)
    expect(desk.part("envelopes")).to_be_visible()
