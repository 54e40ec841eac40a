"""The desk from the door to the envelopes with no signal, and what the server makes of it."""

from playwright.sync_api import expect

from e2e.hall import uneven
from e2e.no_signal.steps import add_name, check_in, close_the_night, ready, type_round
from e2e.reach.audit import visit
from tests.support.cashier import close, enter_scores, till
from tests.support.colleagues import invite
from tests.support.driver import NAMES, Night, Organizer
from tests.support.long_names import LONG_NAMES
from tests.support.series import days_on, weekly
from tests.support.server import upcard

REGULARS, LATECOMER = LONG_NAMES[:26], LONG_NAMES[26]
HALL = {"engine": True, "timezone_id": "America/Chicago"}


def expecting(organizer, names, **details):
    """A night whose people are listed and not here yet."""
    night = organizer.night(names, seat=False, **details)
    for person in night.names():
        night.call("DELETE", f"players/{person}/check-in")
    return night


def what_the_room_sees(desk):
    desk.tab("Money")
    envelopes = desk.part("envelopes").inner_text()
    desk.tab("Standings")
    return envelopes, list(desk.standings().items())


def test_a_whole_night_with_no_signal_is_what_the_server_has_afterwards(
    organizer, phones, tmp_path
):
    last = weekly(organizer, REGULARS, rounds=3, days=-7)
    enter_scores(last, last.tables(), uneven)
    close(last)
    desk = ready(phones(profile=tmp_path / "desk", **HALL).sign_in(organizer, f"/desk/e/{last.id}"))
    desk.offline()
    desk.open("/desk")
    expect(desk.part("start-tonight")).to_be_visible()
    desk.shot("no-signal-last-week", full_page=False)
    desk.tap(f"Start {days_on(0):%a, %b} {days_on(0).day}")
    check_in(desk, *sorted(REGULARS))
    expect(desk.part("count")).to_have_text("26 here · $130 taken")
    expect(desk.part("sync")).to_have_text("Saved on phone")
    desk.shot("no-signal-door", full_page=False)
    desk.tap("Assign tables")
    desk.sees("Tell people where to sit")
    type_round(desk, 1)

    desk.page.context.close()
    desk = phones(profile=tmp_path / "desk", offline=True, **HALL).open("/")
    desk.sees("Round 2")
    desk.tab("Players")
    desk.find(LATECOMER)
    check_in(desk, LATECOMER)
    expect(desk.part("first-seat")).to_contain_text("starts in round 2")
    desk.tap("Save seating")
    desk.sees("✓ Saved")
    type_round(desk, 2)
    type_round(desk, 3)
    close_the_night(desk, cup=31)
    desk.control("Paid", desk.part("envelopes")).first.click()
    expect(desk.part("envelopes").get_by_role("button", pressed=True)).to_have_count(1)
    desk.shot("no-signal-envelopes")
    seen = what_the_room_sees(desk)
    assert len(organizer.call("GET", "people")) == 26

    desk.offline(False)
    desk.synced()
    (made,) = (e for e in organizer.call("GET", "events") if e["starts"] == f"{days_on(0)}T19:00")
    tonight = Night(organizer, made)
    assert tonight.code == last.code
    elsewhere = phones().sign_in(organizer, f"/desk/e/{tonight.id}")
    assert what_the_room_sees(elsewhere) == what_the_room_sees(desk) == seen
    assert till(tonight)["cash"]["payments_cents"] == 27 * 500
    assert not till(tonight)["differs"]
    assert tonight.snapshot()["desk"]["rejected"] == []


def test_a_night_begun_with_no_signal_joins_the_one_that_the_server_made_meanwhile(
    organizer, phones
):
    last = weekly(organizer, 4, rounds=1, days=-7)
    desk = ready(phones(**HALL).sign_in(organizer, f"/desk/e/{last.id}"))
    desk.offline()
    desk.tap("Start")
    check_in(desk, "Dot")
    add_name(desk, "Zed")
    made = Night(organizer, last.call("POST", "next"))
    desk.offline(False)
    desk.page.wait_for_url(f"**/desk/e/{made.id}/players")
    desk.synced()
    expect(desk.part("count")).to_have_text("2 here · $10 taken")
    assert {made.names()[each] for each in till(made)["paid"]} == {"Dot", "Zed"}
    assert len(organizer.call("GET", "events")) == 2


