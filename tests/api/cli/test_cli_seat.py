import json

import pytest
from click.testing import CliRunner

from upcard_api.cli import main


def seat(line):
    return CliRunner().invoke(main, ["seat", *line.split()])


def test_three_left_over_sit_out_unless_a_table_of_three_is_asked_for():
    byes = json.loads(seat("11 --rounds 8 --json").stdout)["rounds"]
    assert [[list(map(len, table)) for table in each] for each in byes] == [[[2, 2]] * 2] * 8
    for each in json.loads(seat("11 --rounds 8 --leftover three --json").stdout)["rounds"]:
        assert list(map(len, each[-1])) == [1, 1, 1]
        assert sorted(p for table in each for side in table for p in side) == list(range(1, 12))


def test_a_seed_repeats_its_draw():
    one, again, other = (seat(f"16 --rounds 4 --seed {seed}").stdout for seed in (1, 1, 2))
    assert one == again != other


def test_the_table_for_people_shows_the_same_games_and_the_bye():
    [[[(a, b), (c, d)]]] = json.loads(seat("5 --rounds 1 --json").stdout)["rounds"]
    lines = [" ".join(line.split()) for line in seat("5 --rounds 1").stdout.splitlines()]
    assert lines[1:3] == [f"1 1 {a} & {b} v {c} & {d}", f"1 bye {15 - a - b - c - d}"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("3 --rounds 8", "at least 4 players"),
        ("401 --rounds 8", "400"),
        ("many --rounds 8", "'many' is not a valid integer"),
        ("12 --rounds 0", "--rounds"),
        ("12 --leftover five", "--leftover"),
    ],
)
def test_bad_input_gets_a_sentence_and_no_traceback(line, words):
    result = seat(line)
    assert isinstance(result.exception, SystemExit)
    assert result.exit_code != 0
    assert words in result.stderr
