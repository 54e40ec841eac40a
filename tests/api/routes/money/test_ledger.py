"""Cash is a ledger of what happened."""

from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from threading import Barrier

import pytest

from tests.support.cashier import (
    cash,
    close,
    enter_scores,
    exported,
    hand_over,
    ledger,
    mark,
    preview,
    set_buy_in,
    till,
)
from tests.support.driver import PASSWORD, Client, InEvent
from tests.support.league import new_season
from tests.support.reseating import arrive, publish


def amounts(night):
    return [(line["kind"], line["cents"]) for line in ledger(night)]


def refunds(night):
    return {each["entrant"]: (each["cents"], each["why"]) for each in cash(night)["refunds_due"]}


def test_a_payment_keeps_its_amount_when_the_buy_in_changes(organizer):
    night = organizer.night(12)
    dot, *_ = everyone = list(night.names())
    mark(night, *everyone, buy_in="paid")
    set_buy_in(night, 1000)
    assert (cash(night)["holds_cents"], till(night)["paid"]) == (6000, [])
    assert cash(night)["owes"] == dict.fromkeys(everyone, 500)
    stale = {"entrants": [dot], "buy_in": "paid", "buy_in_cents": 500}
    assert night.refused("PATCH", "ticks", stale) == (409, "changed")
    for buy_in, paid in (("paid", 1000), ("paid", 1000), ("owed", 500), ("owed", 500)):
        mark(night, dot, buy_in=buy_in)
        assert cash(night)["paid"][dot] == paid
    assert amounts(night) == [("payment", 500)] * 13 + [("payment", -500)]
    set_buy_in(night, 300)
    assert refunds(night) == dict.fromkeys(everyone, (200, "overpaid"))


def test_two_desks_at_once_take_one_payment_and_give_one_refund(organizer, make_app):
    night = organizer.night(seat=False)
    dot, other = night.id_of("Dot"), Client(make_app())
    other.call("POST", "session", {"email": organizer.email, "password": PASSWORD})
    together = Barrier(2)

    def both(*request):
        def send(desk):
            together.wait()
            desk.call(*request)

        with ThreadPoolExecutor(2) as pool:
            list(pool.map(send, [night, InEvent(other, night.id)]))

    both("PATCH", "ticks", {"entrants": [dot], "buy_in": "paid"})
    night.call("DELETE", f"players/{dot}")
    both("POST", "refunds", {"entrant": dot, "cents": 500})
    both("POST", f"ledger/{ledger(night)[1]['id']}/undo")
    assert amounts(night) == [("payment", 500), ("refund", -500), ("refund", 500)]


@pytest.mark.parametrize("how", ["taken off", "banned", "erased"])
def test_a_paid_player_who_is_off_the_list_is_due_a_refund_by_name(organizer, how):
    night = organizer.night(seat=False)
    dot = night.id_of("Dot")
    mark(night, dot, buy_in="paid")
    {
        "taken off": lambda: night.call("DELETE", f"players/{dot}"),
        "banned": lambda: organizer.call("PATCH", f"people/{dot}", {"banned": True}),
        "erased": lambda: organizer.call("DELETE", f"people/{dot}/name"),
    }[how]()
    name = "Former player 1" if how == "erased" else "Dot"
    assert (refunds(night), cash(night)["names"]) == ({dot: (500, "off_list")}, {dot: name})
    assert (cash(night)["holds_cents"], preview(night)["buy_ins"]) == (500, 7)
    assert [(r["Name"], r["Note"]) for r in exported(night, "Refund due")] == [(name, "$5.00")]
    night.call("POST", "refunds", {"entrant": dot, "cents": 500})
    assert (refunds(night), cash(night)["holds_cents"]) == ({}, 0)
    assert night.call("GET", "history")[0]["text"] == f"Refunded $5.00 to {name}."


def test_a_removed_team_is_due_its_fee_under_its_players_names(organizer):
    fees = {"money": {"enabled": True, "buy_in_cents": 4000}}
    season = new_season(organizer, schedule=False, rules=fees)
    aces = season.ids["Aces"]
    mark(season, aces, buy_in="paid")
    season.call("DELETE", f"teams/{aces}")
    assert refunds(season) == {aces: (4000, "off_list")}
    season.call("POST", "refunds", {"entrant": aces, "cents": 4000})
    assert cash(season)["names"] == {aces: "Dot & Hazel"}
    assert season.call("GET", "history")[0]["text"] == "Refunded $40.00 to Dot & Hazel."


def test_a_team_that_leaves_the_playoffs_does_not_win_last_place(organizer):
    fees = {"money": {"enabled": True, "buy_in_cents": 4000, "last_place_cents": 500}}
    season = new_season(organizer, weeks=1, rules=fees)
    season.playoffs("Aces", "Bowers")
    enter_scores(season, season.tables(1), lambda table: (10, table.table))
    aces = season.ids["Aces"]
    season.call("PUT", f"teams/{aces}/withdrawal", {"reason": "Expelled"})
    seen = preview(season)
    assert (seen["lines"][-1]["entrant"], seen["no_champion"]) == (aces, False)
    assert aces not in {prize["entrant"] for prize in seen["prizes"]}


