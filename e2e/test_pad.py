import gzip

import pytest
from playwright.sync_api import expect

from tests.support.driver import Client
from tests.support.series import weekly


def start_quick_game(phone, rules):
    phone.fill(You="Ann", On_your_left="Bo", Your_partner="Cy", On_your_right="<b>Di</b>")
    phone.page.get_by_label(rules).check()
    phone.tap("Start the game")


def test_the_pad_records_reneges_redeals_corrections_and_undo_with_no_server(phones):
    phone = phones().open("/")
    phone.ready_for_offline()
    phone.offline()
    phone.tap("Quick game")
    start_quick_game(phone, "8 hands")
    expect(phone.seat("left")).to_contain_text("dealing")
    expect(phone.seat("right")).to_have_text("<b>Di</b>")

    phone.score("left euchred")
    expect(phone.part("cup")).to_have_text("Owed to the cup: Bo 25¢, <b>Di</b> 25¢")
    phone.tap("Re-deal", "A hand of only nines and tens")
    phone.sees("Hand 2: who called trump?")
    expect(phone.seat("far")).to_contain_text("dealing")
    phone.seat("near").click()
    phone.tap("Alone", "Renege")
    phone.seat("near").click()
    phone.shows_score(2, 4)

    phone.tap("More", "Correct a hand", "1 Bo was euchred")
    phone.seat("right").click()
    phone.tap("Took all five")
    phone.shows_score(0, 6)
    expect(phone.part("cup")).to_have_count(0)
    phone.page.reload()
    phone.tap("Undo")
    phone.shows_score(2, 4)

    phone.seat("near").click()
    phone.sees("Ann called")
    phone.page.go_back()
    phone.sees("Hand 3: who called trump?")

    phone.tap("More", "Enter the final score only")
    phone.fill(**{"Ann & Cy": 3, "Bo & <b>Di</b>": 2})
    phone.tap("Save the final score")
    phone.sees("A game cannot end 3–2 after 8 hands.")
    phone.fill(**{"Ann & Cy": 9})
    phone.tap("Save the final score")
    phone.sees("Ann & Cy win")


def test_a_league_game_asks_for_the_black_jack_and_ends_at_ten_or_more(phones):
    phone = phones().open("/quick")
    start_quick_game(phone, "first to 10")
    phone.sees("Who drew the first black jack?")
    phone.seat("right").click()
    phone.score("near alone march")
    expect(phone.seat("near")).to_contain_text("dealing")
    phone.tap("More", "Deal stolen")
    phone.seat("left").click()
    phone.score("far alone march")
    expect(phone.seat("far")).to_contain_text("dealing")
    phone.score("left alone euchred")
    phone.shows_score(10, 0)
    phone.sees("Ann & Cy win")


def test_a_missed_hand_goes_in_its_place_and_a_loners_partner_cannot_renege(phones):
    phone = phones().open("/quick")
    start_quick_game(phone, "8 hands")
    phone.score("near made, left march")
    phone.tap("More", "Add a missed hand", "2 Bo")
    phone.shot("missed-hand")
    phone.seat("far").click()
    phone.tap("Alone", "Renege")
    expect(phone.seat("near")).to_be_disabled()
    phone.seat("right").click()
    phone.sees("Hand 4: who called trump?")
    phone.shows_score(5, 2)
    phone.tap("More", "Correct a hand")
    expect(phone.page.locator(".pad li")).to_contain_text(["Ann", "reneged", "Bo"])


def test_undo_brings_back_the_game_before_play_again(phones):
    phone = phones().open("/quick")
    start_quick_game(phone, "first to 10")
    phone.seat("right").click()
    phone.score("near alone march x3")
    phone.tap("Play again")
    phone.shows_score(0, 0)
    phone.tap("Undo")
    phone.shows_score(12, 0)


