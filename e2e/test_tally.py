"""A night on numbered cards, from the printer at home to the envelopes."""

from random import Random

from playwright.sync_api import expect

from e2e.hall import spills
from e2e.test_print import Printer
from tests.support.cashier import close, preview, till
from tests.support.long_names import LONG_NAMES

PLAYERS, ROUNDS = LONG_NAMES[:9], 3
READ_CARDS = """cards => cards.map(card =>
  [...card.querySelectorAll("tbody tr")].map(row => [1, 2].map(at => row.cells[at].textContent)))"""


def play_on_phones(night):
    """Gives each name's points, round by round."""
    chance, names = Random(3), night.names()
    written = {name: {} for name in names.values()}
    for table in night.tables():
        results = chance.choices(("made", "made", "march", "euchred"), k=8)
        night.play(table, ", ".join(f"{chance.choice(('Ann', 'Bo'))} {each}" for each in results))
        ids = table.key.split(".")[2].replace("~", "_").split("_")
        points = night.snapshot()["results"]["games"][table.key]["points"]
        for person, scored in zip(ids, points, strict=True):
            written[names[person]][table.round] = scored
    return written


def outcome(closing):
    places = {(each["entrant"], each["rank"], each["points"]) for each in closing["lines"]}
    prizes = {(each["entrant"], each["kind"], each["cents"]) for each in closing["prizes"]}
    return places, prizes, closing["host"], closing["leftover"]


def type_card(desk, name, points):
    expect(desk.page.get_by_role("heading", level=2)).to_contain_text(name)
    expect(desk.page.locator("input").first).to_be_focused()
    desk.page.keyboard.type("".join(f"{each}\n" for each in points))


def test_a_night_on_numbered_cards_ends_as_it_does_on_phones(organizer, phones):
    night = organizer.night(0, ROUNDS, seat=False)
    desk = phones().sign_in(organizer, f"/desk/e/{night.id}")
    desk.more("Numbered cards")
    desk.tap("Use numbered cards", "Print a set")
    desk.fill(Players=len(PLAYERS))
    expect(desk.part("card")).to_have_count(len(PLAYERS))
    desk.shot("tally-print")
    printed = desk.part("card").evaluate_all(READ_CARDS)

    desk.tab("Players")
    for number, name in enumerate(PLAYERS, 1):
        desk.find(name)
        desk.tap(f"Here + $5: {name}")
        expect(desk.control(f"Here · paid: {name}, number {number}")).to_be_visible()
    desk.shot("tally-door")
    desk.tap("Assign tables")
    desk.sees("Hand out the cards for 9 players")
    desk.shot("tally-board")
    number_of = {night.id_of(name): at for at, name in enumerate(PLAYERS, 1)}
    for game in night.tables():
        for one, other in (*game.sides, *map(reversed, game.sides)):
            line = printed[number_of[one] - 1][game.round - 1]
            assert line == [str(game.table), str(number_of[other])]

    twin = organizer.night(PLAYERS, ROUNDS, seat=False)
    twin.call("POST", "plans", {"rounds": night.snapshot()["plan"]["rounds"]})
    written = play_on_phones(twin)

    desk.tap("Type in players' cards", "Type the next card")
    slip = PLAYERS[0]
    for name in PLAYERS:
        first, *rest = written[name].values()
        desk.shot("tally-card", full_page=False)
        type_card(desk, name, [first + (name == slip), *rest])
    expect(desk.part("differences")).to_contain_text("Round 1, table 1: partners' cards differ.")
    desk.shot("tally-differences")
    desk.part("differences").get_by_role("link").first.click()
    type_card(desk, slip, written[slip].values())
    desk.sees("✓ Every score is in")
    desk.tap("Done", "Close the night")
    desk.fill(Dollars_in_the_cup=till(twin)["computed_cup_cents"] / 100)
    desk.tap("Next")
    desk.sees("Has anyone gone home?")
    desk.tap("Next", "We use a real bowl")
    lucky = preview(twin)["bowl"][:2]
    short = night.snapshot()["roster"]["short_names"]
    desk.tap(*(short[each] for each in lucky), "Record", "Close the night")
    expect(desk.part("envelopes")).to_be_visible()

    twin.call("POST", "draws", {"preview": preview(twin)["tag"], "names": lucky})
    assert outcome(night.snapshot()["closing"]) == outcome(close(twin))


def test_a_set_of_26_fits_letter_and_a4(organizer, phones):
    printer = Printer(phones, organizer, organizer.night(26, rounds=9, seat=False), "set")
    assert printer.pages("Numbered cards") == 7
    printer.desk.fill(Rounds=12)
    expect(printer.page.locator(".print-sheet")).to_have_count(13)
    assert spills(printer.page, ".print-card, .print-sheet") == []


def test_totals_say_what_they_cannot_check_and_wait_for_a_signal(organizer, phones):
    night = organizer.night(["Dot", "Gus", "Hazel", "Pearl"], rounds=3)
    desk = phones(viewport={"width": 320, "height": 640}).sign_in(organizer, f"/desk/e/{night.id}")
    desk.tap("Type in scores", "Type each player's own card instead", "One total")
    expect(desk.part("checks")).to_contain_text("cannot be checked against a partner's card")
    desk.shot("tally-totals")
    desk.tap("Type the next card")
    type_card(desk, "Dot", [200])
    desk.sees("Dot's total can be 0 to 96, not 200.")
    desk.offline()
    desk.fill(Total=20)
    desk.tap("Save the card")
    desk.sees("Upcard cannot be reached")
    desk.offline(False)
    desk.control("Save the card").dblclick()
    for name, total in (("Gus", 18), ("Hazel", 15), ("Pearl", 11)):
        type_card(desk, name, [total])
    desk.tap("Done")
    expect(desk.control("Close the night")).to_be_visible()
    desk.sees("On players' cards")
    desk.tab("Standings")
    assert desk.standings() == {"Dot": 20, "Gus": 18, "Hazel": 15, "Pearl": 11}
