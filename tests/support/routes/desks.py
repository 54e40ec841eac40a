from tests.support.offline_desk import OfflineDesk, command
from tests.support.phone_only import PhoneOnly
from tests.support.routes.route import CLUB, DESK, Route


def _commands(club):
    desk = OfflineDesk(club.coming)
    desk.add("Yul")
    desk.do("POST", "plans")
    live = command("PATCH", "till", {"counted_cup_cents": 100})
    sender = club.organizer.account["id"]
    return {"organizer": sender, "steps": desk.steps, "live": live, "whole": True}


def _origin(club):
    desk = OfflineDesk(club.coming)
    desk.begin_next("2199-03-14T19:00")
    return {"organizer": club.organizer.account["id"], "origin": desk.facts["origin.0"][0]}


def _rival(club):
    desk = OfflineDesk(club.coming)
    desk.do("POST", "plans")
    club.coming.call("POST", "plans", {})
    desk.send()
    return {"rival_id": club.coming.snapshot()["rivals"]["rivals"][0]["id"]}


def _night_file(_club):
    phone = PhoneOnly()
    phone.add("Dot", "Gus", "Yul", "Zed")
    return {"file": phone.file().encode()}


ROUTES = {
    "POST night-files": Route(CLUB, data=_night_file),
    "POST night-files/preview": Route(CLUB, data=_night_file),
    "POST ~/commands": Route(DESK, _commands, on="coming"),
    "POST desk-events": Route(CLUB, _origin),
    "PUT ~/rivals/<rival_id>": Route(DESK, {"use_other": True}, on="coming", path=_rival),
}
