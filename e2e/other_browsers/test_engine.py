"""The desk's engine, in the engines of Safari and Firefox."""

import json

import pytest

from e2e.engine.in_page import OUTCOME, script
from e2e.other_browsers.firefox import Firefox
from e2e.other_browsers.webkit import WebKit
from e2e.other_browsers.window import only_with_all_browsers
from tests.on_a_phone.nights import closed_night

pytestmark = only_with_all_browsers


@pytest.mark.parametrize("browser", [WebKit, Firefox])
def test_with_the_server_stopped_it_starts_and_runs_a_night_as_cpython_does(
    browser, own_server, tmp_path
):
    def start():
        phone.navigate(own_server.url)
        phone.evaluate(script())
        assert phone.evaluate(OUTCOME) == "ready"

    with browser(tmp_path / "phone") as phone:
        start()
        own_server.stop()
        if browser is Firefox:
            phone.quit()
            phone.start()
        start()
        for request, reply in closed_night(1, players=13, rounds=4).exchanges:
            assert phone.evaluate(f"engine.ask({json.dumps(request)})") == reply
