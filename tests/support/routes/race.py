from tests.support.routes.route import DESK, LINK, PLAYERS, Route
from tests.support.series import days_on

_SCORING = {"by": "average", "best": 10, "minimum": 1}
_RACE = {"first": "2020-01-01", "last": "2039-12-31", "scoring": _SCORING, "prizes_cents": [5000]}


def _weekly(club):
    club.night.call("PATCH", "", {"starts": f"{days_on(0)}T19:00"})
    club.night.call("PUT", "series", {})
    return {}


def _racing(club):
    _weekly(club)
    club.night.call("PUT", "race", _RACE)
    return {}


ROUTES = {
    "GET ~/race": Route(PLAYERS, path=_racing),
    "PUT ~/race": Route(DESK, _RACE, path=_weekly),
    "DELETE ~/race": Route(DESK, query_string={"first": _RACE["first"]}, path=_racing),
    "POST ~/race/rule": Route(DESK, _SCORING),
    "GET ~/race/nights": Route(DESK, path=_racing),
    "PATCH ~/race/nights": Route(
        DESK, lambda club: {"nights": [club.imported.id], "counts": True}, path=_racing
    ),
    "GET /p/<public_id>/race": Route(LINK, path=_racing),
}
