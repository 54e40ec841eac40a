"""Leagues as bars run them, each played to its payouts."""

from collections import Counter

from tests.support.cashier import close, winners
from tests.support.formats import Sheet, by_strength
from tests.support.league import new_season

FEES = {"money": {"enabled": True, "buy_in_cents": 4000, "places_percent": [75, 25]}}


def records(closing):
    return {
        e["entrant"]: (e["games_won"], e["points"], e["points_against"]) for e in closing["lines"]
    }


def by_the_sheet(sheet, teams):
    return {team: (sheet.won[team], sheet.points[team], sheet.against[team]) for team in teams}


def test_four_timed_games_a_week(organizer):
    rules = FEES | {"target": 0, "minutes": 20}
    season, sheet = (
        new_season(organizer, 6, 5, opponents=2, play={"games": 4}, rules=rules),
        Sheet(),
    )
    teams, strength = list(season.members), by_strength(list(season.members), 7)
    assert set(Counter(team for game in season.tables(1) for team in game.seats).values()) == {4}
    sheet.play_out(season, lambda game: (5, 5) if game.number == 4 else strength(game))
    closing = close(season)
    assert records(closing) == by_the_sheet(sheet, teams)
    (first, most), (second, next_most), (_, third) = sheet.won.most_common(3)
    assert most > next_most > third
    assert winners(closing, "place") == {first: 18_000, second: 6000}


def test_divisions_play_among_themselves_and_their_winners_meet(organizer):
    season = new_season(organizer, 8, 3, schedule=False, play={"pools": 2, "games": 1}, rules=FEES)
    teams = list(season.members)
    for at, team in enumerate(teams[:7]):
        season.call("PUT", f"teams/{team}/pool", {"pool": 1 + at // 4})
    season.call("POST", "schedule", {})
    assert all(len({teams.index(t) // 4 for t in game.seats}) == 1 for game in season.tables())
    assert [sorted(game.table for game in season.tables(n)) for n in (1, 2, 3)] == [
        [1, 2, 3, 4]
    ] * 3
    score = by_strength([teams[0], teams[4], *teams[1:4], *teams[5:]])
    Sheet().play_out(season, score)
    assert season.refused("PUT", f"teams/{teams[0]}/pool", {"pool": 2}) == (409, "under_way")
    assert set(season.call("POST", "playoffs", {"teams": 2})["seeds"]) == {teams[0], teams[4]}
    Sheet().play_out(season, score)
    assert winners(close(season), "place") == {teams[0]: 24_000, teams[4]: 8000}


def drop_in(organizer):
    play = {"way": "drop_in", "games": 2}
    return new_season(organizer, 7, 4, schedule=False, play=play, rules=FEES)


def test_a_drop_in_league_pairs_whoever_comes_with_no_rematch(organizer):
    season, sheet = drop_in(organizer), Sheet()
    teams = list(season.members)
    for week, here in enumerate([teams[:4], teams[:6], teams[2:], teams[:5]], 1):
        season.call("PUT", "schedule/week", {"week": week, "teams": here})
        byes = season.snapshot()["plan"]["rounds"][week - 1]["byes"]
        assert {t for game in season.tables(week) for t in game.seats}.union(byes) == set(here)
        assert len(byes) == len(here) % 2
        sheet.play_out(season, by_strength(teams))
    assert set(Counter(frozenset(game.seats) for game in season.tables()).values()) == {2}
    closing = close(season)
    assert records(closing) == by_the_sheet(sheet, teams)
    wins = [line["games_won"] for line in closing["lines"]]
    assert wins == sorted(wins, reverse=True)
    assert sorted(winners(closing, "place").values()) == [7000, 21_000]
    assert sheet.won[closing["prizes"][0]["entrant"]] == max(sheet.won.values())


def test_a_team_that_drops_in_late_plays_the_one_with_the_bye(organizer):
    season = drop_in(organizer)
    teams = list(season.members)
    assert season.refused("POST", "schedule", {}) == (409, "no_schedule")
    season.call("PUT", "schedule/week", {"week": 1, "teams": teams[:5]})
    before = season.tables(1)
    season.score(before[0], 10, 3)
    season.call("PUT", "schedule/week", {"week": 1, "teams": teams[:6]})
    assert season.tables(1)[:4] == before
    assert len(season.tables(1)) == 6


def test_a_team_that_never_played_is_below_those_that_lost_and_wins_nothing(organizer):
    money = FEES["money"] | {"places_percent": [40, 30, 20, 10], "last_place_cents": 500}
    season = new_season(
        organizer, 6, schedule=False, rules={"money": money}, play={"way": "drop_in", "games": 2}
    )
    teams = list(season.members)
    season.call("PUT", "schedule/week", {"week": 1, "teams": teams[:5]})
    Sheet().play_out(season, by_strength(teams))
    played = {team for game in season.tables() for team in game.seats}
    assert {line["entrant"] for line in season.snapshot()["standings"]["lines"][:4]} == played
    closing = close(season)
    assert {line["entrant"] for line in closing["lines"]} == played
    assert {prize["entrant"] for prize in closing["prizes"]} == played
