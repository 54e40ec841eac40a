from dataclasses import asdict, replace

from tests.support import cashier
from tests.support.club import hand_sheet
from tests.support.deals import MARCH, written
from tests.support.driver import PASSWORD
from tests.support.routes.route import ANYONE, CLUB, CODE, DESK, LINK, PLAYERS, Route
from upcard_engine import LEGION, to_settings


def _seen(event):
    return {"preview": cashier.preview(event)["tag"]}


def _drawn(club):
    return {"preview": cashier.draw(club.night)["tag"]}


def _real_bowl(club):
    return _seen(club.night) | {"names": cashier.preview(club.night)["bowl"][:1]}


def _payment(club):
    club.night.call("PATCH", "ticks", {"entrants": [club.gus], "buy_in": "paid"})
    return {"line_id": club.night.snapshot()["ledger"]["lines"][0]["id"]}


def _refund_due(club):
    _payment(club)
    club.night.call("PATCH", "ticks", {"entrants": [club.gus], "buy_in": "excused"})
    return {"entrant": club.gus, "cents": 500}


def _reseating(club):
    return {"leave": [club.gus], "pin": {club.dot: 1}, "rounds": 3, "first_round": 2, "seed": 1}


def _previewed(club):
    asked = _reseating(club)
    return asked | {"token": club.night.call("POST", "seating/preview", asked)["token"]}


def _card(club):
    by = club.table.seats.index(club.dot)
    card = club.night.card(club.table, "Ann alone march, Bo made", by, id="kept")
    return {"cards": [card], "since": "", "holding": ["kept"]}


def _plan(club):
    one, two, three, four, *byes = (e["id"] for e in club.coming.snapshot()["roster"]["entrants"])
    table = {"table": 1, "number": 1, "sides": [[one, two], [three, four]]}
    return {"rounds": [{"number": 1, "fixtures": [table], "byes": byes[:4]}]}


def _unscheduled(club):
    club.season.add({"name": "Jacks", "players": ["Vera", "Clyde"]})
    return {"team_id": club.season.ids.pop("Jacks")}


def _withdrawn(club):
    club.season.call("PUT", f"teams/{club.aces}/withdrawal", {})
    return {}


def _allowed(club):
    club.season.call("POST", f"teams/{club.aces}/substitutes", {"person": club.gus})
    return {}


def _tossed(club):
    club.season.call("POST", "tosses", {"teams": list(club.season.ids.values())})
    return {"teams": 4, "anyway": True, "starts": "2027-04-06T19:00", "days_apart": 7}


def _begun(club):
    game = club.playoffs.game(101, "Aces", "Dealers")
    club.playoffs.rule(game, 10, 4)
    return {"round": 101, "teams": game.seats, "decision": "stand"}


def _move(club):
    return {"round": 2, "teams": club.season.tables(2)[0].seats, "starts": "2027-03-11T19:00"}


def _twin(club):
    return {"into": club.people["Dot"]}


_RULES = {"rules": to_settings(replace(LEGION, name="House", notes="No table talk."))}
_DEAL = {key: value for key, value in asdict(written(MARCH)).items() if value is not None}
_DETAILS = {"name": "Friday", "place": "Hall", "contact": "Al", "starts": "2027-03-05T19:00"}
_DETAILS |= {"rounds": 4, "cap": 20, "sign_ups": True, "walk_ins": False}
_ACCOUNT = {"name": "Bea", "email": "bea@example.org", "password": PASSWORD}
_CLUB = {"name": "Post 7", "time_zone": "America/Detroit"}
_SHEET = {"sheet": hand_sheet("Dot made x8"), "name": "Then", "date": "2025-04-03", "rules": "{}"}
_WEEKS = {"weeks": 4, "games": 3, "opponents": 1, "first_week": 2, "fill": True}
_RUN = {"from": "2025-01-01", "to": "2030-01-01"}
_TEAM = {"name": "Jacks", "players": ["Vera", "Clyde"]}

