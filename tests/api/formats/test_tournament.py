"""A partners tournament, from the sign-ups to the payouts."""

import re
from collections import Counter

import pytest

from tests.support.cashier import close, preview, till, winners
from tests.support.driver import NAMES, Client
from tests.support.formats import Sheet, by_strength, make_the_draw, tournament, unplayed
from upcard_api.files.export import standings_rows
from upcard_engine.results.standings import Line


def for_money(*places, **money):
    fixed = {"enabled": True, "buy_in_cents": 2000, "places_cents": list(places)}
    return {"money": fixed | money}


def entrants(day):
    return day.snapshot()["roster"]["entrants"]


def statuses(day):
    names = day.names()
    return {names[each["id"]]: each["status"] for each in entrants(day)}


def test_a_pairs_night_of_six_rounds_with_solo_players_paired_by_lot(organizer):
    rules = for_money(8000, 4000) | {"target": 13, "minutes": 20}
    day, sheet = tournament(organizer, 0, rules=rules), Sheet()
    arriving = [NAMES[at : at + 2] for at in range(0, 12, 2)] + [[name] for name in NAMES[12:16]]
    day.call("POST", "teams", {"teams": [{"players": p} for p in arriving], "buy_in_cents": 2000})
    assert till(day)["cash"]["payments_cents"] == 16 * 1000
    make_the_draw(day)
    teams = [each["id"] for each in entrants(day)]
    assert [len(each["members"]) for each in entrants(day)] == [2] * 8
    assert sorted(till(day)["paid"]) == sorted(teams)
    assert len({frozenset(game.seats) for game in day.tables()}) == len(day.tables()) == 24

    sheet.play_out(day, by_strength(teams, 13))
    closing = close(day)
    found = {e["entrant"]: (e["games_won"], e["points"], e["games"]) for e in closing["lines"]}
    assert found == {team: (sheet.won[team], sheet.points[team], 6) for team in teams}
    first, second = sorted(teams, key=lambda team: (-sheet.won[team], teams.index(team)))[:2]
    assert winners(closing, "place") == {first: 8000, second: 4000}
    assert till(day)["cash"]["payments_cents"] == 16_000


def test_ten_games_and_then_the_top_four_to_double_elimination(organizer):
    rules = for_money(5000, 3000, 2000, 1000)
    day, sheet = (
        tournament(organizer, 11, rules=rules, rounds=11, bracket="double", qualify=4),
        Sheet(),
    )
    make_the_draw(day)
    teams = list(day.members)
    sheet.play_out(day, by_strength(teams))
    assert [(sheet.won[team], sheet.lost[team]) for team in teams] == [
        (10 - n, n) for n in range(11)
    ]
    assert day.call("POST", "playoffs", {"teams": 4})["seeds"] == teams[:4]
    Sheet().play_out(day, by_strength(teams[::-1]))
    closing = close(day)
    assert [line["entrant"] for line in closing["lines"]] == teams[3::-1] + teams[4:]
    assert winners(closing, "place") == dict(
        zip(teams[3::-1], [5000, 3000, 2000, 1000], strict=True)
    )


def test_double_elimination_with_no_stage_before_it(organizer):
    play = {"way": "bracket", "bracket": "double", "by_lot": False}
    day, sheet = tournament(organizer, 6, rules=for_money(7000, 3000, 2000), **play), Sheet()
    seeds = list(day.members)[::-1]
    day.call("PUT", "seeds", {"teams": seeds})
    assert make_the_draw(day)["seeds"] == seeds
    sheet.play_out(day, by_strength(seeds))
    assert [sheet.lost[team] for team in seeds] == [0, 2, 2, 2, 2, 2]
    closing = close(day)
    assert [line["place"] for line in closing["lines"]] == ["1", "2", "3", "4", "T-5", "T-5"]
    assert winners(closing, "place") == dict(zip(seeds, [7000, 3000, 2000], strict=False))
    assert "Champions" in day.words("bracket")
    for page in ("standings", "bracket"):
        assert not re.search("playoff|season|week", day.words(page), re.IGNORECASE)


