import csv
import io
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random
from urllib.parse import unquote

import pytest
from openpyxl import load_workbook

from tests.api.files.test_exports import any_event
from tests.support.cashier import close
from tests.support.driver import PASSWORD, Client, Organizer
from tests.support.league import new_season
from tests.support.sheets import any_sheet, game, import_night, sheet, upload
from upcard_api.files.export import hand_rows
from upcard_api.files.limits import MAX_BYTES
from upcard_api.files.sheet import read_sheet
from upcard_api.files.sheet_facts import EnterSheet
from upcard_api.files.writer import to_csv
from upcard_engine import LEAGUE, LEGION
from upcard_engine.results.review import review
from upcard_engine.stages.schedule import MAX_TEAMS, MAX_WEEKS

ONE_GAME = sheet(game(1, "Dot Hazel Gus Pearl", "Dot alone march, Gus made x7"))


def table(night):
    names, columns = night.names(), ("rank", "points", "points_against", "games", "games_won")
    lines = night.snapshot()["standings"]["lines"]
    return {names[line["entrant"]]: [line[each] for each in columns] for line in lines}


def export(night, file):
    reply = night.send("GET", f"exports/{file}")
    assert reply.status == 200, reply.data
    return reply.data


def rows(night, file):
    return list(csv.DictReader(io.StringIO(export(night, file).decode("utf-8-sig"))))


def figures(found):
    return sorted(
        (e.rank, e.points, e.points_against, e.games_won, e.loners_made, e.fines_cents)
        for e in found.lines
    )


def people(organizer):
    return sorted(person["name"] for person in organizer.call("GET", "people"))


def test_a_preview_shows_standings_new_names_and_doubts_and_saves_nothing(organizer):
    organizer.night(["DOT", "Hazell"], seat=False, starts="2025-03-06T19:00")
    seen = upload(organizer, "imports/preview", ONE_GAME).json
    lines = [(each["name"], each["points"], each["new"]) for each in seen["lines"]]
    assert lines == [("Gus", 7, True), ("Pearl", 7, True), ("DOT", 4, False), ("Hazel", 4, True)]
    assert "Hazel is new, but the club has Hazell" in seen["notes"][0]
    assert "already has a night on this date" in seen["notes"][1]
    assert (len(organizer.call("GET", "events")), people(organizer)) == (1, ["DOT", "Hazell"])


def test_an_import_uses_the_clubs_people_even_banned_or_merged_but_no_other_clubs(app, organizer):
    Organizer(app).night(["Pearl"], seat=False)
    known = organizer.night(["dot", "Hazel", "Gus", "Augustus"], seat=False)
    ids = {name: known.id_of(name) for name in ("dot", "Hazel", "Gus", "Augustus")}
    organizer.call("PATCH", f"people/{ids['Hazel']}", {"banned": True})
    organizer.call("POST", f"people/{ids.pop('Gus')}/merge", {"into": ids["Augustus"]})
    night = import_night(organizer, ONE_GAME)
    assert {name: night.id_of(name) for name in ids} == ids
    assert people(organizer) == ["Augustus", "Hazel", "Pearl", "dot"]
    both = upload(organizer, "imports", sheet(game(1, "Gus Augustus Al Bo", "8-4")))
    assert both.json["code"] == "one_person"


def test_an_imported_night_is_over_needs_nobody_and_is_listed_by_its_date(organizer):
    tonight = organizer.night(0, seat=False)
    unplayed = ["3,1,Dot,Gus,Hazel,Pearl,,,unplayed,,", "3,,Ed,,,,,,bye,,"]
    night = import_night(organizer, sheet(game(1, "Dot Hazel Gus Pearl", "8-4"), unplayed))
    seen = night.snapshot()
    assert seen["event"]["closed_at"]
    assert (seen["review"]["flags"], seen["review"]["missing"]) == ([], [])
    assert table(night)["Ed"][1] == 7
    assert [each["id"] for each in organizer.call("GET", "events")] == [tonight.id, night.id]
    assert organizer.call("GET", "raised")["events"] == []


def test_a_double_tap_imports_once(app, organizer):
    def tap(_):
        desk = Client(app)
        desk.call("POST", "session", {"email": organizer.email, "password": PASSWORD})
        return upload(desk, "imports", ONE_GAME)

    with ThreadPoolExecutor(2) as pool:
        replies = list(pool.map(tap, range(2)))
    assert sorted(reply.status for reply in replies) == [200, 201]
    assert replies[0].json == replies[1].json
    assert len(people(organizer)) == 4
    assert upload(organizer, "imports", ONE_GAME, date="2025-03-13").json["code"] == "imported"
    assert upload(organizer, "imports/preview", ONE_GAME).json["imported_as"] == replies[0].json


