from tests.support.routes.route import CLUB, DESK, Route


def _teams(club):
    return list(club.drop_in.members)


ROUTES = {
    "POST formats/preview": Route(
        CLUB, {"kind": "tournament", "entrants": 12, "rounds": 5, "play": {"pools": 2}}
    ),
    "POST ~/partners": Route(DESK, on="tournament"),
    "PUT ~/seeds": Route(DESK, lambda c: {"teams": list(c.tournament.members)}, on="tournament"),
    "PUT ~/teams/<team_id>/pool": Route(
        DESK,
        {"pool": 2},
        on="tournament",
        path=lambda club: {"team_id": next(iter(club.tournament.members))},
    ),
    "PUT ~/schedule/week": Route(DESK, lambda c: {"week": 1, "teams": _teams(c)}, on="drop_in"),
}
