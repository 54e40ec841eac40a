from dataclasses import replace

import pytest

from upcard_engine import LEAGUE, LEGION, PRESETS, Fault, from_settings, parse_rules, to_settings
from upcard_engine.event.facts import RulesFrom
from upcard_engine.rules.files import all_settings


def test_a_rules_file_holds_only_the_differences_from_a_preset():
    rules = parse_rules('extends = "legion"\nhands = 12\n[points]\neuchred_alone = 2')
    assert rules == replace(LEGION, hands=12, points=replace(LEGION.points, euchred_alone=2))
    assert parse_rules('extends = "League"') == LEAGUE


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_a_rule_set_written_out_reads_back_the_same(rules):
    assert from_settings(to_settings(rules)) == rules


def test_a_rule_set_that_uses_no_later_setting_keeps_the_id_that_cards_know_it_by():
    ids = [RulesFrom.of(from_settings(all_settings(each)), 1, 0).id for each in (LEGION, LEAGUE)]
    assert ids == ["02b723c0732f", "76728a0ce394"]
    canadian = replace(LEGION, canadian_loner=True)
    assert RulesFrom.of(canadian, 1, 0).id not in ids
    assert RulesFrom.of(canadian, 1, 0).rules == canadian


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("bye_point = 8", "Did you mean bye_points"),
        ("[points]\neuchered_alone = 2", "Did you mean points.euchred_alone"),
        ("buy_in_cents = 300", "Did you mean money.buy_in_cents"),
        ('extends = "pub"', 'must be "legion" or "league"'),
        ("hands = ", "not valid TOML"),
        ('hands = "eight"', "hands must be a whole number"),
        ("hands = true", "hands must be a whole number"),
        ("hands = 0", "never end"),
        ("points = 4", "must be a section"),
        ("[points]\nmade = 3", "five tricks cannot be worth less"),
        ("[fines]\neuchred = -25", "fines.euchred must be from 0"),
        ('[ranking]\norder = ["coin_toss", "points"]', "only be the last"),
        ('[ranking]\norder = ["points", "points"]', "twice"),
        ("[money]\nplaces_percent = [60, 30, 20]", "add up to 100, not 110"),
        ('[money]\ngifts = ["Ham"]', r"each written \[\[money.gifts\]\]"),
        ('[[money.gifts]]\nname = "Ham"\nto = "first"', "Line 3: money.gifts has no setting to"),
        ('[[money.extras]]\nname = "Pies"\ngoes_to = "me"', 'money.extras.goes_to must be "host"'),
    ],
)
def test_a_senseless_rules_file_is_refused_with_the_reason(text, reason):
    with pytest.raises(Fault, match=reason):
        parse_rules(text)
