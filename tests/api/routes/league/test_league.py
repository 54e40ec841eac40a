"""What goes wrong in leagues: ties, leavers, bans, substitutes and corrected playoffs."""

from collections import Counter
from itertools import combinations

import pytest

from tests.support.driver import Client
from tests.support.league import TEAMS, new_season

SWEEP = ((10, 2), (10, 3), (10, 4))


@pytest.fixture
def season(organizer):
    """Week 1 is Aces against Dealers and Bowers against Cutters."""
    return new_season(organizer)


@pytest.fixture
def final(season):
    """Cutters won their semi-final 2–1, and are due to meet Aces."""
    season.playoffs(*TEAMS[:4])
    season.match(101, "Aces", "Dealers", (10, 1), (10, 2))
    season.match(101, "Cutters", "Bowers", (10, 7), (5, 10), (10, 9))
    return season


def give_the_semi_final_to_bowers(season):
    season.rule(season.game(101, "Cutters", "Bowers", 3), 9, 10)


def choose(season, decision):
    teams = [season.ids["Aces"], season.ids["Cutters"]]
    season.call("POST", "playoffs/choices", {"round": 102, "teams": teams, "decision": decision})


def ban(season, name):
    person = season.id_of(name)
    season.client.call("PATCH", f"people/{person}", {"banned": True})
    return person


def with_substitute(season, game, person):
    seats = season.lineup(game)
    seats[2] = person
    return season.card(game, seats=seats, teams=game.seats, totals=game.score(10, 4))


def problems(season, card):
    return [each["code"] for each in season.phone(card["author"]).sync(card)["problems"]]


def test_a_three_way_circular_tie_is_settled_and_shows_how_in_the_order_chosen(organizer):
    season = new_season(organizer, teams=3)
    week = {match: number for number in (1, 2, 3) for match in season.matches(number)}
    season.match(week["Aces", "Bowers"], "Aces", "Bowers", *[(10, 0)] * 3)
    season.match(week["Bowers", "Cutters"], "Bowers", "Cutters", *[(13, 9)] * 3)
    season.match(week["Aces", "Cutters"], "Cutters", "Aces", *[(10, 5)] * 3)
    assert season.order() == ["Aces", "Cutters", "Bowers"]
    assert (
        "Tied with Bowers and Cutters. Level on head-to-head. Settled by point difference (+15)."
    ) in season.words("standings")
    order = ["games_won", "matches_won", "head_to_head", "points"]
    rules = season.call("GET", "rules")["rules"]
    rules["ranking"]["order"] = order
    season.call("POST", "rules", {"rules": rules})
    assert season.order() == ["Cutters", "Aces", "Bowers"]
    assert "Level on matches won and head-to-head. Settled by points scored (57)." in (
        season.words("standings")
    )


@pytest.mark.parametrize("teams", [6, 7])
def test_a_round_robin_stays_fair_after_a_team_withdraws(organizer, teams):
    season = new_season(organizer, teams, weeks=teams - 1 + teams % 2)
    first = season.matches(1)
    for match in first:
        season.match(1, *match, *SWEEP)
    season.call("PUT", f"teams/{season.ids['Cutters']}/withdrawal", {"results": "strike"})
    rounds = season.call("POST", "schedule", {})["rounds"]
    assert season.matches(1) == first
    met = Counter(match for each in rounds for match in season.matches(each["number"]))
    rest = [team for team in TEAMS[:teams] if team != "Cutters"]
    assert {met[pair] for pair in combinations(rest, 2)} <= {1, 2}
    assert sum(count for match, count in met.items() if "Cutters" in match) == 1
    assert sorted(season.order()) == rest


@pytest.mark.parametrize(("rule", "games"), [("keep", 3), ("strike", 0)])
def test_a_withdrawal_follows_the_rules_unless_the_organizer_chooses(organizer, rule, games):
    season = new_season(organizer, rules={"ranking": {"withdrawn": rule}})
    season.match(1, "Aces", "Dealers", *SWEEP)

    def aces_won(**choice):
        season.call("PUT", f"teams/{season.ids['Dealers']}/withdrawal", choice)
        lines = season.snapshot()["standings"]["lines"]
        return next(e["games_won"] for e in lines if e["entrant"] == season.ids["Aces"])

    assert season.snapshot()["league"]["strikes"] == (rule == "strike")
    assert (aces_won(), aces_won(results="keep"), aces_won(results="strike")) == (games, 3, 0)


def test_a_team_let_back_in_gets_its_matches_back_and_an_expulsion_needs_a_reason(season):
    path, before = f"teams/{season.ids['Aces']}/withdrawal", season.matches(2)
    assert season.refused("PUT", path, {"expelled": True, "reason": " "}) == (422, "no_reason")
    season.call("PUT", path, {"expelled": True, "reason": "Signals"})
    assert season.matches(2) == [("Bowers", "Dealers")]
    season.call("DELETE", path)
    assert season.matches(2) == before


