"""Who is asked about a score, and that a slip in a later round moves nobody."""

# ruff: noqa: F811

from tests.api.push.test_push_messages import ASKED, hall  # noqa: F401

FINED = "Bo euchred, Ann made x4, Bo made x3"
UNFINED = "Ann march, Ann made x4, Bo made x3"


def confirmation(hall, card, by, fines):
    table = hall.table(1, 1)
    said = {"id": card["id"], "revision": card["revision"], "points": table.score(6, 3)}
    return hall.play(1, 1, hands=card["hands"], by=by, confirms=said | {"fines": fines})


def test_the_other_side_is_asked_once_and_again_when_only_the_fines_change(hall):
    card = hall.play(1, 1, UNFINED)
    ((title, body),) = hall.asked("Gus")
    assert (title, body[:9], body[-14:]) == (ASKED, "Round 1: ", "Tap to answer.")
    assert (hall.asked("Dot"), hall.asked("Hazel"), len(hall.asked("Pearl"))) == ([], [], 1)
    confirmation(hall, card, 2, {})
    assert hall.asked("Gus") == []

    confirmation(hall, card, 1, {})
    hall.play(1, 1, FINED, id=card["id"], revision=2)
    assert [len(hall.asked(name)) for name in ("Dot", "Hazel", "Gus", "Pearl")] == [0, 1, 1, 1]
    assert hall.night.status(hall.table(1, 1)) == "reported"
    gus = hall.phone("Gus").snapshot()
    assert gus["dues"] == {"fines": {hall.table(1, 1).key: 25}, "incomplete": []}
    assert sum(each.get("lapsed", False) for each in gus["mine"]["cards"]) == 2


def test_a_question_that_is_answered_before_it_is_sent_is_not_sent(hall):
    confirmation(hall, hall.play(1, 1, UNFINED), 1, {})
    assert hall.asked("Pearl") == []


def test_a_scorekeeper_who_has_moved_on_is_led_back_to_a_dispute(hall):
    table = hall.table(1, 1)
    hall.play(1, 1, UNFINED)
    hall.play(2, 1, "Ann made x2")
    hall.post.drain()
    hall.play(1, 1, "", by=1, disputes=table.score(6, 3), disputed_fines={})
    hall.post.run()
    (push,) = hall.inboxes[hall.ids["Dot"]].pushes
    assert push.notification["title"] == "Your score is disputed"
    assert push.notification["navigate"].endswith(f"/e/{hall.night.id}/score/{table.key}")
    assert hall.told("Gus") == hall.told("Hazel") == []


def test_a_stray_hand_or_an_early_forfeit_in_a_later_round_moves_nobody(hall):
    hall.play(4, 2, "Ann made")
    hall.night.rule(
        hall.table(4, 1), kind="forfeit", loser=hall.ids["Gus"], both=True, reason="Ill"
    )
    assert hall.scores_told("Gus")[0][1] == "Round 4: both sides forfeited."
    hall.post.drain()
    for number in (1, 2, 3):
        hall.play(number, 1)
        hall.play(number, 2)
        for name in ("Dot", "Pearl", "Tess", *["Gus"] * (number < 3)):
            assert [body[:7] for _, body in hall.told(name)] == [f"Round {number + 1}"]


def test_a_change_of_play_is_announced_and_a_change_of_prizes_is_not(hall):
    hall.post.drain()
    hall.night.call("POST", "rules", {"rules": {"money": {"buy_in_cents": 1000}}})
    assert hall.told("Dot") == []
    hall.night.call("POST", "rules", {"rules": {"hands": 4}, "from_round": 3})
    ((title, body),) = hall.told("Dot")
    assert (title, body) == ("The rules change from round 3", "Hands in a game: 4 (was 8).")
    (shown,) = hall.phone("Dot").snapshot()["announcements"]["messages"]
    assert (shown["body"], shown["news"]) == (body, True)
