import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from upcard_engine import LEAGUE, Fault, from_settings
from upcard_engine.money.payouts import draw, payouts
from upcard_engine.money.prizes import prize_table
from upcard_engine.results.standings import Line
from upcard_engine.rules.money import Money
from upcard_engine.stages.bracket import bracket

CLUB = Money()


def field(*ties, players=36, loners=None):
    """p1 is first. `field(1, 2)` has a clear winner, then two tied, then no more ties."""
    lines = []
    for size in [*ties, *[1] * (players - sum(ties))]:
        rank = len(lines) + 1
        lines += [Line(f"p{rank + each}", rank, size > 1) for each in range(size)]
    for line in lines:
        line.loners_made = (loners or {}).get(line.entrant, 0)
    return lines


def cents(amounts):
    return [amount.cents for amount in amounts]


@pytest.mark.parametrize(
    ("players", "cup", "host", "leftover", "places", "fishbowl"),
    [
        (36, 1250, 9000, 0, [4300, 2500, 1700], 625),
        (36, 4000, 9000, 0, [4300, 4000, 2500], 850),
        (36, 5000, 9000, 0, [5000, 4300, 2500], 850),
        (21, 775, 5250, 25, [2450, 1400, 900], 375),
    ],
)
def test_the_rule_books_worked_examples(players, cup, host, leftover, places, fishbowl):
    table = prize_table(CLUB, players, cup)
    assert (table.host.cents, table.leftover.cents) == (host, leftover)
    assert (cents(table.places), table.last_place.cents) == (places, 500)
    assert cents(table.fishbowl) == [fishbowl] * 2


def test_the_words_say_where_the_cup_moved_in():
    table = prize_table(CLUB, 36, 4000)
    assert "moves in as 2nd prize" in table.places[1].why
    assert "moved down by the cup" in table.places[2].why
    assert "3rd prize ($17.00), pushed out by the cup" in table.fishbowl[0].why
    assert "goes to the fishbowl" in prize_table(CLUB, 36, 1250).cup_note


@pytest.mark.parametrize(
    ("money", "host", "places", "leftover"),
    [
        (Money(host_percent=10), 1000, [4300, 2500, 1700], 0),
        (Money(host_cut="flat", host_cents=2000), 2000, [3800, 2200, 1500], 0),
        (Money(host_cut="per_head", host_cents=100), 2000, [3800, 2200, 1500], 0),
        (Money(host_cut="flat", host_cents=99_900), 10_000, [], 0),
        (Money(places_percent=(75, 15, 10)), 5000, [3500, 600, 400], 0),
        (Money(places_percent=(70, 30, 0)), 5000, [3200, 1300], 0),
        (Money(places_cents=(2000, 1000)), 5000, [2000, 1000], 1500),
        (Money(places_cents=(6000, 3000)), 5000, [3000, 1500], 0),
    ],
)
def test_a_club_sets_the_hosts_cut_and_the_places(money, host, places, leftover):
    table = prize_table(money, 20)
    assert (table.host.cents, cents(table.places), table.leftover.cents) == (host, places, leftover)


def test_the_cup_can_go_straight_to_the_fishbowl_or_the_host():
    assert cents(prize_table(Money(cup="fishbowl"), 36, 5000).fishbowl) == [2500, 2500]
    assert prize_table(Money(cup="host"), 36, 5000).host.cents == 14_000


def test_last_place_keeps_its_prize_until_that_would_beat_first():
    six, four = prize_table(CLUB, 6), prize_table(CLUB, 4)
    assert (cents(six.places), six.last_place.cents) == ([500, 300, 200], 500)
    assert (cents(four.places), four.last_place.cents) == ([600, 200, 100], 100)
    assert "cut from $5.00" in four.last_place.why


def test_a_field_pays_no_more_places_than_it_has_players():
    assert cents(prize_table(Money(last_place_cents=0, host_percent=0), 2).places) == [700, 300]


