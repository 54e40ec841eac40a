"""A change of players, for a season or in mid-game, leaves earlier games with who played them."""

import csv
import io

import pytest

from tests.support.league import TEAMS, new_season
from upcard_api.files.sheet import read_sheet
from upcard_engine import LEAGUE


@pytest.fixture
def season(organizer):
    """Aces, who are Dot and Hazel, played week 1: a game on paper and a game on a phone."""
    season = new_season(organizer, rules={"fines": {"euchred": 25}})
    season.rule(season.game(1, "Aces", "Dealers"), 10, 4)
    season.score(season.game(1, "Aces", "Dealers", 2), 10, 5)
    return season


def change(season, *players, team="Aces", **more):
    reply = season.call("PATCH", f"teams/{season.ids[team]}", {"players": players} | more)
    season.members[reply["id"]] = reply["members"]


def page(season, name):
    return season.client.call("GET", f"stats/people/{season.id_of(name)}")


def games(season, *names):
    return [page(season, name)["figures"]["games"] for name in names]


def week_two(season):
    return season.game(2, "Aces", "Cutters")


def test_a_newcomer_has_no_earlier_game_and_the_leaver_is_no_substitute(season):
    change(season, "Dot", "Zoe")
    season.rule(week_two(season), 10, 1)
    assert games(season, "Dot", "Hazel", "Zoe") == [3, 2, 1]
    assert [(each["place"], each["teams"]) for each in page(season, "Hazel")["finishes"]] == [
        (1, ["Aces"])
    ]
    assert "played for" not in season.words("results")
    rows = csv.DictReader(
        io.StringIO(season.send("GET", "exports/hands.csv").data.decode("utf-8-sig"))
    )
    ruled = {r["round"]: set(r.values()) & {"Hazel", "Zoe"} for r in rows if r["result"] == "ruled"}
    assert ruled == {"1": {"Hazel"}, "2": {"Zoe"}}


def test_a_mistake_is_corrected_from_the_start_and_a_later_change_stays(season):
    change(season, "Dot", "Zoe")
    season.rule(week_two(season), 10, 1)
    change(season, "Dottie", "Zoe", from_round=1)
    assert games(season, "Dottie", "Dot", "Hazel", "Zoe") == [2, 1, 2, 1]


def test_someone_who_stood_in_before_joining_was_a_substitute_then(season):
    game = season.game(1, "Aces", "Dealers", 3)
    seats = season.lineup(game)
    season.score(game, 10, 0, seats=[*seats[:2], "guest", seats[3]], guests={"guest": "Zoe"})
    change(season, "Dot", "Zoe")
    assert "Zoe played for Aces." in season.words("results")


def test_a_member_who_leaves_later_keeps_the_team_until_her_last_game(season):
    hazel = season.phone(season.id_of("Hazel"))
    change(season, "Dot", "Zoe", from_round=3)
    for number in (1, 2, 3):
        assert hazel.snapshot()["mine"]["entrant"] == season.ids["Aces"]
        season.rule(season.game(2, "Aces", "Cutters", number), 10, 1)
    assert hazel.snapshot()["mine"]["entrant"] is None
    assert games(season, "Hazel", "Zoe") == [5, 0]


def test_nobody_is_on_two_teams_in_one_week(season):
    change(season, "Dot", "Zoe", from_round=3)
    bowers = f"teams/{season.ids['Bowers']}"
    reply = season.send("PATCH", bowers, {"players": ["Gus", "Hazel"], "from_round": 2})
    assert (
        reply.json["message"] == "Hazel is on Aces in week 2. Choose a later week for the change."
    )
    change(season, "Gus", "Hazel", team="Bowers", from_round=3)
    assert page(season, "Hazel")["finishes"][0]["teams"] == ["Aces", "Bowers"]


def test_a_leaver_merges_with_her_successor_but_not_with_someone_she_played_beside(season):
    change(season, "Dot", "Hazel B")
    season.rule(week_two(season), 10, 1)
    merge = f"people/{season.id_of('Hazel')}/merge"
    for other in ("Dot", "Gus"):
        assert season.client.refused("POST", merge, {"into": season.id_of(other)})[0] == 409
    kept = season.id_of("Hazel B")
    season.client.call("POST", merge, {"into": kept})
    assert season.client.call("GET", f"stats/people/{kept}")["figures"]["games"] == 3
    assert season.snapshot()["season"]["memberships"] == []


def test_a_playoff_game_needs_the_members_of_its_round(organizer):
    season = new_season(organizer)
    season.playoffs(*TEAMS[:4])
    season.match(101, "Aces", "Dealers", (10, 1), (10, 2))
    season.match(101, "Bowers", "Cutters", (10, 1), (10, 2))
    final = season.game(102, "Aces", "Bowers")
    with_hazel = season.lineup(final)
    change(season, "Dot", "Zoe")
    assert (season.concerns(), season.matches(102)) == ([], [("Aces", "Bowers")])
    season.score(final, 10, 3, seats=with_hazel)
    season.score(season.game(102, "Aces", "Bowers", 2), 10, 3)
    assert season.concerns() == ["substitute"]
    change(season, "Ida", "Zoe", from_round=1)
    assert (season.concerns(), season.matches(102)) == (["substitute"], [("Aces", "Bowers")])


def test_a_substitute_in_mid_game_has_only_the_later_hands_and_fines(season):
    game, hazel = week_two(season), season.id_of("Hazel")
    seats = season.lineup(game)
    seats[2] = "guest"
    text = "Cy euchred, Cy alone march, Cy made x6"
    card = season.card(game, text, seats=seats, teams=game.seats, guests={"guest": "Zoe"})
    for hand in card["hands"][:2]:
        hand["played_by"] = {"guest": hazel}
    assert season.phone(seats[0]).sync(card)["problems"] == []
    figures = [page(season, name)["figures"] for name in ("Hazel", "Zoe")]
    assert [(f["hands"], f["calls"], f["loners_made"]) for f in figures] == [(2, 2, 1), (6, 6, 0)]
    assert season.phone(hazel).snapshot()["dues"]["fines"][game.key] == 25
    assert season.phone("guest").snapshot()["dues"]["fines"][game.key] == 0
    sheet = read_sheet(season.send("GET", "exports/hands.xlsx").data, LEAGUE)
    assert sheet.cards[-1].tally.fines["Hazel"] == 25
    assert ["Zoe came in during the game" in note for note in sheet.notes] == [True]


def test_a_guest_who_left_in_mid_game_is_kept_and_an_unknown_id_is_refused(season):
    game = week_two(season)
    card = season.card(game, "Cy march x5", seats=season.lineup(game), teams=game.seats)
    card["hands"][0]["played_by"] = {card["seats"][2]: "guest"}
    phone = season.phone(card["author"])
    assert [each["code"] for each in phone.sync(card)["problems"]] == ["unknown_player"]
    assert phone.sync(card | {"guests": {"guest": "Zoe"}})["problems"] == []
    assert "Zoe played for Aces." in season.words("results")
