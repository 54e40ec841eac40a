import time
from datetime import datetime
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest


@pytest.fixture
def it_is(monkeypatch):
    """Sets the club's clock: `it_is("03-04 19:00")`. In 2027, March 4 is a Thursday."""
    ahead = [0.0]

    def seconds():
        return time.time() + ahead[0]

    class Moved(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.fromtimestamp(seconds(), tz)

    monkeypatch.setattr("upcard_api.clock.datetime", Moved)
    clock = SimpleNamespace(time=seconds, time_ns=lambda: int(seconds() * 1e9))
    monkeypatch.setattr("upcard_api.models.base.time", clock)

    def move(when):
        at = datetime.fromisoformat(f"2027-{when}").replace(tzinfo=ZoneInfo("America/Chicago"))
        ahead[0] = at.timestamp() - time.time()

    move("03-04 18:30")
    return move


@pytest.fixture
def first(organizer, it_is):
    """A series' first night, on March 4, with eight players seated for one round."""
    return organizer.night(rounds=1, starts="2027-03-04T19:00", weekly=True)
