"""Score sheets in the shapes that clubs keep."""

import csv
import json
from dataclasses import replace

import pytest

from tests.api.files.test_import_export import export, people, table
from tests.support.driver import Organizer
from tests.support.outside import samples
from tests.support.sheets import import_night, upload
from upcard_api.files.sheet import read_sheet
from upcard_api.files.writer import to_xlsx
from upcard_engine import LEAGUE, LEGION, Fault, parse_rules
from upcard_engine.results.review import review

POINTS = {"Ann": 15, "Cy": 10, "Bo": 17, "Di": 12}
BY_PLAYER = "Name,Round 1,Round 2,Total\nAnn,6,9,15\nCy,6,4,10\nBo,8,9,17\nDi,8,4,12\n"
TOP = "Round,Name,Partner,Opponent 1,Opponent 2,Total\n"
ONE = "1,Ann,Cy,Bo,Di,6\n1,Cy,Ann,Di,Bo,6\n1,Bo,Di,Ann,Cy,8\n1,Di,Bo,Cy,Ann,8\n"
TWO = "2,Ann,Bo,Cy,Di,9\n2,Bo,Ann,Di,Cy,9\n2,Cy,Di,Ann,Bo,4\n2,Di,Cy,Bo,Ann,4\n"
BY_ROUND = TOP + ONE + TWO
SEATS = "round,north,south,east,west,ns_points,ew_points\n"


def read(text, rules=LEGION, answers=None):
    data = text if isinstance(text, bytes) else text.encode()
    return read_sheet(data, rules, answers)


def points(text, rules=LEGION, answers=None):
    return {e.entrant: e.points for e in review(read(text, rules, answers).facts).lines}


def settled(text, label):
    """The points once the sheet's one question has this answer."""
    (question,) = read(text).questions
    (value,) = (each.value for each in question.choices if each.label == label)
    return points(text, answers={question.key: value})


def columns(text, *kept):
    return "\n".join(",".join(row[at] for at in kept) for row in csv.reader(text.splitlines()))


@pytest.mark.parametrize(
    "text",
    [
        BY_PLAYER,
        columns(BY_PLAYER, 0, 1, 2),
        columns(BY_PLAYER, 0, 3),
        columns(BY_PLAYER, 3, 2, 1, 0),
        "Spring euchre\n\n" + BY_PLAYER.replace(",", ";") + "Total;28;26;54\nAverage;7;6,5;13,5",
        BY_PLAYER + "Bye,0,0,0",
        *(
            BY_PLAYER.replace("Name,Round 1,Round 2,Total", top)
            for top in (
                *("Player,R1,R2,Pts", "PLAYER NAME,Game #1,Game #2,Score", "Name,1,2,TOTAL"),
                *("Name,1st,2nd,Total Points", "Name,Rd 1 Score,Rd 2 Score,Grand total"),
                *("Name,Round One,Round Two,Total", ",Round 1,Round 2,Total"),
            )
        ),
        "Place,Player,Points,Loners\n1,Bo,17,2\n2,Ann,15,0\n3,Di,12,1\n4,Cy,10,0",
        columns(BY_ROUND, 0, 1, 5),
        columns(BY_ROUND, 0, 1, 2, 5),
        "Round 1\nName,Score\nAnn,6\nCy,6\nBo,8\nDi,8\nRound 2\nAnn,9\nCy,4\nBo,9\nDi,4",
    ],
)
def test_players_own_points_are_ranked_with_no_game_made_up(text):
    assert points(text) == POINTS
    assert (review(read(text).facts).played, read(text).questions) == ((), [])


