"""Other clubs' prizes, played to their payouts. Each amount was worked out apart from Upcard."""

from decimal import Decimal

import pytest

from tests.support import cashier
from tests.support.cashier import close, draw, enter_scores, mark, preview, till, winners
from tests.support.club_file import download, open_file
from tests.support.door import add, sign_up
from tests.support.driver import NAMES, Client, InEvent, Organizer
from tests.support.league import new_season
from tests.support.offline_desk import OfflineDesk
from tests.support.prizes import COUNTED, FUNDRAISER, gifts, place

TEN_PLACES = {
    "buy_in_cents": 2000,
    "host_percent": 10,
    "last_place_cents": 0,
    "cup": "host",
    "places_percent": [25, 18, 14, 11, 9, 7, 6, 4, 3, 3],
    "most_loners_cents": 3000,
    "high_game_cents": 2000,
}


@pytest.mark.parametrize(
    ("win_two", "most_loners", "high_game"),
    [
        ("yes", {0: 3000}, {0: 1000, 1: 1000}),
        ("not_both", {0: 3000}, {1: 2000}),
        ("no", {10: 3000}, {11: 2000}),
    ],
)
def test_ten_places_high_game_and_most_loners(organizer, win_two, most_loners, high_game):
    night = organizer.night(16, rounds=10, rules={"money": TEN_PLACES | {"win_two": win_two}})
    best, next_best, *rest = night.tables()
    night.play(best, "Ann alone march x3, Ann made x5")
    night.play(next_best, "Ann alone march x2, Ann made x6")
    enter_scores(night, rest, lambda _: (5, 3))
    others = [each for each in night.names() if each not in best.sides[0] + next_best.sides[0]]
    order = [*best.sides[0], *others[:8], *next_best.sides[0]]
    place(night, *order)
    closing = close(night)
    # $320 less $32 for the host and $50 of side prizes leaves $238.
    dollars = [63, 42, 33, 26, 21, 16, 14, 9, 7, 7]
    assert winners(closing, "place") == {order[at]: 100 * each for at, each in enumerate(dollars)}
    assert winners(closing, "most_loners") == {order[at]: n for at, n in most_loners.items()}
    assert winners(closing, "high_game") == {order[at]: n for at, n in high_game.items()}
    assert (closing["host"]["cents"], closing["leftover"]["cents"]) == (3200, 0)


def test_a_loner_pot_goes_to_the_team_with_the_most(organizer):
    money = {"enabled": True, "buy_in_cents": 1000, "places_percent": [100]}
    money |= {"high_game_cents": 500, "extras": [{"name": "Loner pot", "goes_to": "most_loners"}]}
    season = new_season(organizer, rules={"target": 13, "minutes": 20, "money": money})
    (one, two), (three, four) = season.matches(1)
    game = season.game(1, one, two)
    season.play(
        game, "Bo alone march x2, Ann march x7", seats=season.lineup(game), teams=game.seats
    )
    game = season.game(1, three, four)
    season.play(game, "Ann alone march, Ann made x9", seats=season.lineup(game), teams=game.seats)
    season.call("PATCH", "till", {"extras": {"Loner pot": 1725}})
    closing, ids = close(season, anyway=True), season.ids
    assert winners(closing, "extra") == {ids[two]: 1725}
    assert winners(closing, "high_game") == {ids[one]: 500}
    assert winners(closing, "place") == {ids[three]: 3500}


@pytest.fixture
def fundraiser(organizer):
    """Twelve play. Three signed up and two bought tickets, so seven pay the door price."""
    night = organizer.night(0, rounds=2, seat=False, rules=FUNDRAISER)
    for name in NAMES[:3]:
        sign_up(night, name)
    tickets = [each["id"] for each in add(night, *NAMES[3:5])]
    mark(night, *tickets, advance=True, buy_in="paid")
    add(night, *NAMES[:3], *NAMES[5:12], buy_in_cents=2500)
    night.call("POST", "plans", {"seed": 1})
    enter_scores(night, night.tables(), lambda _: (5, 3))
    night.ids = [night.id_of(name) for name in NAMES[:12]]
    place(night, *night.ids[:3])
    night.call("PATCH", "till", {"extras": COUNTED})
    return night


