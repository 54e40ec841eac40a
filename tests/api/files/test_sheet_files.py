import csv
import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

from tests.support.outside import samples
from upcard_api.cli import main
from upcard_api.files.sheet import read_sheet
from upcard_api.files.writer import to_xlsx
from upcard_engine import LEAGUE, LEGION, Fault
from upcard_engine.results.review import review
from upcard_engine.rules.settings import Fines

TOP = "round,table,north,south,east,west,maker,alone,result,ns_points,ew_points,offender,reason\n"
AT = "1,1,Ann,Cy,Bo,Di,"
SEVEN = f"{AT}Ann,no,made\n" * 7
NIGHT = f"{TOP}{SEVEN}{AT}Bo,yes,march\n1,2,Ed,Flo,Gus,Hal,,,total,8,6\n1,,Ivy,,,,,,bye\n"
POINTS = {"Ann": 7, "Cy": 7, "Bo": 4, "Di": 4, "Ed": 8, "Flo": 8, "Gus": 6, "Hal": 6, "Ivy": 7}


def points(text, rules=LEGION):
    sheet = read_sheet(text if isinstance(text, bytes) else text.encode(), rules)
    return {line.entrant: line.points for line in review(sheet.facts).lines}


@pytest.mark.parametrize(
    "text",
    [
        NIGHT,
        NIGHT.replace(",", ";").replace(";8;6", ";8,0;6,0"),
        NIGHT.replace(",", "\t").replace("yes", "TRUE").replace("\tno\t", "\t0\t"),
        NIGHT.replace(",8,6", ",8.0,6.0").replace("Bo,yes,march", "BO , Y ,March"),
        NIGHT.replace("Bo,yes", "east,x"),
        NIGHT.replace("1,1,Ann,Cy,Bo", "1E+00,1,ANN,Cy.,Ｂｏ", 1),
        NIGHT.replace(TOP, "Hall night\n\n" + TOP.upper().replace("_", " "))
        + "Total,,,,,,,,,15,10",
        NIGHT.replace("1,2,Ed", TOP + "1,2,Ed"),
        NIGHT.replace(f"{AT}Bo", "1,1,Di,Bo,Cy,Ann,Bo"),
        NIGHT.replace(f"{AT}Bo", ",,,,,,Bo"),
        NIGHT.replace("made", "made,1,0"),
    ],
)
def test_a_hand_sheet_scores_the_same_however_it_is_saved(text):
    assert points(text) == POINTS


def test_a_workbook_may_keep_each_round_on_its_own_sheet():
    top, *rows = csv.reader(NIGHT.splitlines())
    later = [[2, *row[1:]] for row in rows]
    book = to_xlsx({"Notes": [["Bring cash"]], "One": [top, *rows], "Two": [top, *later]})
    assert points(book) == {name: 2 * each for name, each in POINTS.items()}


@pytest.mark.parametrize(
    ("rows", "why"),
    [
        (SEVEN + f"{AT}Ann,no,made\n" * 2, "Row 10: Hand 9: The game ended after 8 hands"),
        (SEVEN, "Row 8: In round 1, the game of Ann and Cy against Bo and Di stops at 7–0 after 7"),
        (f"{AT},,total,3,2", "Row 2: A game cannot end 3–2 after 8 hands"),
        (f"{AT},,total,8,", "Row 2: The points of Bo and Di are missing"),
        (f"{AT},,total,8.5,4", "Row 2: ns_points must be a whole number"),
        (f"{AT},,total,8,4\n{AT},,total,8,4", "Row 3: In round 1"),
        (f"{SEVEN}{AT},,total,6,6", "Row 9: The total is 6–6, but the hands add up to 7–0"),
        (f"{AT},,total,8,4\n1,2,Ann,Ed,Flo,Gus,,,total,8,4", "Row 3: Ann is in two games"),
        (f"{AT},,total,8,4\n1,,Ann,,,,,,bye", "Row 3: Ann has a bye in round 1 but plays in row 2"),
        (f"{AT}Zed,no,made", "Row 2: The maker, “Zed”, is not at this table"),
        (f"{AT},no,made", "Row 2: Hand 1: The hand needs the name of who called trump"),
        (f"{AT}Ann,maybe,made", "Row 2: alone must be yes or no"),
        (f"{AT}Ann,no,won", "Row 2: “won” is no result"),
        (f"{AT}Ann,no,made,2,0", "Row 2: By its result this hand gives Ann 1, but the row says 2"),
        (f"{AT}Ann,no,renege", "Row 2: The row does not say who reneged"),
        (f"{AT},,ruled,3,2", "Row 2: A ruled score needs a reason"),
        ("1,1,Ann,Ann,Bo,Di,,,total,8,4", "Row 2: The same player is in two seats"),
        ("1,1,Ann,,Bo,Di,,,total,8,4", "Row 2: Only three players are named"),
        ("1,,Ivy,,,,,,bye,9", "Row 2: A bye scores 7"),
        ("", "no hands"),
    ],
)
def test_what_cannot_have_happened_is_refused_by_its_row(rows, why):
    with pytest.raises(Fault) as caught:
        points(TOP + rows)
    assert why in caught.value.message


