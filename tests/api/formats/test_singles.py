"""The formats in which everyone scores alone, each played to its payouts."""

from collections import Counter
from random import Random

import pytest

from tests.support.cashier import close, enter_scores, winners
from tests.support.driver import Table
from tests.support.formats import Sheet, unplayed

# The seating is by lot, so players may tie. These split evenly among as many as six.
PLACES = [3000, 1500]
PRIZES = {
    "money": {"places_cents": PLACES, "host_percent": 0, "last_place_cents": 0, "cup": "host"}
}


def moving(organizer, players=12, rounds=3, **play):
    return organizer.night(players, rounds, play={"way": "winners_move", **play}, rules=PRIZES)


def where(night, round_number):
    return {player: game.table for game in night.tables(round_number) for player in game.seats}


def change(night, **asked):
    token = night.call("POST", "seating/preview", asked)["token"]
    night.call("POST", "seating", asked | {"token": token})


def never_level(seed):
    chance = Random(seed)
    return lambda _: tuple(chance.sample(range(1, 16), 2))


def assert_paid_by_the_sheet(night, points):
    closing = close(night)
    assert {line["entrant"]: line["points"] for line in closing["lines"]} == dict(points)
    totals, shares = sorted(points.values(), reverse=True), {}
    for player, total in points.items():
        ahead, level = totals.index(total), totals.count(total)
        if pooled := sum(PLACES[ahead : ahead + level]):
            shares[player] = pooled // level
    assert winners(closing, "place") == shares


def test_a_rotation_on_numbered_cards(organizer):
    night, sheet = organizer.night(12, 6, seat=False, rules=PRIZES), Sheet()
    night.call("PUT", "numbers", {"on": True})
    night.call("POST", "plans", {})
    sheet.play_out(night, never_level(1))
    assert_paid_by_the_sheet(night, sheet.points)


def test_winners_move_with_two_left_over(organizer):
    night, sheet = moving(organizer, 14, 7), Sheet()
    sheet.play_out(night, never_level(2))
    rounds = night.snapshot()["plan"]["rounds"]
    byes = Counter(player for each in rounds for player in each["byes"])
    assert (len(night.tables()), set(byes.values()), len(byes)) == (21, {1}, 14)
    assert_paid_by_the_sheet(night, sheet.points + Counter(dict.fromkeys(byes, 7)))


@pytest.mark.parametrize(
    ("play", "winners_to", "losers_to"),
    [
        ({}, [2, 3, 1], [1, 2, 3]),
        ({"losers_move": True}, [2, 3, 3], [1, 1, 2]),
        ({"partners_stay": True}, [2, 3, 1], [1, 2, 3]),
    ],
)
def test_where_winners_and_losers_go(organizer, play, winners_to, losers_to):
    night = moving(organizer, **play)
    first = night.tables(1)
    enter_scores(night, first, lambda _: (9, 3))
    second = where(night, 2)
    assert [{second[p] for p in game.sides[0]} for game in first] == [{to} for to in winners_to]
    assert [{second[p] for p in game.sides[1]} for game in first] == [{to} for to in losers_to]
    pairs = [{frozenset(s) for game in night.tables(n) for s in game.sides} for n in (1, 2)]
    assert len(pairs[0] & pairs[1]) == (6 if play.get("partners_stay") else 0)


def test_a_table_is_known_as_soon_as_the_two_that_feed_it_are_in(organizer):
    night = moving(organizer)
    one, two, _ = night.tables(1)
    night.play(one)
    movement = night.snapshot()["movement"]["rounds"][1]
    assert (night.tables(2), sorted(movement["heading"].values())) == ([], [1, 1, 2, 2])
    night.play(two)
    assert [game.table for game in night.tables(2)] == [2]


def test_a_level_game_waits_for_who_moves_and_its_score_stands(organizer):
    night = moving(organizer, 8)
    one, two = night.tables(1)
    card = night.play(one, "Ann made x4, Bo made x4")
    night.rule(two, 6, 6)
    assert sorted(night.snapshot()["movement"]["undecided"]) == sorted([one.key, two.key])
    night.phone(card["author"]).sync(card | {"revision": 2, "moves": one.sides[1][0]})
    night.rule(two, 6, 6, moves=two.sides[0][1])
    assert night.snapshot()["movement"]["undecided"] == []
    assert {p for p, table in where(night, 2).items() if table == 2} == {
        *one.sides[1],
        *two.sides[1],
    }
    assert sorted(night.points().values()) == [4] * 4 + [6] * 4