def test_a_fundraiser_from_the_door_to_an_empty_box(fundraiser, post):
    night, (dot, hazel, gus, *_) = fundraiser, fundraiser.ids
    assert till(night)["cash"]["paid"] == {
        each: 2000 if at < 5 else 2500 for at, each in enumerate(night.ids)
    }
    assert till(night)["dues"] == dict.fromkeys(night.ids[:5], 2000)
    assert (till(night)["paid"], cashier.cash(night)["holds_cents"]) == (night.ids, 42_800)
    assert [e["cents"] for e in night.snapshot()["pot"]["places"]] == [6000, 3600, 2400]
    quilted = night.ids[11]
    inbox = post.subscribe(night.phone(quilted))
    for names in ([dot, gus], [quilted]):
        tag = draw(night, names=names)["tag"]
    assert night.refused("POST", "closings", {"preview": tag}) == (409, "draw_first")
    draw(night, names=[dot])
    closing = close(night)

    # $275 of buy-ins: $165 to the host, and $110 with the $10 of mulligans for the places.
    assert winners(closing, "place") == {dot: 6000, hazel: 3600, gus: 2400}
    assert winners(closing, "extra") == {dot: 5050}
    quilt = FUNDRAISER["money"]["gifts"][3]["name"]
    assert gifts(closing) == {"Trophy": [dot], "Ham": [dot, gus], quilt: [quilted]}
    envelopes = {each["to"]: each["cents"] for each in till(night)["envelopes"]}
    assert envelopes == {dot: 11_050, hazel: 3600, gus: 2400, "host": 16_500 + 5050 + 4200}
    for to in envelopes:
        cashier.hand_over(night, to)
    assert cashier.cash(night)["holds_cents"] == 0
    assert night.client.call("GET", "raised")["total_cents"] == 25_750

    rows = [row for row in cashier.exported(night) if row["Item"] != "Total"]
    sums = [sum(Decimal(row[column] or 0) for row in rows) for column in ("In", "Out", "Cash")]
    assert sums == [428, 428, 0]
    assert len(cashier.exported(night, "Prize, not cash")) == 4
    post.run()
    assert f"Door prize: you win “{quilt}”." in str(inbox.take()[-1])


def test_the_public_page_gives_both_prices_and_a_prizes_name_as_text(fundraiser):
    fundraiser.client.call("PUT", "club", {"name": "S", "time_zone": "UTC", "host_name": "Seton"})
    page = Client(fundraiser.client.target).send("GET", f"/p/{fundraiser.public_id}").data.decode()
    assert "<dd>$20.00 in advance, or $25.00 at the door</dd>" in page
    assert "Ham (2) and &lt;b&gt;Quilt&lt;/b&gt; from the host" in page
    assert "50/50: 50% goes to Seton" in page


def test_only_the_prize_of_one_who_went_home_is_drawn_again(fundraiser):
    night, (dot, hazel, gus, pearl, *_) = fundraiser, fundraiser.ids
    draw(night, names=[dot, hazel])
    body = {"preview": preview(night)["tag"], "names": [dot]}
    assert night.refused("POST", "draws", body) == (422, "not_in_fishbowl")
    draw(night, names=[gus])
    draw(night, names=[pearl])
    mark(night, dot, gone=True)
    seen = preview(night)
    assert (seen["to_draw"], {dot, hazel, gus} & set(seen["bowl"])) == (1, set())
    closing = close(night)
    assert (gifts(closing)["Trophy"], gifts(closing)["Ham"][0]) == ([dot], hazel)
    assert winners(closing, "extra") == {pearl: 5050}
    fates = [each["fates"] for each in till(night)["draws"]]
    assert fates[:3] == [{dot: "gone", hazel: "paid"}, {gus: "paid"}, {pearl: "paid"}]


def test_one_draw_is_set_aside_and_the_others_stand(fundraiser):
    for _ in range(3):
        before = draw(fundraiser)
    body = {"preview": before["tag"], "reason": "Torn", "bowl": {"kind": "extra", "name": "50/50"}}
    after = fundraiser.call("POST", "draws/set-aside", body)
    assert (gifts(after), winners(after, "extra")) == (gifts(before), {})
    assert (after["to_draw"], after["undrawn_cents"]) == (1, 5050)


def test_cash_counted_for_an_extra_outlasts_a_reopening_and_its_rule(fundraiser):
    night = fundraiser
    close(night)
    cashier.reopen(night)
    night.call("POST", "rules", {"rules": {"money": FUNDRAISER["money"] | {"extras": []}}})
    assert cashier.cash(night)["extras_cents"] == 15_300
    assert close(night)["host"]["cents"] == 16_500 + 15_300
    night.call("PATCH", "till", {"extras": {"50/50": None}})
    assert (cashier.cash(night)["extras_cents"], till(night)["differs"]) == (5200, True)
    assert night.refused("PATCH", "till", {"extras": {"Raffle": 1}}) == (404, "no_extra")