def test_a_team_joins_in_mid_season_and_played_weeks_stay(season):
    season.match(1, "Aces", "Dealers", *SWEEP)
    first = season.matches(1)
    season.add({"name": "Euchres", "players": ["Abe", "Nell"]})
    season.call("POST", "schedule", {"weeks": 5})
    assert season.matches(1) == first
    later = [match for week in range(2, 6) for match in season.matches(week)]
    assert sorted(first + later) == list(combinations(TEAMS[:5], 2))


def test_a_forfeit_ruled_ahead_does_not_begin_its_week(season):
    season.match(1, "Aces", "Dealers", *SWEEP)
    game = season.game(3, "Aces", "Bowers")
    season.rule(game, kind="forfeit", loser=season.ids["Aces"], reason="On a cruise")
    season.call("PUT", "schedule/holidays", {"date": "2027-03-09"})
    snapshot = season.snapshot()
    assert (snapshot["league"]["next_week"], snapshot["standings"]["round"]) == (2, 1)
    assert season.words("standings").startswith("During week 1")


def test_a_winner_corrected_before_the_next_match_advances_one_team_only(final):
    give_the_semi_final_to_bowers(final)
    assert final.matches(102) == [("Aces", "Bowers")]
    assert final.snapshot()["review"]["flags"] == []


@pytest.mark.parametrize(("decision", "rival"), [("stand", "Cutters"), ("replay", "Bowers")])
def test_a_winner_corrected_after_the_next_match_began_waits_for_a_choice(final, decision, rival):
    final.match(102, "Cutters", "Aces", (10, 3))
    give_the_semi_final_to_bowers(final)
    assert final.matches(102) == []
    assert "Final · With the organizer" in final.words("bracket")
    choose(final, decision)
    assert final.matches(102) == [("Aces", rival)]
    assert ("Cutters 10 – – 1" in final.words("results")) == (decision == "stand")
    final.match(102, rival, "Aces", (10, 3), (10, 4))
    assert final.name(final.bracket()["champion"]) == rival
    assert [game.number for game in final.tables(102)] == [1, 2]


def test_a_playoff_substitutes_game_counts_only_with_permission_on_record(final):
    ivan, aces = final.id_of("Ivan"), final.ids["Aces"]
    for number in (1, 2):
        card = with_substitute(final, final.game(102, "Aces", "Cutters", number), ivan)
        assert problems(final, card) == []
    assert (final.concerns(), final.bracket()["champion"]) == (["substitute"] * 2, None)
    final.call("POST", f"teams/{aces}/substitutes", {"person": ivan, "reason": "Hazel is ill"})
    assert (final.concerns(), final.bracket()["champion"]) == ([], aces)
    assert final.snapshot()["league"]["permissions"] == [
        {"team": aces, "person": ivan, "by": "Marge", "reason": "Hazel is ill"}
    ]


def test_a_banned_person_cannot_be_put_on_a_team_under_any_spelling(season):
    season.add({"name": "Euchres", "players": ["Robert", "Bobby"]})
    robert, bobby = season.members[season.ids["Euchres"]]
    season.call("DELETE", f"teams/{season.ids['Euchres']}")
    season.client.call("POST", f"people/{bobby}/merge", {"into": robert})
    ban(season, "Robert")
    aces = f"teams/{season.ids['Aces']}"
    for name in ("robert", "Bobby"):
        for request in (
            ("POST", "teams", {"teams": [{"players": ["Cal", name]}]}),
            ("PATCH", aces, {"players": ["Dot", name]}),
            ("POST", f"{aces}/substitutes", {"name": name}),
        ):
            assert season.refused(*request) == (422, "banned")
    joining = Client(season.client.target).send("POST", f"join/{season.code}", {"person": robert})
    assert joining.status >= 400


def test_a_banned_person_cannot_substitute_but_earlier_games_stand(season):
    earlier = with_substitute(season, season.game(1, "Aces", "Dealers"), season.id_of("Gus"))
    assert problems(season, earlier) == []
    gus = ban(season, "Gus")
    assert problems(season, earlier | {"revision": 2}) == []
    later = season.game(1, "Aces", "Dealers", 2)
    assert problems(season, with_substitute(season, later, gus)) == ["ask_organizer"]
    snapshot = season.snapshot()
    assert "Gus cannot substitute" in snapshot["desk"]["rejected"][0]["message"]
    assert gus not in snapshot["bench"]["people"]
    assert snapshot["league"]["banned"] == [gus]
    withdrawal = f"teams/{season.ids['Bowers']}/withdrawal"
    season.call("PUT", withdrawal, {})
    assert season.refused("DELETE", withdrawal) == (422, "banned")