def test_one_dropped_before_playing_is_due_a_refund_and_may_leave_it_in_the_pot(night):
    dot = night.id_of("Dot")
    mark(night, dot, buy_in="paid")
    publish(night, leave=[dot], first_round=1)
    for in_pot, due, buy_ins in ((False, {dot: (500, "never_played")}, 7), (True, {}, 8)) * 2:
        mark(night, dot, in_pot=in_pot)
        assert (refunds(night), preview(night)["buy_ins"]) == (due, buy_ins)
    assert amounts(night) == [("payment", 500)]


def test_excusing_someone_who_has_paid_keeps_the_payment(night):
    dot = night.id_of("Dot")
    mark(night, dot, buy_in="paid")
    mark(night, dot, buy_in="excused")
    assert refunds(night) == {dot: (500, "excused")}
    mark(night, dot, buy_in="owed")
    assert (refunds(night), till(night)["paid"]) == ({}, [dot])


def test_two_paid_entries_of_one_person_leave_one_payment_to_refund(organizer):
    night = organizer.night(seat=False)
    dot, twice = night.id_of("Dot"), arrive(night, "Dorothy")
    mark(night, dot, twice, buy_in="paid")
    organizer.call("POST", f"people/{twice}/merge", {"into": dot})
    assert (refunds(night), cash(night)["holds_cents"]) == ({dot: (500, "overpaid")}, 1000)


def test_a_wrong_refund_or_undo_is_refused_with_its_cause(organizer):
    night = organizer.night(seat=False)
    dot, gus = night.id_of("Dot"), night.id_of("Gus")
    mark(night, dot, buy_in="paid")
    night.call("DELETE", f"players/{dot}")
    assert night.refused("POST", "refunds", {"entrant": dot, "cents": 900})[1] == "refund_changed"
    assert night.refused("POST", "refunds", {"entrant": gus, "cents": 500})[1] == "no_payment"
    night.call("POST", "refunds", {"entrant": dot, "cents": 500})
    assert night.refused("POST", f"ledger/{ledger(night)[0]['id']}/undo")[1] == "refunded"
    assert night.refused("POST", "ledger/none/undo")[1] == "no_line"
    assert amounts(night) == [("payment", 500), ("refund", -500)]
    assert "ledger" not in night.phone(gus).snapshot()["parts"]


def test_the_box_is_short_by_what_is_unpaid_and_the_export_says_so(organizer):
    night = organizer.night(28, rounds=1)
    everyone = list(night.names())
    mark(night, *everyone[3:], buy_in="paid")
    enter_scores(night, night.tables())
    night.call("PATCH", "till", {"counted_cup_cents": 925})
    assert (cash(night)["holds_cents"], preview(night)["short_cents"]) == (13425, 1500)
    close(night)
    host = till(night)["envelopes"][-1]["cents"]
    for paid in (True, False, True):
        hand_over(night, "host", paid)
    assert amounts(night)[25:] == [("handout", -host), ("handout", host), ("handout", -host)]
    assert (cash(night)["holds_cents"], cash(night)["short_cents"]) == (13425 - host, 1500)
    assert sum(Decimal(row["Cash"] or 0) for row in exported(night)) * 100 == 13425 - host
    assert "$15.00 short" in exported(night, "Cash box")[0]["Note"]
    assert len(exported(night, "Still owes")) == 3
    mark(night, *everyone, buy_in="paid")
    assert cash(night)["short_cents"] == 0


def test_a_new_buy_in_is_not_owed_while_the_closing_stands(night):
    mark(night, *night.names(), buy_in="paid")
    enter_scores(night, night.tables())
    close(night)
    set_buy_in(night, 1000)
    assert (cash(night)["owes"], cash(night)["short_cents"]) == ({}, 0)
    assert preview(night)["short_cents"] == 4000
    close(night)
    assert (set(cash(night)["owes"].values()), cash(night)["short_cents"]) == ({500}, 4000)


def test_a_swap_leaves_the_cup_alone_and_a_void_says_what_it_takes_out(night):
    table = night.tables(1)[0]
    night.play(table, "Ann euchred, Ann made x7")
    night.rule(table, 2, 7, reason="Sides swapped")
    assert (cash(night)["cup_cents"], till(night)["incomplete"]) == (50, [])
    night.rule(table, kind="void", reason="Misdealt", keeps_fines=True)
    assert (cash(night)["cup_cents"], till(night)["fines_left_out"]) == (50, [])
    night.rule(table, kind="void", reason="Never played")
    assert cash(night)["cup_cents"] == 0
    assert till(night)["fines_left_out"] == [{"game": table.key, "cents": 50, "why": "void"}]
    assert exported(night, "Fines left out")[0]["Note"] == "$0.50 from a void game."
