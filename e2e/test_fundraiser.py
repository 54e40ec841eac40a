from playwright.sync_api import expect

from e2e.hall import spills
from e2e.names.check import NamesFit
from tests.support.cashier import enter_scores, till
from tests.support.door import add, sign_up
from tests.support.long_names import LONG_NAMES
from tests.support.prizes import place

QUILT = "Handmade quilt from the Altar Society"
RULES = {
    "canadian_loner": True,
    "going_under": "three_low",
    "money": {"buy_in_cents": 2500, "high_game_cents": 1000, "cup": "host"},
}
SMALL = {"viewport": {"width": 320, "height": 640}, "reduced_motion": "reduce"}


def test_a_fundraiser_from_its_rules_to_its_winners(organizer, phones):
    names, fits = LONG_NAMES[:8], NamesFit(LONG_NAMES[:8])
    night = organizer.night(0, rounds=1, seat=False, rules=RULES)
    sign_up(night, names[0])
    desk = phones(**SMALL).sign_in(organizer, f"/desk/e/{night.id}/rules")
    desk.tap("Change the rules")
    desk.page.get_by_text("Advance price, door prizes and extras").click()
    desk.tap("Add prize 1", "Add extra 1")
    desk.fill(Advance_price="20", Prize_1=QUILT, Extra_1="50/50")
    desk.page.get_by_label("The money goes to").select_option("draw")
    desk.fill(Percent_for_the_host_first="50")
    desk.page.locator("details[open].house-fold").scroll_into_view_if_needed()
    desk.shot("editor")
    desk.page.locator("form button.main").click()
    desk.sees(f"Door prize: {QUILT}.")

    desk.open(f"/desk/e/{night.id}/players").tap(f"Here + $20: {names[0]}")
    desk.sees("$20 taken")
    add(night, *names[1:], buy_in_cents=2500)
    night.call("POST", "plans", {"seed": 1})
    first, second = night.tables()

    # The scorekeeper's left-hand neighbor deals first, so the one on the right may order them up.
    player = phones(**SMALL).open(f"/j/{night.code}")
    player.tap(night.names()[first.seats[0]])
    player.page.get_by_text("Tonight's prizes").click()
    expect(player.part("pot")).to_contain_text(QUILT)
    player.tab("Score")
    player.seat("right").click()
    player.sees("order up")
    fits(player, "canadian loner")
    player.tap("Yes, so it is a loner", "Took all five")
    player.shows_score(0, 4)
    player.seat("near").click()
    player.tap("No, named another suit", "Made it")
    player.shows_score(1, 4)
    player.tap("More", "Settle an argument", "May I go under?")
    for card in (
        "nine of clubs",
        "nine of hearts",
        "ten of clubs",
        "ace of spades",
        "ace of clubs",
    ):
        player.page.get_by_role("button", name=card).click()
    player.sees("Yes, you may go under")
    player.shot("going-under")

    night.rule(first, 3, 11)
    enter_scores(night, [second], lambda _: (5, 3))
    place(night, *first.seats[:3])
    desk.open(f"/desk/e/{night.id}/money/buy-ins")
    fits(desk, "advance")
    desk.tap("Done", "Close the night")
    desk.page.get_by_label("Dollars from 50/50").fill("61")
    desk.shot("counting")
    desk.tap("Next", "Next", "We use a real bowl")
    desk.page.locator(".money-ticks").get_by_role("button").first.click()
    desk.tap("Record", "Draw for 50")
    expect(desk.page.locator(".money-slip")).to_contain_text(["$30.50 from 50/50", QUILT])
    expect(desk.part("preview")).to_contain_text("Total out $256.00")
    desk.shot("draws")
    fits(desk, "draws")
    desk.tap("Close the night")
    desk.sees("The night is closed")
    expect(desk.part("gifts")).to_contain_text(QUILT)
    assert sum(each["cents"] for each in till(night)["envelopes"]) == 25_600
    desk.tap("Treasurer's report")
    desk.sees("7 × $25.00 + 1 × $20.00")
    desk.shot("report")

    player.open(f"/e/{night.id}").sees(f"Door prize: {QUILT}")
    player.shot("winners")
    fits(player, "winners")
    tv = phones(viewport={"width": 1280, "height": 720}).open(f"/tv/{night.public_id}")
    tv.sees(QUILT)
    tv.shot("tv", full_page=False)
    assert spills(tv.page, ".tv-prize") == []
    fits.passed()
