"""A night on one phone with no account: from a static site, and from a club's own server."""

from playwright.sync_api import expect

from e2e.names.check import NamesFit
from e2e.no_signal.camera import covered, hold_up
from e2e.no_signal.steps import add_name, check_in, close_the_night, ready, type_round
from e2e.no_signal.test_desk import LATECOMER, REGULARS, what_the_room_sees
from e2e.no_signal.test_qr import scan_the_seating, show_scores
from e2e.reach.audit import Audit, visit
from tests.support.cashier import till
from tests.support.driver import Night
from tests.support.phone_only import PhoneOnly, content_of
from upcard_api.desk.night_file import as_text

NAME = "Second Tuesday at the Wisniewski-Vandenberghes’"


def save(desk, folder):
    with desk.page.expect_download() as saving:
        desk.tap("Save as a file")
    saving.value.save_as(path := folder / saving.value.suggested_filename)
    return path


def choose(desk, file):
    if isinstance(file, str):
        file = {"name": "<b>night", "mimeType": "text/plain", "buffer": file.encode()}
    desk.page.get_by_label("Choose a night's file").set_input_files(file)


def test_a_night_from_a_static_site_outlasts_a_restart_and_moves_into_a_club(
    site, phones, organizer, tmp_path
):
    audit, names = Audit(), NamesFit(REGULARS)
    desk = phones(site.url, profile=tmp_path / "desk", engine=True).open("/")
    desk.sees("Quick game")
    expect(desk.control("Organizer's desk").or_(desk.control("Join"))).to_have_count(0)
    desk.shot("site-home")
    desk.tap("Run a night on this phone")
    audit(ready(desk), "a first night")
    desk.offline()
    desk.fill(Name=NAME, Rounds=2)
    desk.tap("Start the night")
    expect(desk.part("sync")).to_have_text("Phone only")
    desk.fill(Names="\n".join(REGULARS))
    desk.tap("Add", "Add 26")
    desk.tap("Assign tables")
    desk.sees("Tell people where to sit")
    type_round(desk, 1)

    desk.page.context.close()
    desk = phones(site.url, profile=tmp_path / "desk", engine=True, offline=True).open("/?from=a")
    ready(desk).tab("Players")
    desk.find(LATECOMER)
    check_in(desk, LATECOMER)
    desk.tap("Save seating")
    desk.sees("✓ Saved")
    type_round(desk, 2)
    desk.page.reload()
    desk.tab("Money")
    desk.tap("Who has paid", "Everyone has paid")
    close_the_night(desk, cup=31)
    desk.control("Paid", desk.part("envelopes")).first.click()
    expect(desk.part("envelopes").get_by_role("button", pressed=True)).to_have_count(1)
    desk.shot("site-closed")
    file, seen = save(desk, tmp_path), what_the_room_sees(desk)
    assert file.name.startswith("Second Tuesday at the")
    assert file.suffix == ".upcard-night"

    desk.more("All nights")
    audit(ready(desk), "the nights on this phone")
    desk.tap("Start the next night")
    expect(desk.page.locator(".door-row")).to_have_count(27)
    desk.offline(False)
    desk.open("/about.html").sees("The host's own page")
    assert {path for path, status in site.replies if status >= 400} <= {"/favicon.ico"}

    organizer.night(REGULARS[:9], seat=False)
    club = phones().sign_in(organizer, "/desk/events")
    club.tap("Move in a night")
    choose(club, file)
    club.sees("Already in the club")
    for check in (audit, names):
        check(club, "moving a night")
        check.passed()
    club.tap("Move it into the club")
    club.sees("is in your club")
    club.shot("moved")
    club.tap("Open it")
    assert what_the_room_sees(club) == seen
    moved = next(each for each in organizer.call("GET", "events") if each["name"] == NAME)
    assert till(Night(organizer, moved))["cash"]["payments_cents"] == 27 * 500
    assert len(organizer.call("GET", "people")) == 27


