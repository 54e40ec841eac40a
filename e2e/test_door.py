"""The door and the club, through their screens."""

from playwright.sync_api import expect

from tests.support.door import statuses
from tests.support.driver import NAMES, PASSWORD, Night

HELD_EVENTS = """() => new Promise((done) => {
  indexedDB.open("upcard").onsuccess = ({ target }) => {
    const all = target.result.transaction("events").objectStore("events").getAll();
    all.onsuccess = () => done(all.result.map(({ snapshot }) => snapshot?.parts ?? []));
  };
})"""


def waiting(desk):
    rows = desk.page.locator(".door-row", has_text="Waiting, no.")
    return rows.locator(".door-name > span")


def unfold(screen, words):
    screen.page.locator("summary", has_text=words).click()


def test_a_volunteer_runs_the_door_from_last_weeks_night(organizer, phones, tmp_path):
    details = {"place": "Post 42 hall", "contact": "Marge, 555-0100", "cap": 6}
    organizer.night(["Bob", *NAMES[:4]], starts="2100-03-04T19:00", **details)
    desk = phones().sign_in(organizer)
    desk.sees("Same as last week")
    desk.shot("events")
    desk.tap("Same as last week", "Here + $5: Dot", "Here + $5: Bob")
    desk.sees("2 here · $10 taken")
    night = Night(organizer, organizer.call("GET", "events")[0])

    desk.tap("Sign-ups", "Let walk-ins")
    visitor = phones(java_script_enabled=False, color_scheme="dark")
    visitor.open(f"/p/{night.public_id}").sees("Thursday, March 11, 2100, 7:00 PM")
    expect(desk.part("link")).to_contain_text(f"/p/{night.public_id}")
    desk.shot("details")
    visitor.fill(Your_name="Hazel")
    visitor.tap("Sign up", "Yes, that's me")
    visitor.sees("Hazel has a seat")
    visitor.sees("3 of 6 seats left")
    visitor.shot("public")

    desk.tab("Players")
    desk.tap("Add a list of names")
    roster = tmp_path / "list.csv"
    roster.write_bytes(
        "Sign-ups\n\nName;Paid\nBob;y\nJosé;y\nAbe;n\nNell;y\nKarl;y".encode("cp1252")
    )
    desk.page.get_by_label("Read a file").set_input_files(roster)
    desk.sees("That is 1 more than the maximum of 6")
    desk.page.get_by_label("Mark this if it is another Bob").check()
    desk.shot("preview")
    assert "José" not in statuses(night)
    desk.tap("Keep the maximum: the last 2 will wait")
    expect(waiting(desk)).to_have_text(["Karl", "Nell"])

    walk_in = phones().open(f"/j/{night.code}")
    walk_in.fill(Your_name="Robert")
    walk_in.shot("walk-in")
    walk_in.tap("Add me")
    walk_in.sees("You're on the waiting list")
    expect(waiting(desk)).to_have_count(3)
    desk.shot("players")
    desk.tap("Abe", "Take off the list")
    expect(waiting(desk)).to_have_text(["Karl", "Robert"])
    desk.tap("Raise the maximum to 8")
    walk_in.sees("You're in, Robert")

    desk.tap("Bob (2)")
    desk.fill(Name="Bob K")
    desk.tap("Rename", "Robert")
    unfold(desk, "Merge")
    desk.page.get_by_label("is the same person as").select_option(label="Bob K")
    desk.shot("player")
    desk.tap("Merge as Bob K")
    walk_in.sees("You're in, Bob K")
    desk.tap("Here · owes $5: Karl", "Here · paid: Dot", "Undo both")
    expect(desk.control("Here + $5: Dot")).to_be_visible()
    desk.sees("$10 taken")
    desk.tap("Assign tables")
    walk_in.sees("against")

    desk.tab("Players")
    desk.find("gus")
    desk.control("Here + $5: Gus").first.click()
    expect(desk.part("preview")).to_contain_text("Gus")
    desk.page.set_viewport_size({"width": 320, "height": 640})
    desk.shot("late")

    desk.more("Phones")
    desk.tap("Revoke Bob K")
    walk_in.sees("removed this phone")
    unfold(desk, "wrong person")
    desk.tap("Change the code")
    expect(desk.part("code")).not_to_have_text(f"{night.code[:3]} {night.code[3:]}")
    desk.shot("phones")
    desk.tap("Let back in")
    desk.sees("Phones (1)")


def test_scanning_the_qr_again_on_a_signal_that_hangs_opens_the_seat(organizer, phones):
    night = organizer.night(4, rounds=2)
    phone = phones(service_workers="block").join(night.code, "Dot")
    phone.page.route("**/api/v1/**", lambda _: None)
    phone.open(f"/j/{night.code}").sees("Round 1 of 2")


def test_a_club_bans_erases_invites_and_signs_out(organizer, phones):
    night = organizer.night()
    mistake = organizer.night(0, seat=False, name="Oops")
    desk = phones().sign_in(organizer, f"/desk/e/{mistake.id}/details")
    unfold(desk, "Delete this night")
    desk.tap("Delete Oops", "Thursday Euchre")
    desk.tap("I'm playing too", "Dot")
    desk.synced()

    desk.open("/desk/people").tap("Gus")
    unfold(desk, "Ban from the club")
    desk.tap("Ban Gus", "Hazel")
    unfold(desk, "Erase this name")
    desk.shot("person")
    desk.tap("Erase “Hazel”")
    desk.sees("Former player 1")
    desk.sees("Banned · 1 event")
    desk.shot("people")
    desk.open(f"/desk/e/{night.id}").sees("Gus is banned from the club but is still in this night")
    desk.tap("Drop from the seating", "Save seating")
    desk.sees("✓ Saved:")
    expect(desk.control("Bring back")).to_have_count(0)
    desk.tap("Late arrival")
    desk.find("gus")
    expect(desk.control("Banned: Gus")).to_be_visible()
    desk.tap("Add another")
    desk.sees("Banned from the club, so left out")

    desk.open("/desk/club")
    unfold(desk, "Name, host")
    desk.page.get_by_label("Time zone").select_option("America/Denver")
    desk.tap("Save")
    desk.sees("✓ Saved")
    desk.tap("Invite a co-organizer")
    second = phones()
    second.page.goto(desk.part("link").inner_text())
    second.fill(Your_name="Al", Email=f"al.{organizer.email}", Password=PASSWORD)
    second.tap("Create my account", "Thursday Euchre")
    second.synced()
    second.open("/desk/club")
    expect(second.page.get_by_label("Time zone")).to_have_value("America/Denver")
    second.tap("Sign out")
    second.sees("Forgot it?")
    assert second.page.evaluate(HELD_EVENTS) == []

    unfold(desk, "Change my password")
    desk.fill(Current_password=PASSWORD, New_password="both bowers")
    desk.tap("Change it")
    expect(desk.page.get_by_text("✓ Saved")).to_have_count(2)
    assert night.refused("GET", "")[0] == 401
    unfold(desk, "Script tokens")
    desk.tap("Make a token")
    desk.sees("You have 1 token")
    desk.shot("club")
    desk.tap("Sign out")
    desk.sees("Forgot it?")
    (parts,) = desk.page.evaluate(HELD_EVENTS)
    assert ("mine" in parts, {"desk", "review", "door"} & set(parts)) == (True, set())
