"""The seating out to two phones and their scores back, by screen and camera, with no network."""

import re

from playwright.sync_api import expect

from e2e.hall import uneven
from e2e.names.check import NamesFit
from e2e.no_signal.camera import covered, filmed, hold_up
from e2e.no_signal.steps import check_in, close_the_night, ready, type_round
from e2e.no_signal.test_desk import HALL, LATECOMER, REGULARS, what_the_room_sees
from e2e.reach.audit import Audit, visit
from tests.support.cashier import close, enter_scores, till
from tests.support.driver import Night
from tests.support.series import following, weekly

REFUSE_THE_CAMERA = """() => {
  const refusal = new DOMException("", "NotAllowedError");
  navigator.mediaDevices.getUserMedia = () => Promise.reject(refusal);
}"""


def scan_the_seating(phone, camera, desk):
    desk.more("Show the seating")
    hold_up(camera, filmed(desk))
    phone.tap("Scan the desk's seating")


def table_of(phone):
    return phone.part("seat").get_by_role("heading").inner_text()


def keep_score(phone):
    phone.tap("Keep score")
    phone.score("near made x5, left euchred, left march x2")
    phone.sees("Saved on this phone. Show it to the desk.")


def show_scores(phone):
    phone.tab("My seat")
    phone.tap("Show my scores to the desk")
    return filmed(phone)


def test_a_whole_night_with_two_tables_on_phones_and_no_network(organizer, phones, tmp_path):
    last = weekly(organizer, REGULARS, rounds=2, days=-7, rules={"points": {"euchred": 3}})
    enter_scores(last, last.tables(), uneven)
    close(last)
    camera = covered(tmp_path / "camera.mjpeg", phones())

    def with_camera(name, **options):
        return phones(profile=tmp_path / name, camera=camera, **options)

    regular = with_camera("regular").join(last.code, REGULARS[1])
    newcomer = with_camera("newcomer").open("/")
    desk = ready(with_camera("desk", **HALL).sign_in(organizer, f"/desk/e/{last.id}"))
    for phone in (regular, newcomer, desk):
        phone.ready_for_offline()
        phone.offline()
        phone.page.reload()
    desk.tap("Start")
    check_in(desk, *sorted(REGULARS))
    desk.tap("Assign tables")
    desk.sees("Tell people where to sit")
    begun_as = desk.page.url.split("/e/")[1].split("/")[0]
    type_round(desk, 1)
    desk.tab("Players")
    desk.find(LATECOMER)
    check_in(desk, LATECOMER)
    desk.tap("Save seating")
    desk.sees("✓ Saved")

    regular.shot("qr-no-seat", full_page=False)
    scan_the_seating(regular, camera, desk)
    desk.shot("qr-seating-code", full_page=False)
    regular.page.wait_for_url(f"**/e/{begun_as}")
    regular.sees(f"This phone is {REGULARS[1]}'s")
    newcomer.tap("Scan the desk's seating")
    newcomer.sees("Tap your name")
    newcomer.shot("qr-names", full_page=False)
    newcomer.tap(REGULARS[1])
    sit_with_a_partner(regular, but_not="")
    sit_with_a_partner(newcomer, but_not=table_of(regular))
    tables = [table_of(phone)[-1] for phone in (regular, newcomer)]
    regular.shot("qr-seat")
    for phone in (regular, newcomer):
        keep_score(phone)
        phone.shows_score(8, 4)
    regular.shot("qr-game-over")

    hold_up(camera, show_scores(regular), show_scores(newcomer))
    regular.shot("qr-hand-in", full_page=False)
    desk.tab("Tonight")
    desk.tap("Scan scores")
    expect(desk.part("taken")).to_have_text([re.compile("Took 1 game from")] * 2)
    still_out = [each for each in "1234567" if each not in tables]
    expect(desk.part("missing")).to_contain_text(f"Round 2: tables {', '.join(still_out[:3])}")
    desk.shot("qr-scanning")
    regular.tap("The desk has scanned it")
    expect(regular.part("sync")).to_have_text("Shown to the desk")
    expect(regular.page.get_by_text("Synced")).to_have_count(0)

    desk.page.context.close()
    desk = phones(profile=tmp_path / "desk", offline=True, **HALL).open("/")
    expect(desk.part("table").filter(has_text="Reported")).to_have_count(2)
    type_round(desk, 2)
    close_the_night(desk, cup=31)
    seen = what_the_room_sees(desk)

    # The server has made tonight's night by itself, so the desk and both phones have to move.
    tonight = following(last)
    regular.offline(False)
    with regular.page.expect_response(lambda reply: reply.status == 409):
        regular.page.reload()
    expect(regular.part("sync")).to_have_text("Shown to the desk")
    desk.offline(False)
    desk.synced()
    newcomer.offline(False)
    for phone in (regular, newcomer):
        phone.page.wait_for_url(f"**/e/{tonight.id}**")
        phone.synced()
    assert what_the_room_sees(phones().sign_in(organizer, f"/desk/e/{tonight.id}")) == seen
    assert not till(tonight)["differs"]
    assert_two_cards_were_scanned(tonight)


def sit_with_a_partner(phone, but_not):
    """The seating is left to chance, so the phone takes the name of someone who suits."""
    for name in REGULARS[2:]:
        if "with " in phone.part("seat").inner_text() and table_of(phone) != but_not:
            return
        phone.tap("Not me")
        phone.page.get_by_role("button", name=name, exact=True).click()
    raise AssertionError("Nobody has another table.")


def assert_two_cards_were_scanned(night: Night):
    seen = night.snapshot()
    assert sum(len(game["cards"]) for game in seen["review"]["games"].values()) == 2
    assert seen["desk"]["rejected"] == []
    history = [each["text"] for each in night.call("GET", "history")]
    assert sum("Scanned from the phone of" in line for line in history) == 2


def test_a_desk_with_no_engine_scans_and_says_why_it_refuses_a_code(organizer, phones, tmp_path):
    night = organizer.night(REGULARS[:8], rounds=1)
    other = organizer.night(REGULARS[:4], rounds=1, name="Sunday Euchre")
    audit, fits = Audit(), NamesFit(REGULARS)

    def look_at(screen, name):
        audit(screen, name)
        fits(screen, name)

    codes, phone = [], phones()
    for each in (other, night):
        phone.join(each.code, REGULARS[1]).tap("Keep score")
        phone.score("near made x8")
        codes.append(show_scores(phone))
    look_at(phone, "hand in")
    visit(phone, "/scan")
    phone.sees("keep score on paper")
    expect(phone.page.get_by_role("alert")).to_contain_text("camera")
    phone.page.evaluate(REFUSE_THE_CAMERA)
    phone.tap("Try the camera again")
    phone.sees("Upcard is not allowed to use the camera.")
    look_at(phone, "no camera")

    camera = covered(tmp_path / "camera.mjpeg", phone)
    desk = phones(profile=tmp_path / "desk", camera=camera)
    desk.sign_in(organizer, f"/desk/e/{night.id}/seating-code")
    seating = filmed(desk)
    for code, words in (
        (codes[0], "Those scores are for another event: Sunday Euchre."),
        (seating, "That code has a desk's seating."),
        (codes[1], "Took 1 game from"),
    ):
        desk.tab("More")
        hold_up(camera, code)
        desk.tap("Scan scores")
        desk.sees(words)
    expect(desk.part("missing")).to_contain_text("Round 1: table ")
    look_at(desk, "scanning")
    desk.synced()
    assert sum(night.points().values()) == 16
    audit.passed()
    fits.passed()
