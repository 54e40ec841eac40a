"""Lists and score sheets as clubs keep them, mended in their previews."""

import re

from playwright.sync_api import expect

from e2e.reach.audit import NARROW, Audit
from e2e.test_stats import choose
from tests.support.league import new_season


def audit(screen, name):
    found = Audit()
    found(screen, name)
    found.passed()


def test_a_messy_list_of_names_is_mended_before_it_is_added(organizer, phones):
    night = organizer.night(0, seat=False)
    desk = phones(viewport=NARROW).sign_in(organizer, f"/desk/e/{night.id}/players/list")
    desk.fill(
        Names="✅ Margaret O'Shaughnessy-Whitfield paid\nTheodore & Rosemarie Brandenburg\n"
        "Papadopoulos Gwendolyn\nMaximilian Openheimer 555-201-0106\n"
        "Not coming:\nJosephine Delacroix-Beaumont"
    )
    desk.tap(re.compile("^Add$"))
    expect(desk.page.get_by_role("checkbox", name="Josephine")).not_to_be_checked()
    desk.tap("Change Papadopoulos Gwendolyn", re.compile("^Swap first and last$"))
    desk.shot("list-preview")
    audit(desk, "a list's preview")
    desk.tap("Keep this name")
    expect(desk.control("Change Gwendolyn Papadopoulos")).to_be_focused()
    desk.tap("Split into Theodore Brandenburg and Rosemarie Brandenburg")
    desk.sees("6 names found")
    desk.tap("Change Maximilian")
    desk.fill(Name="Maximilian Oppenheimer")
    desk.tap("Keep this name")
    expect(desk.control("Change Maximilian Oppenheimer")).to_be_visible()
    desk.tap("Add 5 names")
    expect(desk.page.get_by_label("Find or add a name")).to_be_visible()
    assert sorted(person["name"] for person in organizer.call("GET", "people")) == [
        *("Gwendolyn Papadopoulos", "Margaret O'Shaughnessy-Whitfield", "Maximilian Oppenheimer"),
        *("Rosemarie Brandenburg", "Theodore Brandenburg"),
    ]


def test_a_files_column_is_chosen_and_all_its_names_are_swapped(organizer, phones):
    night = organizer.night(0, seat=False)
    desk = phones().sign_in(organizer, f"/desk/e/{night.id}/players/list")
    data = b"Your name,Partner's name\nZimmermann Rosemarie,Zimmermann Cornelius\n"
    file = {"name": "form.csv", "mimeType": "text/csv", "buffer": data}
    desk.page.get_by_label("Read a file").set_input_files(file)
    desk.sees("names partners too")
    desk.page.get_by_label("Read the names from").select_option("partners")
    desk.tap("Swap first and last in every name")
    desk.sees("Undo the swap")
    desk.shot("list-column")
    desk.tap("Add 2 names")
    expect(desk.page.get_by_label("Find or add a name")).to_be_visible()
    names = sorted(person["name"] for person in organizer.call("GET", "people"))
    assert names == ["Cornelius Zimmermann", "Rosemarie Zimmermann"]


def test_a_list_of_teams_is_mended_and_no_phone_number_reaches_the_public(organizer, phones):
    season = new_season(organizer, teams=0, schedule=False)
    desk = phones(viewport=NARROW).sign_in(organizer, f"/desk/e/{season.id}/teams")
    desk.fill(
        Teams="Theodore & Rosemarie Brandenburg 555-201-0101\n"
        "Right Bowers: Margaret O'Shaughnessy-Whitfield"
    )
    desk.tap("Preview the list", "Change Right Bowers")
    preview = desk.part("preview")
    preview.get_by_label("Second player", exact=True).fill("Papadopoulos Gwendolyn")
    desk.tap("Swap first and last: second player")
    desk.shot("teams-preview")
    audit(desk, "a list of teams' preview")
    desk.tap("Keep this team", "Add 2 teams")
    expect(desk.part("teams")).to_contain_text("Margaret O. and Gwendolyn P.")
    expect(preview).to_have_count(0)

    choose(desk, "Or a file", "teams.csv", b"Troy,Al,Aces,Di\nXenia,Ed,Kings,Flo")
    desk.tap("Preview the list")
    desk.page.get_by_text("Choose the columns").click()
    desk.page.get_by_label("First player's column").select_option(label="Al")
    desk.page.get_by_label("Second player's column").select_option(label="Di")
    expect(preview).to_contain_text("Ed & Flo")
    desk.page.get_by_label("Team name's column").select_option(label="Aces")
    expect(preview).to_contain_text("Kings")
    desk.shot("teams-columns")
    desk.tap("Add 2 teams")
    expect(desk.part("teams")).to_contain_text("Ed and Flo")
    season.call("POST", "schedule", {})
    public = organizer.send("GET", f"/p/{season.public_id}/standings").data.decode()
    assert ("Theodore" in public, "201-0101" in public) == (True, False)


def check(desk, text):
    desk.open("/desk/import").fill(Date="2025-03-06")
    choose(desk, "Score sheet", "night.csv", text.encode())
    desk.tap("Check the sheet")


def test_a_clubs_own_sheet_is_settled_in_its_preview_and_imported(organizer, phones):
    a, b = "Margaret O'Shaughnessy-Whitfield", "Maximilian Oppenheimer"
    c, d, slip = "Gwendolyn Papadopoulos", "Theodore Brandenburg", "Theodor Brandenberg"
    desk = phones(viewport=NARROW).sign_in(organizer)
    check(
        desk,
        f"Round,Name,Partner,Opponents,Total\n1,{a},{b},{c} & {d},6\n1,{b},{a},{c} & {d},7\n"
        f"1,{c},{d},{a} & {b},8\n1,{d},{c},{a} & {b},8\n2,{slip},Bye,,10",
    )
    desk.sees("Settle these first")
    desk.shot("sheet-questions")
    audit(desk, "a score sheet's questions")
    desk.page.get_by_label("Both have 6").click()
    desk.page.get_by_label(f"{slip} is {d}").click()
    expect(desk.part("preview").locator("tbody b")).to_have_text(["15", "8", "6", "6"])
    desk.tap("Import this night")
    assert sorted(desk.standings().values()) == [6, 6, 8, 15]


def test_a_sheet_of_points_alone_imports_with_its_standings(organizer, phones):
    desk = phones().sign_in(organizer)
    check(desk, "Name,Round 1,Round 2\nAnn,6,9\nCy,6,4\nBo,8,9\nDi,8,4\nEd,Bye,4")
    desk.sees("does not say who played whom")
    desk.tap("Import this night")
    assert desk.standings() == {"Bo": 17, "Ann": 15, "Di": 12, "Ed": 11, "Cy": 10}
    desk.shot("sheet-points")
    desk.tab("Players")
    desk.sees("5 here")
    expect(desk.control("Find a seat")).to_have_count(0)
    desk.more("Statistics")
    expect(desk.page.get_by_label("Follow")).to_be_visible()
    desk.shot("sheet-points-stats")
