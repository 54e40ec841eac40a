"""Seasons whose playoffs are double elimination, or have a third-place match."""

from tests.support.cashier import close, preview, winners
from tests.support.league import TEAMS, new_season

PRIZES = {"money": {"enabled": True, "buy_in_cents": 2500, "host_percent": 0}}


def started(organizer, teams, **play):
    season = new_season(organizer, teams=teams, rules=PRIZES, play={"best_of": 1} | play)
    season.playoffs(*TEAMS[:teams])
    return season


def beat(season, number, *results):
    """`Aces Dealers`: Aces beat Dealers, in a match that is due."""
    for winner, loser in map(str.split, results):
        assert tuple(sorted((winner, loser))) in season.matches(number)
        season.match(number, winner, loser, (10, 4))


def match(season, number, position=0):
    return season.bracket()["rounds"][number - 101]["matches"][position]


def places(season, closed):
    return [(season.name(line["entrant"]), line["rank"]) for line in closed["lines"]]


def test_double_elimination_is_played_to_its_payouts_with_a_corrected_result(organizer):
    season = started(organizer, 6, bracket="double", final_best_of=3)
    beat(season, 101, "Dealers Euchres", "Cutters Farmers")
    beat(season, 102, "Aces Dealers", "Bowers Cutters")
    beat(season, 103, "Cutters Euchres", "Dealers Farmers")

    season.rule(season.game(102, "Aces", "Dealers"), 4, 10)
    asked = match(season, 103, 1)["pending"]
    assert sorted(map(season.name, asked)) == ["Dealers", "Farmers"]
    assert (season.matches(105), match(season, 105)["remark"]) == ([], "With the organizer")
    season.call("POST", "playoffs/choices", {"round": 103, "teams": asked, "decision": "replay"})
    beat(season, 103, "Aces Farmers")
    beat(season, 104, "Aces Cutters")
    beat(season, 105, "Dealers Bowers")
    beat(season, 106, "Aces Bowers")
    season.match(107, "Aces", "Dealers", (10, 4), (10, 8))
    assert preview(season)["no_champion"]
    season.match(108, "Aces", "Dealers", (10, 4), (2, 10), (10, 9))

    assert season.concerns() == []
    closed = close(season, anyway=True)
    order = ["Aces", "Dealers", "Bowers", "Cutters", "Euchres", "Farmers"]
    assert places(season, closed) == list(zip(order, (1, 2, 3, 4, 5, 5), strict=True))
    paid = winners(closed, "place")
    assert [season.name(team) for team in sorted(paid, key=paid.get)[::-1]] == order[: len(paid)]
    assert len(paid) > 1
    assert season.words("bracket").startswith("Champions Aces")
    assert "Reached losers' round 1" in season.words("standings")


def test_a_match_says_where_its_winner_and_its_loser_go(organizer):
    season = started(organizer, 4, bracket="double", final_best_of=3)
    first, losers, final = match(season, 101, 1), match(season, 102), match(season, 105)
    assert (first["best_of"], final["best_of"]) == (1, 3)
    assert first["winner_to"] == {"match": 4, "round": 103, "table": 1, "if_needed": False}
    assert first["loser_to"] == {"match": 3, "round": 102, "table": 2, "if_needed": False}
    assert (losers["loser_to"], final["loser_to"]["if_needed"]) == (None, True)
    assert "Match 3 · Losers' round 1 · Table 2 Loser of match 1" in season.words("bracket")

    beat(season, 101, "Aces Dealers", "Bowers Cutters")
    for number, result in enumerate(["Cutters Dealers", "Aces Bowers", "Bowers Cutters"], 102):
        beat(season, number, result)
    season.match(105, "Aces", "Bowers", (10, 4), (10, 8))
    assert (match(season, 105)["loser_to"], season.bracket()["decided"]) == (None, True)
    assert season.bracket()["parts"][-1]["rounds"] == [105]


def test_a_season_is_not_decided_until_third_place_is(organizer):
    season = started(organizer, 4, third_place=True)
    beat(season, 101, "Aces Dealers", "Bowers Cutters")
    beat(season, 103, "Bowers Aces")
    assert preview(season)["no_champion"]
    beat(season, 102, "Dealers Cutters")
    closed = close(season, anyway=True)
    assert places(season, closed) == [("Bowers", 1), ("Aces", 2), ("Dealers", 3), ("Cutters", 4)]
    assert "Played for third place" in season.words("standings")
