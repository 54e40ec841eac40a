import json

import pytest
from click.testing import CliRunner

from upcard_api.cli import main


def bracket(line):
    return CliRunner().invoke(main, ["bracket", *line.split()])


def matches(line):
    listed = json.loads(bracket(f"{line} --json").stdout)["matches"]
    return [(each["id"], *each["sides"], each["if_needed"]) for each in listed]


def test_byes_are_left_out():
    assert matches("3") == [
        (1, {"seed": 2}, {"seed": 3}, False),
        (2, {"seed": 1}, {"winner": 1}, False),
    ]


def test_double_elimination_ends_with_a_second_final_if_it_is_needed():
    assert matches("3 --double")[2:] == [
        (3, {"loser": 2}, {"loser": 1}, False),
        (4, {"winner": 2}, {"winner": 3}, False),
        (5, {"winner": 4}, {"loser": 4}, True),
    ]
    assert matches("3 --double --one-final") == matches("3 --double")[:-1]


def test_the_table_for_people_says_where_each_team_comes_from():
    lines = [" ".join(line.split()) for line in bracket("4 --third-place").stdout.splitlines()]
    assert lines == [
        "Match Round Table Team Against",
        "1 Semi-finals 1 Seed 1 Seed 4",
        "2 Semi-finals 2 Seed 2 Seed 3",
        "3 Third place 2 Loser of match 1 Loser of match 2",
        "4 Final 1 Winner of match 1 Winner of match 2",
    ]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("1", "not in the range"),
        ("65 --double", "not in the range"),
        ("eight", "not a valid integer"),
        ("3 --third-place", "at least 4 teams"),
        ("8 --one-final", "Add --double"),
        ("8 --double --third-place", "settles third place itself"),
    ],
)
def test_bad_input_gets_a_sentence(line, words):
    result = bracket(line)
    assert (result.exit_code != 0, result.stdout) == (True, "")
    assert words in result.stderr
