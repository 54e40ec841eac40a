from dataclasses import fields, is_dataclass, replace
from typing import Literal, get_args, get_origin

import pytest

from upcard_engine import LEAGUE, LEGION, Rules, from_settings
from upcard_engine.rulebook.sections import Running, rulebook
from upcard_engine.rules.extras import Extra, ExtraFor, Gift, GiftFor
from upcard_engine.rules.settings import Ground, Metric

# Where the legion rules leave a setting with nothing to decide.
CONTEXT = {
    "redeal.all_pass_next_dealer": {"stick_dealer": False},
    "redeal.all_pass_counts": {"stick_dealer": False},
    "ranking.share_when_uneven": {"extends": "league"},
    "ranking.withdrawn": {"extends": "league"},
    "playoff_substitutes": {"extends": "league"},
    "money.host_cents": {"money": {"host_cut": "flat"}},
    "money.host_cut": {"money": {"host_cents": 100}},
}
LISTS = {
    "redeal.grounds": [
        tuple(sorted({*LEGION.redeal.grounds} ^ {each})) for each in get_args(Ground)
    ],
    "ranking.order": [("points", each) for each in get_args(Metric)[1:]],
    "money.places_percent": [(75, 15, 10), (100,)],
    "money.places_cents": [(4000, 2000), (4000, 1000)],
    "money.gifts": [(Gift("Ham", each),) for each in get_args(GiftFor)],
    "money.extras": [
        (Extra("Pot", "draw", 50),),
        *((Extra("Pot", each),) for each in get_args(ExtraFor)),
    ],
}


def settings(kind=Rules, prefix=""):
    for each in fields(kind):
        if is_dataclass(each.type):
            yield from settings(each.type, each.name + ".")
        else:
            yield pytest.param(prefix + each.name, each.type, id=prefix + each.name)


def page(rules, **more):
    return {section.title: " ".join(section.lines) for section in rulebook(rules, **more)}


@pytest.mark.parametrize(("name", "kind"), list(settings()))
def test_every_setting_shows_on_the_page(name, kind):
    rules = from_settings(CONTEXT.get(name, {}))
    section, _, key = name.rpartition(".")
    part = getattr(rules, section) if section else rules
    now = getattr(part, key)
    if get_origin(kind) is Literal:
        others = [each for each in get_args(kind) if each != now]
    elif kind in (int, str):
        others = [now + (1 if kind is int else "Bring a dish")]
    else:
        others = [not now] if kind is bool else LISTS[name]
    changed = [replace(part, **{key: value}) for value in others]
    books = [rulebook(replace(rules, **{section: one}) if section else one) for one in changed]
    assert len({rulebook(rules), *books}) == len(others) + 1


def test_a_night_reads_with_its_byes_fines_and_money():
    text = page(LEGION)
    assert "A loner is euchred: 4 points" in text["Points"]
    assert "A bye is worth 7 points" in text["Byes and absences"]
    assert "each maker puts $0.25" in text["Fines"]
    assert "50%, 30% and 20%" in text["Money"]
    assert "playoffs" not in str(text)


def test_a_league_reads_with_teams_and_no_money():
    text = page(LEAGUE)
    assert text["End of a game"].startswith("A game ends when a side reaches 10 points.")
    assert "If a team withdraws" in text["Byes and absences"]
    assert not {"Fines", "Three-player tables", "Manners", "Club notes"} & text.keys()
    assert "$" not in str(text)


def test_a_season_under_a_nights_rules_speaks_of_teams():
    assert "Each team pays $5.00" in page(LEGION, season=True)["Money"]


def test_a_lone_march_can_pay_the_caller_more():
    rules = from_settings({"points": {"march_alone_bonus": 1}})
    assert "all five: 5 points to the loner, 4 to the partner." in page(rules)["Points"]
    assert "all five: 5 points." in page(rules, season=True)["Points"]


def test_the_clubs_notes_end_the_house_rules_as_typed():
    last = rulebook(replace(LEGION, notes="Park <behind> the hall.\r\n\r\nNo phones."))[-2]
    assert last.lines == ("Park <behind> the hall.", "No phones.")


def test_a_night_promises_no_coin_toss_and_strikes_nobodys_games():
    rules = from_settings({"ranking": {"order": ["points", "coin_toss"], "withdrawn": "strike"}})
    text = page(rules, season=False)
    assert text["Ranking and ties"].endswith("Those tied share the place.")
    assert "the games they played still count" in text["Byes and absences"]


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (LEAGUE, "Table talk or dishonesty can cost a team a forfeit"),
        (LEAGUE, "plays 3 games a week, against one other team"),
        (LEAGUE, "Any suit may be led"),
        (LEAGUE, "each match is the best of 3 games"),
        (LEAGUE, "There is no time limit"),
        (LEAGUE, "a farmer's hand"),
        (LEAGUE, "no partner's best"),
        (LEGION, "must offer the opponent on the right a cut"),
        (LEGION, "the name of a suit, and Alone"),
        (LEGION, "An ace counts as a face card"),
        (LEGION, "everyone deals twice"),
        (LEGION, "go to your next table as soon as it is free"),
    ],
)
def test_the_house_rules_say_what_the_rule_books_do(rules, words):
    *house, basics = rulebook(rules)
    assert words in " ".join(line for section in house for line in section.lines)
    assert [section.basics for section in (*house, basics)] == [False] * len(house) + [True]


def test_an_events_page_has_its_own_rounds_week_and_host():
    text = page(LEGION, running=Running(rounds=9, most_players=36, host="the Post"))
    assert "The doors close at 36 players. The night is 9 rounds" in text["The night"]
    assert "The Post gets 50%" in text["Money"]
    assert "host" not in str(text)
    assert "3 different teams" in page(LEAGUE, running=Running(opponents_a_week=3))["The season"]
