"""What other clubs change, set through the API and followed by cards, standings and money."""

import pytest

from tests.support.cashier import close, preview, winners
from tests.support.league import new_season
from tests.support.reseating import publish

REST = "Bo made x7"
"""Fills out a game of eight hands."""


def ruled(event, **rules):
    """The event, under these rules from its first round."""
    event.call("POST", "rules", {"rules": rules, "from_round": 1})
    event.rules_id = event.snapshot()["rules"]["sets"][-1]["id"]
    return event


@pytest.fixture
def table_under(organizer):
    """Sends a card at a night of one table. Gives points and fines by seat, or why it failed."""

    def play(rules, text, first=None, **more):
        night = ruled(organizer.night(4, rounds=1), **rules)
        (table,) = night.tables()
        seats = table.seats
        card = night.card(table, text, first_dealer=seats[0], **more)
        if first:
            card["hands"][0] |= {role: seats[seat] for role, seat in first.items()}
        if "totals" in more:
            card["totals"] = table.score(*more["totals"])
        if problems := night.phone(seats[0]).sync(card)["problems"]:
            return problems[0]["code"]
        if night.status(table) == "playing":
            return "playing"
        seen = night.snapshot()
        points = {line["entrant"]: line["points"] for line in seen["standings"]["lines"]}
        fines = [seen["till"]["fines"].get(seat, 0) for seat in seats]
        return [points[seat] for seat in seats], fines

    return play


def test_every_result_scores_and_fines_as_the_club_says(table_under):
    rules = {
        "hands": 1,
        "points": {
            **{"made": 2, "made_alone": 3, "march": 5, "march_alone": 6, "march_alone_bonus": 1},
            **{"euchred": 8, "euchred_alone": 9, "renege": 10, "renege_alone": 11},
        },
        "fines": {"euchred": 10, "euchred_alone": 75, "renege": 100, "misdeal": 5},
    }
    for text, expected in {
        "Ann made": ([2, 0, 2, 0], [0, 0, 0, 0]),
        "Ann alone made": ([3, 0, 3, 0], [0, 0, 0, 0]),
        "Ann alone march": ([7, 0, 6, 0], [0, 0, 0, 0]),
        "Ann euchred": ([0, 8, 0, 8], [10, 0, 10, 0]),
        "Ann alone euchred": ([0, 9, 0, 9], [75, 0, 0, 0]),
        "Bo renege": ([10, 0, 10, 0], [0, 100, 0, 0]),
        "Bo alone renege": ([11, 0, 11, 0], [0, 100, 0, 0]),
        "redeal misdeal, Ann march": ([5, 0, 5, 0], [5, 0, 0, 0]),
    }.items():
        assert table_under(rules, text) == expected, text


def test_defending_alone_and_stealing_the_deal_are_barred_until_a_club_allows_them(table_under):
    defended = (f"Ann euchred, {REST}", {"defender": 1})
    assert table_under({}, *defended) == "no_defending_alone"
    assert table_under({"points": {"defended_alone": 4}}, *defended)[0] == [0, 11, 0, 11]
    stolen = (f"Ann made, {REST}", {"dealer": 2})
    assert table_under({}, *stolen) == "stolen_deal"
    assert table_under({"steal_deal": True}, *stolen)[0] == [1, 7, 1, 7]


def test_a_game_ends_after_the_clubs_hands_at_its_target_or_at_the_bell(table_under):
    assert table_under({"hands": 12}, "Ann made x8") == "playing"
    assert table_under({"hands": 4}, "Ann made x5") == "game_over"
    assert table_under({"hands": 12}, "", totals=(5, 3)) == "impossible_totals"
    to_13 = {"hands": 0, "target": 13}
    assert table_under(to_13, "Ann march x6") == "playing"
    assert table_under(to_13, "Ann march x7")[0] == [14, 0, 14, 0]
    assert table_under({}, "Ann made x3", bell=True) == "no_bell"
    assert table_under({"minutes": 20}, "Ann made x3", bell=True)[0] == [3, 0, 3, 0]


