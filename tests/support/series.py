"""A weekly night, through the API."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from tests.support.cashier import close, enter_scores
from tests.support.driver import Night


def days_on(days):
    """A date on the test club's calendar."""
    return datetime.now(ZoneInfo("America/Chicago")).date() + timedelta(days)


def weekly(organizer, players=8, *, days=0, **details):
    """The first night of a series, that many days from today."""
    return organizer.night(players, starts=f"{days_on(days)}T19:00", weekly=True, **details)


def following(night):
    """The night after, with the regulars expected."""
    return Night(night.client, night.call("POST", "next"))


def tonight(organizer):
    """The night that the desk opens on."""
    event_id = organizer.call("POST", "tonight")["event_id"]
    return event_id and Night(organizer, organizer.call("GET", f"events/{event_id}"))


def move_to_last_week(night):
    night.call("PATCH", "", {"starts": f"{days_on(-7)}T19:00"})


def check_in_and_seat(night):
    night.call("POST", "players", {"people": list(night.names())})
    night.call("POST", "plans", {})


def finish(night):
    enter_scores(night, night.tables())
    close(night)


def day_of(night):
    """Such as `03-04`."""
    return night.call("GET", "")["starts"][5:10]


def statuses(night):
    """By name."""
    roster = night.snapshot()["roster"]
    return {roster["names"][each["id"]]: each["status"] for each in roster["entrants"]}