def test_a_night_waits_for_the_organizer_who_ran_it_whoever_signs_in_meanwhile(organizer, phones):
    last = organizer.night(4, rounds=1, starts=f"{days_on(-7)}T19:00")
    desk = ready(phones(**HALL).sign_in(organizer, f"/desk/e/{last.id}"))
    desk.offline()
    desk.tap("Start")
    check_in(desk, "Dot")
    expect(desk.part("count")).to_have_text("1 here · $5 taken")
    address = desk.page.url.removeprefix(desk.url)
    stranger = Organizer(desk.url, club="Elks")
    desk.page.context.clear_cookies()
    desk.offline(False)
    desk.sign_in(stranger)
    desk.open(address).sees("Password")
    assert (len(organizer.call("GET", "events")), stranger.call("GET", "events")) == (1, [])

    desk.sign_in(organizer, address).synced()
    expect(desk.part("count")).to_have_text("1 here · $5 taken")
    tonight = Night(organizer, organizer.call("GET", "events")[0])
    assert till(tonight)["paid"] == [last.id_of("Dot")]


def test_the_desk_counts_the_game_that_the_organizer_scored_on_their_own_pad(organizer, phones):
    night = organizer.night(["Marge", *NAMES[:3]], rounds=1)
    desk = ready(phones(**HALL).sign_in(organizer, f"/desk/e/{night.id}"))
    expect(desk.part("own-table")).to_be_visible()
    desk.offline()
    desk.tap("My seat", "Keep score")
    desk.score("near made x8")
    desk.open(f"/desk/e/{night.id}/standings")
    assert desk.standings()["Marge"] == 8
    assert night.points().get(night.id_of("Marge"), 0) == 0


def test_the_organizer_plays_in_a_night_that_they_began_with_no_signal(organizer, phones):
    last = weekly(organizer, ["Marge", *NAMES[:3]], rounds=1, days=-7)
    desk = ready(phones(**HALL).sign_in(organizer, f"/desk/e/{last.id}"))
    expect(desk.part("own-table")).to_be_visible()
    desk.offline()
    desk.tap("Start")
    check_in(desk, "Marge", *NAMES[:3])
    desk.tap("Assign tables")
    desk.sees("Tell people where to sit")
    address = desk.page.url.removeprefix(desk.url)
    desk.more("Print")
    desk.tap("QR poster")
    expect(desk.page.get_by_label("The QR for joining")).to_be_visible()
    desk.shot("no-signal-poster")
    desk.tap("Other pages", "Score sheets")
    expect(desk.page.locator(".print-pages")).to_contain_text("Marge")
    desk.tab("Tonight")
    desk.tap("My seat", "Keep score")
    desk.score("near made x8")
    close_the_night(desk.open(address), cup=0, draws=False)
    desk.offline(False)
    desk.synced()
    (made,) = (e for e in organizer.call("GET", "events") if e["starts"] == f"{days_on(0)}T19:00")
    tonight = Night(organizer, made)
    assert tonight.points()[tonight.id_of("Marge")] == 8
    assert (till(tonight)["differs"], tonight.snapshot()["desk"]["rejected"]) == (False, [])