def test_an_import_that_fails_part_way_leaves_nothing(organizer, monkeypatch):
    def fail(*_):
        raise OSError("The disk is full.")

    monkeypatch.setattr(EnterSheet, "_card", fail)
    with pytest.raises(OSError, match="disk"):
        upload(organizer, "imports", ONE_GAME)
    assert (organizer.call("GET", "events"), people(organizer)) == ([], [])


def test_only_an_imported_night_can_be_removed_with_its_scores(organizer, night):
    past = import_night(organizer, ONE_GAME)
    assert night.refused("DELETE", "import") == (409, "not_imported")
    past.call("DELETE", "import")
    assert organizer.call("GET", "stats/table")["lines"] == organizer.call("GET", "imports") == []
    import_night(organizer, ONE_GAME)


def test_a_bad_upload_is_refused_with_its_cause(organizer):
    teams = b"round,ns_team,ew_team,north,south,east,west,result,ns_points,ew_points\n"
    for data, details, words in [
        (sheet(game(1, "Dot Hazel Gus Pearl", "3-2")), {}, "night.csv: Row 2"),
        (sheet(game(21, "Dot Hazel Gus Pearl", "8-4")), {}, "at most 20 rounds"),
        (sheet(["1,,Ed,,,,,,bye,,"]), {}, "no finished game"),
        (teams + b"1,Aces,Kings,,,,,total,8,4", {}, "a season"),
        (b"", {}, "night.csv"),
        (b"x" * (MAX_BYTES + 1), {}, "5 MB"),
        (None, {}, "sheet"),
        (ONE_GAME, {"rules_file": b"hnads = 12"}, "rules.toml: Line 1"),
        (ONE_GAME, {"rules": "[" * 5000}, "JSON object"),
        (ONE_GAME, {"rules": '{"hands": 12}'}, "12 hands"),
        (ONE_GAME, {"date": "2199-01-01"}, "up to today"),
        (ONE_GAME, {"name": " "}, "name cannot be empty"),
    ]:
        reply = upload(organizer, "imports", data, **details)
        assert (reply.status, words in reply.json["message"]) == (422, True), reply.json
    assert organizer.call("GET", "events") == []


def test_a_sheet_may_be_larger_than_any_other_request(organizer):
    padded = ONE_GAME + (b"\n" + b" " * 3000) * 1000
    assert table(import_night(organizer, padded))["Gus"][1] == 7


@pytest.mark.parametrize("file", ["hands.csv", "hands.xlsx", "all.xlsx"])
def test_export_then_import_gives_the_same_standings(app, organizer, file):
    names = ["=SUM(A1)", "Zoë", 'Al "Ace", Jr.', "-Bo", "Cy", "Di", "Ed", "Flo", "Gil"]
    rules = {"hands": 4, "bye_points": 3, "points": {"march_alone_bonus": 1}}
    night = organizer.night(names, rounds=4, rules=rules)
    games = night.tables()
    night.play(games[0], "Ann alone march, Bo euchred, redeal misdeal, Cy renege, Di made")
    night.play(games[1], totals=games[1].score(4, 2), text="")
    night.rule(games[2], 1, 0, override=True, reason="=Lights went out")
    night.rule(games[3], kind="forfeit", loser=games[3].seats[0], reason="Table talk")
    night.rule(games[4], kind="void")
    night.play(games[5], "Ann made x4")
    night.play(games[6], "Ann made x2")

    past = import_night(Organizer(app), export(night, file))
    assert table(past) == table(night)
    assert sorted(map(str, rows(past, "standings.csv"))) == sorted(
        map(str, rows(night, "standings.csv"))
    )
    assert past.concerns() == []


def test_rule_changes_adjustments_and_a_games_own_rules_survive_import_and_export(app, organizer):
    data = b"""round,north,south,east,west,result,ns_points,ew_points,reason,settings
        1,A,B,C,D,total,8,4,,
        2,,,,,rules,,,,"{""hands"": 4}"
        2,A,C,B,D,total,3,1,,
        3,A,D,B,C,rules,,,,"{""hands"": 2}"
        3,A,D,B,C,total,1,1,,
        3,A,D,B,C,ruled,1,1,Old rules,
        ,D,,,,adjustment,-2,,Late,"""
    night = import_night(organizer, data)
    points = {name: line[1] for name, line in table(night).items()}
    assert points == {"A": 12, "B": 10, "C": 8, "D": 4}
    assert night.concerns() == []
    assert table(import_night(Organizer(app), export(night, "hands.csv"))) == table(night)