@pytest.mark.parametrize(
    "text",
    [
        BY_ROUND,
        columns(BY_ROUND, 1, 2, 3, 4, 5),
        TOP + "".join(sorted((ONE + TWO).splitlines(True), key=lambda row: row[2:4])),
        BY_ROUND.replace(TOP, "Game,Player,Partner,Opp 1,Opp 2,Points\n").replace(
            "2,Ann", "2,ANN "
        ),
        "Rd,Name,Partner,Opponents,Score,Opp score\n1,Ann,Cy,Bo & Di,6,8\n2,Ann,Bo,Cy/Di,9,4",
        "Round,Table,Team,Score\n1,1,Ann & Cy,6\n1,1,Bo & Di,8\n2,1,Ann & Bo,9\n2,1,Cy & Di,4",
        SEATS + "1,Ann,Cy,Bo,Di,6,8\n2,Ann,Bo,Cy,Di,9,4",
        "North,East,South,West,EW,NS\nAnn,Bo,Cy,Di,8,6\nAnn,Cy,Bo,Di,4,9",
        "Round,Team 1,Score 1,Team 2,Score 2\n1,Ann & Cy,6,Bo & Di,8\n2,Ann and Bo,9,Cy/Di,4",
        "Table,Team A,Team B,Score\n1,Ann & Cy,Bo & Di,6-8\n1,Ann & Bo,Cy & Di,9 – 4",
        "Game,Winners,Score,Losers,Score\n1,Bo & Di,8,Ann & Cy,6\n2,Ann & Bo,9,Cy & Di,4",
        "Round,Player 1,Player 2,Player 3,Player 4,Team 1 Score,Team 2 Score,Winner\n"
        "1,Ann,Cy,Bo,Di,6,8,2\nRound 2,Ann,Bo,Cy,Di,9,4,1",
        "Round,Team 1 Player 1,Team 1 Player 2,Points,Team 2 Player 1,Team 2 Player 2,Points\n"
        "1,Ann,Cy,6,Bo,Di,8\n2,Ann,Bo,9,Cy,Di,4",
        "Round,Player,Partner,Score,Opponent 1,Opponent 2,Score\n"
        "1,Ann,Cy,6,Bo,Di,8\n2,Ann,Bo,9,Cy,Di,4",
    ],
)
def test_a_sheet_that_says_who_played_whom_gives_the_games(text):
    found = review(read(text).facts)
    assert points(text) == POINTS
    assert {e.entrant: e.points_against for e in found.lines}["Cy"] == 17
    assert (len(found.played), read(text).questions) == (2, [])


def test_a_workbook_is_read_by_its_fullest_shape_and_may_name_rounds_by_its_sheets():
    def rows(text):
        return list(csv.reader(text.splitlines()))

    both = to_xlsx({"Standings": rows(BY_PLAYER), "Cards": rows(BY_ROUND)})
    assert len(review(read(both).facts).played) == 2
    tabs = {
        f"Round {n}": rows(columns(BY_PLAYER, 0, n).replace(f"Round {n}", "Points")) for n in (1, 2)
    }
    assert points(to_xlsx(tabs | {"Totals": rows(columns(BY_PLAYER, 0, 3))})) == POINTS


@pytest.mark.parametrize(
    "text",
    [
        SEATS + "1,Ann,Cy,Bo,Di,6,8\n1,Ed,Flo,Bye,BYE,10,0",
        SEATS + "1,Ann,Cy,Bo,Di,6,8\n1,(bye),,Ed,Flo,,10",
        "Round,Team 1,Score,Team 2,Score\n1,Ann & Cy,6,Bo & Di,8\n1,Ed & Flo,10,Bye,",
        TOP + ONE + "1,Ed,Flo,Bye,Bye,10\n1,Flo,Ed,Bye,Bye,10\n1,Bye,Bye,Ed,Flo,0",
        TOP + ONE + "1,Ed,Bye,,,10\n1,Flo,,,,bye",
    ],
)
def test_bye_is_no_player_and_scores_the_rules_bye(text):
    assert points(text) == {"Ann": 6, "Cy": 6, "Bo": 8, "Di": 8, "Ed": 7, "Flo": 7}
    assert any("gives Ed 10 for a bye. It scores 7" in note for note in read(text).notes)


def test_a_bye_in_a_rounds_column_and_an_absence_score_as_the_rules_say():
    text = BY_PLAYER + "Ed,Bye,5,12\nFlo,,5,5"
    assert points(text) == POINTS | {"Ed": 12, "Flo": 5}
    assert points(text, replace(LEGION, absent_points=2)) == POINTS | {"Ed": 12, "Flo": 7}


def test_a_team_with_a_bye_for_a_whole_match_scores_it_once():
    text = "week,game,ns_team,ew_team,ns_points,ew_points\n1,1,Aces,Bye,10,0\n1,2,Aces,Bye,10,0"
    assert points(text, replace(LEAGUE, bye_points=3)) == {"Aces": 3}