def test_with_no_money_nobody_is_paid():
    paid = payouts(LEAGUE.money, field(players=8))
    assert (paid.prizes, paid.to_draw, paid.table.buy_ins_cents) == ((), 0, 0)


def test_tied_players_pool_the_places_they_cover():
    assert payouts(CLUB, field(2)).envelopes == {"p1": 3400, "p2": 3400, "p3": 1700, "p36": 500}


def test_shares_are_rounded_down_and_the_rest_is_the_hosts_own_line():
    paid = payouts(CLUB, field(1, 1, 3))
    assert [paid.envelopes[name] for name in ("p3", "p4", "p5")] == [550] * 3
    assert (paid.table.host.cents, paid.leftover.cents) == (9000, 50)


def test_a_tie_for_last_shares_the_last_place_prize():
    paid = payouts(CLUB, field(*[1] * 33, 3))
    assert [paid.envelopes[name] for name in ("p34", "p35", "p36")] == [150] * 3


def test_when_everyone_ties_everyone_shares_everything():
    assert list(payouts(CLUB, field(8, players=8)).envelopes.values()) == [250] * 8


def test_last_place_goes_to_the_lowest_who_stayed_all_night():
    paid = payouts(CLUB, field(), stayed={f"p{n}" for n in range(1, 35)})
    assert [prize.entrant for prize in paid.prizes if prize.kind == "last_place"] == ["p34"]


def test_being_last_of_those_who_stayed_never_lifts_second_above_first():
    paid = payouts(CLUB, field(players=8), stayed={"p1", "p2"})
    assert paid.envelopes == {"p1": 800, "p2": 800, "p3": 300}


def test_most_loners_is_shared_and_goes_to_the_host_when_nobody_made_one():
    money = Money(most_loners_cents=500)
    paid = payouts(money, field(loners={"p7": 3, "p9": 3, "p1": 2}))
    assert (paid.envelopes["p7"], paid.envelopes["p9"]) == (250, 250)
    assert "$5.00 with nobody to go to" in payouts(money, field()).leftover.why


def test_the_fishbowl_holds_those_still_present_who_won_nothing():
    preview = payouts(CLUB, field(), 1250, present={"p1", "p4", "p5", "p6", "p36"})
    assert (preview.fishbowl, preview.undrawn_cents) == (("p4", "p5", "p6"), 1250)


def test_a_draw_repeats_from_its_seed_and_can_fall_on_anyone_in_the_bowl():
    preview = payouts(CLUB, field(players=12), 400)
    assert draw(preview, "night") == draw(preview, "night")
    assert {name for seed in range(60) for name in draw(preview, seed)} == set(preview.fishbowl)


def test_a_fishbowl_share_with_no_name_goes_to_the_host():
    paid = payouts(CLUB, field(), 1250, present={"p4"}, drawn=["p4"])
    assert (paid.envelopes["p4"], paid.leftover.cents) == (625, 625)


@pytest.mark.parametrize(
    ("drawn", "code"),
    [
        (["p1", "p5"], "not_in_fishbowl"),
        (["p5", "p5"], "drawn_twice"),
        (["p4", "p5", "p6"], "too_many_drawn"),
    ],
)
def test_names_from_a_real_bowl_are_checked(drawn, code):
    with pytest.raises(Fault) as raised:
        payouts(CLUB, field(), 1250, drawn=drawn)
    assert raised.value.code == code


