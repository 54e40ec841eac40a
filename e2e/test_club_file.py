"""A club moves from one server to another, through the screens."""

from playwright.sync_api import expect

from e2e.hall import LONG_NAMES, uneven
from e2e.reach.audit import Audit
from e2e.test_access import unfold
from tests.support.cashier import close, enter_scores
from tests.support.driver import NAMES, Organizer

CLUB = "Zoë’s <b>Veterans</b> of Foreign Wars Auxiliary Euchre Club"


def test_a_club_moves_to_another_server(server, own_server, phones, tmp_path):
    organizer, audit = Organizer(server.url, club=CLUB), Audit()
    night = organizer.night([*LONG_NAMES[:2], *NAMES[:10]], rounds=2)
    enter_scores(night, night.tables(), uneven)
    close(night)
    coming = organizer.night(4)
    old = phones().sign_in(organizer, f"/desk/e/{night.id}/standings")
    standings = old.standings()

    old.open("/desk/club")
    unfold(old, "Download the club's data")
    old.sees("It leaves out organizers' accounts, passwords")
    with old.page.expect_download() as saved:
        old.tap("Download the file")
    assert saved.value.suggested_filename.endswith("Auxiliary-Euchre-Club.upcard-club")
    file = tmp_path / "club.upcard-club"
    saved.value.save_as(file)
    old.sees("The file is in your downloads.")
    unfold(old, "Open a club's file")
    old.page.get_by_label("The club's file").set_input_files(file)
    old.tap("Open the file")
    old.sees("This club already has events")
    old.shot("club-file-download")
    audit(old, "a club's file")

    new = phones(own_server.url).sign_in(Organizer(own_server.url, club="New"), "/desk/events")
    new.sees("Moving from another server?")
    new.shot("club-file-empty")
    new.tab("Club")
    unfold(new, "Open a club's file")
    chooser = new.page.get_by_label("The club's file")
    cut_short = {"name": "club", "mimeType": "text/plain", "buffer": file.read_bytes()[:-99]}
    chooser.set_input_files(cut_short)
    new.tap("Open the file")
    new.sees("The file is damaged or cut short.")
    chooser.set_input_files(file)
    new.offline()
    new.tap("Open the file")
    new.sees("No answer came")
    new.offline(False)

    sent = []
    new.page.on("request", lambda each: each.url.endswith("/club/file") and sent.append(each))
    new.tap("Open the file")
    new.sees("Checking every event.")
    new.control("Open the file").click(force=True)
    new.shot("club-file-waiting")
    # The trial has a low priority, so it is slow on a busy machine.
    arrived = new.page.get_by_text(f"{CLUB} is here, with 12 names and 2 events")
    expect(arrived).to_be_focused(timeout=240_000)
    assert len(sent) == 1
    new.shot("club-file-arrived")
    audit(new, "a club that has arrived")
    new.tap("See the events")
    new.sees("Thursday Euchre")
    assert new.open(f"/desk/e/{night.id}/standings").standings() == standings
    phones(own_server.url).join(coming.code, "Dot")
    audit.passed()
