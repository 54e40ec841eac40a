from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.support.cashier import close, draw, enter_scores, hand_over, preview, till, winners
from tests.support.driver import PASSWORD, Client, InEvent, Organizer
from upcard_api.snapshot.assemble import SnapshotSchema


def ladder(night, order=None):
    """Rules on round 1 so that nobody ties, in roster order unless told. Gives the order."""
    order = order or [each["id"] for each in night.snapshot()["roster"]["entrants"]]
    first = night.tables(1)
    points = {entrant: 900 - 20 * at for at, entrant in enumerate(order)}
    rulings = [
        night.ruling(t, override=True, reason="As written")
        | {"points": {e: points[e] for e in t.seats}}
        for t in first
    ]
    assert night.sync(rulings=rulings)["problems"] == []
    return order


def count_cup(night, cents):
    night.call("PATCH", "till", {"counted_cup_cents": cents})


def go_home(night, *entrants, gone=True):
    night.call("PATCH", "ticks", {"entrants": list(entrants), "gone": gone})


def balances(outcome):
    paid = sum(each["cents"] for each in (*outcome["prizes"], outcome["host"], outcome["leftover"]))
    return paid == outcome["buy_ins"] * outcome["buy_in_cents"] + outcome["cup_cents"]


@pytest.fixture
def played(organizer):
    """Twelve players after their one round, best first in `order`, with $4 in the cup."""
    night = organizer.night(12, rounds=1)
    night.order = ladder(night)
    count_cup(night, 400)
    return night


@pytest.mark.parametrize(
    ("players", "cup", "host", "leftover", "places", "bowl"),
    [
        (36, 1250, 9000, 0, [4300, 2500, 1700], 625),
        (36, 4000, 9000, 0, [4300, 4000, 2500], 850),
        (36, 5000, 9000, 0, [5000, 4300, 2500], 850),
        (21, 775, 5250, 25, [2450, 1400, 900], 375),
    ],
)
def test_the_rule_books_worked_examples_close_to_the_cent(
    organizer, players, cup, host, leftover, places, bowl
):
    night = organizer.night(players, rounds=1)
    ladder(night)
    count_cup(night, cup)
    closing = close(night)
    ranked = [line["entrant"] for line in closing["lines"]]
    assert winners(closing, "place") == dict(zip(ranked, places, strict=False))
    assert winners(closing, "last_place") == {ranked[-1]: 500}
    assert list(winners(closing, "fishbowl").values()) == [bowl, bowl]
    assert set(closing["drawn"]) <= set(ranked[3:-1])
    assert (closing["host"]["cents"], closing["leftover"]["cents"]) == (host, leftover)
    assert balances(closing)


def test_the_preview_says_where_the_cup_moved_in(played):
    count_cup(played, 1000)
    second = next(p for p in preview(played)["prizes"] if p["entrant"] == played.order[1])
    assert second["cents"] == 1000
    assert "moves in as 2nd prize" in second["why"]


def test_everyone_sees_the_closing_and_only_the_desk_sees_debts(played, app):
    closing = close(played)
    desk, player = played.snapshot(), played.phone(played.order[0]).snapshot()
    public = Client(app).call("GET", f"public/{played.public_id}/snapshot")
    assert desk["closing"] == player["closing"] == public["closing"] == closing
    assert desk["event"]["closed_at"] == closing["at"]
    assert {"till", "dues"}.isdisjoint(public["parts"])
    assert "till" not in player["parts"]
    for each in (desk, player, public):
        assert SnapshotSchema().validate(each) == {}


def test_a_night_with_no_score_cannot_close(night):
    body = {"preview": preview(night)["tag"], "anyway": True}
    assert night.refused("POST", "closings", body) == (409, "nothing_played")


def test_a_night_with_no_money_closes_on_its_standings(organizer):
    free = {"money": {"enabled": False}, "fines": {"euchred": 0, "euchred_alone": 0}}
    night = organizer.night(rounds=1, rules=free)
    order = ladder(night)
    assert "pot" not in night.snapshot()["parts"]
    closing = close(night)
    assert [line["entrant"] for line in closing["lines"]] == order
    assert (closing["prizes"], closing["buy_ins"], till(night)["envelopes"]) == ([], 0, [])