ROUTES = {
    "GET /healthz": Route(ANYONE),
    "GET /p/<name>.css": Route(ANYONE, path={"name": "page"}),
    "GET openapi.json": Route(ANYONE),
    "POST referee/deal": Route(ANYONE, _DEAL | {"rules": {"extends": "league"}}),
    # Accounts
    "GET me": Route(ANYONE),
    "POST organizers": Route(ANYONE, _ACCOUNT | {"club": _CLUB}),
    "POST session": Route(ANYONE, lambda c: {"email": c.organizer.email, "password": PASSWORD}),
    "DELETE session": Route(ANYONE),
    "PUT password": Route(CLUB, {"current": PASSWORD, "password": "both bowers"}),
    "GET organizers": Route(CLUB),
    "DELETE organizers/<organizer_id>": Route(CLUB),
    "PUT organizers/<organizer_id>/founder": Route(CLUB),
    "PUT club": Route(CLUB, _CLUB),
    "POST invitations": Route(CLUB),
    "POST tokens": Route(CLUB),
    "DELETE tokens": Route(CLUB),
    # The club
    "GET events": Route(CLUB),
    "POST events": Route(CLUB, _DETAILS | {"kind": "night", "rules": {"name": "House"}}),
    "GET raised": Route(CLUB),
    "GET people": Route(CLUB),
    "PATCH people/<person_id>": Route(CLUB, {"name": "Gustav", "banned": True}),
    "POST people/<person_id>/merge": Route(CLUB, _twin, path=lambda c: {"person_id": c.signed_up}),
    "DELETE people/<person_id>/name": Route(CLUB),
    "GET imports": Route(CLUB),
    "POST imports": Route(CLUB, data=_SHEET),
    "POST imports/preview": Route(CLUB, data=_SHEET | {"rules_file": b"hands = 8"}),
    "DELETE ~/import": Route(DESK, on="imported"),
    # Rules
    "GET rule-sets": Route(CLUB),
    "POST rule-sets": Route(CLUB, {"rules": {"name": "House", "notes": "No table talk."}}),
    "PUT rule-sets/<set_id>": Route(CLUB, {"rules": {"name": "House"}}),
    "DELETE rule-sets/<set_id>": Route(CLUB),
    "GET rule-sets/<set_id>/file": Route(CLUB),
    "GET rules/form": Route(CLUB),
    "POST rules/preview": Route(CLUB, {"rules": {}, "players": 20, "cup_cents": 900}),
    "POST rules/read": Route(CLUB, data={"file": b"hands = 12"}),
    "GET ~/rules": Route(DESK),
    "POST ~/rules": Route(DESK, _RULES | {"from_round": 2, "hold_cards": True}),
    "GET ~/rules/file": Route(DESK),
    # An event
    "GET ~": Route(DESK),
    "PATCH ~": Route(DESK, _DETAILS, on="coming"),
    "DELETE ~": Route(DESK, on="coming"),
    "POST ~/next": Route(DESK),
    "POST ~/code": Route(DESK),
    "GET ~/links": Route(DESK),
    "GET ~/qr.svg": Route(DESK),
    "GET ~/history": Route(DESK),
    "GET ~/exports/<file>": Route(DESK, on="closed", path={"file": "money.csv"}),
    # The door
    "GET join/<code>": Route(CODE),
    "GET join/<code>/tv": Route(CODE),
    "POST join/<code>": Route(CODE, lambda c: {"person": c.gus}),
    "POST join/<code>/walk-in": Route(CODE, {"name": "Homer"}),
    "PATCH ~/phones/<device_id>": Route(DESK, {"accepted": True, "revoked": True}),
    "POST ~/roster/preview": Route(DESK, {"pasted": "Rita\nHomer"}),
    "POST ~/roster/preview-file": Route(DESK, data={"file": b"Rita\nHomer"}),
    "POST ~/players": Route(
        DESK, lambda c: {"names": ["Rita"], "pasted": "Roy", "people": [c.signed_up]}
    ),
    "PATCH ~/players/<person_id>": Route(DESK, {"name": "Gustav"}),
    "DELETE ~/players/<person_id>": Route(DESK, on="coming"),
    "DELETE ~/players/<person_id>/check-in": Route(DESK, on="coming"),
    # Seating and play
    "POST ~/plans": Route(DESK, _plan, on="coming"),
    "GET ~/seating": Route(DESK),
    "POST ~/seating/preview": Route(DESK, _reseating),
    "POST ~/seating": Route(DESK, _previewed),
    "GET ~/snapshot": Route(PLAYERS, query_string={"changes": "1"}),
    "POST ~/sync": Route(PLAYERS, _card),
    "POST ~/rulings": Route(DESK, lambda c: c.night.ruling(c.table, 5, 3, id="r", reason="Paper")),
    "DELETE ~/rejected/<digest>": Route(DESK),
    "GET ~/adjustments": Route(DESK),
    "POST ~/adjustments": Route(DESK, lambda c: {"entrant": c.gus, "points": 2, "reason": "Pie"}),
    "DELETE ~/adjustments/<adjustment_id>": Route(DESK),
    # Money
    "PATCH ~/till": Route(DESK, {"counted_cup_cents": 725, "rounds": 1}),
    "PATCH ~/ticks": Route(DESK, lambda c: {"entrants": [c.gus], "buy_in": "paid", "gone": True}),
    "POST ~/refunds": Route(DESK, _refund_due),
    "POST ~/ledger/<line_id>/undo": Route(DESK, path=_payment),
    "POST ~/reopenings": Route(
        DESK, lambda c: {"closing": c.closing, "reason": "Too soon"}, on="closed"
    ),
    "GET ~/closing/preview": Route(DESK),
    "POST ~/draws": Route(DESK, _real_bowl),
    "POST ~/draws/set-aside": Route(DESK, lambda c: _drawn(c) | {"reason": "Dropped it"}),
    "GET ~/closings": Route(DESK, on="closed"),
    "POST ~/closings": Route(DESK, lambda c: _drawn(c) | {"anyway": True}),
    "POST ~/closing/keep": Route(DESK, lambda c: _seen(c.closed), on="closed"),
    "PUT ~/envelopes/<to>": Route(
        DESK, lambda c: {"closing": c.closing, "paid": True}, on="closed", path={"to": "host"}
    ),
    # Push
    "GET ~/push": Route(PLAYERS),
    "PUT ~/push": Route(PLAYERS, lambda c: c.inbox.subscription),
    "DELETE ~/push": Route(PLAYERS),
    "POST ~/push/test": Route(PLAYERS),
    "POST ~/announcements": Route(DESK, {"id": "once", "text": "Last round."}),
    "DELETE ~/announcements/<announcement_id>": Route(DESK),
    "GET ~/reach": Route(DESK),
    # The TV
    "PATCH ~/tv": Route(DESK, {"round": 1, "join_qr": False, "clock": True, "minutes": 20}),
    "POST ~/tv/clock": Route(DESK, {"action": "start"}),
    "GET ~/tv/address": Route(DESK),
    "POST ~/tv/address": Route(DESK),
    "POST public/<public_id>/tv/join": Route(LINK, lambda c: {"key": c.tv_key}),
    "GET public/<public_id>/snapshot": Route(LINK),
    # Statistics
    "GET stats/setting": Route(CLUB),
    "PUT stats/setting": Route(CLUB, {"public": False}),
    "GET stats/table": Route(CLUB, query_string=_RUN),
    "GET stats/people/<person_id>": Route(CLUB),
    "GET stats/events/<shown_id>": Route(CLUB),
    "GET ~/stats/table": Route(PLAYERS, query_string=_RUN),
    "GET ~/stats/people/<person_id>": Route(PLAYERS),
    "GET ~/stats/events/<shown_id>": Route(PLAYERS),
    "GET public/<public_id>/stats": Route(LINK),
    "GET public/<public_id>/stats/table": Route(LINK, query_string=_RUN),
    "GET public/<public_id>/stats/people/<person_id>": Route(LINK),
    "GET public/<public_id>/stats/events/<shown_id>": Route(LINK),
    # A night's pages
    "GET /p/<public_id>": Route(LINK, on="coming", query_string={"signed": "1"}),
    "POST /p/<public_id>": Route(LINK, on="coming", data={"name": "Homer"}),
    "POST /p/<public_id>/cancel": Route(LINK, on="coming", data=lambda c: {"person": c.signed_up}),
    "GET /p/<public_id>/night.ics": Route(LINK, on="coming"),
    "GET /p/<public_id>/stats": Route(LINK),
    # Playoffs under way
    "DELETE ~/playoffs": Route(DESK, on="playoffs"),
    "POST ~/playoffs/choices": Route(DESK, _begun, on="playoffs"),
}