def test_a_re_deal_needs_the_clubs_grounds_and_counts_as_the_club_says(table_under):
    passed, misdealt = f"redeal all_pass, {REST}", f"redeal misdeal, {REST}"
    assert table_under({}, passed) == "no_grounds"
    assert table_under({"stick_dealer": False}, passed) == "playing"
    counts = {"stick_dealer": False, "redeal": {"all_pass_counts": True}}
    assert table_under(counts, passed)[0] == [0, 7, 0, 7]
    assert table_under({"redeal": {"counts": True}}, misdealt)[0] == [0, 7, 0, 7]
    assert table_under({"redeal": {"grounds": ["ace_no_face"]}}, misdealt) == "no_grounds"
    assert table_under({"natural_trump": False}, "redeal no_natural_trump") == "no_grounds"


def test_a_misdeal_is_charged_to_whoever_the_deal_has_passed_to(table_under):
    fined = {"hands": 1, "stick_dealer": False, "fines": {"misdeal": 25}}
    for redeal, first, fines in (
        ({"next_dealer": False}, "misdeal", [50, 0, 0, 0]),
        ({"next_dealer": True}, "misdeal", [25, 25, 0, 0]),
        ({"all_pass_next_dealer": False}, "all_pass", [25, 0, 0, 0]),
        ({"all_pass_next_dealer": True}, "all_pass", [0, 25, 0, 0]),
    ):
        text = f"redeal {first}, redeal misdeal, Ann made"
        assert table_under(fined | {"redeal": redeal}, text)[1] == fines, redeal


def test_byes_and_missed_rounds_score_the_clubs_points(organizer):
    night = organizer.night(7, seat=False)
    ruled(night, bye_points=10, absent_points=3, leftover="byes")
    night.call("POST", "plans", {"seed": 1})
    night.call("POST", "players", {"names": ["Latecomer"]})
    (table,) = night.tables(1)
    night.play(table)
    assert sorted(night.points().values()) == [3, 3, 3, 5, 5, 10, 10, 10]
    assert night.points()[night.id_of("Latecomer")] == 3


def test_a_night_is_ranked_by_the_clubs_order(organizer):
    night = organizer.night(rounds=1)
    close_game, wide_game = night.tables()
    night.play(close_game, "Ann march x3, Bo alone march, Bo made x4")
    night.play(wide_game, "Ann made x7, Bo made")
    six, eight, seven = (*close_game.sides, wide_game.sides[0])
    for order, leaders in {
        ("points",): eight,
        ("average",): eight,
        ("games_won",): eight + seven,
        ("matches_won", "points_against"): seven,
        ("difference",): seven,
        ("loners_made",): eight[:1],
    }.items():
        lines = ruled(night, ranking={"order": order}).snapshot()["standings"]["lines"]
        assert {line["entrant"] for line in lines if line["rank"] == 1} == set(leaders), order
    assert night.points()[six[0]] == 6


def test_an_average_leaves_out_a_missed_round_and_decides_the_prize(organizer):
    night = organizer.night(rounds=2)
    best, other = night.tables(1)
    leaver = best.seats[0]
    night.rule(best, 9, 1)
    night.rule(other, 5, 3)
    publish(night, leave=[leaver], first_round=2)
    for table in night.tables(2):
        night.rule(table, *[5] * len(table.sides), override=True, reason="As written")

    def first_prize(order):
        prizes = preview(ruled(night, ranking={"order": order}))["prizes"]
        return prizes[0]["entrant"], prizes[0]["cents"]

    assert first_prize(["points"]) == (best.seats[2], 800)
    assert first_prize(["average"]) == (leaver, 800)