def test_a_seasons_team_fees_are_paid_out_by_playoff_place():
    fee = {"enabled": True, "buy_in_cents": 4000}
    money = from_settings({"extends": "league", "money": fee}).money
    places = bracket(["p1", "p2", "p3", "p4"]).places(field(players=5))
    assert payouts(money, places).envelopes == dict.fromkeys(["p1", "p2", "p3", "p4"], 5000)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"buy_in_cents": -500}, "buy_in_cents must be from 0"),
        ({"host_percent": 101}, "host_percent must be from 0 to 100"),
        ({"places_percent": (50, 30, 10)}, "add up to 100, not 90"),
        ({"places_percent": (50, 20, 30)}, "3rd place more than 2nd"),
        ({"places_percent": (110, -10)}, "from 0 to 100"),
        ({"places_cents": (500, 900)}, "2nd place more than 1st"),
        ({"places_cents": (0,)}, "first place nothing"),
        ({"round_shares_cents": 0}, "round_shares_cents must be from 1"),
        ({"round_places_cents": 0}, "round_places_cents must be from 1"),
        ({"host_cut": "per_head", "host_cents": 600}, "a head from a buy-in of only"),
        ({"cup": "fishbowl", "fishbowl_names": 0}, "at least 1"),
    ],
)
def test_senseless_money_is_refused_with_the_reason(changes, reason):
    with pytest.raises(Fault, match=reason):
        Money(**changes)


def test_a_cup_cannot_hold_less_than_nothing():
    with pytest.raises(Fault, match="cup must hold"):
        prize_table(CLUB, 36, -25)


@st.composite
def policies(choose):
    def one(*values):
        return choose(st.sampled_from(values))

    buy_in = one(500, 0, 100, 333, 2000)
    sums = choose(st.lists(st.integers(1, 6000), max_size=5))
    cup = one("joins_prizes", "joins_prizes", "fishbowl", "host")
    return Money(
        enabled=one(True, True, True, True, False),
        buy_in_cents=buy_in,
        host_cut=one("percent", "flat", "per_head"),
        host_percent=one(50, 0, 33, 100),
        host_cents=choose(st.integers(0, buy_in)),
        last_place_cents=one(500, 0, 137, 9000),
        most_loners_cents=one(0, 500, 4001),
        places_percent=one((50, 30, 20), (100,), (75, 15, 10), (34, 33, 33), (20,) * 5),
        places_cents=one((), tuple(sorted(sums, reverse=True))),
        round_places_cents=one(100, 1, 25, 500),
        round_shares_cents=one(25, 1, 100),
        cup=cup,
        fishbowl_names=choose(st.integers(cup == "fishbowl", 4)),
    )


@settings(max_examples=400)
@given(
    policies(),
    st.lists(st.sampled_from([1, 1, 1, 2, 3, 7]), max_size=14),
    st.integers(0, 9000),
    st.randoms(use_true_random=True),
)
def test_money_in_equals_money_out_and_a_better_place_never_gets_less(money, ties, cup, random):
    lines = field(*ties, players=sum(ties))
    for line in lines:
        line.loners_made = random.choice([0, 0, 1, 2])
    stayed = {line.entrant for line in lines if random.random() < 0.8}
    players = len(lines) + random.choice([0, 0, 2])
    night = {"players": players, "stayed": stayed, "present": stayed}
    preview = payouts(money, lines, cup, **night)
    closed = payouts(money, lines, cup, **night, drawn=draw(preview, 1))
    table, taken = closed.table, players * money.buy_in_cents * money.enabled + cup

    amounts = [table.host, *table.places, table.last_place, table.most_loners, *table.fishbowl]
    assert sum(cents(amounts)) + table.leftover.cents == taken
    assert cents(table.places) == sorted(cents(table.places), reverse=True)
    for paid in (preview, closed):
        out = [table.host, *paid.prizes, paid.leftover]
        assert sum(cents(out)) + paid.undrawn_cents == taken
        assert all(each.cents >= 0 and each.why.endswith(".") for each in (*out, *amounts))
        assert "-$" not in paid.leftover.why
    assert closed.undrawn_cents == 0

    won = {prize.entrant: prize.cents for prize in closed.prizes if prize.kind == "place"}
    for better in lines:
        below = [won.get(line.entrant, 0) for line in lines if line.rank > better.rank]
        assert won.get(better.entrant, 0) >= max(below, default=0)