def test_a_pair_of_long_names_is_whole_in_the_exported_standings():
    pair = "Wilhelmina Delacroix-Beaumont & Christopher Featherstone Jr., the Elder"
    assert standings_rows([Line("team")], {"team": pair})[1][1] == pair


def test_a_pair_that_missed_the_draw_is_not_last_and_is_refunded_once_off_the_list(organizer):
    rules = for_money(7000)
    rules["money"] |= {"last_place_cents": 500}
    day = tournament(organizer, 4, rules=rules, way="bracket", bracket="single")
    seeds = make_the_draw(day)["seeds"]
    asked = {"teams": [{"players": ["Yul", "Zed"]}], "buy_in_cents": 2000}
    (late,) = day.call("POST", "teams", asked)
    Sheet().play_out(day, by_strength(seeds))
    seen = preview(day)
    assert {line["entrant"] for line in seen["lines"]} == set(seeds)
    assert winners(seen, "last_place") == dict.fromkeys(seeds[2:], 250)
    day.call("DELETE", f"teams/{late['id']}")
    (refund,) = till(day)["cash"]["refunds_due"]
    assert (refund["entrant"], refund["cents"]) == (late["id"], 2000)


@pytest.mark.parametrize(
    ("pairs", "pools", "games"), [(12, 2, {5}), (9, 2, {3, 4}), (13, 4, {2, 3})]
)
def test_each_pool_plays_itself_once_and_its_best_meet_late(organizer, pairs, pools, games):
    day = tournament(organizer, pairs, pools=pools, whole=True, bracket="single", qualify=4)
    make_the_draw(day)
    pool_of = {each["id"]: each["pool"] for each in entrants(day)}
    met = Counter(frozenset(game.seats) for game in day.tables())
    assert set(met.values()) == {1}
    assert all(len({pool_of[team] for team in match}) == 1 for match in met)
    assert set(Counter(team for match in met for team in match).values()) == games

    Sheet().play_out(day, by_strength(teams := list(day.members), 13))
    by_pool = [[team for team in teams if pool_of[team] == n + 1] for n in range(pools)]
    shown = day.snapshot()["standings"]["pools"]
    assert [[line["entrant"] for line in pool["lines"]] for pool in shown] == by_pool
    for level in day.snapshot()["league"]["seeding"]:
        if level[1:]:
            day.call("POST", "tosses", {"teams": level})
    seeds = day.call("POST", "playoffs", {"teams": 4})["seeds"]
    assert set(seeds) == {team for pool in by_pool for team in pool[: 4 // pools]}
    assert all(len({pool_of[team] for team in game.seats}) == 2 for game in unplayed(day))
    assert "Pool B" in day.words("standings")


def test_a_late_pair_is_fitted_in_and_a_leavers_opponents_get_byes(organizer):
    day = tournament(organizer, 7, pools=2, whole=True)
    make_the_draw(day)
    first = day.tables(1)
    for game in first:
        day.score(game, 10, 4)
    day.add({"players": ["Late", "Later"]})
    day.call("POST", "schedule", {})
    late = day.ids["Late & Later"]
    assert day.tables(1) == first
    assert [game.round for game in day.tables() if late in game.seats] == [2, 3]
    assert day.refused("DELETE", f"players/{late}") == (409, "seated")
    day.call("PUT", f"teams/{late}/withdrawal", {})
    assert not any(late in game.seats for game in day.tables())


def test_pairs_sign_up_wait_for_two_seats_and_check_in(organizer):
    day = tournament(organizer, 1, details={"cap": 5})

    def sign_up(name, partner=""):
        visitor, form = Client(organizer.target), {"name": name, "partner": partner}
        visitor.send("GET", f"/p/{day.public_id}")
        return [visitor.send("POST", f"/p/{day.public_id}", data=form).status for _ in range(2)]

    assert sign_up("Ann", "Bo") == sign_up("Cy", "Di") == sign_up("Ed") == [303, 303]
    assert sign_up("Flo", "Ann") == sign_up("Flo", "flo") == [422, 422]
    assert list(statuses(day).values()) == ["playing", "expected", "waiting", "expected"]
    ed = entrants(day)[-1]["id"]
    day.call("POST", "players", {"people": [ed]})
    day.call("DELETE", f"players/{day.id_of('Ann & Bo')}")
    day.call("POST", "players", {"people": [day.id_of("Cy & Di")]})
    make_the_draw(day)
    assert statuses(day) == dict.fromkeys(["Dot & Hazel", "Cy & Di", "Ed"], "playing")
    assert not any(ed in game.seats for game in day.tables())
    assert len(day.snapshot()["standings"]["lines"]) == 2
    assert sign_up("Gil", "Hal") == [409, 409]


def outline(organizer, kind, entrants, rounds=8, **play):
    asked = {"kind": kind, "entrants": entrants, "rounds": rounds, "play": play}
    return organizer.call("POST", "formats/preview", asked)


@pytest.mark.parametrize(
    ("kind", "entrants", "play", "sentence"),
    [
        (
            "tournament",
            12,
            {"pools": 2, "whole": True, "bracket": "single", "qualify": 4},
            "12 teams, 2 pools, 5 games each, then the top 4. About 3½ hours.",
        ),
        (
            "tournament",
            9,
            {"pools": 2, "whole": True},
            "9 teams, 2 pools, 3 to 4 games each. About 2½ hours.",
        ),
        (
            "tournament",
            16,
            {"way": "bracket", "bracket": "double"},
            "16 teams, double elimination. About 4 hours.",
        ),
        ("night", 14, {"way": "winners_move"}, "14 players, 8 rounds. About 4 hours."),
        (
            "season",
            8,
            {"games": 4},
            "8 teams, 8 weeks, 4 games a week, then playoffs. About 2 hours a week.",
        ),
    ],
)
def test_a_format_comes_to_one_sentence(organizer, kind, entrants, play, sentence):
    assert outline(organizer, kind, entrants, **play) == {"works": True, "sentence": sentence}


@pytest.mark.parametrize(
    ("kind", "play", "reason"),
    [
        ("night", {"bracket": "single"}, "A bracket needs fixed partners"),
        ("night", {"losers_move": True}, "Only where winners move"),
        ("season", {"way": "drop_in", "pools": 2}, "cannot have divisions"),
        ("tournament", {"way": "winners_move"}, "cannot be played as winners_move"),
        ("tournament", {"way": "bracket"}, "Choose single or double"),
        ("tournament", {"bracket": "double", "third_place": True}, "settles third itself"),
        (
            "tournament",
            {"bracket": "single", "pools": 4, "qualify": 2},
            "at least 4 teams must go on",
        ),
        ("tournament", {"bracket": "single", "best_of": 2}, "the best of 3 or 5"),
    ],
)
def test_a_combination_that_cannot_work_is_refused_with_the_reason(organizer, kind, play, reason):
    reply = organizer.send("POST", "events", {"name": "No", "kind": kind, "play": play})
    assert (reply.status, organizer.call("GET", "events")) == (422, [])
    assert reason in reply.json["message"]
    assert outline(organizer, kind, 12, **play) == {
        "works": False,
        "sentence": reply.json["message"],
    }


def test_a_field_that_is_too_small_is_refused_at_the_draw_and_the_format_can_change(organizer):
    day = tournament(organizer, 3, pools=2, whole=True)
    assert "2 pools need at least 4 teams" in day.send("POST", "schedule", {}).json["message"]
    day.call("PATCH", "", {"play": {"whole": True}})
    make_the_draw(day)
    assert day.refused("PATCH", "", {"play": {"pools": 2}}) == (409, "under_way")
    day.call("PATCH", "", {"play": {"whole": True, "bracket": "single", "qualify": 2}})
    assert len(day.tables()) == 3