def test_three_who_sat_with_bye_keep_their_points_or_take_a_bye():
    text = SEATS + "1,Ann,Cy,Bo,Bye,6,8"
    assert points(text) == {"Ann": 6, "Cy": 6, "Bo": 8}
    assert settled(text, "All three had a bye") == {"Ann": 7, "Cy": 7, "Bo": 7}


def test_partners_whose_rows_differ_keep_their_own_until_it_is_settled():
    text = BY_ROUND.replace("1,Cy,Ann,Di,Bo,6", "1,Cy,Ann,Di,Bo,7")
    assert "Ann and Cy were partners in round 1, but have 6 and 7" in read(text).notes[0]
    assert points(text) == POINTS | {"Cy": 11}
    assert settled(text, "Both have 6") == POINTS
    assert settled(text, "Both have 7") == POINTS | {"Cy": 11, "Ann": 16}


@pytest.mark.parametrize("row", ["1,Cy,Anne,Di,Bo,6", "1,Bo,Di,Annn,Cy,8", "1,Annie,Cy,Bo,Di,6"])
def test_a_slip_in_a_name_whose_seat_is_known_is_mended_and_noted(row):
    rows = [row if each[:4] == row[:4] else each for each in ONE.splitlines()]
    text = TOP + "\n".join(rows) + "\n" + TWO
    assert points(text) == POINTS
    assert "was read as Ann" in read(text).questions[0].note


def test_a_near_miss_in_another_round_stays_apart_until_it_is_settled():
    text = SEATS + "1,Ann,Cy,Bo,Di,6,8\n2,Anne,Bo,Cy,Di,9,4"
    assert points(text) == POINTS | {"Ann": 6, "Anne": 9}
    assert settled(text, "Anne is Ann") == POINTS


def test_like_names_at_one_table_or_at_two_in_one_round_are_two_people():
    assert read(SEATS + "1,Jean,Joan,Ann,Di,6,8\n1,Anne,Ed,Flo,Gus,6,8").questions == []


def test_one_rows_wrong_opponent_is_outvoted():
    text = BY_ROUND.replace("1,Cy,Ann,Di,Bo", "1,Cy,Ann,Di,Cy")
    assert points(text) == POINTS
    assert "Cy's row names other players" in read(text).notes[0]


def test_a_nickname_in_other_players_rows_makes_no_second_player():
    text = TOP + ONE.replace("Ann", "Nan").replace("1,Nan", "1,Ann") + TWO
    assert points(text) == POINTS
    assert "read as Ann and Cy against Bo and Di" in read(text).notes[0]


def test_rows_that_are_missing_lose_nobodys_points():
    assert points(BY_ROUND.replace("1,Cy,Ann,Di,Bo,6\n", "")) == POINTS
    half = TOP + ONE + "2,Ann,Bo,Cy,Di,9\n2,Bo,Ann,Di,Cy,9"
    assert points(half) == POINTS | {"Cy": 6, "Di": 8}
    assert "only the points count" in read(half).notes[0]


def test_a_total_that_is_not_the_sum_is_a_question():
    text = BY_PLAYER.replace("6,9,15", "6,9,16")
    assert points(text) == POINTS
    assert settled(text, "Count the total: 16") == POINTS | {"Ann": 16}


CALLS = """Round,Name,Partner,Opponents,Hand 1,Called 1,Hand 2,Called 2,Total
1,Ann,Cy,Bo & Di,4,x,2,,6
1,Cy,Ann,Bo & Di,4,,2,,6
1,Bo,Di,Ann & Cy,0,,0,v,0
1,Di,Bo,Ann & Cy,0,,0,,0"""