@pytest.mark.parametrize(
    ("tie_breaks", "prizes"),
    [
        ([], [375, 375, 375, 375]),
        (["loners_made"], [225, 800, 225, 225]),
    ],
)
def test_a_tie_is_pooled_unless_the_clubs_tie_break_settles_it(organizer, tie_breaks, prizes):
    """Eight players play for $8, $4 and $3, and one whole table ends level on 7."""
    night = ruled(organizer.night(rounds=1), ranking={"order": ["points", *tie_breaks]})
    level, other = night.tables()
    night.play(level, "Ann march x3, Ann made, Bo alone march, Bo made x3")
    night.play(other)
    assert winners(close(night), "place") == dict(zip(level.seats, prizes, strict=True))


@pytest.mark.parametrize(
    ("cup", "host", "first_two", "fishbowl"),
    [
        ("joins_prizes", 2000, 650, [150, 150]),
        ("fishbowl", 2000, 600, [250, 250]),
        ("host", 2500, 600, []),
    ],
)
def test_fines_for_reneges_and_misdeals_go_where_the_club_sends_the_cup(
    organizer, cup, host, first_two, fishbowl
):
    """A $5 cup beside prizes of $8, $4 and $3. The two winners are partners, so they share."""
    rules = {"fines": {"renege": 400, "misdeal": 100}, "money": {"cup": cup}}
    night = ruled(organizer.night(rounds=1), **rules)
    one, other = night.tables()
    night.play(one, "redeal misdeal, Bo renege, Ann made x7", first_dealer=one.seats[0])
    night.play(other)
    closing = close(night)
    assert (closing["cup_cents"], closing["host"]["cents"]) == (500, host)
    assert winners(closing, "place")[one.seats[0]] == first_two
    assert list(winners(closing, "fishbowl").values()) == fishbowl


def test_a_season_follows_its_target_tie_breaks_and_rule_on_withdrawals(organizer):
    rules = {"extends": "league", "target": 13}
    season = ruled(new_season(organizer), **rules)
    (ace, rival), (third, fourth) = season.matches(1)
    season.match(1, ace, rival, (13, 12), (13, 12), (0, 13))
    season.match(1, third, fourth, (13, 0))
    assert season.order()[0] == ace
    ranking = {"order": ["difference"], "withdrawn": "strike"}
    assert ruled(season, **rules, ranking=ranking).order()[0] == third
    season.call("PUT", f"teams/{season.ids[fourth]}/withdrawal", {"reason": "Moved away"})
    assert season.order()[:2] == [rival, third]
    assert season.call("GET", "rules")["rounds"][-1]["number"] == 101


@pytest.mark.parametrize(
    ("money", "host", "places", "others"),
    [
        ({"places_percent": [75, 15, 10]}, 4000, [2700, 500, 300], {"last_place": 500}),
        ({"host_percent": 25, "last_place_cents": 0}, 2000, [3000, 1800, 1200], {}),
        (
            {"host_cut": "flat", "host_cents": 1500, "places_cents": [4000, 2000]},
            1500,
            [4000, 2000],
            {"last_place": 500},
        ),
        (
            {"host_cut": "per_head", "host_cents": 100, "most_loners_cents": 700},
            800,
            [3000, 1800, 1200],
            {"last_place": 500, "most_loners": 700},
        ),
        ({"enabled": False}, 0, [], {}),
    ],
)
def test_a_closing_pays_out_by_the_clubs_money_rules(organizer, money, host, places, others):
    night = ruled(organizer.night(rounds=1), money={"buy_in_cents": 1000} | money)
    one, other = night.tables()
    night.play(one, "Ann alone march, Ann made x7")
    night.play(other)
    # Partners tie in a single round, so adjustments set all eight apart.
    for place, entrant in enumerate([*one.seats, *other.seats]):
        body = {"entrant": entrant, "points": 400 - 50 * place, "reason": "Handicap"}
        night.call("POST", "adjustments", body)
    closing = close(night, anyway=True)
    assert closing["host"]["cents"] == host
    assert winners(closing, "place") == dict(zip(one.seats, places, strict=False))
    assert {p["kind"]: p["cents"] for p in closing["prizes"] if p["kind"] != "place"} == others
