import pytest

from tests.support.driver import Client, InEvent
from upcard_api.snapshot.assemble import SnapshotSchema

FIVE_THREE = "Ann made x5, Bo made x3"
SIX_THREE = "Ann march, Ann made x4, Bo made x3"


def test_one_sides_card_counts_and_the_other_sides_verifies_it(night):
    table = night.tables(1)[0]
    night.play(table, FIVE_THREE)
    assert night.status(table) == "reported"
    assert night.points().items() >= table.score(5, 3).items()
    night.play(table, FIVE_THREE, by=1)
    assert night.status(table) == "verified"
    assert sum(night.points().values()) == 16


def test_a_card_sent_again_after_a_lost_reply_counts_once(night):
    table = night.tables(1)[0]
    card = night.play(table)
    reply = night.phone(card["author"]).sync(card, card)
    assert reply["stored"] == [{"id": card["id"], "revision": 1}]
    assert len(night.snapshot()["review"]["games"][table.key]["cards"]) == 1
    assert sum(night.points().values()) == 16


def test_a_late_older_revision_does_not_undo_a_correction(night):
    table = night.tables(1)[0]
    night.play(table, SIX_THREE, id="c", revision=9)
    reply = night.phone(table.seats[0]).sync(night.card(table, FIVE_THREE, id="c", revision=8))
    assert reply["stored"] == [{"id": "c", "revision": 9}]
    assert night.points()[table.seats[0]] == 6


def test_a_reused_revision_is_a_conflict_and_the_next_revision_ends_it(night):
    table = night.tables(1)[0]
    night.play(table, FIVE_THREE, id="c", revision=8)
    night.play(table, SIX_THREE, id="c", revision=8)
    assert night.status(table) == "conflict"
    assert night.snapshot()["review"]["games"][table.key]["differs_at"] == 1
    night.play(table, SIX_THREE, id="c", revision=9)
    assert night.status(table) == "reported"


def test_one_person_on_two_phones_is_one_witness(night):
    table = night.tables(1)[0]
    night.play(table)
    night.new_phone(table.seats[0]).sync(night.card(table, FIVE_THREE))
    assert night.status(table) == "reported"
    assert [phone["accepted"] for phone in night.snapshot()["desk"]["phones"]] == [True, False]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"hands": [{"result": "made", "maker": "nobody"}]}, "not_at_table"),
        ({"hands": "eight"}, "invalid"),
        ({"format": 99}, "invalid"),
        ({"rules": "other"}, "unknown_rules"),
        ({"seats": ["a", "b", "c", "d"], "hands": []}, "unknown_player"),
        ({"author": "desk"}, "not_yours"),
    ],
)
def test_a_bad_card_is_kept_for_the_organizer_and_blocks_nothing(night, change, code):
    table = night.tables(1)[0]
    good, bad = night.card(table, FIVE_THREE), night.card(table, SIX_THREE) | change
    for _ in range(2):
        reply = night.phone(good["author"]).sync(bad, None, good)
        assert [(p["id"], p["code"]) for p in reply["problems"]] == [
            (bad["id"], code),
            (None, "invalid"),
        ]
        assert reply["stored"] == [{"id": good["id"], "revision": 1}]
    assert night.status(table) == "reported"
    assert len(night.snapshot()["desk"]["rejected"]) == 2


def test_a_bad_revision_leaves_the_last_good_one_standing_until_it_is_put_right(night):
    table = night.tables(1)[0]
    phone = night.phone(table.seats[0])
    night.play(table, FIVE_THREE, id="c")
    reply = phone.sync(night.card(table, "Ann made x9", id="c", revision=2), holding=["c"])
    assert reply["problems"][0]["message"] == "Hand 9: The game ended after 8 hands."
    assert reply["stored"] == []
    assert night.points()[table.seats[0]] == 5
    night.play(table, SIX_THREE, id="c", revision=3)
    assert night.snapshot()["desk"]["rejected"] == []


def test_a_player_cannot_revise_another_players_card_or_write_as_them(night):
    table = night.tables(1)[0]
    night.play(table, id="c")
    theirs = night.card(table, SIX_THREE, by=1, id="c", revision=2)
    as_them = night.card(table, SIX_THREE, by=0)
    reply = night.phone(table.seats[1]).sync(theirs, as_them)
    assert [problem["code"] for problem in reply["problems"]] == ["not_yours", "not_yours"]


