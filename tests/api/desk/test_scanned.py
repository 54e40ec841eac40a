"""Cards that reach the desk by QR, and phones that got the seating in the same way."""

from random import Random

import pytest

from tests.api.desk.test_untrusted import damaged
from tests.support.cashier import till
from tests.support.colleagues import invite
from tests.support.driver import Client, InEvent, Organizer
from tests.support.offline_desk import OfflineDesk
from tests.support.series import days_on, following, weekly

FIVE_THREE = "Ann made x5, Bo made x3"


def codes(reply):
    return [each["code"] for each in reply["problems"]]


@pytest.mark.parametrize("scanned_first", [True, False])
def test_a_card_that_is_scanned_and_also_synced_is_one_card(night, scanned_first):
    table = night.tables(1)[0]
    card = night.card(table, FIVE_THREE)
    ways = [lambda: night.phone(card["author"]).sync(card), lambda: night.sync(scanned=[card])]
    for send in reversed(ways) if scanned_first else ways:
        assert send()["stored"] == [{"id": card["id"], "revision": 1}]
    assert len(night.snapshot()["review"]["games"][table.key]["cards"]) == 1
    assert (night.status(table), sum(night.points().values())) == ("reported", 16)
    author = night.names()[card["author"]]
    (line,) = (each for each in night.call("GET", "history") if "handed in" in each["text"])
    assert line["text"].endswith(f"Scanned from the phone of {author}.") == scanned_first
    assert line["who"] == ("Marge" if scanned_first else author)


def test_the_player_can_still_correct_a_card_that_was_scanned(night):
    table = night.tables(1)[0]
    card = night.card(table, FIVE_THREE)
    night.sync(scanned=[card])
    night.play(table, "Ann made x8", id=card["id"], revision=2)
    assert night.sync(scanned=[card])["stored"] == [{"id": card["id"], "revision": 2}]
    assert night.points()[card["author"]] == 8


def test_only_the_organizer_who_scanned_it_may_send_anothers_card(app, night):
    table = night.tables(1)[0]
    card = night.card(table, FIVE_THREE)
    assert codes(night.phone(table.seats[1]).sync(scanned=[card])) == ["organizers_only"]
    assert codes(night.sync(card)) == ["not_yours"]
    stranger = Organizer(app)
    elsewhere = InEvent(stranger, night.id)
    assert elsewhere.refused("POST", "sync", {"scanned": [card]}) == (404, "no_event")
    stranger.call("POST", f"join/{night.code}", {"person": table.seats[1]})
    assert codes(elsewhere.sync(scanned=[card])) == ["organizers_only"]
    joe = InEvent(invite(night.client, "Joe"), night.id)
    assert joe.sync(scanned=[card], organizer=night.client.account["id"])["stored"] == []
    assert night.status(table) == "playing"


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"author": "desk"}, "unknown_player"),
        ({"author": "nobody"}, "unknown_player"),
        ({"id": "taken", "revision": 2}, "not_yours"),
        ({"rules": "other"}, "unknown_rules"),
        ({"hands": "eight"}, "invalid"),
    ],
)
def test_the_desks_phone_refuses_a_scanned_card_as_the_server_does(night, change, code):
    first, second = night.tables(1)
    night.play(first, id="taken")
    good, bad = night.card(second, FIVE_THREE), night.card(second, FIVE_THREE) | change
    reasons = OfflineDesk(night).ask(scanned=[good, bad])["answer"]
    (problem,) = night.sync(scanned=[good, bad])["problems"]
    assert (problem["code"], reasons) == (code, [None, problem["message"]])
    assert night.status(second) == "reported"


def test_damaged_cards_are_judged_alike_on_the_phone_and_the_server(night):
    desk, refused = OfflineDesk(night), 0
    for seed in range(60):
        card = damaged(night.card(night.tables(1)[0], FIVE_THREE), Random(seed))
        (reason,) = desk.ask(scanned=[card])["answer"]
        problems = night.sync(scanned=[card])["problems"]
        assert [each["message"] for each in problems] == [reason] * bool(reason), seed
        refused += bool(reason)
        desk.steps += [] if reason else [{"scanned": card}]
    assert 10 < refused < 60
    assert desk.view()["results"] == night.snapshot()["results"]


def test_a_closing_with_no_signal_counts_the_cards_that_were_scanned(night):
    desk = OfflineDesk(night)
    desk.steps += [{"scanned": night.card(table, FIVE_THREE)} for table in night.tables()]
    desk.close()
    seen = desk.view()
    assert sum(line["points"] for line in seen["closing"]["lines"]) == 16 * len(night.tables())
    assert desk.send() == []
    assert night.snapshot()["closing"]["lines"] == seen["closing"]["lines"]
    assert not till(night)["differs"]


def arrive(app, code, desk, person, **more):
    """As a phone that has scanned this desk's seating. Gives the event's id, or the refusal."""
    seen = desk.view()
    scanned = {"day": seen["event"]["starts"][:10], "rules": seen["rules"]["sets"][-1]["id"]}
    body = {"person": person, "event_id": seen["event"]["id"], "scanned": scanned | more}
    reply = Client(app).send("POST", f"join/{code}", body).json
    return reply.get("event_id") or reply["code"]


@pytest.mark.parametrize("made_meanwhile", [True, False])
def test_a_phone_joins_a_night_begun_with_no_signal_once_the_desk_has_sent_it(
    app, organizer, made_meanwhile
):
    last = weekly(organizer, 4, days=-14)
    desk, dot = OfflineDesk(last), last.id_of("Dot")
    desk.begin_next(f"{days_on(0)}T19:00")
    desk.do("POST", "players", {"people": list(last.names())})
    desk.do("POST", "plans")
    begun_as = desk.id
    if made_meanwhile:
        assert arrive(app, last.code, desk, dot) == "not_yet"
        assert following(last).snapshot()["desk"]["phones"] == []
    desk.send_origin()
    assert (desk.id != begun_as) == made_meanwhile
    assert arrive(app, last.code, desk, dot) == "not_yet"
    assert desk.send() == []
    assert arrive(app, last.code, desk, dot) == desk.id


def test_a_phone_waits_for_a_change_of_seating_or_rules_unless_the_night_has_moved_on(app, night):
    desk, dot = OfflineDesk(night), night.id_of("Dot")
    before = night.snapshot()["plan"]["id"]
    assert arrive(app, night.code, desk, dot) == night.id
    assert arrive(app, night.code, desk, dot, rules="newer") == "not_yet"
    assert arrive(app, night.code, desk, dot, replaces=before) == "not_yet"
    night.call("POST", "plans", {"seed": 2})
    assert arrive(app, night.code, desk, dot, replaces=before) == night.id


def test_a_night_of_its_own_keeps_the_join_code_that_the_desk_gave_it(app, organizer):
    desk = OfflineDesk(organizer.night(4))
    asked = {"id": "begun-here", "starts": f"{days_on(0)}T19:00", "weekly": False, "coded": True}
    desk.facts = desk.ask(next=asked)["facts"]
    on_the_poster = desk.facts["origin.0"][0]["details"]["code"]
    made = desk.send_origin()
    assert Client(app).call("GET", f"join/{on_the_poster}")["event_id"] == made
