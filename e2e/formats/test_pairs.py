"""A partners tournament and a drop-in league, on the screens."""

from playwright.sync_api import expect

from e2e.names.check import NamesFit
from e2e.no_signal.steps import ready
from e2e.reach.audit import Audit, visit
from tests.support.cashier import enter_scores, till
from tests.support.formats import Sheet, by_strength, make_the_draw, tournament, unplayed
from tests.support.league import Season, new_season
from tests.support.long_names import LONG_NAMES

MONEY = {"enabled": True, "buy_in_cents": 2000, "places_percent": [50, 30, 20]}


def test_12_pairs_through_pools_and_double_elimination_to_the_envelopes(organizer, phones):
    audit, fits = Audit(), NamesFit(LONG_NAMES)
    desk = phones().sign_in(organizer, "/desk/new")
    desk.tap("Partners tournament")
    desk.fill(Pools=7)
    expect(desk.part("outline")).to_contain_text("at least 7 teams must go on")
    desk.fill(Pools=2)
    desk.page.get_by_label("Elimination").select_option("double")
    expect(desk.part("outline")).to_have_text(
        "12 teams, 2 pools, 5 games each, then the top 4. About 4½ hours."
    )
    audit(desk, "a new tournament")
    desk.shot("new-tournament")
    desk.tap("Create the tournament")
    desk.sees("0 here")
    day = Season(organizer, organizer.call("GET", "events")[0])
    day.call("POST", "rules", {"rules": {"extends": "league", "money": MONEY}})
    pairs = [{"players": LONG_NAMES[at : at + 2]} for at in range(0, 20, 2)]
    day.call("POST", "teams", {"teams": pairs, "buy_in_cents": 2000})
    desk.sees("20 here · $200 taken")
    desk.find(LONG_NAMES[20])
    desk.fill(Partner=LONG_NAMES[21])
    fits(desk, "a pair at the door")
    desk.tap("Here + $20")
    for count, solo in enumerate(LONG_NAMES[22:24], 22):
        desk.sees(f"{count} here")
        expect(desk.page.get_by_label("Find or add a name")).to_have_value("")
        desk.find(solo)
        desk.tap("Here + $10")
    expect(desk.part("count")).to_have_text("24 here · 2 with no partner · $240 taken")
    fits(desk, "the door of a tournament")
    desk.tap("Make the draw")
    expect(desk.part("outline")).to_contain_text("12 teams")
    fits(desk, "the draw")
    desk.tap("Draw now")
    desk.sees("Tell people where to sit")
    fits(desk, "a tournament's desk")

    roster = day.snapshot()["roster"]
    teams = [each["id"] for each in roster["entrants"]]
    phone = phones().join(day.code, roster["names"][roster["entrants"][0]["members"][0]])
    fits(phone, "my seat in a pool")
    phone.tap("Keep score")
    phone.page.locator(".seats .near").click()
    phone.score("near march x5")
    phone.sees("Next: Table")
    phone.synced()
    Sheet().play_out(day, by_strength(teams, 13))
    phone.tab("Standings")
    phone.sees("Pool B")
    fits(phone, "standings by pool")
    desk.tap("Start the bracket")
    desk.sees("Teams in the bracket")
    fits(desk, "seeding from pools")
    # The draw is random, and can leave the two pools' runners-up level.
    for left in reversed(range(desk.part("toss").count())):
        desk.control("Let Upcard toss").first.click()
        expect(desk.part("toss")).to_have_count(left)
    desk.tap("Start the bracket")
    expect(desk.part("bracket")).to_be_visible()

    # A result goes in the wrong way round, and the losers' side begins before it is noticed.
    strength, (wrong, right) = by_strength(teams), unplayed(day)
    day.rule(wrong, *strength(wrong)[::-1], override=True, reason="Paper")
    enter_scores(day, [right], strength)
    enter_scores(day, unplayed(day)[-1:], strength)
    day.rule(wrong, *strength(wrong), override=True, reason="It was the wrong way round")
    desk.tap("Replay")
    expect(desk.control("Replay")).to_have_count(0)
    fits(desk, "double elimination at the desk")
    phone.tab("My seat")
    expect(phone.part("seat")).to_contain_text("Winners")
    fits(phone, "my seat in a bracket")
    Sheet().play_out(day, strength)
    phone.sees("You are the champions!")

    desk.tab("Tonight")
    desk.on_to_payouts("tournament")
    desk.tap("Close the tournament")
    expect(desk.part("envelopes")).to_contain_text("$120.00")
    fits(desk, "a tournament's envelopes")
    envelopes = {each["to"]: each["cents"] for each in till(day)["envelopes"] if each["cents"]}
    assert (envelopes[teams[0]], sorted(envelopes.values())) == (12_000, [4800, 7200, 12_000])
    phone.sees("Your team won $120")
    desk.tab("More")
    links = desk.page.locator("main a[href]").evaluate_all("all => all.map(a => a.pathname)")
    for path in (each for each in links if day.id in each and "scan" not in each):
        visit(desk, path)
        audit(desk, path.rpartition("/")[2])
    audit.passed()
    fits.passed()


def test_closing_names_a_player_who_paid_and_got_no_partner(organizer, phones):
    day = tournament(organizer, 2, rules={"money": MONEY}, way="bracket", bracket="single")
    day.call("POST", "teams", {"teams": [{"players": ["Yul"]}], "buy_in_cents": 2000})
    Sheet().play_out(day, by_strength(make_the_draw(day)["seeds"]))
    phones().join(day.code, "Yul").sees("You have no partner yet")
    desk = phones().sign_in(organizer, f"/desk/e/{day.id}/money/close/payouts")
    desk.tap("Yul paid and never played", "Change Yul", "Take off the list")
    desk.tab("Money")
    expect(desk.part("refunds")).to_contain_text("$10")


def test_a_drop_in_league_is_paired_with_no_signal(organizer, phones):
    season = new_season(organizer, 6, schedule=False, play={"way": "drop_in", "games": 2})
    desk = ready(phones(engine=True).sign_in(organizer, f"/desk/e/{season.id}"))
    desk.offline()
    desk.tab("Teams")
    desk.tap("Check teams in")
    for team in ("Aces", "Cutters", "Dealers", "Farmers", "Euchres"):
        desk.page.get_by_label(team).check()
    desk.shot("drop-in")
    desk.tap("Pair 5 teams")
    desk.sees("Sitting out")
    seen = desk.part("table").all_inner_texts()
    desk.offline(False)
    desk.synced()
    assert len(season.matches(1)) == 2
    elsewhere = phones().sign_in(organizer, f"/desk/e/{season.id}/round/1")
    expect(elsewhere.part("table")).to_have_count(4)
    assert elsewhere.part("table").all_inner_texts() == seen
