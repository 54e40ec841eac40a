"""Each limit on size and number in docs/reference/limits.md, at the limit and just past it.

Where reaching one would take minutes, the test lowers it, and the last test pins its figure.
"""

import io
import zipfile

import pytest

from tests.support.club import as_form
from tests.support.door import add, sign_up
from tests.support.driver import Client, Organizer
from tests.support.league import new_season
from tests.support.server import ROOT
from upcard_api.auth import limits, organizers
from upcard_api.files.roster import read_roster
from upcard_api.files.table import read_tables
from upcard_api.files.writer import to_xlsx
from upcard_api.routes import push, rule_sets
from upcard_api.store import transaction
from upcard_engine import Fault
from upcard_engine.event import change
from upcard_engine.event.door import roster
from upcard_engine.event.league import calendar
from upcard_engine.event.play import adjustments, intake, rule_changes

JSON = "application/json"


def codes(reply):
    return [problem["code"] for problem in reply["problems"]]


def test_a_request_is_at_most_2_mb(night):
    def sync(size):
        return night.send("POST", "sync", data=b"{}".ljust(size), content_type=JSON)

    assert sync(2_000_000).status == 200
    past = sync(2_000_001)
    assert (past.status, past.json["message"]) == (413, "The request is larger than 2 MB.")


def test_json_nests_at_most_16_deep(night):
    def nested(depth):
        body = '{"cards":' + "[" * (depth - 1) + "]" * (depth - 1) + "}"
        return night.send("POST", "sync", data=body, content_type=JSON)

    assert nested(16).status == 200
    assert nested(17).json["code"] == nested(500_000).json["code"] == "too_deep"


def test_a_huge_list_or_many_unknown_keys_get_a_short_refusal(night):
    reply = night.send("POST", "players", {"names": [0] * 300_000})
    assert reply.json["fields"] == {"names": "Length must be between 0 and 400."}
    assert len(night.send("POST", "players", dict.fromkeys(range(5000))).json["fields"]) == 20


def test_a_name_is_at_most_60_characters_wherever_it_is_typed(organizer):
    night, season = organizer.night(4, seat=False, walk_ins=True), new_season(organizer)
    dot, stranger = night.id_of("Dot"), Client(organizer.target)
    ways = [
        lambda name: night.send("POST", "players", {"names": [name]}),
        lambda name: night.send("POST", "players", {"pasted": name}),
        lambda name: night.send("PATCH", "", {"name": name}),
        lambda name: organizer.send("PATCH", f"people/{dot}", {"name": name}),
        lambda name: organizer.send("PUT", "club", {"name": name, "time_zone": "UTC"}),
        lambda name: season.send("PATCH", f"teams/{season.ids['Aces']}", {"name": name}),
        lambda name: stranger.send("POST", f"join/{night.code}/walk-in", {"name": name}),
        lambda name: sign_up(night, name),
    ]
    for letter, way in zip("abcdefgh", ways, strict=True):
        past = way(letter * 61)
        assert (past.status, b"60" in past.data) == (422, True)
        assert way(letter * 60).status < 400


def test_a_night_has_at_most_400_players_and_20_rounds(organizer):
    night = organizer.night(400, rounds=20, seat=False)
    assert night.refused("POST", "players", {"names": ["Late"]}) == (422, "too_many_players")
    assert night.refused("PATCH", "", {"rounds": 21}) == (422, "too_many_rounds")


def test_a_season_has_at_most_64_teams(organizer):
    season = new_season(organizer, teams=0, schedule=False)
    season.add(*({"players": [f"A{at}", f"B{at}"]} for at in range(64)))
    one_more = {"teams": [{"players": ["Al", "Bo"]}]}
    assert season.refused("POST", "teams", one_more) == (422, "too_many_teams")


def test_sign_ups_stop_when_100_are_waiting(organizer):
    night = organizer.night(4, seat=False, cap=4)
    add(night, *(f"Waiting {at}" for at in range(99)))
    assert [sign_up(night, name).status for name in ("Rita", "Homer")] == [303, 409]


def test_a_name_has_at_most_20_phones(night):
    dot = night.id_of("Dot")
    for _ in range(20):
        night.new_phone(dot)
    refusal = Client(night.client.target).refused("POST", f"join/{night.code}", {"person": dot})
    assert refusal == (409, "too_many_phones")


