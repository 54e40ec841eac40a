from tests.support.routes.route import DESK, Route


def _numbered(club):
    club.coming.call("PUT", "numbers", {"on": True})
    entrants = club.coming.snapshot()["roster"]["entrants"]
    return {"person_id": next(each["id"] for each in entrants if each["status"] == "playing")}


ROUTES = {
    "GET ~/card-set": Route(DESK, query_string={"players": 11, "rounds": 4, "leftover": "byes"}),
    "PUT ~/numbers": Route(DESK, {"on": True}, on="coming"),
    "PUT ~/numbers/<person_id>": Route(DESK, {"number": 9}, on="coming", path=_numbered),
    "PUT ~/player-cards/<person_id>": Route(DESK, {"points": [], "total": 14, "saw": 0}),
}
