"""A phone that changes hands: signed out, signed in by someone else, or under the wrong name."""

import re

from playwright.sync_api import expect

from e2e.hall import LONG_NAMES
from tests.support.colleagues import invite
from tests.support.driver import NAMES, PASSWORD

NEW_PASSWORD = "both bowers"


def sign_in(desk, email, password=PASSWORD):
    desk.fill(Email=email, Password=password)
    desk.tap("Sign in")
    expect(desk.page.get_by_role("navigation")).to_be_visible()


def unfold(desk, label):
    desk.page.locator("summary", has_text=re.compile(f"^{label}")).click()


def void_offline(desk, night, table):
    desk.open(f"/desk/e/{night.id}/game/{table.key}").synced()
    desk.offline()
    desk.tap("Void", "Void this game")
    desk.sees("Saved on phone")


def ruled_by(night, table):
    file = night.snapshot()["review"]["games"].get(table.key, {"rulings": []})
    return [each["by"] for each in file["rulings"]]


def test_a_signed_out_phone_has_no_desk_and_keeps_a_ruling_for_its_maker(organizer, phones):
    night, other = organizer.night([*LONG_NAMES[:2], *NAMES[:6]]), organizer.night()
    al, (first, second) = invite(organizer, "Al"), night.tables(1)
    desk = phones().sign_in(organizer, f"/desk/e/{other.id}")
    desk.ready_for_offline()
    void_offline(desk, night, first)
    organizer.call("PUT", "password", {"current": PASSWORD, "password": NEW_PASSWORD})
    desk.offline(False)
    desk.sees("Forgot it?")

    desk.offline()
    for event in (other, night):
        desk.open(f"/desk/e/{event.id}").sees("needs a signal and a sign-in")
    desk.open("/desk").sees("Upcard cannot be reached")
    expect(desk.control("Thursday Euchre")).to_have_count(0)

    desk.offline(False)
    sign_in(desk.open(f"/desk/e/{night.id}"), al.email)
    desk.sees("It is sent when Marge signs in here again.")
    desk.synced()
    desk.page.get_by_text("Settle it myself").click()
    desk.shot("waiting-ruling")
    desk.open("/desk/club").sees("Founder")
    expect(desk.control("Remove")).to_have_count(0)
    desk.tap("Sign out")
    desk.sees("Forgot it?")
    assert ruled_by(night, first) == []

    sign_in(desk.open(f"/desk/e/{night.id}"), organizer.email, NEW_PASSWORD)
    desk.synced()
    assert ruled_by(night, first) == ["Marge"]

    # Marge hands the club over and is removed, so her last ruling is Al's to settle.
    unfold(desk.open("/desk/club"), "Al")
    desk.tap("Hand the club over", "Yes, make Al the founder")
    desk.sees("Al Founder")
    expect(desk.control("Hand the club over")).to_have_count(0)
    void_offline(desk, night, second)
    al.call("DELETE", f"organizers/{organizer.account['id']}")
    night.client = al
    desk.offline(False)
    desk.sees("Forgot it?")
    sign_in(desk, al.email)
    desk.page.get_by_text("Settle it myself").click()
    assert ruled_by(night, second) == []
    desk.tap("Enter it under my name")
    expect(desk.page.get_by_text("Settle it myself")).to_have_count(0)
    desk.synced()
    assert ruled_by(night, second) == ["Al"]