def test_a_player_on_the_site_gets_the_seating_and_hands_in_a_score_by_camera(
    site, phones, tmp_path
):
    camera = covered(tmp_path / "camera.mjpeg", phones())
    desk = phones(site.url, profile=tmp_path / "desk", camera=camera, engine=True).open("/")
    desk.tap("Run a night on this phone")
    ready(desk).tap("Start the night")
    desk.fill(Names="\n".join(REGULARS[:4]))
    desk.tap("Add", "Assign tables")
    player = phones(site.url, profile=tmp_path / "player", camera=camera).open("/")
    scan_the_seating(player, camera, desk)
    player.tap(REGULARS[1], "Keep score")
    player.score("near made x8")
    hold_up(camera, show_scores(player))
    desk.more("Scan scores")
    desk.sees("Took 1 game from")
    desk.tab("Standings")
    assert sorted(desk.standings().values()) == [0, 0, 8, 8]


def test_on_a_clubs_server_it_asks_nothing_and_stays_until_it_is_deleted(
    phones, organizer, tmp_path
):
    audit, asked = Audit(), []
    desk = phones(engine=True).open("/desk/phone")
    desk.page.context.on("request", lambda each: "/api/" in each.url and asked.append(each.url))
    ready(desk).fill(Name="Garage", **{"Buy-in_in_$": 3})
    desk.tap("Start the night")
    desk.sees("0 here · $0 taken")
    desk.more("House rules")
    desk.tap("Change the rules")
    expect(desk.page.get_by_label("Buy-in")).to_have_value("3")
    desk.page.get_by_label("Buy-in").fill("5")
    expect(desk.part("example-prizes")).to_contain_text("$90")
    desk.tap("Use these rules")
    desk.sees("The rules are changed")
    desk.tab("Players")
    add_name(desk, "Dot")
    desk.more("Save, move or delete")
    early = save(desk, tmp_path).read_text()
    desk.tab("Players")
    add_name(desk, "Gus")
    night = desk.page.url.removeprefix(desk.url).removesuffix("/players")
    seen = set()
    for path in (screens := [night]):
        visit(desk, path)
        desk.page.evaluate("new Promise(requestAnimationFrame)")
        expect(desk.page.get_by_text("Loading…")).to_have_count(0)
        expect(desk.page.get_by_role("alert").filter(has_not_text="camera")).to_have_count(0)
        seen |= set(desk.page.locator("a[href]").evaluate_all("all => all.map(a => a.pathname)"))
        screens += sorted(each for each in seen if each.startswith(night) and each not in screens)
    assert {each for each in seen if not each.startswith(night)} == {"/desk/phone", "/desk/move"}
    assert f"{night}/print/rules" in screens
    desk.open("/").sees("2 here · $10 taken")
    assert asked == []

    desk.sign_in(organizer)
    desk.sees("Only on this phone")
    audit(ready(desk), "the offer to move")
    desk.tap("Garage", "Move it into the club", "Open it")
    desk.synced()
    visit(desk, "/desk/club")
    desk.tap("Sign out")
    desk.sees("Forgot it?")
    ready(desk.open(f"{night}/players")).sees("is in a club now")
    add_name(desk, "Zed")
    desk.more("Save, move or delete")
    audit(desk, "keeping a night")
    late, other = save(desk, tmp_path).read_text(), PhoneOnly(early)
    other.add("Yul")

    def opens(file, words):
        visit(desk, "/desk/phone/file")
        choose(desk, file)
        desk.sees(words)

    opens(other.file(), "with other changes than the file has")
    opens(late[:-9], "<b>night")
    desk.sees("damaged or cut short")
    audit(desk, "a refused file")
    copied = content_of(late)
    copied["origin"]["details"]["id"] = "another-night"
    opens(as_text(copied), "has that night already")
    opens(early, "3 here · $15 taken")
    desk.more("Save, move or delete")
    desk.page.get_by_text("Delete this night").click()
    desk.tap("Delete Garage")
    desk.sees("It needs no account")
    opens(early, "1 here · $5 taken")
    opens(late, "3 here · $15 taken")
    audit.passed()
