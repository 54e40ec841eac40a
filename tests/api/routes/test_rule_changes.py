"""Changing the rules in mid-event, and adjusting points by hand."""

from tests.support.driver import Organizer

LONER = "Ann alone march, Bo made x7"
FIVE_AND_FOUR = {"points": {"march_alone_bonus": 1}}


def newest(night):
    return night.snapshot()["rules"]["sets"][-1]


def points_of(night, table):
    points = night.points()
    return [points[seat] for seat in table.seats]


def test_a_change_starts_at_the_first_round_not_begun_and_earlier_games_keep_their_points(night):
    first, second = night.tables(1)[0], night.tables(2)[0]
    night.play(first, LONER)
    night.play(night.tables(1)[1], "Ann made")
    reply = night.call("POST", "rules", {"rules": FIVE_AND_FOUR})
    assert [span["from_round"] for span in reply["spans"]] == [1, 2]
    assert [each["games_begun"] for each in reply["rounds"]] == [2, 0, 0, 0]
    assert points_of(night, first) == [4, 7, 4, 7]
    before = points_of(night, second)
    night.play(second, LONER, rules=newest(night)["id"])
    assert [a - b for a, b in zip(points_of(night, second), before, strict=True)] == [5, 7, 4, 7]
    assert night.concerns() == []
    told = [line["text"] for line in night.call("GET", "history")]
    assert "Changed the rules from round 2. Loner made, to the caller: 5 (was 4)." in told


def test_a_change_under_cards_already_scored_must_be_meant_and_then_they_wait(night):
    table = night.tables(1)[0]
    night.play(table, LONER)
    body = {"rules": FIVE_AND_FOUR, "from_round": 1}
    assert night.refused("POST", "rules", body) == (409, "round_begun")
    assert points_of(night, table) == [4, 7, 4, 7]
    night.call("POST", "rules", body | {"hold_cards": True})
    assert (night.concerns(), points_of(night, table)) == (["wrong_rules"], [0, 0, 0, 0])
    night.call("POST", "rules", {"rules": {}, "from_round": 1})
    assert (night.concerns(), points_of(night, table)) == ([], [4, 7, 4, 7])


def test_a_change_that_scores_hands_alike_may_reach_back_and_revalues_byes(organizer):
    night = organizer.night(9)
    night.play(night.tables(1)[0])
    (bye,) = night.snapshot()["plan"]["rounds"][0]["byes"]
    night.call("POST", "rules", {"rules": {"bye_points": 8}})
    assert night.points()[bye] == 7
    night.call("POST", "rules", {"rules": {"bye_points": 10}, "from_round": 1})
    assert (night.points()[bye], night.concerns()) == (10, [])


def test_the_ranking_can_change_after_the_last_round_has_begun(organizer):
    night = organizer.night(rounds=1)
    close, wide = night.tables(1)
    night.play(close, "Ann alone march x4, Bo alone march x3, Bo march")
    night.play(wide, "Ann made x8")
    reply = night.call("POST", "rules", {"rules": {"ranking": {"order": ["difference"]}}})
    assert reply["spans"][-1]["from_round"] == 2
    leaders = night.snapshot()["standings"]["lines"][:2]
    assert {line["entrant"] for line in leaders} == set(wide.sides[0])


def test_a_double_tap_changes_the_rules_once_and_the_round_must_exist(night):
    for _ in range(2):
        night.call("POST", "rules", {"rules": {"hands": 12}, "from_round": 2})
    assert len(night.snapshot()["rules"]["sets"]) == 2
    assert night.refused("POST", "rules", {"rules": {}, "from_round": 9}) == (422, "no_round")


def test_new_prizes_leave_a_later_change_at_its_round(organizer):
    night = organizer.night(rounds=7)
    night.play(night.tables(2)[0])
    rules = night.call("POST", "rules", {"rules": FIVE_AND_FOUR, "from_round": 6})["rules"]

    def starts(**more):
        spans = night.call("POST", "rules", {"rules": rules} | more)["spans"]
        return [span["from_round"] for span in spans]

    for percent, more in (([60, 40], {}), ([70, 30], {"from_round": 3})):
        rules["money"]["places_percent"] = percent
        assert starts(**more) == starts(**more) == [1, 6]
    assert [each["cents"] for each in night.snapshot()["pot"]["places"]] == [1100, 400]
    assert "for the whole event" in night.call("GET", "history")[0]["text"]
    night.play(night.tables(3)[0], LONER)
    assert night.concerns() == []
    assert starts(from_round=5, bring_forward=True) == [1, 5]


def test_a_withdrawn_ruling_an_undone_tap_and_a_forfeit_do_not_begin_a_round(night):
    ruled, forfeited = night.tables(3)
    night.rule(ruled, 5, 3)
    card = night.play(night.tables(2)[0], "Ann made")
    assert night.call("GET", "rules")["first_free_round"] == 4
    night.rule(ruled, kind="withdraw", reason="Wrong round")
    night.rule(forfeited, kind="forfeit", loser=forfeited.seats[0], reason="Leaving early")
    night.phone(card["author"]).sync(card | {"revision": 2, "hands": []})
    assert night.call("GET", "rules")["first_free_round"] == 1


def test_an_adjustment_counts_once_shows_its_reason_and_can_be_taken_back(night):
    table = night.tables(1)[0]
    night.play(table)
    ann = table.seats[0]
    body = {"id": "late", "entrant": ann, "points": -2, "reason": "Held up the round"}
    for _ in range(2):
        night.call("POST", "adjustments", body)
    assert night.points()[ann] == 3
    (shown,) = night.phone(ann).snapshot()["standings"]["adjustments"]
    assert shown["reason"] == "Held up the round"
    assert night.refused("POST", "adjustments", body | {"points": 2}) == (409, "id_taken")
    night.call("DELETE", "adjustments/late")
    assert (night.points()[ann], night.call("GET", "adjustments")) == (5, [])
    told = night.call("GET", "history")[0]["text"]
    assert told == f"Took back the adjustment of -2 for {night.names()[ann]}."


def test_an_adjustment_needs_an_organizer_an_entrant_points_and_a_reason(app, night):
    ann = night.tables(1)[0].seats[0]
    body = {"entrant": ann, "points": 1, "reason": "Miscounted"}
    stranger = Organizer(app).night().tables(1)[0].seats[0]
    assert night.refused("POST", "adjustments", body | {"entrant": stranger})[1] == "no_entrant"
    assert night.refused("POST", "adjustments", body | {"points": 0})[1] == "no_points"
    assert night.refused("POST", "adjustments", body | {"reason": " "})[1] == "no_reason"
    assert night.phone(ann).refused("POST", "adjustments", body)[1] == "organizers_only"
    assert night.phone(ann).refused("POST", "rules", {"rules": {}})[1] == "organizers_only"
