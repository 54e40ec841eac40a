import json
from itertools import combinations

from click.testing import CliRunner

from upcard_api.cli import main


def schedule(line):
    return CliRunner().invoke(main, ["schedule", *line.split()])


def test_a_season_lists_each_match_once_by_week():
    weeks = json.loads(schedule("11 --weeks 11 --json").stdout)["weeks"]
    assert [len(week) for week in weeks] == [5] * 11
    assert sorted(tuple(m) for week in weeks for m in week) == list(combinations(range(1, 12), 2))


def test_the_table_for_people_shows_the_bye():
    assert " ".join(schedule("3 --weeks 1").stdout.splitlines()[1].split()) == "1 1–3 1 2 v 3"


def test_one_team_is_no_league():
    result = schedule("1 --weeks 4")
    assert result.exit_code == 2
    assert "TEAMS" in result.stderr
