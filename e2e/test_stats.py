import re

from playwright.sync_api import expect

from tests.support.sheets import any_sheet, game, import_night, sheet
from upcard_api.files.sheet import read_sheet
from upcard_engine import LEGION
from upcard_engine.results.review import review


def choose(screen, label, name, data):
    file = {"name": name, "mimeType": "text/plain", "buffer": data}
    screen.page.get_by_label(label, exact=True).set_input_files(file)


def test_an_organizer_imports_a_night_reads_its_statistics_and_exports_it(organizer, phones):
    for week in range(1, 5):
        import_night(organizer, any_sheet(32, 2, week), date=f"2025-02-{week * 7:02}")
    data = any_sheet(36, 8, seed=5)
    lines = review(read_sheet(data, LEGION).facts).lines
    desk = phones().sign_in(organizer, "/desk/stats")
    desk.tap("Import a past night")
    desk.fill(Name="March Madness", Date="2025-03-06")
    choose(desk, "Score sheet", "night.csv", data)
    choose(desk, "Rules file", "rules.toml", b"hands = 12")
    desk.tap("Check the sheet")
    desk.sees("a game has 12 hands")
    desk.shot("import")
    desk.tap("Use no rules file", "Check the sheet")
    desk.sees("4 names will be new to the club")
    desk.shot("preview", full_page=False)
    assert len(organizer.call("GET", "events")) == 4
    desk.control("Import this night").dblclick()
    assert desk.standings() == {line.entrant: line.points for line in lines}
    assert len(organizer.call("GET", "events")) == 5

    desk.tab("Money")
    desk.sees("No money on record")
    desk.more("Export")
    with desk.page.expect_download() as saved:
        desk.tap("Hands as CSV")
    assert saved.value.suggested_filename == "2025-03-06-March-Madness-hands.csv"
    again = review(read_sheet(saved.value.path().read_bytes(), LEGION).facts).lines
    assert {e.entrant: e.rank for e in again} == {e.entrant: e.rank for e in lines}
    desk.shot("export")

    desk.more("Statistics")
    last = lines[-1]
    desk.page.get_by_label("Follow").select_option(label=last.entrant)
    story = re.compile(rf"{last.entrant} went from \w+ to {last.rank}")
    expect(desk.page.get_by_role("img", name=story)).to_be_visible()
    desk.shot("event")
    desk.tap("Club table")
    desk.page.get_by_label("From").select_option("2025-03-06")
    expect(desk.part("ranked").locator("tbody b")).to_have_text([str(e.points) for e in lines])
    desk.shot("club", full_page=False)
    dot = next(line for line in lines if line.entrant == "Dot")
    desk.page.get_by_label("Rank by").select_option(label="Loners made")
    row = desk.part("ranked").get_by_role("row", name="Dot")
    expect(row).to_contain_text(f"{dot.loners_made} {dot.loners_tried} tried")
    desk.tap("Dot")
    expect(desk.part("finishes").get_by_role("listitem")).to_have_count(5)
    desk.shot("person")

    desk.open("/desk/import").tap("Remove March Madness", "Yes, remove this night")
    expect(desk.control("March Madness")).to_have_count(0)
    assert len(organizer.call("GET", "events")) == 4


def test_a_player_reads_their_own_page_and_others_once_the_club_goes_public(organizer, phones):
    hands = game(1, "Dot Hazel Gus Pearl", "Dot alone march x2, Dot alone made, Gus made x5")
    import_night(organizer, sheet(hands, game(2, "Dot Gus Hazel Pearl", "6-6")))
    night = organizer.night(["Dot", "Hazel", "Gus", "Pearl"], rounds=2)
    table = night.tables(1)[0]
    night.rule(table, 8, 4)
    dot = phones(viewport={"width": 320, "height": 640}, color_scheme="dark").join(
        night.code, "Dot"
    )
    dot.tab("Standings")
    dot.tap("Dot")
    expect(dot.part("Loners made")).to_contain_text("2 of 3 tried")
    dot.sees("Games with totals alone (2 of 3) count for points")
    dot.shot("mine")
    dot.tab("Standings")
    dot.tap("Gus")
    expect(dot.page.get_by_label("Follow")).to_have_value(night.id_of("Gus"))
    expect(dot.control("Club table")).to_have_count(0)
    dot.page.get_by_text("The chart as a table").click()
    dot.shot("round-by-round")

    stranger = phones().open(f"/p/{night.public_id}/stats")
    stranger.sees("keeps its statistics private")
    desk = phones().sign_in(organizer, "/desk/stats")
    desk.tap("Make them public")
    desk.sees("Statistics are public")
    desk.shot("desk")
    stranger.open(f"/p/{night.public_id}/stats").tap("Club table", "Gus")
    expect(stranger.part("Calls made")).to_contain_text("5 of 5")
    dot.tab("Standings")
    dot.tap("Gus")
    expect(dot.part("Calls made")).to_contain_text("5 of 5")
    dot.offline()
    dot.tap("Club table")
    dot.sees("Check your signal")