def test_missing_conflicting_and_held_games_are_listed_before_closing(organizer):
    night = organizer.night(16, rounds=1)
    good, torn, quiet, other = night.tables(1)
    night.play(good)
    night.play(torn)
    night.play(torn, "Bo made x8", by=1)
    night.play(quiet, seats=[*quiet.seats[:3], other.seats[0]])
    troubles = [each["trouble"] for each in preview(night)["unsettled"]]
    assert sorted(troubles) == ["conflict", "held", "missing", "missing"]
    assert night.refused("POST", "closings", {"preview": preview(night)["tag"]})[1] == "unsettled"
    assert close(night, anyway=True)["games_unsettled"] == 4


@pytest.mark.parametrize("meanwhile", ["score", "cup", "gone", "paid", "player"])
def test_closing_is_refused_if_anything_changed_since_the_preview(played, meanwhile):
    seen = draw(played)
    {
        "score": lambda: played.rule(played.tables(1)[0], 5, 3),
        "cup": lambda: count_cup(played, 425),
        "gone": lambda: go_home(played, seen["bowl"][0]),
        "paid": lambda: played.call("PATCH", "ticks", {"entrants": seen["bowl"], "buy_in": "paid"}),
        "player": lambda: played.call("POST", "players", {"names": ["Zed"]}),
    }[meanwhile]()
    assert played.refused("POST", "closings", {"preview": seen["tag"]}) == (409, "changed")
    assert played.snapshot()["event"]["closed_at"] is None


def test_a_double_tap_closes_once(played):
    body = {"preview": draw(played)["tag"]}
    assert played.call("POST", "closings", body) == played.call("POST", "closings", body)
    assert close(played)["number"] == 1


def test_two_organizers_on_two_servers_draw_once_and_close_once(played, organizer, make_app):
    other = Client(make_app())
    other.call("POST", "session", {"email": organizer.email, "password": PASSWORD})
    desks, together = [played, InEvent(other, played.id)], Barrier(2)

    def both(path):
        body = {"preview": preview(played)["tag"]}

        def send(desk):
            together.wait()
            return desk.send("POST", path, body).status

        with ThreadPoolExecutor(2) as pool:
            return sorted(pool.map(send, desks))

    assert both("draws") == [201, 409]
    assert both("closings") == [200, 200]
    assert [len(till(played)[each]) for each in ("draws", "closings")] == [1, 1]


def test_a_night_closes_after_fewer_rounds_than_planned(night):
    enter_scores(night, night.tables(1) + night.tables(2))
    assert preview(night)["unsettled"] == []
    assert close(night)["rounds"] == 2


def test_a_half_played_round_can_be_left_out_with_its_byes_but_not_its_fines(organizer):
    night = organizer.night(9, rounds=2)
    enter_scores(night, night.tables(1))
    after_one = night.points()
    night.play(night.tables(2)[0], "Ann euchred, Ann made x7")
    assert (preview(night)["rounds"], len(preview(night)["unsettled"])) == (2, 1)
    night.call("PATCH", "till", {"rounds": 1})
    closing = close(night)
    assert {line["entrant"]: line["points"] for line in closing["lines"]} == after_one
    assert (closing["games_left_out"], closing["cup_cents"]) == (1, 50)


def test_a_late_card_does_not_bring_back_an_abandoned_round(night):
    enter_scores(night, night.tables(1))
    close(night)
    night.play(night.tables(2)[0])
    assert (till(night)["differs"], till(night)["changes"]) == (True, [])
    assert preview(night)["rounds"] == 1


def test_last_place_passes_over_a_late_arrival_and_one_gone_home(played):
    played.call("POST", "players", {"names": ["Zed"]})
    go_home(played, played.order[-1])
    assert winners(preview(played), "last_place") == {played.order[-2]: 500}
    assert played.id_of("Zed") in preview(played)["bowl"]
    assert played.order[-1] not in preview(played)["bowl"]


def test_a_winner_who_went_home_keeps_the_prize(played):
    go_home(played, played.order[0])
    assert played.order[0] in winners(close(played), "place")


def test_closing_waits_for_the_draw(played):
    body = {"preview": preview(played)["tag"]}
    assert played.refused("POST", "closings", body) == (409, "draw_first")


def test_a_draw_is_recorded_when_made_and_not_made_again(played, organizer, make_app):
    drawn = list(winners(draw(played), "fishbowl"))
    again = {"preview": preview(played)["tag"]}
    assert played.refused("POST", "draws", again) == (409, "nothing_to_draw")
    restarted = Client(make_app())
    restarted.call("POST", "session", {"email": organizer.email, "password": PASSWORD})
    assert close(InEvent(restarted, played.id))["drawn"] == drawn


