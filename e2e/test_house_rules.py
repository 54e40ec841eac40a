import re

from playwright.sync_api import expect

from tests.support.driver import NAMES, Night


def fill(screen, values):
    for label, value in values.items():
        screen.page.get_by_label(label, exact=True).fill(str(value))


def unfold(screen, title):
    screen.page.locator("summary", has_text=title).click()


def tick(screen, *labels):
    for label in labels:
        screen.page.get_by_label(label, exact=True).click()


def test_a_clubs_own_rules_reach_the_pad_the_rules_page_the_standings_and_the_payouts(
    organizer, phones
):
    desk = phones().sign_in(organizer, "/desk/rules")
    desk.control("Start from these").first.click()
    fill(desk, {"Name of these rules": "Eagles", "Hands in a game": 12, "Points for a bye": 8})
    fill(desk, {"Loner made, to the caller": 5, "Prizes in percent": "75/15/15"})
    desk.sees("“Prizes in percent” must add up to 100, not 105.")
    desk.shot("editor-refused")
    fill(desk, {"Loner made, to the partner": 4, "Prizes in percent": "75/15/10"})
    expect(desk.part("example-hands")).to_contain_text("all five alone: Dot +5, Hazel +4")
    tick(desk, "Play for money")
    expect(desk.page.get_by_label("Fine for a euchre", exact=True)).to_have_value("0")
    tick(desk, "Play for money")
    expect(desk.page.get_by_label("Fine for a euchre", exact=True)).to_have_value("0.25")
    expect(desk.part("example-prizes")).to_contain_text("$65.00")
    desk.page.set_viewport_size({"width": 1280, "height": 900})
    desk.shot("editor-wide")
    desk.page.set_viewport_size({"width": 375, "height": 700})
    desk.tap("Save the rules")
    saved = desk.part("rule-set").filter(has_text="Eagles")
    with desk.page.expect_download() as download:
        desk.control("Export", saved).click()
    desk.shot("rule-sets")
    desk.page.get_by_label("Import a rules file").set_input_files(download.value.path())
    expect(desk.page.get_by_label("Loner made, to the caller")).to_have_value("5")
    desk.tap("Save the rules")
    copy = desk.part("rule-set").filter(has_text="Eagles 2")
    desk.control("Delete", copy).click()
    desk.tap("Yes, delete")
    expect(copy).to_have_count(0)

    desk.open("/desk/new/rotation").fill(Rounds=1)
    desk.page.get_by_label("Rules", exact=True).select_option(label="Eagles")
    desk.tap("Create the night")
    desk.page.wait_for_url(re.compile("/desk/e/"))
    night = Night(organizer, organizer.call("GET", "events")[0])
    night.call("POST", "players", {"names": NAMES[:9]})
    night.call("POST", "plans", {"seed": 1})
    (ours, theirs), names = night.tables(), night.names()
    caller, left, partner, right = (names[seat] for seat in ours.seats)
    (bye,) = night.snapshot()["plan"]["rounds"][0]["byes"]
    night.play(theirs, "Ann made x6, Bo made x6")

    phone = phones().join(night.code, caller)
    phone.tab("Rules")
    phone.sees("A game ends after 12 hands.")
    phone.sees("A loner takes all five: 5 points to the loner, 4 to the partner.")
    phone.sees("A bye is worth 8 points.")
    phone.sees("75%, 15% and 10%")
    phone.tab("Score")
    phone.seat("near").click()
    phone.tap("Alone")
    phone.sees(f"5 for {caller}, 4 for {partner}")
    phone.tap("Took all five")
    phone.score("near made x7")
    ours_so_far = phone.part("score").get_by_text("12/11")
    assert ours_so_far.evaluate(
        "b => b.offsetHeight < 1.5 * parseFloat(getComputedStyle(b).fontSize)"
    )
    phone.sees("Hand 9: who called trump?")
    phone.shot("five-and-four")
    phone.score("left made x4")
    phone.synced()
    phone.tab("Standings")
    phone.sees("After round 1")
    points = phone.standings()
    assert [points[each] for each in (caller, partner, names[bye], left)] == [12, 11, 8, 4]

    desk.open(f"/desk/e/{night.id}/standings")
    unfold(desk, "Add or take away points")
    desk.page.get_by_label("Player", exact=True).select_option(label=right)
    desk.page.get_by_label("Change", exact=True).select_option(label="Take away")
    desk.fill(Points=1, Reason="Came late")
    desk.tap("Adjust the points")
    phone.sees(f"{right}: -1 from the organizer. Came late")
    desk.shot("adjustment")
    desk.tap("Take back")
    expect(desk.page.get_by_text("Came late")).to_have_count(0)

    # $45 in, half to the host and $5 for last leave $17.50: 15% is $2 and 10% is $1, rounded down.
    desk.tab("Money")
    desk.on_to_payouts()
    prizes = desk.part("preview")
    expect(prizes).to_contain_text(f"{caller}, 1st place $14.50")
    expect(prizes).to_contain_text(f"{partner}, 2nd place $2.00 15% of the $17.50")
    expect(prizes).to_contain_text(f"{names[bye]}, 3rd place $1.00 10% of the $17.50")
    desk.tap("Close the night")
    phone.tab("My seat")
    expect(phone.part("finish")).to_contain_text("You won $14.50")


