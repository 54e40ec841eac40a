"""A whole season of nine teams, checked against standings that this file works out itself."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

from tests.support.cashier import close
from tests.support.league import TEAMS, new_season

# Three teams beat each other in a circle, two games to one, and win all else.
CIRCLE = {
    ("Aces", "Bowers"): [(10, 8), (10, 8), (2, 10)],
    ("Bowers", "Cutters"): [(10, 5), (7, 10), (10, 5)],
    ("Aces", "Cutters"): [(3, 10), (10, 9), (6, 11)],
}


def scores(one, other):
    """Outside the circle, the team earlier in the alphabet wins."""
    if (one, other) in CIRCLE:
        return CIRCLE[one, other]
    return [(10, 4), (10, 6), (10, 3) if one in TEAMS[:3] else (8, 10)]


def worked_out(games, teams):
    """The league's ranking from (winner, loser, winner's points, loser's points)."""
    won, played, scored, against = Counter(), Counter(), Counter(), Counter()
    for winner, loser, high, low in games:
        won[winner] += 1
        played.update((winner, loser))
        scored.update({winner: high, loser: low})
        against.update({winner: low, loser: high})

    def merit(team):
        share = {each: Fraction(won[each], played[each]) for each in teams}
        between = sum(w == team and share.get(lost) == share[team] for w, lost, *_ in games)
        return share[team], between, scored[team] - against[team], scored[team]

    order = sorted(teams, key=merit, reverse=True)
    return [(team, won[team], played[team], scored[team], against[team]) for team in order]


def test_a_season_of_nine_teams_runs_from_schedule_to_champion(organizer):
    season = new_season(organizer, teams=9, weeks=9)
    ids, games = season.ids, []
    met = [match for week in range(1, 10) for match in season.matches(week)]
    assert sorted(met) == list(combinations(TEAMS, 2))

    def play(week, one, other):
        for number, (ours, theirs) in enumerate(scores(one, other), 1):
            game = season.game(week, one, other, number)
            if (one, other, number) == ("Dealers", "Euchres", 1):
                season.rule(game, kind="forfeit", loser=ids[one], reason="Table talk")
                games.append((other, one, 0, 0))
                continue
            seats, more = season.lineup(game), {}
            if (one, other) == ("Aces", "Farmers"):
                seats[2], more = "guest-1", {"guests": {"guest-1": "Cousin Lou"}}
            season.score(game, ours, theirs, seats=seats, **more)
            won = ours > theirs
            games.append((one, other, ours, theirs) if won else (other, one, theirs, ours))

    late = next(match for match in season.matches(2) if "Irons" not in match)
    moved = {"round": 2, "teams": [ids[team] for team in late], "starts": "2027-05-01T14:00"}
    season.call("PUT", "schedule/dates", moved)
    for week in range(1, 10):
        if week == 6:
            season.call("PUT", f"teams/{ids['Irons']}/withdrawal", {"results": "strike"})
        for match in season.matches(week):
            if (week, match) != (2, late):
                play(week, *match)
    assert season.refused("POST", "playoffs", {"teams": 4}) == (409, "unfinished")
    play(2, *late)

    snapshot = season.snapshot()
    expected = worked_out([game for game in games if "Irons" not in game], TEAMS[:8])
    columns = ("games_won", "games", "points", "points_against")
    lines = snapshot["standings"]["lines"]
    assert [(season.name(e["entrant"]), *map(e.get, columns)) for e in lines] == expected
    assert [row[:2] for row in expected[:3]] == [("Bowers", 18), ("Cutters", 18), ("Aces", 18)]
    assert snapshot["season"]["ties"][ids["Bowers"]] == (
        "Tied with Aces and Cutters. Level on head-to-head. Settled by point difference (+96)."
    )
    for rank, (team, won, played, scored, against) in enumerate(expected, 1):
        assert f"{rank} {team} {won} {played - won} {scored} {against}" in season.words("standings")
    assert snapshot["season"]["ties"][ids["Bowers"]] in season.words("standings")
    assert snapshot["review"]["flags"] == []
    assert "Cousin Lou" in snapshot["roster"]["names"].values()

    fourth = expected[3][0]
    season.call("POST", "playoffs", {"teams": 4})
    assert season.matches(101) == [("Aces", "Cutters"), ("Bowers", fourth)]
    season.match(101, "Bowers", fourth, (10, 2), (10, 4))
    season.match(101, "Cutters", "Aces", (10, 7), (5, 10), (10, 9))
    assert season.matches(102) == [("Bowers", "Cutters")]
    season.rule(season.game(101, "Cutters", "Aces", 3), 9, 10)
    assert season.matches(102) == [("Aces", "Bowers")]
    season.match(102, "Aces", "Bowers", (10, 8), (6, 10), (11, 9))

    assert season.bracket()["champion"] == ids["Aces"]
    assert season.snapshot()["standings"]["lines"] == lines
    places = [(season.name(line["entrant"]), line["rank"]) for line in close(season)["lines"]]
    assert places[:4] == [("Aces", 1), ("Bowers", 2), ("Cutters", 3), (fourth, 3)]
    assert places[4:] == [(row[0], rank) for rank, row in enumerate(expected[4:], 5)]