def test_an_organizer_is_invited_forgets_the_password_and_gets_back_in(organizer, phones):
    name, email = LONG_NAMES[0], f"long.{organizer.email}"
    desk = phones().sign_in(organizer, "/desk/club")
    unfold(desk, "Name, host")
    desk.fill(What_you_call_your_host="the Post")
    desk.tap("Save")
    desk.sees("Raised for the Post")
    desk.shot("club-details")
    desk.tap("Invite a co-organizer")
    invitation = desk.part("link").inner_text()

    other = phones()
    other.page.goto(invitation)
    other.sees(organizer.account["club"]["name"])
    other.shot("invitation")
    other.fill(Your_name=name, Email=email, Password=PASSWORD)
    other.tap("Create my account")
    expect(other.page.get_by_role("navigation")).to_be_visible()
    late = phones()
    late.page.goto(invitation)
    late.sees("This link has already been used")
    expect(late.control("Create my account")).to_have_count(0)
    late.shot("invitation-used")
    late.tap("I already have an account")
    late.sees("for a reset link")

    desk.page.reload()
    desk.sees(name)
    desk.shot("club")
    desk.page.set_viewport_size({"width": 320, "height": 640})
    unfold(desk, name)
    desk.tap("Make a password reset link")
    late.page.goto(desk.part("reset link").inner_text())
    desk.shot("club-reset-link")
    expect(late.page.get_by_label("Email")).to_have_value(email)
    late.shot("reset")
    late.fill(New_password=NEW_PASSWORD)
    late.tap("Save it and sign in")
    expect(late.page.get_by_role("navigation")).to_be_visible()
    other.open("/desk").sees("Forgot it?")
    other.shot("sign-in")
    sign_in(other, email, NEW_PASSWORD)


def test_hands_scored_under_the_wrong_name_can_be_discarded(organizer, phones):
    night = organizer.night([LONG_NAMES[0], *NAMES[:7]])
    wrong = night.id_of(LONG_NAMES[0])
    table = next(each for each in night.tables(1) if wrong in each.seats)
    elsewhere = next(each for each in night.tables(1) if each != table)
    right, third = (night.names()[each] for each in elsewhere.seats[:2])
    phone = phones().join(night.code, LONG_NAMES[0])
    phone.tab("Score")
    phone.score("near alone euchred x2")
    phone.synced()
    phone.tab("My seat")
    phone.sees("$1.00")

    phone.offline()
    phone.tap("Not me")
    phone.sees("Changing the name needs a signal")
    phone.shot("not-me-offline")
    phone.offline(False)
    phone.tap("Try again")
    phone.sees("Round 1: 2 hands")
    phone.shot("not-me")
    phone.tap("Discard the hands", right)
    phone.sees(f"This phone is {right}'s")
    seen = night.phone(wrong).snapshot()
    assert [each["card"]["hands"] for each in seen["mine"]["cards"]] == [[]]

    real = phones().open(f"/j/{night.code}")
    real.tap(LONG_NAMES[0], "Yes, that's me")
    real.synced()
    expect(real.page.get_by_text("$1.00")).to_have_count(0)
    real.tab("Score")
    real.shows_score(0, 0)
    real.score("near made")
    real.shows_score(1, 0)

    # Scanning the code again and picking another name asks too, and the hands can be kept.
    phone.tab("Score")
    phone.score("near made")
    phone.open(f"/j/{night.code}").tap(third)
    phone.sees("Round 1: 1 hand")
    phone.tap("Keep the hands")
    phone.sees(f"This phone is {third}'s")
    phone.synced()
    (kept,) = night.phone(elsewhere.seats[0]).snapshot()["mine"]["cards"]
    assert len(kept["card"]["hands"]) == 1


def test_the_desk_tells_a_large_file_and_a_failed_database_from_no_signal(organizer, phones):
    night = organizer.night(seat=False)
    desk = phones().sign_in(organizer, f"/desk/e/{night.id}/players/list")
    large = {"name": "all.csv", "mimeType": "text/csv", "buffer": b"Dot\n" * 3_000_000}
    desk.page.locator("input[type=file]").set_input_files(large)
    desk.sees("The file is larger than 5 MB.")

    failure = {"code": "not_stored", "message": "The server's database is busy."}
    desk.page.route("**/snapshot*", lambda route: route.fulfill(status=503, json=failure))
    desk.sees("The server's database is busy. Scores are safe")
    desk.page.unroute("**/snapshot*")
    desk.synced()
    expect(desk.page.get_by_text("Scores are safe")).to_have_count(0)
