"""A table of four phones, off the planned path."""

from playwright.sync_api import expect

from e2e.hall import LONG_NAMES, spills
from tests.support.cashier import close

NAMES = [LONG_NAMES[0], "Bartholomew Kowalczyk", "Dot", "Gus"]
SEVEN_THREE = "Ann march x2, Ann made x3, Bo made x3"


def seated(organizer, rounds=3):
    night = organizer.night(NAMES, rounds=rounds)
    table = night.tables(1)[0]
    return night, table, [night.names()[each] for each in table.seats]


def wake(*screens):
    """As when a phone is picked up, which syncs it at once."""
    for each in screens:
        each.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_answers_follow_a_score_that_changes_and_reach_a_keeper_who_has_moved_on(phones, organizer):
    night, table, names = seated(organizer)
    keeper, rival, partner = (phones().join(night.code, name) for name in names[:3])
    keeper.tap("Keep score")
    keeper.score("near march x2, near made x3, left made x3")
    wake(partner)
    partner.tap("That's right")
    partner.synced()
    keeper.tap("On to round 2", "Keep score")
    keeper.score("near made")
    rival.tab("Standings")
    wake(rival)
    rival.sees("Round 1: a score waits for you")
    rival.shot("waits", full_page=False)
    rival.tap("Check it", "That's wrong")
    rival.synced()

    night.call("POST", "announcements", {"text": "Pie at the bar"})
    wake(keeper)
    keeper.sees("Round 1: your score is disputed")
    keeper.sees("Pie at the bar")
    keeper.shot("disputed-on-the-pad", full_page=False)
    keeper.tap("Got it")
    keeper.tap("Fix it", "Change", "3")
    keeper.seat("left").click()
    keeper.tap("Made it")
    keeper.sees("It counts, and the other side can confirm it")
    wake(rival, partner)
    expect(partner.part("check")).to_contain_text("You had agreed to 7–3.")
    rival.tap("That's right")
    rival.sees("both sides agree")
    expect(rival.part("check")).to_have_count(0)
    assert night.points() == table.score(6, 4)

    # The march was a euchre: the same points, and two quarters. The partner is still looking.
    keeper.tap("Change", "1")
    keeper.seat("left").click()
    keeper.tap("Euchred")
    keeper.saved_the_hand()
    keeper.synced()
    wake(rival)
    expect(rival.part("check")).to_contain_text("You had agreed to no fines.")
    rival.shot("fines-changed")
    keeper.tap("Change", "2")
    keeper.seat("left").click()
    keeper.tap("Euchred")
    rival.sees("the score has just changed")
    expect(rival.control("That's right")).to_have_count(0)
    rival.tap("Show me that score", "That's right")
    wake(keeper)
    for each in (keeper, rival):
        each.sees("both sides agree")
        expect(each.part("cup")).to_contain_text("Bartholomew K. 50¢")


def test_a_dead_phones_hands_are_joined_and_it_wakes_to_the_result(phones, organizer):
    night, table, names = seated(organizer)
    dead, taker = (phones().join(night.code, name) for name in names[:2])
    dead.offline()
    dead.tap("Keep score")
    dead.score("left euchred, near euchred, near march, left march, near made")
    taker.tap("Keep score", "More", "Take over from a score so far")
    for box, points in zip(taker.page.locator(".boxes input").all(), "45", strict=True):
        box.fill(points)
    taker.fill(Hands_played=5)
    taker.tap("Carry on from here")
    taker.seat("left").click()
    taker.score("near euchred, near made x2")
    expect(taker.part("cup")).to_contain_text("incomplete")
    taker.tab("My seat")
    expect(taker.part("dues")).to_contain_text("incomplete")
    expect(taker.part("dues")).to_contain_text("25¢")
    taker.shot("incomplete")
    taker.synced()

    dead.offline(False)
    dead.sees("Game over")
    dead.shows_score(7, 6)
    expect(dead.page.locator(".seats")).to_have_count(0)
    dead.shot("revived")
    wake(taker)
    expect(taker.part("dues")).to_have_text("I owe the cup so far 50¢")
    dead.tap("Change the score", "Back", "That's right")
    dead.sees("both sides agree")
    assert night.snapshot()["standings"]["cup_cents"] == 150

    dead.tap("Change the score", "8")
    dead.seat("near").click()
    dead.tap("Made it")
    dead.sees("You say the other score is wrong")
    dead.shot("changed-anothers")
    dead.tap("Undo")
    dead.sees("both sides agree")
    assert night.points() == table.score(7, 6)


def test_a_later_round_moves_nobody_and_a_closed_night_says_so(phones, organizer):
    night, table, names = seated(organizer, rounds=7)
    small = {"width": 320, "height": 640}
    dot, gus = (phones(viewport=small).join(night.code, name) for name in names[:2])
    dot.part("rounds").get_by_role("link").last.click()
    dot.sees("Your game now is round 1.")
    expect(dot.page.locator(".seats")).to_have_count(0)
    assert spills(dot.page, "main") == []
    dot.shot("later")
    dot.tap("We are playing this game now")
    dot.score("near made")
    dot.sees("has no score yet")
    dot.shot("later-pad", full_page=False)
    dot.synced()
    wake(gus)
    expect(gus.part("rounds")).to_contain_text("Begun")
    dot.tab("My seat")
    for each in (dot, gus):
        expect(each.part("seat")).to_contain_text("Round 1 of 7")

    night.play(table, SEVEN_THREE, by=2)
    wake(dot)
    expect(dot.part("seat")).to_contain_text("Round 2 of 7")
    dot.tap("Keep score", "More", "Enter the final score only")
    close(night, anyway=True)
    for box, points in zip(dot.page.locator(".boxes input").all(), "64", strict=True):
        box.fill(points)
    dot.tap("Save the final score")
    dot.sees("The night is over")
    expect(dot.part("verdict")).to_have_text(
        "Synced. This game is not in the final standings. "
        "It counts only if the organizer closes again."
    )
    expect(dot.control("On to")).to_have_count(0)
    dot.shot("after-closing")
    gus.open(f"/e/{night.id}/score/{table.key}").sees("This score is in the final standings.")
    gus.open(f"/e/{night.id}/score/{night.tables(3)[0].key}").sees("had no score at closing")
    expect(gus.page.locator(".seats")).to_have_count(0)
