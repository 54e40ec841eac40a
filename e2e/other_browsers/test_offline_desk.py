"""The desk with no signal, in the engines of Safari and Firefox."""

import json

import pytest

from e2e.other_browsers.firefox import Firefox
from e2e.other_browsers.webkit import WebKit
from e2e.other_browsers.window import only_with_all_browsers
from tests.support.driver import PASSWORD, Organizer

pytestmark = only_with_all_browsers


@pytest.mark.parametrize("browser", [WebKit, Firefox])
def test_with_the_server_stopped_it_takes_a_payment_and_seats_a_night(
    browser, own_server, tmp_path
):
    organizer = Organizer(own_server.url)
    night = organizer.night(8, seat=False)
    door = f"{own_server.url}/desk/e/{night.id}/players"
    sign_in = {
        "method": "POST",
        "headers": {"Content-Type": "application/json"},
        "body": json.dumps({"email": organizer.email, "password": PASSWORD}),
    }
    with browser(tmp_path / "phone") as phone:
        phone.navigate(own_server.url)
        assert phone.evaluate(f"fetch('/api/v1/session', {json.dumps(sign_in)}).then(r => r.ok)")
        phone.navigate(door)
        phone.sees("✓ Ready for no signal")
        own_server.stop()
        phone.navigate(door)
        phone.tap("Here · owes $5")
        phone.sees("$5 taken")
        phone.tap("Assign tables")
        phone.sees("Tell people where to sit")
        phone.sees("Saved on phone")
        assert phone.evaluate("document.body.innerText.includes('Round 1')")
        own_server.start()
        phone.sees("✓ Synced")
    assert len(night.tables()) == 6
    assert night.snapshot()["till"]["cash"]["payments_cents"] == 500
