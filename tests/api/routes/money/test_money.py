import csv
import io
from decimal import Decimal

import pytest

from tests.support.cashier import close, draw, enter_scores, hand_over, preview, till, winners
from tests.support.driver import Organizer
from tests.support.league import new_season
from tests.support.reseating import arrive, publish
from tests.support.sheets import game, import_night, sheet

FEES = {"money": {"enabled": True, "buy_in_cents": 4000, "places_percent": [70, 30]}}


def tick(night, *entrants, **what):
    night.call("PATCH", "ticks", {"entrants": entrants} | what)


def test_the_prizes_count_on_a_buy_in_until_it_is_excused(night):
    dot, gus = night.id_of("Dot"), night.id_of("Gus")
    tick(night, dot, buy_in="paid")
    assert (till(night)["paid"], len(preview(night)["unpaid"])) == ([dot], 7)
    assert night.snapshot()["pot"]["host"]["cents"] == 2000
    tick(night, gus, buy_in="excused")
    assert night.phone(dot).snapshot()["pot"]["host"]["cents"] == 1750


def test_a_no_show_adds_nothing_to_the_pot_unless_they_paid(night):
    dot = night.id_of("Dot")
    publish(night, leave=[dot], first_round=1)
    assert preview(night)["buy_ins"] == 7
    tick(night, dot, buy_in="paid")
    assert preview(night)["buy_ins"] == 8


def test_a_leaver_and_a_late_arrival_pay_in_but_cannot_be_last(night):
    enter_scores(night, night.tables(1))
    dot, zed = night.id_of("Dot"), arrive(night, "Zed")
    publish(night, leave=[dot], join=[zed], first_round=2)
    enter_scores(night, night.tables(2))
    seen = preview(night)
    assert seen["buy_ins"] == 9
    assert set(seen["stayed"]) == set(night.names()) - {dot, zed}
    assert {dot, zed}.isdisjoint(winners(seen, "last_place"))
    assert dot not in seen["bowl"]


def test_one_person_entered_twice_pays_once_and_can_be_unticked(organizer):
    night = organizer.night(seat=False)
    dot, twice = night.id_of("Dot"), arrive(night, "Dorothy")
    tick(night, twice, buy_in="paid")
    organizer.call("POST", f"people/{twice}/merge", {"into": dot})
    assert (till(night)["paid"], preview(night)["buy_ins"]) == ([dot], 8)
    tick(night, dot, buy_in="owed")
    assert till(night)["paid"] == []


def test_a_closing_and_its_envelopes_follow_a_winner_who_is_merged(organizer, night):
    enter_scores(night, night.tables(1))
    prize = close(night)["prizes"][0]
    hand_over(night, prize["entrant"])
    kept = organizer.night(["Dorothy"], seat=False).id_of("Dorothy")
    organizer.call("POST", f"people/{prize['entrant']}/merge", {"into": kept})
    assert night.snapshot()["closing"]["prizes"][0] == prize | {"entrant": kept}
    paid = {"to": kept, "cents": prize["cents"], "paid_cents": prize["cents"]}
    assert paid in till(night)["envelopes"]
    assert not till(night)["differs"]


def test_each_player_sees_their_own_fines_and_the_desk_sees_the_cup(night):
    table = night.tables(1)[0]
    ann, bo, cy, di = table.seats
    night.play(table, "Ann euchred x2, Bo alone euchred, Ann made x5")
    owed = [night.phone(each).snapshot()["dues"]["fines"][table.key] for each in table.seats]
    assert owed == [50, 50, 50, 0]
    assert till(night)["fines"] == {ann: 50, cy: 50, bo: 50}
    pot = night.phone(di).snapshot()["pot"]
    assert (pot["cup_cents"], pot["cup_complete"]) == (150, True)


def test_paper_and_taken_over_games_make_the_cup_incomplete_until_it_is_counted(night):
    paper, taken_over, totals, forfeit, whole, _ = night.tables()
    night.rule(paper, 5, 3)
    start = {"hands": 7, "points": taken_over.score(4, 3)}
    night.play(taken_over, "Ann euchred", start=start)
    night.play(totals, "", totals=totals.score(5, 3))
    night.rule(forfeit, kind="forfeit", loser=forfeit.seats[0], reason="Left")
    night.play(whole)
    assert set(till(night)["incomplete"]) == {paper.key, taken_over.key, totals.key}
    pot = night.snapshot()["pot"]
    assert (pot["cup_cents"], pot["cup_complete"]) == (50, False)
    for counted, cup in ((325, (325, True)), (0, (0, True)), (None, (50, False))):
        night.call("PATCH", "till", {"counted_cup_cents": counted})
        pot = night.snapshot()["pot"]
        assert (pot["cup_cents"], pot["cup_complete"]) == cup


