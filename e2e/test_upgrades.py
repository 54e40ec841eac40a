import shutil

import pytest

from tests.formats import released_app
from tests.formats.samples import SAMPLES, SECRET_KEY, read, signed_in
from tests.support import cashier
from tests.support.server import Server
from upcard_engine.wording import dollars


def as_kept(sample, whose, folder):
    """A server with the sample's database, what that phone stored, and the sample's notes."""
    server = Server(folder, UPCARD_SECRET_KEY=SECRET_KEY)
    server.data.mkdir()
    shutil.copy(sample / "upcard.db", server.data)
    stored = read(sample, whose)
    stored["origins"][0]["origin"] = server.url
    for cookie in stored["cookies"]:
        cookie["expires"] = -1
    return server, stored, read(sample, "expected")


@pytest.mark.parametrize(
    "sample", [each for each in SAMPLES if (each / "desk.json").exists()], ids=lambda p: p.name
)
def test_a_desk_sends_the_commands_that_an_older_app_kept(phones, tmp_path, sample):
    server, stored, event = as_kept(sample, "desk", tmp_path)
    with server:
        desk = phones(server.url, storage_state=stored).open("/home")
        # The sample's own sign-in ends, as any does, some time after it was made.
        desk.page.context.clear_cookies()
        organizer = signed_in(server.url, sample)
        organizer.email = event["email"]
        desk.sign_in(organizer, "/desk/sign-in").open(f"/desk/e/{event['at_the_door']}").synced()
        seen = organizer.call("GET", f"events/{event['at_the_door']}/snapshot")
        assert {"Yul", "Zoë"} <= set(seen["roster"]["names"].values())
        assert (len(seen["plan"]["rounds"]), seen["till"]["cash"]["payments_cents"]) == (2, 1000)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_a_phone_carries_on_with_the_unsent_card_that_an_older_app_saved(phones, tmp_path, sample):
    server, stored, event = as_kept(sample, "phone", tmp_path)
    with server:
        phone = phones(server.url, storage_state=stored).open(f"/e/{event['under_way']}/score")
        phone.shows_score(5, 2)
        phone.score("near made")
        phone.synced()
        seen = signed_in(server.url, sample).call("GET", f"events/{event['under_way']}/snapshot")
        assert [game["hands"] for game in seen["board"]["games"].values()] == [4]


@pytest.mark.parametrize("commit", released_app.COMMITS.values())
def test_phones_that_hold_a_released_app_play_a_night_on_this_server(
    phones, organizer, tmp_path, commit
):
    static = released_app.build(commit, tmp_path)
    night = organizer.night(8, rounds=1)
    table, on_paper = night.tables()
    keeper, rival, desk = (
        released_app.hold(phones(service_workers="block"), static) for _ in range(3)
    )
    for phone, person in zip((keeper, rival), table.seats, strict=False):
        phone.join(night.code, night.names()[person])
    script = keeper.page.locator("script[src]").first.get_attribute("src")
    assert (static / script.lstrip("/")).is_file()

    keeper.tap("Keep score")
    keeper.score("left euchred")
    keeper.offline()
    keeper.score("near made x7")
    keeper.offline(False)
    rival.tap("That's right")
    keeper.sees("both sides agree")
    rival.sees("25¢")

    desk.sign_in(organizer, f"/desk/e/{night.id}/paper")
    desk.page.locator(".paper-game input").first.click()
    desk.page.keyboard.type("9\n4\n")
    desk.sees("Round 1 is in")
    desk.synced()
    assert night.points() == table.score(9, 0) | on_paper.score(9, 4)

    prizes = cashier.close(night)["prizes"]
    keeper.tab("My seat")
    keeper.sees(
        dollars(next(each["cents"] for each in prizes if each["entrant"] == table.seats[0]))
    )
