"""A weekly night with weeks behind it, and its season race."""

from tests.support.series import days_on
from tests.support.sheets import game, import_night, sheet


def weeks_ago(weeks):
    return str(days_on(-7 * weeks))


def past_night(organizer, weeks, seats, score, name="Thursday Euchre"):
    """One game, that many weeks ago. The first two of `seats` are partners."""
    return import_night(organizer, sheet(game(1, seats, score)), name=name, date=weeks_ago(weeks))


def tonight_in_a_series(organizer, players, **details):
    """The past nights of the same name join the series."""
    night = organizer.night(players, starts=f"{weeks_ago(0)}T19:00", **details)
    night.call("PUT", "series", {})
    return night


def settings(first=20, last=-20, prizes=(), by="total", **scoring):
    """`first` and `last` are weeks ago."""
    days = {"first": weeks_ago(first), "last": weeks_ago(last)}
    return days | {"scoring": {"by": by} | scoring, "prizes_cents": list(prizes)}