def test_a_player_sends_200_cards_at_once_and_1000_in_all_and_can_still_correct_one(night):
    table = night.tables()[0]
    cards = [night.card(table, round=1 + at % 500) for at in range(1001)]
    phone = night.phone(table.seats[0])
    assert phone.refused("POST", "sync", {"cards": cards[:201]}) == (422, "invalid")
    for at in range(0, 1000, 200):
        assert codes(phone.sync(*cards[at : at + 200])) == []
    assert codes(night.new_phone(table.seats[0]).sync(cards[-1])) == ["too_many_cards"]
    assert codes(phone.sync(cards[0] | {"revision": 10_000})) == []
    assert codes(phone.sync(cards[0] | {"revision": 10_001})) == ["invalid"]
    night.play(table, by=1)


def test_one_revision_of_a_card_has_at_most_10_forms(night):
    table = night.tables()[0]
    saves = [night.card(table, id="one", round=1 + at) for at in range(11)]
    phone = night.phone(table.seats[0])
    assert codes(phone.sync(*saves[:10])) == []
    assert codes(phone.sync(saves[10])) == ["too_many_saves"]
    assert codes(phone.sync(saves[0], saves[10] | {"revision": 2})) == []


def test_100_bad_items_are_kept_for_review_and_each_gets_its_answer(night):
    reply = night.phone(night.id_of("Dot")).sync(*range(101))
    assert (len(codes(reply)), len(night.snapshot()["desk"]["rejected"])) == (101, 100)


def test_the_desk_has_a_limit_on_cards_and_on_rulings(night, monkeypatch):
    monkeypatch.setattr(intake, "MAX_DESK_ITEMS", 2)
    tables = night.tables()[:3]
    assert codes(night.sync(*(night.card(t, author="desk") for t in tables))) == ["too_many_cards"]
    rulings = [night.ruling(table, kind="void") for table in tables]
    assert codes(night.sync(rulings=rulings)) == ["too_many_rulings"]


def test_in_a_full_club_only_an_organizer_adds_a_name(organizer, monkeypatch):
    season, night = new_season(organizer), organizer.night(4, seat=False, walk_ins=True)
    monkeypatch.setattr(roster, "MAX_PEOPLE", 9)
    assert [sign_up(night, name).status for name in ("Rita", "Homer", "Tess")] == [303, 422, 303]
    walk_in = ("POST", f"join/{night.code}/walk-in", {"name": "Homer"})
    assert Client(organizer.target).refused(*walk_in) == (422, "too_many_people")
    game = season.game(1, *season.matches(1)[0])
    seats = [*season.lineup(game)[:3], "guest"]
    card = season.card(game, seats=seats, teams=game.seats, guests={"guest": "Homer"})
    assert codes(season.phone(card["author"]).sync(card)) == ["too_many_people"]
    add(night, "Homer")


def _award(night, _):
    return {"entrant": night.id_of("Dot"), "points": 1, "reason": "Pie"}


@pytest.mark.parametrize(
    ("module", "limit", "room", "path", "body"),
    [
        (transaction, "MAX_EVENTS", 1, "/api/v1/events", lambda *_: {"name": "More"}),
        (change, "MAX_PLANS", 1, "plans", lambda _, at: {"seed": at}),
        (organizers, "MAX_TOKENS", 2, "/api/v1/tokens", lambda *_: None),
        (organizers, "MAX_TOKENS", 2, "/api/v1/invitations", lambda *_: None),
        (adjustments, "MAX_ADJUSTMENTS", 2, "adjustments", _award),
        (push, "MAX_ANNOUNCEMENTS", 2, "announcements", lambda *_: {"text": "Pie"}),
        (rule_changes, "MAX_RULE_CHANGES", 2, "rules", lambda _, at: {"rules": {"hands": 9 + at}}),
        (
            rule_sets,
            "MAX_RULE_SETS",
            2,
            "/api/v1/rule-sets",
            lambda _, at: {"rules": {"name": f"{at}"}},
        ),
    ],
)
def test_what_an_organizer_adds_has_a_limit(night, monkeypatch, module, limit, room, path, body):
    """The night itself is one event, with one seating."""
    monkeypatch.setattr(module, limit, 2)
    caller = night.client if path.startswith("/") else night
    for at in range(room):
        caller.call("POST", path, body(night, at))
    past = caller.send("POST", path, body(night, room)).json
    assert (past["code"][:8], " 2 " in past["message"]) == ("too_many", True)