def test_the_pad_records_who_really_sat_together_and_a_correction_does_not_unseat_them(organizer):
    night = moving(organizer, 8)
    first = night.tables(1)
    enter_scores(night, first, lambda _: (9, 3))
    (a, b), (c, d) = night.tables(2)[0].sides
    real = Table(2, 1, 1, [[a, d], [b, c]])
    night.phone(a).sync(night.card(real, "Ann made x8") | {"table": 1})
    assert (night.tables(2)[0].key, night.concerns()) == (real.key, [])
    night.rule(first[0], 3, 9, override=True, reason="Written the wrong way round")
    assert night.tables(2)[0].key == real.key
    assert len(where(night, 2)) == 8


@pytest.mark.parametrize(("players", "joining", "leaving"), [(8, 1, 0), (11, 1, 0), (12, 0, 1)])
def test_people_come_and_go_and_tables_open_and_close(organizer, players, joining, leaving):
    night = moving(organizer, players, 4)
    enter_scores(night, night.tables(1))
    late = night.call("POST", "players", {"names": ["Late"]})[0]["id"] if joining else None
    gone = night.tables(1)[0].seats[0]
    change(night, **({"join": [late]} if late else {"leave": [gone]}))
    Sheet().play_out(night, never_level(3))
    for each in night.snapshot()["plan"]["rounds"][1:]:
        placed = [*where(night, each["number"]), *each["byes"]]
        assert len(set(placed)) == len(placed) == players + joining - leaving
        assert (late in placed, gone in placed) == (bool(late), not leaving)
        assert len(each["fixtures"]) == len(placed) // 4


def test_what_cannot_work_when_winners_move_is_refused(organizer):
    night = moving(organizer)
    one, other = night.tables(1)[0].seats[:2]
    for asked in ({"pin": {one: 1}}, {"swap": {"round": 2, "players": [one, other]}}):
        assert night.refused("POST", "seating/preview", asked) == (422, "moves_by_result")
    assert night.refused("PUT", "numbers", {"on": True}) == (409, "no_rotation")
    assert night.refused("PATCH", "", {"play": {}}) == (409, "under_way")


def test_sit_anywhere(organizer):
    night, sheet = organizer.night(9, 4, play={"way": "sit_anywhere"}, rules=PRIZES), Sheet()
    players, chance, score = list(night.names()), Random(6), never_level(6)
    for number in range(1, 5):
        here = chance.sample(players[: number - 1] + players[number:], 8)
        for a, b, c, d in (here[:4], here[4:]):
            game = Table(number, 0, 1, [[a, b], [c, d]])
            points = score(game)
            enter_scores(night, [game], lambda _, points=points: points)
            sheet.note(game, *points)
    assert night.snapshot()["movement"]["behind"] == dict.fromkeys(players[:4], 1)
    assert (night.concerns(), unplayed(night)) == ([], [])
    assert_paid_by_the_sheet(night, sheet.points)


def test_sitting_anywhere_a_player_in_two_games_of_a_round_is_caught(organizer):
    night = organizer.night(7, 2, play={"way": "sit_anywhere"}, seat=False)
    a, b, c, d, e, f, g = night.names()
    night.play(Table(1, 0, 1, [[a, b], [c, d]]))
    assert (night.concerns(), night.points()[a]) == ([], 5)
    twice = Table(1, 0, 1, [[e, f], [g, a]])
    night.play(twice)
    assert night.concerns() == ["two_games"] * 2
    night.rule(twice, kind="void")
    assert (night.concerns(), night.points()[a], night.points()[e]) == ([], 5, 0)
    night.call("PATCH", "", {"rounds": 3})
    assert len(night.snapshot()["plan"]["rounds"]) == 3


def test_sitting_anywhere_a_round_can_be_added_for_four_who_have_none_in_common(organizer):
    rules = {"money": {"last_place_cents": 500}}
    night = organizer.night(6, 2, play={"way": "sit_anywhere"}, rules=rules)
    a, b, c, d, e, f = night.names()
    games = [Table(1, 0, 1, [[a, b], [c, d]]), Table(2, 0, 1, [[a, b], [e, f]])]
    enter_scores(night, games, lambda game: (9, game.round))
    night.call("PATCH", "", {"rounds": 3})
    enter_scores(night, [Table(3, 0, 1, [[c, e], [d, f]])], lambda _: (6, 3))
    assert (night.concerns(), night.snapshot()["movement"]["behind"]) == ([], {})
    assert winners(close(night), "last_place") == {d: 500}
