import json

import pytest
from click.testing import CliRunner

from upcard_api.cli import main


def payouts(*words):
    return CliRunner().invoke(main, ["payouts", *map(str, words)])


@pytest.mark.parametrize("cup", ["40", "40.0", "40.00", "$40"])
def test_the_prize_table_is_printed_in_cents_for_programs(cup):
    assert json.loads(payouts("--players", 36, "--cup", cup, "--json").stdout) == {
        "host_cents": 9000,
        "leftover_cents": 0,
        "places_cents": [4300, 4000, 2500],
        "last_place_cents": 500,
        "most_loners_cents": 0,
        "fishbowl_cents": [850, 850],
    }


def test_the_table_for_people_follows_a_rules_file_and_explains_itself(tmp_path):
    rules = tmp_path / "club.toml"
    rules.write_text("[money]\nplaces_percent = [75, 15, 10]")
    printed = payouts("--players", 36, "--cup", "40.5", "--rules", rules).stdout
    assert "$65.00" in printed
    assert "The cup ($40.50) is more than the 2nd prize ($12.00)" in printed


@pytest.mark.parametrize("cup", ["-1", "40.005", "forty", "nan", "", "$", "12,50"])
def test_a_cup_that_is_not_dollars_and_cents_is_refused(cup):
    result = payouts("--players", 36, "--cup", cup)
    assert result.exit_code == 2
    assert "is not an amount in dollars and cents" in result.stderr


def test_advance_tickets_and_extra_takings_are_in_the_table(tmp_path):
    rules = tmp_path / "club.toml"
    rules.write_text(
        "[money]\nadvance_cents = 400\nhigh_game_cents = 300\n"
        '[[money.extras]]\nname = "50/50"\ngoes_to = "draw"\nhost_percent = 50'
    )
    field = ("--players", 20, "--rules", rules)
    table = json.loads(payouts(*field, "--advance", 10, "--extra", "50/50=31", "--json").stdout)
    assert (table["host_cents"], table["high_game_cents"]) == (4500 + 1550, 300)
    assert (table["places_cents"], table["pots_cents"]) == ([1900, 1100, 700], {"50/50": 1550})
    assert "no extra takings called 'Pies'" in payouts(*field, "--extra", "Pies=3").stderr
    assert "more than the players" in payouts(*field, "--advance", 21).stderr
