from tests.support.routes.route import ANYONE, CLUB, LINK, Route


def _token(club, path):
    return {"token": club.organizer.call("POST", path)["url"].partition("#")[2]}


def _reset(club):
    return _token(club, f"organizers/{club.colleague}/reset-link") | {"password": "both bowers"}


ROUTES = {
    "POST organizers/<organizer_id>/reset-link": Route(CLUB),
    "POST link-check": Route(ANYONE, lambda club: _token(club, "invitations")),
    "POST password-reset": Route(ANYONE, _reset),
    "GET club/file": Route(CLUB),
    "POST club/file": Route(CLUB, data={"file": b"A club"}, refuses="not_empty"),
    "GET /p/<public_id>/embed/schedule": Route(LINK, on="season"),
}
