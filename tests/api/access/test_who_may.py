"""Every route, for each kind of caller."""

import json
import re
from dataclasses import replace

import pytest

from tests.support.driver import Client
from tests.support.routes import ANYONE, CLUB, CODE, DESK, LINK, PLAYERS, ROUTES, name_of

IN = "in"
OWN = "in, to their own club alone"

# fmt: off
CALLERS =    ("stranger", "public link", "player", "other player", "other club", "revoked")
ANSWERS = {
    ANYONE:  (IN,         IN,            IN,       IN,             IN,           IN),
    LINK:    (404,        IN,            IN,       404,            404,          IN),
    CODE:    (404,        404,           IN,       404,            404,          403),
    PLAYERS: (401,        401,           IN,       401,            404,          403),
    DESK:    (401,        401,           403,      401,            404,          403),
    CLUB:    (401,        401,           401,      401,            OWN,          401),
}
# fmt: on
EXCEPTIONS = {
    # The code alone lists the names. Changing the code is what stops that.
    ("GET join/<code>", "revoked"): IN,
    ("GET join/<code>/tv", "revoked"): IN,
    # Only the phone that signed someone up may cancel.
    ("POST /p/<public_id>/cancel", "public link"): 403,
    ("POST /p/<public_id>/cancel", "revoked"): 403,
}
_THE_EVENT = ("event_id", "public_id", "code")


def callers(site, event):
    """Each browser, and what it tries in place of the link and the code, where it lacks them.

    All know the event's id, which is no secret.
    """
    neither = {"public_id": event.id, "code": event.id}
    return {
        "stranger": (Client(site.app), neither),
        "public link": (Client(site.app), {"code": event.public_id}),
        "player": (site.ours.player, {}),
        "other player": (site.ours.neighbor, neither),
        "other club": (site.theirs.organizer, neither),
        "revoked": (site.ours.revoked, {}),
    }


def shown(reply, marks):
    return [mark for mark in marks if mark.encode() in reply.data]


def is_let_in(route, reply, below):
    return reply.json["code"] == route.refuses if route.refuses else reply.status < below


def test_the_table_has_every_route_and_no_other(site):
    served = {
        name_of(method, rule.rule)
        for rule in site.app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    assert served == set(ROUTES), "Give each route its line in tests/support/routes/."


@pytest.mark.parametrize("name", ROUTES)
def test_a_route_lets_in_only_those_it_is_for(site, name):
    route, ours = ROUTES[name], site.ours
    request, before = route.request(name, ours), site.stored()
    everyone = callers(site, getattr(ours, route.on))
    answers = {
        who: EXCEPTIONS.get((name, who), answer)
        for who, answer in zip(CALLERS, ANSWERS[route.who], strict=True)
    }
    for who in (who for who in CALLERS if answers[who] not in (IN, OWN)):
        browser, guesses = everyone[who]
        reply = request.send(browser, **guesses)
        assert reply.status == answers[who], who
        assert shown(reply, set(ours.marks) - {*(request.path | guesses).values()}) == [], who
        if request.method == "GET":
            assert replace(request, method="HEAD").send(browser, **guesses).status == reply.status
    assert site.stored().lines() == before.lines()

    if route.who == CLUB:
        reply = request.send(site.theirs.organizer)
        if "organizer" in request.parts.get("json", {}):
            assert reply.json["code"] == "other_organizer"
        else:
            assert reply.status == 404 if request.path else is_let_in(route, reply, below=300)
        assert shown(reply, ours.marks) == []
        assert site.stored().lines(*ours.marks) == before.lines(*ours.marks)

    admitted = [everyone[who] for who in CALLERS if answers[who] == IN]
    for browser, guesses in admitted or [(ours.organizer, {})]:
        if request.method != "GET":
            site.put_back(before)
        reply = request.send(browser, **guesses)
        assert is_let_in(route, reply, below=400), reply.data[:300]
        assert shown(reply, site.theirs.marks) == [] or browser is site.theirs.organizer


@pytest.mark.parametrize("name", [name for name in ROUTES if not name.startswith("GET")])
def test_no_write_is_taken_from_another_site(made_site, name):
    method, rule = name.split(" ", 1)
    address = re.sub(r"<\w+>", "x", rule.replace("~", f"events/{made_site.ours.night.id}"))
    for headers in ({"Sec-Fetch-Site": "cross-site"}, {"Origin": "http://other.example"}):
        reply = made_site.ours.organizer.send(method, address, headers=headers)
        assert (reply.status, b"came from another site" in reply.data) == (403, True)


@pytest.mark.parametrize("name", [name for name, route in ROUTES.items() if route.data])
def test_text_in_place_of_a_file_is_refused(site, name):
    request = ROUTES[name].request(name, site.ours)
    fields = request.parts["data"]
    texts = {key: "Dot" if isinstance(each, bytes) else each for key, each in fields.items()}
    if texts != fields:
        reply = replace(request, parts={"data": texts}).send(ROUTES[name].caller(site.ours))
        assert 400 <= reply.status < 500, reply.data[:300]
    else:
        assert "/p/" in name


def _words(request):
    path = {key: value for key, value in request.path.items() if key not in _THE_EVENT}
    text = json.dumps([path, request.parts], default=lambda _: None)
    return re.split(r"((?<=\")[a-z0-9]{10}(?=\"))", text)


def test_another_clubs_id_in_a_path_or_a_body_is_not_honored(site):
    """Each request that works is sent again with one id at a time swapped for the other club's."""
    swaps = 0
    for name, route in ROUTES.items():
        if route.who == ANYONE:
            continue
        request, twin = route.request(name, site.ours), route.request(name, site.theirs)
        words, before = _words(request), site.stored()
        ids = {a: b for a, b in zip(words[1::2], _words(twin)[1::2], strict=True) if a != b}
        for ours, theirs in ids.items():
            path, parts = json.loads("".join(theirs if word == ours else word for word in words))
            reply = replace(request, path=request.path | path, parts=parts).send(
                route.caller(site.ours)
            )
            swaps += 1
            if name == "POST ~/sync":
                assert (reply.json["stored"], len(reply.json["problems"])) == ([], 1)
                continue
            if name == "POST ~/commands" and reply.status == 200:
                # A kept command is refused by itself, and is stored as it was sent.
                assert shown(reply, set(site.theirs.marks) - {theirs}) == []
                assert theirs not in site.ours.coming.names() or theirs not in site.theirs.marks
                site.put_back(before)
                continue
            # Cancelling a sign-up that is not on the list does nothing, and is no error.
            assert 400 <= reply.status < 500 or name.endswith("/cancel"), (name, path, parts)
            assert shown(reply, set(site.theirs.marks) - {theirs}) == [], name
            marks = site.theirs.marks
            assert site.stored().lines(*marks) == before.lines(*marks), name
        site.put_back()
    assert swaps > 50


def test_another_clubs_person_cannot_be_claimed_as_a_guest(site):
    season, outsider = site.ours.season, site.theirs.dot
    game = season.game(2, *season.matches(2)[0])
    seats = [*season.lineup(game)[:3], outsider]
    card = season.card(game, seats=seats, teams=game.seats, guests={outsider: "Mine now"})
    (problem,) = season.phone(card["author"]).sync(card)["problems"]
    assert problem["code"] == "unknown_player"
    assert "Mine now" not in str(site.theirs.organizer.call("GET", "people"))