def test_a_phone_that_picked_another_name_can_still_hand_in_its_earlier_card(night):
    table = night.tables(1)[0]
    phone = night.phone(table.seats[0])
    phone.client.call("POST", f"join/{night.code}", {"person": table.seats[1]})
    reply = phone.sync(night.card(table, FIVE_THREE, by=0))
    assert (reply["problems"], reply["snapshot"]["mine"]["person"]) == ([], table.seats[1])


def test_a_card_from_someone_not_at_the_table_waits_for_a_ruling(night):
    table, other = night.tables(1)
    night.play(table, "Ann euchred x8", author=other.seats[0])
    assert (night.concerns(), sum(night.points().values())) == (["outsider"], 0)
    night.rule(table, 0, 16)
    assert night.concerns() == []
    assert night.snapshot()["standings"]["cup_cents"] == 400


def test_a_ruling_settles_a_conflict_and_a_card_it_never_saw_is_flagged(night):
    table = night.tables(1)[0]
    night.play(table, FIVE_THREE)
    night.play(table, SIX_THREE, by=1)
    assert (night.concerns(), sum(night.points().values())) == (["conflict"], 0)
    night.rule(table, 6, 3)
    assert night.concerns() == []
    night.play(table, "Bo made x8", by=2)
    assert night.concerns() == ["unseen_card"]
    assert night.points()[table.seats[0]] == 6


def test_two_organizers_ruling_differently_offline_conflict(night):
    table = night.tables(1)[0]
    one, other = night.ruling(table, 5, 3), night.ruling(table, 3, 5)
    reply = night.sync(rulings=[one, other, one])
    assert (len(reply["stored"]), reply["problems"]) == (2, [])
    assert night.status(table) == "conflict"


def test_impossible_totals_need_an_override_with_a_reason(night):
    table = night.tables(1)[0]
    assert night.refused("POST", "rulings", night.ruling(table, 3, 2)) == (422, "impossible_totals")
    unexplained = night.ruling(table, 3, 2, override=True)
    assert night.refused("POST", "rulings", unexplained) == (422, "no_reason")
    night.rule(table, 3, 2, override=True, reason="Stopped early")
    newest = night.call("GET", "history")[0]
    assert newest["who"] == "Marge"
    assert newest["text"].endswith("Reason: Stopped early")
    assert night.names()[table.seats[0]] in newest["text"]


def test_a_player_cannot_rule(night):
    table = night.tables(1)[0]
    reply = night.phone(table.seats[0]).sync(rulings=[night.ruling(table, 8, 0)])
    assert reply["problems"][0]["code"] == "organizers_only"
    assert night.status(table) == "playing"


def test_a_poll_is_sent_only_what_changed(night):
    table, other = night.tables(1)
    phone = night.phone(table.seats[0])
    night.phone(other.seats[0])
    held = {"If-None-Match": phone.send("GET", "snapshot").headers["ETag"]}
    night.play(other, "Ann made")
    assert phone.send("GET", "snapshot?changes", headers=held).status == 304
    night.play(other)
    changes = phone.call("GET", "snapshot?changes", headers=held)
    assert {"results", "standings"} <= changes.keys()
    assert not {"plan", "rules", "roster", "event", "mine"} & changes.keys()


def test_a_second_server_process_sees_what_the_first_stored(night, make_app):
    second = Client(make_app())
    public = f"public/{night.public_id}/snapshot"
    for table in night.tables():
        night.play(table, "Ann made x2")
        night.play(table, by=1)
        assert second.call("GET", public) == night.client.call("GET", public)


def test_every_snapshot_is_what_the_api_description_says(night, app):
    first, second, third, *_ = night.tables()
    night.play(first)
    night.play(first, SIX_THREE, by=1)
    night.play(second, "Ann alone euchred, redeal misdeal, Bo renege")
    night.rule(third, 5, 3)
    public = Client(app).call("GET", f"public/{night.public_id}/snapshot")
    for snapshot in (night.snapshot(), night.phone(first.seats[0]).snapshot(), public):
        assert SnapshotSchema().validate(snapshot) == {}
    assert not {"mine", "desk", "review"} & public.keys()


def test_a_revoked_phone_is_refused_and_its_cards_stay(night, app):
    table = night.tables(1)[0]
    night.play(table)
    (device,) = night.snapshot()["desk"]["phones"]
    night.call("PATCH", f"phones/{device['id']}", {"revoked": True})
    phone = night.phone(table.seats[0])
    assert phone.refused("POST", "sync", {}) == (403, "revoked")
    rejoin = phone.client.refused("POST", f"join/{night.code}", {"person": table.seats[1]})
    assert rejoin == (403, "revoked")
    assert InEvent(Client(app), night.id).refused("POST", "sync", {}) == (401, "not_joined")
    assert night.status(table) == "reported"
