from tests.support.routes.route import CLUB, DESK, LINK, Route


def _weekly(club):
    club.coming.call("PUT", "series", {})
    return {}


ROUTES = {
    "POST tonight": Route(CLUB),
    "GET ~/series": Route(DESK, on="coming", path=_weekly),
    "PUT ~/series": Route(DESK, {"weekday": 2, "time": "18:30"}, on="coming"),
    "DELETE ~/series": Route(DESK, on="coming", path=_weekly),
    "PUT ~/series/skips": Route(
        DESK, {"date": "2199-03-14", "skipped": True}, on="coming", path=_weekly
    ),
    "POST public/<public_id>/follow": Route(LINK, {}, on="coming", path=_weekly),
    "POST ~/own-name": Route(DESK),
    "DELETE ~/own-name": Route(DESK),
}