def test_marked_calls_give_the_hands_and_their_loners_unless_they_do_not_fit():
    rules = replace(LEGION, hands=2)
    (card,) = read(CALLS, rules).cards
    assert [(e.maker, e.alone, e.result) for e in card.hands] == [
        ("Ann", True, "march"),
        ("Bo", False, "euchred"),
    ]
    unmarked = read(CALLS.replace("0,v,0", "0,,0"), rules)
    assert (unmarked.cards[0].hands, unmarked.cards[0].totals["Ann"]) == ((), 6)
    assert "only its totals count" in unmarked.notes[-1]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (BY_PLAYER + "ann,1,2,3", "Row 6: Ann already has these points, in row 2"),
        (BY_PLAYER + "Ed,six,2,8", "Row 6: “Round 1” must be a whole number"),
        (BY_ROUND + "2,Ann,Bo,Cy,Di,9", "Row 10: Ann already has a row for round 2: row 6"),
        (SEATS + "1,Ann,Cy,Bo,Di,3,2", "Row 2: A game cannot end 3–2"),
        ("Team 1,Team 2,Score\nAnn & Cy,Bo & Di,8", "Row 2: Give both sides' points"),
        ("Team 1,Team 2,Score\nAnn & Cy,Bo,8-6", "Row 2: Each side needs two players"),
        ("Name,Paid\nAnn,yes", "No headings of a score sheet were found"),
        (
            "round,north,south,east,west,maker,alone,result\n1,Ann,Cy,Bo,Bye,Ann,no,made",
            "Row 2: “Bye” is not a player",
        ),
    ],
)
def test_what_cannot_be_read_is_refused_by_its_row(text, why):
    with pytest.raises(Fault) as caught:
        read(text)
    assert why in caught.value.message


def test_points_alone_cannot_be_ranked_by_games_won():
    with pytest.raises(Fault, match="These rules rank by games won"):
        read(BY_PLAYER, LEAGUE)


@pytest.mark.parametrize("text", [BY_PLAYER + "Ed,bye,3,10", columns(BY_PLAYER, 0, 3), BY_ROUND])
def test_a_clubs_sheet_imports_once_counts_and_exports_to_the_same_standings(app, organizer, text):
    night = import_night(organizer, text.encode())
    assert {name: line[1] for name, line in table(night).items()} == points(text)
    assert night.concerns() == []
    finish = organizer.call("GET", f"stats/people/{night.id_of('Bo')}")["finishes"][0]
    assert (finish["place"], finish["over"]) == (1, True)
    assert organizer.call("GET", f"stats/events/{night.id}")["race"][0]["points"][-1] == 17
    assert organizer.send("GET", f"/p/{night.public_id}").status == 200
    again = upload(organizer, "imports", text.replace(",", ";").encode(), date="2025-03-13")
    assert again.json["code"] == "imported"
    assert table(import_night(Organizer(app), export(night, "hands.csv"))) == table(night)


def test_the_previews_answers_decide_what_is_imported(organizer):
    organizer.night(["Dianne"], seat=False)
    data = BY_ROUND.replace("1,Cy,Ann,Di,Bo,6", "1,Cy,Ann,Di,Bo,7").replace("Di", "Diane").encode()
    seen = upload(organizer, "imports/preview", data).json
    assert all(each["note"] in seen["notes"] for each in seen["questions"])
    answers = json.dumps({each["key"]: each["choices"][1]["value"] for each in seen["questions"]})
    night = import_night(organizer, data, answers=answers)
    assert {name: line[1] for name, line in table(night).items()} == {
        name.replace("Di", "Dianne"): each for name, each in POINTS.items()
    }
    assert people(organizer) == ["Ann", "Bo", "Cy", "Dianne"]
    assert upload(organizer, "imports/preview", data, answers="[1]").json["code"] == "bad_answer"


def test_each_sample_sheet_gives_its_points_and_a_note_where_one_is_due():
    folder = samples("inputs")
    expected = json.loads((folder / "expected.json").read_text("utf-8"))
    sheets = {f: e for f, e in expected.items() if "points" in e or f.startswith("bye")}
    assert sheets
    for file, due in sheets.items():
        rules = parse_rules((folder / due["rules"]).read_text()) if "rules" in due else LEGION
        data = (folder / file).read_bytes()
        found = points(data, rules)
        assert (found, "Bye" in found) == (due.get("points", found), False)
        assert bool(read(data, rules).notes) == ("note" in due)


def test_the_real_clubs_own_sheet_gives_the_figures_of_its_hands():
    rules = parse_rules((samples("real-night") / "rules.toml").read_text())

    def figures(path):
        lines = review(read(path.read_bytes(), rules).facts).lines
        return sorted((e.points, e.points_against, e.loners_tried, e.loners_made) for e in lines)

    own, hands = samples("inputs") / "club-sheet.csv", samples("real-night") / "hands.csv"
    assert figures(own) == figures(hands)