def test_names_come_from_a_real_bowl_one_at_a_time(played):
    first, second, third = played.order[4:7]

    def refused(*names):
        body = {"preview": preview(played)["tag"], "names": names}
        return played.refused("POST", "draws", body)[1]

    assert refused(played.order[0]) == "not_in_fishbowl"
    assert refused(first, second, third) == "too_many_drawn"
    assert draw(played, names=[first])["to_draw"] == 1
    assert refused(first) == "drawn_twice"
    draw(played, names=[second])
    assert close(played)["drawn"] == [first, second]


def test_ticking_a_drawn_name_away_and_back_does_not_redo_the_draw(played):
    first, second, third = played.order[4:7]
    draw(played, names=[first, second])
    go_home(played, first)
    draw(played, names=[third])
    go_home(played, first, gone=False)
    assert close(played)["drawn"] == [first, second]


def test_a_draw_is_redone_only_with_a_reason_that_stays_on_record(played):
    draw(played, names=played.order[4:6])
    seen = {"preview": preview(played)["tag"]}
    assert played.refused("POST", "draws/set-aside", seen | {"reason": " "})[1] == "no_reason"
    played.call("POST", "draws/set-aside", seen | {"reason": "Tapped the wrong name"})
    draw(played, names=played.order[6:8])
    assert close(played)["drawn"] == played.order[6:8]
    assert [each["set_aside"] for each in till(played)["draws"]] == ["Tapped the wrong name", None]


def test_a_correction_changes_nothing_until_the_night_is_closed_again(played):
    a, b, c, d, e, f, *rest = played.order
    draw(played, names=[d, e])
    first = close(played)
    hand_over(played, c)
    ladder(played, [a, b, d, c, e, f, *rest])

    assert played.phone(c).snapshot()["closing"] == first
    changes = {each.pop("to"): each for each in till(played)["changes"]}
    assert changes == {
        c: {"was_cents": 500, "cents": 0, "paid_cents": 500},
        d: {"was_cents": 200, "cents": 500, "paid_cents": 0},
    }
    assert preview(played)["to_draw"] == 1
    draw(played, names=[f])
    second = close(played)
    assert second["drawn"] == [e, f]
    assert balances(second)
    assert played.call("GET", "closings") == [first, second]
    assert not till(played)["differs"]

    assert {"to": c, "cents": 0, "paid_cents": 500} in till(played)["envelopes"]
    stale = {"closing": first["id"], "paid": True}
    assert played.refused("PUT", f"envelopes/{d}", stale) == (409, "changed")
    hand_over(played, c)
    assert {"to": c, "cents": 0, "paid_cents": 0} in till(played)["envelopes"]


def test_a_kept_closing_speaks_up_at_the_next_change(played):
    close(played)
    count_cup(played, 450)
    played.call("POST", "closing/keep", {"preview": preview(played)["tag"]})
    assert till(played)["kept"]
    count_cup(played, 500)
    assert (till(played)["differs"], till(played)["kept"]) == (True, False)


def test_paying_late_or_being_renamed_does_not_disturb_a_closing(played):
    close(played)
    played.call("PATCH", "ticks", {"entrants": played.order, "buy_in": "paid"})
    played.call("PATCH", f"players/{played.order[0]}", {"name": "Dorothy"})
    assert not till(played)["differs"]


def test_an_envelope_ticked_twice_is_paid_once_and_can_be_unticked(played):
    close(played)

    def paid():
        return [each["paid_cents"] for each in till(played)["envelopes"] if each["to"] == "host"]

    for ticked, cents in ((True, 3000), (True, 3000), (False, 0), (False, 0)):
        hand_over(played, "host", ticked)
        assert paid() == [cents]


def test_the_club_total_counts_each_events_latest_closing_once(played, organizer, app):
    close(played)
    played.call("POST", "players", {"names": ["Zed"]})
    close(played)
    earlier = organizer.night(rounds=1, starts="2020-03-05T19:00")
    ladder(earlier)
    close(earlier)
    organizer.night()
    raised = organizer.call("GET", "raised")
    assert [(each["id"], each["cents"]) for each in raised["events"]] == [
        (earlier.id, 2000),
        (played.id, 3250),
    ]
    assert raised["total_cents"] == 5250
    assert Organizer(app).call("GET", "raised") == {"total_cents": 0, "events": []}