_OF_A_SEASON = {
    "POST ~/teams": Route(DESK, {"teams": [_TEAM]}),
    "POST ~/teams/preview": Route(DESK, data={"file": b"Jacks,Vera,Clyde"}),
    "PATCH ~/teams/<team_id>": Route(DESK, _TEAM),
    "DELETE ~/teams/<team_id>": Route(DESK, path=_unscheduled),
    "PUT ~/teams/<team_id>/withdrawal": Route(DESK, {"expelled": True, "reason": "Signals"}),
    "DELETE ~/teams/<team_id>/withdrawal": Route(DESK, path=_withdrawn),
    "POST ~/teams/<team_id>/substitutes": Route(DESK, lambda c: {"person": c.gus, "reason": "Flu"}),
    "DELETE ~/teams/<team_id>/substitutes/<person_id>": Route(DESK, path=_allowed),
    "POST ~/schedule/preview": Route(DESK, _WEEKS),
    "POST ~/schedule": Route(DESK, _WEEKS),
    "PUT ~/schedule/holidays": Route(DESK, {"date": "2027-03-16", "skipped": True}),
    "POST ~/schedule/dates/preview": Route(DESK, _move),
    "PUT ~/schedule/dates": Route(DESK, _move),
    "POST ~/tosses": Route(DESK, lambda c: {"teams": [c.aces, c.bowers], "draw": False}),
    "POST ~/playoffs": Route(DESK, _tossed),
    "GET /p/<public_id>/standings": Route(LINK),
    "GET /p/<public_id>/<any(schedule, results, bracket):name>": Route(
        LINK, path={"name": "results"}
    ),
    "GET /p/<public_id>/embed": Route(LINK),
    "GET /p/<public_id>/team/<team_id>": Route(LINK),
    "GET /p/<public_id>/team/<team_id>/calendar.ics": Route(LINK),
}
ROUTES |= {name: replace(route, on="season") for name, route in _OF_A_SEASON.items()}
