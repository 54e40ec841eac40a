from playwright.sync_api import expect

from e2e.hall import LONG_NAMES, spills
from tests.support.cashier import cash, close, draw, enter_scores, ledger, mark, preview, set_buy_in
from tests.support.driver import NAMES


def test_payments_keep_their_amounts_and_a_refund_is_given_undone_and_left_in(organizer, phones):
    night = organizer.night([*LONG_NAMES, *NAMES[:7]], seat=False)
    elder = night.id_of(LONG_NAMES[0])
    mark(night, *night.names(), buy_in="paid")
    set_buy_in(night, 1000)
    desk = phones(viewport={"width": 320, "height": 640})
    desk.sign_in(organizer, f"/desk/e/{night.id}/money")
    expect(desk.part("cash-box")).to_contain_text("should hold $60.00")
    desk.sees("$60.00 is still unpaid, by 12 players, $5.00 each")
    desk.tap("Who has paid", "Paid $5 more: Dot")
    expect(desk.control("Paid $10: Dot")).to_have_attribute("aria-pressed", "true")
    desk.shot("part-paid")

    night.call("DELETE", f"players/{elder}")
    night.call("POST", "plans", {"seed": 1})
    desk.tab("Tonight")
    desk.sees(f"$5.00 is due back to {LONG_NAMES[0]}")
    desk.tap("Refunds")
    expect(desk.part("refunds")).to_contain_text("paid, and is off the list")
    assert spills(desk.page, ".card") == []
    desk.shot("refund")
    desk.tap("Refunded")
    expect(desk.part("cash-box")).to_contain_text("should hold $60.00")
    desk.tap("Every payment in and out", f"Undo {LONG_NAMES[0]} was refunded", "Yes, it never")
    expect(desk.part("cash-box")).to_contain_text("should hold $65.00")
    assert spills(desk.page, ".card") == []
    desk.shot("ledger")
    desk.tap("Done", "Leave in the pot")
    desk.sees("stays in the pot")
    assert (len(ledger(night)), preview(night)["buy_ins"]) == (15, 12)


def test_a_short_box_is_said_first_and_a_night_closed_too_early_is_reopened(organizer, phones):
    night = organizer.night([*LONG_NAMES[:2], *NAMES[:10]], rounds=2)
    names, first = night.names(), night.tables(1)
    mark(night, *(set(names) - {night.id_of("Dot"), night.id_of("Gus")}), buy_in="paid")
    night.play(first[0], "Ann euchred, Ann made x7")
    night.rule(first[0], kind="void", reason="Wrong deck")
    enter_scores(night, first[1:])
    night.call("PATCH", "till", {"counted_cup_cents": 400})
    leaver = preview(night)["bowl"][0]
    draw(night, names=[leaver])
    mark(night, leaver, gone=True)

    desk = phones().sign_in(organizer, f"/desk/e/{night.id}/money/close/payouts")
    short = "The cash box is $10.00 short. The envelopes total $64.00. The box holds $54.00."
    expect(desk.part("shortfall")).to_contain_text(short)
    expect(desk.part("shortfall")).to_be_in_viewport()
    desk.shot("short")
    prize = close(night)["prizes"][0]
    winner = names[prize["entrant"]]
    player = phones().join(night.code, winner)
    night.call("POST", "draws/set-aside", {"preview": preview(night)["tag"], "reason": "Dropped"})
    desk.open(f"/desk/e/{night.id}/money").tap(f"Paid: {winner}", "Treasurer's report")
    desk.sees(f"{names[leaver]} had gone home, so has no share")
    desk.sees("This closing pays it")
    expect(desk.page.get_by_text("Set aside")).to_have_count(0)
    desk.sees("is void, and its $0.50 in fines is left out of the cup")
    desk.sees("$10.00 is still unpaid: Dot $5.00, Gus $5.00")
    desk.shot("short-report")

    desk.tap("Back")
    desk.page.get_by_text("Closed too early?").click()
    desk.fill(Reason="We forgot round 2")
    desk.shot("reopen")
    desk.tap("Reopen the night")
    expect(desk.part("reopened")).to_contain_text(f"next envelopes: {winner}")
    desk.sees("Count again")
    desk.shot("reopened")
    expect(player.part("news")).to_contain_text("no longer stand")
    expect(player.part("finish")).to_have_count(0)
    player.shot("reopened-player")

    enter_scores(night, night.tables(2))
    draw(night)
    desk.on_to_payouts()
    desk.sees(f"Already handed out, and counted toward these: {winner}")
    desk.tap("Close the night again", "Treasurer's report")
    desk.sees("by Marge: We forgot round 2")
    assert cash(night)["holds_cents"] == 5400 - prize["cents"]


def test_the_editor_keeps_a_later_change_at_its_round(organizer, phones):
    night = organizer.night(rounds=7)
    night.play(night.tables(2)[0])
    night.call("POST", "rules", {"rules": {"hands": 12}, "from_round": 6})
    desk = phones().sign_in(organizer, f"/desk/e/{night.id}/rules")
    desk.tap("Change the rules")
    desk.fill(Prizes_in_percent="70/30")
    when = desk.page.get_by_label("When they apply")
    expect(when).to_have_value("6")
    when.select_option("3")
    desk.sees("All of the rules above will apply from round 3")
    desk.shot("rules-later")
    when.select_option("6")
    desk.tap("Use these rules")
    desk.sees("The rules are changed")
    spans = night.call("GET", "rules")["spans"]
    assert [(each["from_round"], "70/30" in each["summary"]) for each in spans][1:] == [(6, True)]