def test_a_change_of_price_leaves_what_was_paid_and_a_closing_keeps_its_prices(fundraiser):
    night, dot, last = fundraiser, fundraiser.ids[0], fundraiser.ids[-1]
    mark(night, dot, advance=False)
    mark(night, last, advance=True)
    cash = cashier.cash(night)
    assert cash["owes"] == {dot: 500}
    assert cash["refunds_due"] == [{"entrant": last, "cents": 500, "why": "overpaid"}]
    close(night)
    night.call("POST", "rules", {"rules": {"money": FUNDRAISER["money"] | {"advance_cents": 100}}})
    assert till(night)["dues"][last] == 2000


def test_there_is_no_advance_price_to_give_at_a_plain_night(night):
    body = {"entrants": [night.id_of("Dot")], "advance": True}
    assert night.refused("PATCH", "ticks", body) == (409, "one_price")


def test_a_fundraiser_moves_in_the_clubs_file(fundraiser, make_app, tmp_path):
    close(fundraiser)
    elsewhere = Organizer(make_app(database_url=f"sqlite:///{tmp_path / 'other.db'}"))
    open_file(elsewhere, download(fundraiser.client))
    moved, was = InEvent(elsewhere, fundraiser.id).snapshot(), fundraiser.snapshot()
    assert (moved["closing"], moved["till"]) == (was["closing"], was["till"])


def test_a_fundraiser_run_with_no_signal_arrives_as_the_room_saw_it(organizer):
    night = organizer.night(0, rounds=1, seat=False, rules=FUNDRAISER)
    sign_up(night, "Dot")
    dot, desk = night.id_of("Dot"), OfflineDesk(night)
    desk.do("POST", "players", {"names": NAMES[:7], "buy_in_cents": 2500})
    (late,) = desk.do("POST", "players", {"names": ["Zed"]})
    desk.do("PATCH", "ticks", {"entrants": [late["id"]], "advance": True, "buy_in": "paid"})
    desk.do("POST", "plans")
    desk.score(1)
    desk.do("PATCH", "till", {"extras": COUNTED})
    closing = desk.close()
    mark(night, dot, advance=False)
    assert desk.send() == []
    assert {**night.snapshot()["closing"], "at": 0} == {**closing, "at": 0}
    assert len(closing["gifts"]) == 4
    cash = cashier.cash(night)
    assert (cash["paid"][dot], cash["owes"]) == (2000, {dot: 500})
    assert cash["holds_cents"] == 2 * 2000 + 6 * 2500 + 15_300


def test_door_prizes_need_no_money_and_a_tie_for_the_trophy_is_drawn(organizer):
    prizes = [{"name": "Cup", "goes_to": "first"}, {"name": "Mug", "goes_to": "second"}]
    money = {"enabled": False, "win_two": "no", "gifts": [*prizes, *[{"name": "Pie"}] * 3]}
    night = organizer.night(4, rounds=1, rules={"money": money})
    (table,) = night.tables()
    enter_scores(night, [table], lambda _: (5, 3))
    assert set(preview(night)["bowl"]) == set(table.sides[0])
    one, other = table.sides[0]
    draw(night, names=[other])
    won = gifts(close(night))
    assert (won["Cup"], won["Mug"], set(won["Pie"])) == ([other], [one], set(table.sides[1]))
    assert till(night)["envelopes"] == []


def test_a_night_with_the_canadian_loner_and_going_under(organizer):
    rules = {"canadian_loner": True, "going_under": "three_low"}
    night = organizer.night(4, rounds=1, rules=rules)
    (table,) = night.tables()
    (compiled,) = night.phone(table.seats[0]).snapshot()["rules"]["sets"]
    assert compiled["referee"]["canadian_loner"]
    assert "you must go alone" in str(compiled["book"])
    assert "trade them for the three face-down cards" in str(compiled["book"])
    deal = {"rules": rules, "dealer": 0, "upcard": "9h", "calls": ["pass", "order"]}
    faults = night.client.call("POST", "referee/deal", deal)["faults"]
    assert [(each["seat"], each["code"]) for each in faults] == [(2, "must_go_alone")]

    night.play(table, "Cy alone march, Di alone euchred, Bo made x6", first_dealer=table.seats[0])
    closing = close(night)
    # 8 to 6. Of the $10 for prizes, last place is cut to $1, and $9 is split $6, $2 and $1.
    # The tied winners share $8. The others share third, and last place. The 50¢ cup is unclaimed.
    ann, bo, cy, di = table.seats
    assert winners(closing, "place") == {ann: 400, cy: 400, bo: 100, di: 100}
    assert (closing["host"]["cents"], closing["leftover"]["cents"]) == (1000, 50)
