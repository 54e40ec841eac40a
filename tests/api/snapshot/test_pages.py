"""A large event's games, sent in pages."""

import pytest

from tests.support.league import new_season
from upcard_api.snapshot import assemble


@pytest.fixture
def season(organizer, monkeypatch):
    monkeypatch.setattr(assemble, "GAMES_WITHOUT_PAGES", 4)
    season = new_season(organizer)
    for week in (1, 2):
        for pair in season.matches(week):
            season.match(week, *pair, (10, 4), (6, 10))
    return season


@pytest.mark.parametrize("part", ["results", "review"])
def test_the_pages_add_up_to_the_part_that_an_older_app_is_sent(season, part):
    paged = season.call("GET", "snapshot?pages")
    pages = [name for name in paged["parts"] if name.startswith(f"{part}.")]
    assert pages == [f"{part}.{game}" for game in ("1.1", "1.2", "2.1", "2.2")]
    games = {key: game for name in pages for key, game in paged[name]["games"].items()}
    assert paged[part]["games"] == {}
    assert paged[part] | {"games": games} == season.snapshot()[part]


def test_a_ruling_sends_only_the_pages_of_its_game(season):
    held = {"If-None-Match": f'"{season.call("GET", "snapshot?pages")["tag"]}"'}
    season.rule(season.game(2, *season.matches(2)[0]), 10, 9)
    changes = season.call("GET", "snapshot?pages&changes", headers=held)
    assert {name for name in changes if "." in name} == {"results.2.1", "review.2.1"}