def test_bad_money_input_is_refused_with_its_cause(night, app):
    stranger = Organizer(app).night().id_of("Dot")
    for method, path, body, code in (
        ("PATCH", "till", {"counted_cup_cents": -1}, "invalid"),
        ("PATCH", "till", {"counted_cup_cents": 12.5}, "invalid"),
        ("PATCH", "till", {"rounds": 4}, "no_round"),
        ("PATCH", "ticks", {"entrants": [stranger], "buy_in": "paid"}, "no_player"),
        ("PUT", "envelopes/host", {"closing": "none", "paid": True}, "not_closed"),
        ("POST", "closing/keep", {"preview": "none"}, "not_closed"),
    ):
        assert night.refused(method, path, body)[1] == code


def test_the_money_export_adds_up_before_and_after_the_draw(night):
    enter_scores(night, night.tables(1))
    night.call("PATCH", "till", {"counted_cup_cents": 175})
    for step in (preview, draw, close):
        step(night)
        sheet = night.send("GET", "exports/money.csv").data.decode("utf-8-sig")
        rows = [row for row in csv.DictReader(io.StringIO(sheet)) if row["Item"] != "Total"]
        sums = [sum(Decimal(row[side] or 0) for row in rows) for side in ("In", "Out")]
        assert sums == [Decimal("41.75")] * 2


def test_final_standings_keep_the_figure_that_ranked_them(organizer):
    night = organizer.night(rounds=1, rules={"ranking": {"order": ["difference"]}})
    enter_scores(night, night.tables(), lambda table: (9, table.table))
    closing = close(night)
    assert (closing["ranked_by"], closing["lines"][0]["figure"]) == ("difference", "+8")


def test_an_imported_night_has_no_money_on_record(organizer):
    night = import_night(organizer, sheet(game(1, "Dot Hazel Gus Pearl", "Dot euchred x8")))
    assert not {"pot", "till", "closing"} & night.snapshot().keys()
    for path in ("draws", "closings"):
        assert night.refused("POST", path, {"preview": preview(night)["tag"]}) == (409, "imported")
    exported = night.send("GET", "exports/money.csv").data.decode("utf-8-sig")
    (row,) = csv.DictReader(io.StringIO(exported))
    assert (row["In"], row["Out"], row["Item"]) == ("", "", "No money on record")


def test_a_closing_keeps_each_round_as_it_was_counted(organizer):
    night = organizer.night(5, rounds=3)
    first, second, third = night.tables()
    night.rule(first, 5, 3)
    night.rule(third, 9, 2)
    night.call("PATCH", "till", {"rounds": 2})
    (bye,) = set(night.names()) - set(first.seats)
    close(night, anyway=True)
    night.rule(first, 3, 5)
    night.rule(second, 8, 1)
    by_round = night.phone(bye).snapshot()["closing"]["by_round"]
    assert by_round == {bye: [7, None]} | {e: [p, None] for e, p in first.score(5, 3).items()}


@pytest.fixture
def season(organizer):
    """Four teams at $40 each, with the week played and a final of Aces and Bowers to come."""
    season = new_season(organizer, weeks=1, rules=FEES)
    season.playoffs("Aces", "Bowers")
    enter_scores(season, season.tables(1), lambda _: (10, 4))
    return season


def test_a_season_pays_by_its_playoffs_and_waits_for_a_champion(season):
    season.match(101, "Bowers", "Aces", (10, 4))
    assert preview(season)["no_champion"]
    assert season.refused("POST", "closings", {"preview": preview(season)["tag"]})[1] == "unsettled"
    season.score(season.game(101, "Bowers", "Aces", 2), 10, 8)
    closing = close(season)
    assert winners(closing, "place") == {season.ids["Bowers"]: 11200, season.ids["Aces"]: 4800}
    assert closing["buy_ins"] == 4


def test_a_season_with_no_playoffs_pays_by_its_standings_and_keeps_a_leavers_fee(organizer):
    season = new_season(organizer, weeks=1, rules=FEES)
    enter_scores(season, season.tables(1), lambda table: (10, table.table))
    first, second, third, _ = season.order()
    season.call("PUT", f"teams/{season.ids[first]}/withdrawal", {"reason": "Moved away"})
    paid = winners(close(season), "place")
    assert paid == {season.ids[second]: 11200, season.ids[third]: 4800}