def test_any_nights_sheet_is_stored_as_it_was_read(organizer):
    nights = (any_event(Random(seed)) for seed in range(22))
    for names, facts in (each for each in nights if each[1].rules[0][1] is not LEAGUE):
        before = review(replace(facts, tosses=(), struck=frozenset(), unranked_from=None))
        night = import_night(organizer, to_csv(hand_rows(before, names, house_rules=True)))
        again = review(read_sheet(export(night, "hands.csv"), LEGION).facts)
        assert figures(again) == figures(before)
        assert night.concerns() == []


def test_a_closed_night_exports_as_it_was_closed(app, organizer, night):
    for each in night.tables(1):
        night.play(each)
    late, cut = night.tables(1)[0], night.tables(2)[0]
    night.play(cut)
    night.call("PATCH", "till", {"rounds": 1})
    close(night)
    files = ("standings.csv", "hands.csv")
    closed = [export(night, file) for file in files]
    night.rule(late, 0, 16)
    assert [export(night, file) for file in files] == closed
    frozen = {row["name"]: int(row["points"]) for row in rows(night, "standings.csv")}
    assert sorted(frozen.values()) == [3] * 4 + [5] * 4
    assert {k: v[1] for k, v in table(import_night(Organizer(app), closed[1])).items()} == frozen
    money = [row for row in rows(night, "money.csv") if row["Item"] != "Total"]
    assert sum(float(row["In"] or 0) for row in money) == 40
    assert sum(float(row["Out"] or 0) for row in money) == 40


def test_a_season_exports_a_sheet_that_scores_to_its_standings(organizer):
    season = new_season(organizer)
    season.match(1, *season.matches(1)[0], (10, 4), (7, 11), (10, 0))
    read = review(read_sheet(export(season, "hands.csv"), LEAGUE).facts)
    assert {line.entrant: [line.rank, line.points] for line in read.lines} == {
        name: line[:2] for name, line in table(season).items()
    }


@pytest.mark.parametrize(("team", "why"), [("", "50,000 rows"), ("Council number ", "5 MB")])
def test_the_hands_of_the_largest_season_are_refused_whole_and_by_the_limit(organizer, team, why):
    headings = "round,game,ns_team,ew_team,north,south,east,west,maker,alone,result\n"
    hands = (
        f"{week},{number},{team}{at},{team}{at + 1},A{at},B{at},C{at},D{at},A{at},no,made\n" * 10
        for week in range(1, MAX_WEEKS + 1)
        for number in (1, 2, 3)
        for at in range(0, MAX_TEAMS, 2)
    )
    reply = upload(organizer, "imports", (headings + "".join(hands)).encode())
    assert (reply.json["code"], why in reply.json["message"]) == ("too_large", True)
    assert organizer.call("GET", "events") == people(organizer) == []


def test_names_stay_text_in_every_sheet_and_in_the_files_name(organizer):
    night = organizer.night(["=1+1", "Bo", "Cy", "Di"], name='../"Zoë"; 夜 =x', rounds=1)
    night.play(night.tables()[0])
    reply = night.send("GET", "exports/all.xlsx")
    assert unquote(reply.headers["Content-Disposition"]).endswith("-Zoë-夜-x-all.xlsx")
    assert reply.headers["Content-Disposition"].isascii()
    book = load_workbook(io.BytesIO(reply.data))
    assert book.sheetnames == ["Standings", "Hands", "Money"]
    for page in book:
        assert {c.data_type for row in page.iter_rows() for c in row if c.value == "=1+1"} == {"s"}
        assert b"'=1+1" in export(night, f"{page.title.lower()}.csv")


def test_an_event_with_nobody_in_it_still_exports(organizer):
    for event in (organizer.night(0, seat=False), new_season(organizer, 0, schedule=False)):
        assert len(load_workbook(io.BytesIO(export(event, "all.xlsx"))).sheetnames) == 3


def test_only_the_clubs_organizers_export_or_import(app, organizer):
    night = import_night(organizer, any_sheet(4, 1, seed=1))
    assert night.refused("GET", "exports/all.csv") == (404, "no_export")
    assert Organizer(app).refused("GET", f"events/{night.id}/exports/money.csv")[0] == 404
    assert Organizer(app).refused("DELETE", f"events/{night.id}/import")[0] == 404
    assert upload(Client(app), "imports", ONE_GAME).status == 401
    live = organizer.night()
    assert live.phone(live.id_of("Dot")).refused("GET", "exports/money.csv")[0] == 403
