"""A returning night, as the volunteer who runs it taps through it."""

from playwright.sync_api import expect

from e2e.hall import uneven
from tests.support.cashier import close, enter_scores, till
from tests.support.long_names import LONG_NAMES
from tests.support.series import days_on, tonight, weekly

REGULARS, LATECOMER = LONG_NAMES[:26], LONG_NAMES[26]
MOST_TAPS = 45


def test_a_returning_night_of_26_and_a_latecomer_takes_at_most_45_taps(organizer, phones):
    last = weekly(organizer, REGULARS, rounds=3, days=-7)
    enter_scores(last, last.tables(), uneven)
    close(last)
    desk = phones().sign_in(organizer, "/desk/people")
    taps = []
    desk.page.expose_function("tapped", taps.append)
    desk.page.add_init_script("addEventListener('pointerdown', e => tapped(e.target.textContent))")

    def type_in(label, text):
        """A finger has to tap a box before it can type there."""
        desk.page.get_by_label(label).click()
        desk.page.keyboard.type(text)

    def shown(name):
        desk.shot(f"thursday-{name}", full_page=False)

    desk.open("/desk")
    desk.sees(f"{days_on(0):%a, %b} {days_on(0).day}")
    night = tonight(organizer)
    shown("opened")
    before = len(taps)
    for name in sorted(REGULARS):
        desk.page.get_by_role("button", name=f"Here + $5: {name}", exact=True).click()
    expect(desk.part("count")).to_have_text("26 here · $130 taken")
    assert len(taps) - before == 26
    shown("door")
    desk.has_in_sight("Assign tables")
    desk.tap("Assign tables")
    desk.sees("Tell people where to sit")
    shown("tables")

    first, *others = night.tables(1)
    enter_scores(night, others, uneven)
    desk.sees("Round 1: 1 score to collect")
    desk.sees(f"Table {first.table} has not reported.")
    shown("play")
    enter_scores(night, [first], uneven)
    desk.tab("Players")
    type_in("Find or add a name", LATECOMER)
    shown("latecomer")
    desk.tap(f"Here + $5: {LATECOMER}")
    expect(desk.part("first-seat")).to_contain_text("starts in round 2")
    shown("seat")
    desk.has_in_sight("Save seating")
    desk.tap("Save seating")
    desk.sees("✓ Saved")
    desk.tab("Tonight")

    enter_scores(night, night.tables(2) + night.tables(3), uneven)
    desk.sees("Ready to close")
    shown("ready")
    desk.tap("Close the night")
    type_in("Dollars in the cup", "31")
    for step in ("Next", "Next", "Draw 2 names", "Close the night"):
        desk.has_in_sight(step)
        shown(f"closing-{len(taps)}")
        desk.tap(step)
        expect(desk.page.locator("[aria-disabled=true]")).to_have_count(0)
    expect(desk.part("envelopes")).to_be_visible()
    shown("envelopes")
    assert till(night)["cash"]["holds_cents"] == 27 * 500 + 3100
    assert len(taps) <= MOST_TAPS, taps
    print(f"{len(taps)} taps")
    desk.tab("Standings")
    expect(desk.part("winner")).to_contain_text("$")
    shown("winner")


def test_the_desk_leads_to_whoever_has_not_paid_and_reads_out_the_tables(organizer, phones):
    night = organizer.night(LONG_NAMES[:9], rounds=2)
    names = night.names()
    debtor, *paid = names
    night.call("PATCH", "ticks", {"entrants": paid, "buy_in": "paid"})
    desk = phones(viewport={"width": 320, "height": 640}).sign_in(organizer, f"/desk/e/{night.id}")
    desk.tap("I'm playing too", names[night.tables(1)[1].seats[0]])
    desk.tab("Desk")
    expect(desk.part("own-table")).to_contain_text("You: Table 2 with ")
    desk.shot("own-table")

    desk.tap("Who sits where")
    rows = desk.part("who").get_by_role("listitem")
    expect(rows.get_by_role("heading")).to_have_text(["Table 1", "Table 2", "Sitting out"])
    desk.shot("who")
    desk.offline()
    desk.tap("By name")
    expect(rows).to_have_count(9)
    expect(rows.filter(has_text="Table 2")).to_have_count(4)
    desk.shot("who-by-name")

    desk.tab("Players")
    desk.tap(f"Here · owes $5: {names[debtor]}")
    desk.sees(f"Not saved: {names[debtor]}.")
    desk.shot("door-offline", full_page=False)
    desk.offline(False)
    enter_scores(night, night.tables(), uneven)
    desk.tab("Tonight")
    expect(desk.part("next")).to_contain_text("has not paid$5 to collect.")
    desk.tap("Take buy-ins", f"Here · owes $5: {names[debtor]}")
    expect(desk.part("count")).to_have_text("9 here · $45 taken")
    desk.tab("Tonight")
    desk.sees("Ready to close")
    desk.tab("More")
    desk.sees("Records")
    desk.shot("more")
