import re
from typing import Literal, get_args, get_origin

import pytest

from tests.engine.rulebook.test_rulebook import settings
from upcard_engine import LEAGUE, LEGION, Fault, from_settings
from upcard_engine.rulebook.form import SETTINGS
from upcard_engine.rulebook.words import changes, plain_refusal, summary

KINDS = dict(each.values for each in settings())


def nested(key, value):
    section, _, name = key.rpartition(".")
    return {section: {name: value}} if section else {name: value}


def refusal(rules):
    with pytest.raises(Fault) as raised:
        from_settings(rules)
    return plain_refusal(raised.value)


def test_the_editor_asks_for_every_setting_and_offers_every_choice():
    assert SETTINGS.keys() == KINDS.keys()
    assert len({setting.label for setting in SETTINGS.values()}) == len(SETTINGS)
    for key, kind in KINDS.items():
        item = get_args(kind)[0] if get_origin(kind) is tuple else kind
        offered = {choice for choice, _ in SETTINGS[key].choices}
        assert offered == (set(get_args(item)) if get_origin(item) is Literal else set())
        assert SETTINGS[key].needs.keys() <= SETTINGS.keys()


@pytest.mark.parametrize("number", [-1, 10**8])
@pytest.mark.parametrize("key", [key for key, kind in KINDS.items() if kind is int])
def test_a_number_out_of_range_is_refused_by_its_label_and_never_its_key(key, number):
    setting, message = refusal(nested(key, number))
    assert setting == key
    assert message.startswith(f"“{SETTINGS[key].label}” must be")
    assert not re.search(r"_|\w\.[a-z]|cents", message)
    assert ("$" in message) == (SETTINGS[key].kind == "dollars")


@pytest.mark.parametrize(
    ("rules", "key", "reason"),
    [
        ({"hands": 0}, "hands", "a game would never end"),
        ({"name": " "}, "name", "cannot be empty"),
        ({"name": "a\0"}, "name", "cannot be stored"),
        ({"notes": "\ud800"}, "notes", "cannot be stored"),
        ({"notes": "a" * 4001}, "notes", "at most 4000 characters"),
        ({"points": {"made": 3}}, "points.march", "must be at least 3"),
        ({"points": {"made_alone": 5}}, "points.march_alone", "must be at least 5"),
        ({"points": {"march_alone_bonus": -1}}, "points.march_alone_bonus", "to the partner”"),
        ({"ranking": {"order": ["coin_toss", "points"]}}, "ranking.order", "the last tie-break"),
        ({"ranking": {"order": []}}, "ranking.order", "at least one"),
        ({"money": {"places_percent": [75, 15]}}, "money.places_percent", "100, not 90"),
        ({"money": {"places_percent": [10, 90]}}, "money.places_percent", "2nd place more than"),
        ({"money": {"places_cents": [0]}}, "money.places_cents", "first place nothing"),
        ({"money": {"host_cut": "per_head", "host_cents": 600}}, "money.host_cents", "$6.00 a"),
        ({"money": {"cup": "fishbowl", "fishbowl_names": 0}}, "money.fishbowl_names", "least 1"),
        ({"money": {"advance_cents": 500}}, "money.advance_cents", "less than the buy-in of $5"),
        ({"money": {"gifts": [{"name": " "}]}}, "money.gifts", "a name for each"),
        ({"money": {"gifts": [{"name": "a" * 41}]}}, "money.gifts", "the most is 40"),
        ({"money": {"gifts": [{"name": "Ham"}] * 41}}, "money.gifts", "at most 40"),
        ({"money": {"extras": [{"name": "Pies"}] * 2}}, "money.extras", "“Pies” twice"),
        ({"money": {"extras": [{"name": "P", "host_percent": 101}]}}, "money.extras", "not 101"),
    ],
)
def test_senseless_settings_are_refused_in_the_editors_words(rules, key, reason):
    setting, message = refusal(rules)
    assert (setting, reason in message, "_" in message) == (key, True, False)


def test_a_change_is_told_as_the_editor_shows_it():
    rules = from_settings(
        {"hands": 12, "points": {"march_alone_bonus": 1}, "money": {"buy_in_cents": 1000}}
    )
    assert changes(LEGION, rules) == [
        "Hands in a game: 12 (was 8)",
        "Loner made, to the caller: 5 (was 4)",
        "Buy-in: $10.00 (was $5.00)",
    ]
    assert summary(rules) == "12 hands · bye 7 · $10.00 buy-in · prizes 50/30/20"
    assert summary(LEAGUE) == "First to 10 · no money"
