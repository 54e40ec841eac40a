"""A night with no signal, in the engines of Safari and Firefox."""

import pytest

from e2e.other_browsers.firefox import Firefox
from e2e.other_browsers.webkit import WebKit
from e2e.other_browsers.window import only_with_all_browsers
from e2e.screens import RESULTS
from tests.support.driver import Organizer

pytestmark = only_with_all_browsers


def score(phone, first, *hands):
    """From hand number `first` on. Each is a place at the table and a result."""
    for number, hand in enumerate(hands, first):
        place, *alone, result = hand.split()
        phone.sees(f"Hand {number}: who called trump?")
        phone.tap("", among=f".seats .{place}")
        if alone:
            phone.tap("Alone")
            phone.sees("LONER")
        phone.tap(RESULTS[result])


@pytest.mark.parametrize("engine", [WebKit, Firefox])
def test_hands_scored_with_no_signal_outlast_a_restart_and_count_once(engine, own_server, tmp_path):
    night = Organizer(own_server.url).night(8, rounds=3)
    dot = night.id_of("Dot")
    first = ["near made", "left march", "far alone march", "right euchred", *["near made"] * 4]
    second = ["left made", "far march", "near euchred"]

    with engine(tmp_path / "phone") as phone:
        phone.navigate(f"{own_server.url}/j/{night.code}")
        phone.tap("Dot")
        phone.sees("Round 1 of 3")
        phone.wait_for("navigator.serviceWorker.controller !== null")
        phone.tap("Keep score")
        score(phone, 1, first[0])
        phone.sees("Hand 2")
        phone.sees("✓ Synced")

        own_server.stop()
        score(phone, 2, *first[1:4])
        phone.sees("Hand 5")
        phone.sees("Saved on phone")
        if engine is Firefox:
            phone.quit()
            phone.start()
        phone.navigate(own_server.url)
        phone.tap("Back to my card")
        score(phone, 5, *first[4:])
        phone.tap("On to round 2", "Keep score")
        score(phone, 1, *second)
        phone.sees("Hand 4")
        phone.navigate(f"{own_server.url}/e/{night.id}/score")
        phone.sees("Hand 4")
        phone.sees("Saved on phone")

        own_server.start()
        phone.sees("✓ Synced")

    cards = [each["card"] for each in night.phone(dot).snapshot()["mine"]["cards"]]
    assert sorted((card["round"], [h["result"] for h in card["hands"]]) for card in cards) == [
        (number, [hand.split()[-1] for hand in hands])
        for number, hands in ((1, first), (2, second))
    ]
    points = night.points()
    assert (points[dot], sum(points.values())) == (11, 2 * (11 + 2))