@pytest.mark.parametrize("how", ["mouse", "finger"])
def test_a_double_tap_never_scores_twice(phones, how):
    phone = phones().open("/quick")
    start_quick_game(phone, "8 hands")
    # The clock stands still, so the second tap is "at once" however slow this machine is.
    phone.page.clock.install()
    phone.page.clock.pause_at(4_000_000_000)
    press = phone.page.mouse.click if how == "mouse" else phone.page.touchscreen.tap

    def double_tap(target, then):
        box = target.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        press(*spot)
        phone.sees(then)
        press(*spot)
        phone.page.clock.run_for(1000)

    double_tap(phone.seat("far"), "Cy called")
    double_tap(phone.control("Took all five"), "Hand 2: who called trump?")
    phone.sees("Hand 2: who called trump?")
    phone.shows_score(2, 0)


def test_a_dispute_is_settled_at_the_table_without_the_organizer(phones, organizer):
    night = organizer.night(4, rounds=2)
    table = night.tables(1)[0]
    keeper, rival = (phones().join(night.code, night.names()[id_]) for id_ in table.seats[:2])
    keeper.tap("Keep score", "More", "Take over from a score so far")
    for box, points in zip(keeper.page.locator(".boxes input").all(), "53", strict=True):
        box.fill(points)
    keeper.fill(Hands_played=6)
    keeper.tap("Carry on from here")
    keeper.seat("left").click()
    keeper.score("near made x2")

    rival.tap("That's wrong")
    keeper.sees("says the score is wrong")
    assert night.status(table) == "conflict"
    keeper.tap("Undo")
    keeper.score("left march")
    expect(rival.part("check")).to_contain_text("6")
    rival.tap("That's right")
    keeper.sees("both sides agree")
    assert night.points() == table.score(6, 5)

    keeper.tap("Change", "8")
    keeper.seat("left").click()
    keeper.tap("Made it")
    keeper.sees("It counts, and the other side can confirm it")
    expect(rival.part("check")).to_contain_text("You had agreed to 5–6.")
    rival.tap("That's right")
    keeper.sees("both sides agree")
    assert night.points() == table.score(6, 4)


def test_rulings_wait_on_the_organizers_phone_until_there_is_a_signal(phones, organizer):
    night = organizer.night(8, rounds=2)
    first, second = night.tables(1)
    night.play(first)
    night.play(night.tables(2)[0])
    desk = phones().sign_in(organizer, f"/desk/e/{night.id}")
    desk.ready_for_offline()
    desk.offline()
    desk.page.reload()
    desk.page.get_by_label("Round").select_option("Round 1")
    desk.tap("Table 1", "Swap the sides")
    expect(desk.page.get_by_role("main")).to_contain_text("Saved on phone")
    desk.page.go_back()
    desk.tap("Table 2", "Enter the score")
    for box, points in zip(desk.page.locator(".boxes input").all(), "94", strict=True):
        box.fill(points)
    desk.tap("Save this score", "Void", "Void this game")
    expect(desk.part("sync")).to_have_text("Saved on phone")

    desk.offline(False)
    desk.synced()
    games = night.snapshot()["results"]["games"]
    assert games[second.key] == {"status": "ruled"}
    ruled = night.snapshot()["review"]["games"][first.key]["rulings"][0]["ruling"]
    assert (ruled["points"], night.concerns()) == (first.score(3, 5), [])


def test_a_players_first_load_is_at_most_50_kb_and_has_none_of_the_desk(phones, organizer, server):
    night = weekly(organizer, 4)
    phone = phones(service_workers="block")
    fetched = set()
    kinds = ("document", "script", "stylesheet")
    phone.page.on("request", lambda r: r.resource_type in kinds and fetched.add(r.url))
    phone.join(night.code, "Dot").tab("Score")
    phone.score("near made")
    files = [Client(server.url).send("GET", url.removeprefix(server.url)).data for url in fetched]
    assert len(files) >= 3
    assert sum(len(gzip.compress(file)) for file in files) <= 50_000
    assert not any(b"Needs you" in file for file in files)