def test_a_missing_column_is_named():
    with pytest.raises(Fault, match="Row 1: No column is headed west"):
        points(NIGHT.replace("west", "fourth"))


def test_the_points_settle_which_side_reneged_unless_someone_must_pay():
    text = f"{TOP}{SEVEN}{AT}Ann,no,renege,2,0"
    assert points(text) == {"Ann": 9, "Cy": 9, "Bo": 0, "Di": 0}
    assert "Bo or Di reneged" in read_sheet(text.encode(), LEGION).notes[0]
    with pytest.raises(Fault, match="name who pays"):
        points(text, replace(LEGION, fines=Fines(renege=25)))


def test_a_bye_scores_even_in_a_round_with_no_game():
    assert points(NIGHT + "2,,Ivy,,,,,,bye")["Ivy"] == 14


def test_an_override_and_an_adjustment_keep_their_reasons():
    text = f"{TOP}{AT},,ruled,3,2,,Fire alarm\n,,Ann,,,,,,adjustment,-2,,,Table talk"
    sheet = read_sheet(text.encode(), LEGION)
    assert points(text) == {"Ann": 1, "Cy": 3, "Bo": 2, "Di": 2}
    assert [sheet.reasons[ruling.id] for ruling in sheet.rulings] == ["Fire alarm"]
    assert [each.reason for each in sheet.adjustments] == ["Table talk"]


def test_a_season_needs_only_its_teams():
    top = "week,game,ns_team,ew_team,result,ns_points,ew_points\n"
    text = top + "1,1,Aces,Kings,total,10,7\n1,2,Aces,Kings,total,4,11"
    assert points(text, LEAGUE) == {"Aces": 14, "Kings": 18}


def score(*arguments):
    return CliRunner().invoke(main, ["score", *map(str, arguments)])


def test_the_command_ranks_players_and_ties_share_a_rank(tmp_path):
    (tmp_path / "night.csv").write_text(NIGHT)
    standings = json.loads(score(tmp_path / "night.csv", "--json").stdout)["standings"]
    assert [line["rank"] for line in standings] == [1, 1, 3, 3, 3, 6, 6, 8, 8]
    assert standings[7] == {
        **{"rank": 8, "name": "Bo", "points": 4, "points_against": 7},
        **{"loners_tried": 1, "loners_made": 1, "fines_cents": 0},
    }
    assert score(tmp_path / "night.csv").stdout.splitlines()[1].split()[:3] == ["1", "Ed", "8"]


def test_the_command_names_the_file_row_and_cause(tmp_path):
    (tmp_path / "night.csv").write_text(f"{TOP}{AT},,total,3,2")
    result = score(tmp_path / "night.csv", "--rules", "legion")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "night.csv: Row 2: A game cannot end 3–2" in result.stderr


def test_the_real_night_gives_the_published_table():
    folder = samples("real-night")
    result = score(folder / "hands.csv", "--rules", folder / "rules.toml", "--json")
    ours = {line["name"]: line for line in json.loads(result.stdout)["standings"]}
    published = list(csv.DictReader((folder / "published.csv").read_text("utf-8").splitlines()))
    assert len(ours) == len(published) == 24
    for row in published:
        figures = {key: value for key, value in row.items() if value}
        assert {key: str(ours[row["name"]][key]) for key in figures} == figures