def test_a_hanging_request_or_a_lost_reply_holds_up_nothing_and_counts_once(organizer, phones):
    night = expecting(organizer, NAMES[:4])
    desk = ready(phones(**HALL).sign_in(organizer, f"/desk/e/{night.id}/players"))
    hanging = []

    def lose_the_reply(route):
        if "live" in (route.request.post_data or ""):
            route.fetch()
        hanging.append(route)

    desk.page.route("**/api/v1/**", lose_the_reply)
    add_name(desk, "Zed")
    check_in(desk, "Dot", "Gus")
    expect(desk.part("count")).to_have_text("3 here · $15 taken")
    desk.more("History")
    desk.sees("Upcard cannot be reached")
    visit(desk, "/desk/events")
    expect(desk.control(night.snapshot()["event"]["name"])).to_be_visible()
    desk.page.unroute_all(behavior="ignoreErrors")
    desk.open(f"/desk/e/{night.id}/players").synced()
    assert sorted(night.names().values()) == sorted([*NAMES[:4], "Zed"])
    assert till(night)["cash"]["payments_cents"] == 1500


def test_the_door_takes_taps_while_the_engine_is_still_starting(organizer, phones):
    night = expecting(organizer, NAMES[:4])
    desk = ready(phones(**HALL).sign_in(organizer, f"/desk/e/{night.id}/players"))
    desk.page.add_init_script("""
      const post = Worker.prototype.postMessage, held = [];
      Worker.prototype.postMessage = function (...sent) { held.push(() => post.apply(this, sent)) };
      window.letItStart = () => { Worker.prototype.postMessage = post; held.forEach(f => f()) };
    """)
    desk.offline()
    desk.page.reload()
    check_in(desk, "Dot")
    expect(desk.page.get_by_role("button", name="Saved: Dot")).to_be_visible()
    add_name(desk, "Zed")
    desk.sees("✓ Saved Zed.")
    desk.page.evaluate("letItStart()")
    expect(ready(desk).part("count")).to_have_text("2 here · $10 taken")


def test_two_desks_with_no_signal_are_both_kept_and_go_to_needs_you(organizer, phones):
    night = organizer.night(7, rounds=2, seat=False)
    address = f"/desk/e/{night.id}/players"
    desks = [
        ready(phones(**HALL).sign_in(who, address)) for who in (organizer, invite(organizer, "Joe"))
    ]
    for desk in desks:
        desk.offline()
        add_name(desk, "Bartholomew Kowalczyk")
        desk.tap("Assign tables")
        desk.sees("Tell people where to sit")
    desks[0].offline(False)
    desks[0].synced()
    first = night.tables()
    desks[1].offline(False)
    desks[1].synced()
    assert night.tables() != first

    desk = desks[0]
    desk.sees("Two desks each set the tables.")
    desk.sees("was added at two desks")
    desk.shot("two-desks")
    desk.tap("Use the other seating")
    expect(desk.page.get_by_text("Two desks each set")).to_have_count(0)
    assert night.tables() == first
    desk.tap("Same person")
    expect(desk.page.get_by_text("was added at two desks")).to_have_count(0)
    assert len(night.snapshot()["roster"]["entrants"]) == 8


def test_a_desk_refills_a_server_restored_from_before_the_night_existed(
    phones, own_server, tmp_path
):
    organizer = Organizer(own_server.url)
    desk = phones(own_server.url).sign_in(organizer)
    upcard("backup", tmp_path / "early.db", "--data", own_server.data)
    night = expecting(organizer, NAMES[:7], rounds=1)
    desk.open(f"/desk/e/{night.id}/players")
    desk.sees("This desk needs a signal")
    desk.shot("needs-a-signal")
    check_in(desk, *NAMES[:7])
    add_name(desk, "Zed")
    desk.tap("Assign tables")
    desk.sees("Tell people where to sit")
    type_round(desk, 1)
    desk.synced()
    close_the_night(desk, cup=3, draws=False)
    before = night.points(), night.tables(), till(night)["envelopes"], till(night)["cash"]

    desk.offline()
    upcard("restore", tmp_path / "early.db", "--data", own_server.data)
    assert organizer.call("GET", "events") == []
    desk.offline(False)
    desk.page.reload()
    desk.synced()
    assert (night.points(), night.tables(), till(night)["envelopes"], till(night)["cash"]) == before
    assert night.call("GET", "")["code"] == night.code