def test_the_editor_keeps_a_draft_across_a_reload_until_it_is_discarded(organizer, phones):
    night = organizer.night(4)
    desk = phones().sign_in(organizer, f"/desk/e/{night.id}/rules")
    desk.tap("Change the rules")
    fill(desk, {"Hands in a game": 12})
    expect(desk.page.get_by_text("A game ends after 12 hands.")).to_be_attached()
    desk.page.reload()
    desk.sees("These are your changes from before.")
    hands = desk.page.get_by_label("Hands in a game", exact=True)
    expect(hands).to_have_value("12")
    desk.shot("draft", full_page=False)
    desk.tap("Discard them")
    expect(hands).to_have_value("8")
    desk.page.reload()
    desk.tap("Change the rules")
    expect(hands).to_have_value("8")


def test_the_pad_follows_a_change_of_rules_from_the_next_round(organizer, phones):
    night = organizer.night(4, rounds=3)
    night.play(night.tables(1)[0], by=2)
    me = night.names()[night.tables(1)[0].seats[0]]
    desk = phones().sign_in(organizer, f"/desk/e/{night.id}/rules")
    desk.tap("Change the rules")
    fill(desk, {"Hands in a game": 0})
    desk.sees("a game would never end")
    fill(desk, {"First to this score wins": 13})
    tick(desk, "Stick the dealer")
    for title in ("More points", "The bell", "Re-deals", "Fines", "Ranking and ties"):
        unfold(desk, title)
    fill(desk, {"Euchre by a lone defender": 4, "Minutes until the bell": 20})
    fill(desk, {"Fine for a misdeal": "0.10", "Fine for a euchre": "$1"})
    tick(desk, "After a re-deal, the next player deals", "When all pass, the next player deals")
    desk.page.get_by_label("Add a tie-break").select_option(label="Most loners made")
    desk.page.get_by_label("Add a tie-break").select_option(label="Most games won")
    desk.tap("Move up: Most games won")
    expect(desk.control("Move up: Most games won")).to_be_focused()
    when = desk.page.get_by_label("When they apply")
    expect(when).to_have_value("2")
    when.select_option("1")
    desk.tap("Use these rules")
    desk.sees("1 game already has a card scored the old way")
    desk.shot("change")
    when.select_option("2")
    desk.tap("Use these rules")
    desk.sees("Ties are broken by most games won, then most loners made.")
    desk.shot("changed", full_page=False)

    phone = phones().join(night.code, me)
    phone.tab("Rules")
    expect(phone.part("rule-change")).to_contain_text("The rules change from round 2")
    expect(phone.part("rule-change")).to_contain_text("13")
    phone.shot("what-changed", full_page=False)
    phone.tab("Score")
    phone.sees("Round 2")
    expect(phone.seat("left")).to_contain_text("dealing")
    phone.tap("Re-deal", "Everyone passed")
    expect(phone.seat("left")).to_contain_text("dealing")
    phone.tap("Re-deal", "Wrong number of cards")
    expect(phone.seat("far")).to_contain_text("dealing")
    phone.seat("left").click()
    phone.tap("Euchred by a lone defender")
    phone.seat("near").click()
    phone.shows_score(4, 0)
    expect(phone.part("cup")).to_contain_text(re.compile(r"\$1\.10.*\$1\.00"))
    phone.score("near alone march x2")
    phone.sees("Hand 4: who called trump?")
    phone.score("far made")
    phone.tap("On to round 3", "Keep score")
    phone.score("near march")
    phone.tap("More", "The bell rang")
    phone.synced()
    phone.tab("Standings")
    phone.sees("After round 3")
    assert phone.standings()[me] == 5 + 13 + 2