def test_a_season_skips_a_limited_number_of_dates(organizer, monkeypatch):
    monkeypatch.setattr(calendar, "MAX_HOLIDAYS", 1)
    season = new_season(organizer)
    season.call("PUT", "schedule/holidays", {"date": "2027-03-09"})
    past = season.refused("PUT", "schedule/holidays", {"date": "2027-03-16"})
    assert past == (422, "too_many_holidays")


def padded(text, size):
    """A table of that many bytes, with a column of blanks."""
    blanks = (b" " * 99_999 + b"\n") * (size // 100_000)
    return (text + b"\n" + blanks)[:size]


def test_every_upload_takes_5_mb_and_no_more(app):
    organizer = Organizer(app)
    night, season = organizer.night(0, seat=False), new_season(organizer, 0, schedule=False)
    sheet = b"round,table,north,south,east,west,result,ns_points,ew_points\n1,1,A,B,C,D,total,5,3"
    details = {"name": "Then", "date": "2025-03-06"}
    for caller, path, field, text, more in (
        (night, "roster/preview-file", "file", b"Rita\nHomer", {}),
        (season, "teams/preview", "file", b"Jacks,Vera,Clyde", {}),
        (organizer, "imports/preview", "sheet", sheet, details),
    ):
        caller.call("POST", path, data=as_form({field: padded(text, 5_000_000), **more}))
        for size, status in ((5_000_001, 422), (5_500_001, 413)):
            past = caller.send("POST", path, data=as_form({field: b"x" * size, **more}))
            assert (past.status, "5 MB" in past.json["message"]) == (status, True)


def test_a_rules_file_is_at_most_100_kb(organizer):
    def read(size):
        file = b"hands = 12 #".ljust(size)
        return organizer.send("POST", "rules/read", data=as_form({"file": file})).json

    assert (read(100_000)["rules"]["hands"], read(100_001)["code"]) == (12, "too_large")


def unzipping_to(size):
    saved = io.BytesIO(to_xlsx({"Names": [["Name"], ["Al"]]}))
    with zipfile.ZipFile(saved, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        held = sum(part.file_size for part in archive.infolist())
        archive.writestr("padding.bin", bytes(size - held))
    return saved.getvalue()


@pytest.mark.parametrize(
    ("most", "read", "made"),
    [
        (50_000_000, read_roster, unzipping_to),
        (50, read_tables, lambda n: to_xlsx({f"S{at}": [["Al"]] for at in range(n)})),
        (50_000, read_tables, lambda n: b"Al\n" * n),
        (200, read_tables, lambda n: (b",".join([b"a"] * n) + b"\n") * 2),
        (
            1_000_000,
            read_tables,
            lambda n: (b"a" + b"," * 99 + b"\n") * (n // 100) + b"a" * (n % 100),
        ),
        (2000, read_roster, lambda n: b"Al\n" * n),
    ],
    ids=["unzipped", "sheets", "rows", "columns", "cells", "names"],
)
def test_a_file_is_read_at_its_limit_and_refused_past_it(most, read, made):
    assert read(made(most))
    with pytest.raises(Fault, match=f"{most:,}|{most // 10**6} MB"):
        read(made(most + 1))


def test_the_docs_give_the_limits_that_tests_lower():
    page = (ROOT / "docs/reference/limits.md").read_text(encoding="utf-8")
    for what, most in {
        "Events": transaction.MAX_EVENTS,
        "People": roster.MAX_PEOPLE,
        "Saved rule sets": rule_sets.MAX_RULE_SETS,
        "An organizer's tokens": organizers.MAX_TOKENS,
        "Seatings or schedules": change.MAX_PLANS,
        "Changes of rules": rule_changes.MAX_RULE_CHANGES,
        "Adjustments": adjustments.MAX_ADJUSTMENTS,
        "Announcements": push.MAX_ANNOUNCEMENTS,
        "Holidays": calendar.MAX_HOLIDAYS,
        "The desk's cards": intake.MAX_DESK_ITEMS,
        "Seating, schedules": limits.WORK_SECONDS,
    }.items():
        (row,) = (line for line in page.splitlines() if line.startswith(f"| {what}"))
        assert f"| {most:,} " in row
