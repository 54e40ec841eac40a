"""Who is told what at a night, as read from what their phones are really sent."""

import pytest

from tests.support.cashier import close, enter_scores, preview, winners
from tests.support.driver import InEvent, Table
from tests.support.reseating import publish
from upcard_engine.wording import dollars, ordinal

ASKED = "Is this score right?"
ROUNDS = [
    [(1, "Dot Hazel", "Gus Pearl"), (2, "Mack Ruth", "Ivan Tess")],
    [(1, "Dot Mack", "Hazel Ruth"), (2, "Gus Ivan", "Pearl Tess")],
    [(1, "Dot Gus", "Mack Ivan"), (2, "Hazel Pearl", "Ruth Tess")],
    [(1, "Hazel Gus", "Ruth Ivan"), (2, "Dot Pearl", "Mack Tess")],
]


class Hall:
    """Eight players with notifications on, seated by `ROUNDS`."""

    def __init__(self, organizer, post):
        self.night, self.post = organizer.night(rounds=4, seat=False), post
        self.ids = {name: key for key, name in self.night.names().items()}
        self.inboxes = post.everyone(self.night)
        self.seat(ROUNDS)

    def seat(self, rounds):
        def fixture(table, *sides):
            ids = [[self.ids[name] for name in side.split()] for side in sides]
            return {"table": table, "number": 1, "sides": ids}

        plan = [
            {"number": number, "fixtures": [fixture(*each) for each in tables]}
            for number, tables in enumerate(rounds, 1)
        ]
        self.night.call("POST", "plans", {"rounds": plan})

    def table(self, number, table):
        sides = [[self.ids[n] for n in side.split()] for side in ROUNDS[number - 1][table - 1][1:]]
        return Table(number, table, 1, sides)

    def play(self, number, table, *text, **more):
        return self.night.play(self.table(number, table), *text, **more)

    def phone(self, name):
        return self.night.phone(self.ids[name])

    def _sent(self, name):
        self.post.run()
        return self.inboxes[self.ids[name]].take()

    def told(self, name):
        """All but the question that follows each game, which `asked` gives."""
        return [each for each in self._sent(name) if each[0] != ASKED]

    def asked(self, name):
        return [each for each in self._sent(name) if each[0] == ASKED]

    def scores_told(self, name):
        return [each for each in self.told(name) if "score" in each[0]]

    def news(self, name):
        messages = self.phone(name).snapshot()["messages"]["messages"]
        return [each["title"] for each in messages if each["news"]]


@pytest.fixture
def hall(organizer, post):
    return Hall(organizer, post)


def test_the_first_table_then_the_next_as_my_game_ends_then_that_it_is_free(hall):
    first = "Round 1: Table 1 with Hazel, against Gus and Pearl."
    ((title, body),) = hall.told("Dot")
    assert title == "Your first table"
    assert body in (first, first.replace("Gus and Pearl", "Pearl and Gus"))
    hall.post.drain()

    card = hall.play(1, 1, "Ann made x7")
    assert hall.told("Dot") == []
    hall.play(1, 1, id=card["id"], revision=2)
    ((title, body),) = hall.told("Dot")
    assert (title, body[:35]) == ("Your next table", "Round 2: Table 1 with Mack, against")
    assert "not in yet" not in body
    assert "not in yet" in hall.told("Gus")[0][1]
    assert hall.told("Mack") == []

    hall.play(1, 2)
    ((title, body),) = hall.told("Gus")
    assert (title, body[:26]) == ("Table 2 is free", "Round 2: Table 2 with Ivan")
    assert hall.told("Dot") == []
    shown = hall.phone("Gus").snapshot()["messages"]["messages"]
    latest, *after_game, first = (each["title"] for each in shown)
    assert (latest, sorted(after_game)) == (title, [ASKED, "Your next table"])
    assert first == "Your first table"
    assert (shown[0]["body"], hall.news("Gus")) == (body, [])


def test_a_repeated_confirmed_or_undone_and_redone_card_tells_nobody_again(hall):
    card = hall.play(1, 1)
    hall.post.drain()
    hall.phone("Dot").sync(card)
    hall.play(1, 1, "Ann made x5, Bo made x2", id=card["id"], revision=2)
    hall.play(1, 1, id=card["id"], revision=3)
    hall.play(1, 1, by=1)
    assert [hall.told(name) for name in ("Dot", "Hazel", "Gus")] == [[], [], []]


def test_a_seat_held_back_by_an_undo_is_sent_when_the_game_ends_after_all(hall):
    hall.post.drain()
    card = hall.play(1, 1)
    hall.play(1, 1, "Ann made x5, Bo made x2", id=card["id"], revision=2)
    assert hall.told("Hazel") == []
    hall.play(1, 1, id=card["id"], revision=3)
    assert [title for title, _ in hall.told("Hazel")] == ["Your next table"]


@pytest.mark.parametrize("at_once", [True, False])
def test_three_rounds_synced_together_set_off_one_seat(hall, at_once):
    cards = [hall.night.card(hall.table(number, 1), "Ann made x8") for number in (1, 2, 3)]
    for batch in [cards] if at_once else [[card] for card in cards]:
        hall.phone("Dot").sync(*batch)
    assert [body[:27] for _, body in hall.told("Dot")] == ["Round 4: Table 2 with Pearl"]


def test_nobody_is_sent_to_a_table_where_they_are_already_playing(hall):
    hall.play(1, 1)
    hall.play(2, 1, "Ann made")
    assert hall.told("Dot") == hall.told("Hazel") == []
    assert len(hall.told("Gus")) == 1


def test_a_paper_score_typed_in_late_sends_nobody_to_a_game_that_is_over(hall):
    hall.play(3, 1)
    hall.post.drain()
    hall.night.rule(hall.table(1, 2), 5, 3)
    assert hall.told("Tess") == []


def test_a_bye_names_its_points_and_the_table_after_it(organizer, post):
    night = organizer.night(players=9, seat=False)
    inboxes = post.everyone(night)
    rounds = night.call("POST", "plans", {"seed": 1})["rounds"]
    (first,), _, (last,) = (each["byes"] for each in rounds)
    worth = night.snapshot()["rules"]["sets"][0]["bye_points"]
    post.run()
    ((title, body),) = inboxes[first].take()
    assert title == "You have a bye"
    assert body.startswith(f"You sit out round 1 and score {worth} points. Round 2: Table")
    post.drain()
    enter_scores(night, night.tables(1) + night.tables(2))
    post.run()
    assert inboxes[last].take() == [(title, f"You sit out round 3 and score {worth} points.")]


def test_a_changed_seat_is_told_to_those_moved_and_again_if_it_is_changed_back(hall):
    hall.post.drain()
    hall.seat([[(3, *ROUNDS[0][0][1:]), ROUNDS[0][1]], *ROUNDS[1:]])
    assert [(title, body[:16]) for title, body in hall.told("Dot")] == [
        ("Your seat has changed", "Round 1: Table 3")
    ]
    assert hall.told("Mack") == []
    hall.seat(ROUNDS)
    assert [body[:16] for _, body in hall.told("Dot")] == ["Round 1: Table 1"]
    assert hall.news("Dot") == ["Your seat has changed"]
    hall.play(1, 1)
    assert hall.news("Dot") == []


def test_a_leaver_is_sent_no_more_tables(hall):
    hall.post.drain()
    hall.play(1, 1)
    publish(hall.night, leave=[hall.ids["Dot"]], first_round=2)
    assert hall.told("Dot") == []
    assert len(hall.told("Hazel")) == 1


def test_a_changed_score_is_told_to_the_table_but_not_to_whoever_changed_it(hall):
    card = hall.play(1, 1)
    hall.play(1, 1, "Ann made x6, Bo made x2", id=card["id"], revision=2)
    ((title, body),) = hall.scores_told("Gus")
    assert title == "Your score was changed"
    assert "Dot & Hazel 6" in body or "Hazel & Dot 6" in body
    assert (hall.scores_told("Dot"), hall.scores_told("Mack")) == ([], [])

    hall.play(1, 1, "Ann made x6, Bo made", id=card["id"], revision=3)
    assert hall.news("Gus") == []
    hall.play(1, 1, "Ann made x7, Bo made", id=card["id"], revision=4)
    assert len(hall.scores_told("Gus")) == 1

    hall.night.rule(hall.table(1, 1), 7, 1)
    assert hall.scores_told("Gus") == []
    hall.night.rule(hall.table(1, 1), 4, 4)
    hall.night.rule(hall.table(1, 1), kind="void")
    assert hall.scores_told("Dot") == [
        ("The organizer changed your score", "Round 1: this game does not count.")
    ]
    assert hall.news("Dot") == ["The organizer changed your score"]


def test_an_organizer_who_is_not_playing_hears_of_a_dispute_that_is_still_open(hall, post):
    desk = post.subscribe(hall.night)
    for table in (1, 2):
        hall.play(1, table)
        hall.play(1, table, "Ann made x8", by=1)
    hall.night.rule(hall.table(1, 2), 8, 0)
    post.run()
    link = desk.pushes[0].notification["navigate"]
    assert link == f"http://localhost/desk/e/{hall.night.id}/game/{hall.table(1, 1).key}"
    assert desk.take() == [("A game needs you", "Round 1, table 1: the score is in dispute.")]
    assert "A game needs you" not in dict(hall.told("Dot"))
    assert "The organizer set your score" in dict(hall.told("Mack"))


def test_a_phone_that_is_signed_out_gets_nothing_for_organizers(hall, post, organizer):
    desk = post.subscribe(hall.night)
    organizer.call("DELETE", "session")
    hall.play(1, 1)
    hall.play(1, 1, "Ann made x8", by=1)
    post.run()
    assert desk.take() == []


def test_an_announcement_goes_once_to_everyone_exactly_as_typed(hall, organizer):
    hall.post.drain()
    words = f"<b>Pie</b> & coffee 🥧\n{{{hall.ids['Dot']}}}"
    for _ in range(2):
        hall.night.call("POST", "announcements", {"id": "one", "text": words})
    assert [hall.told(name) for name in hall.ids] == [[("From the organizer", words)]] * 8
    (shown,) = hall.phone("Dot").snapshot()["announcements"]["messages"]
    assert shown["body"] == words
    public = organizer.call("GET", f"public/{hall.night.public_id}/snapshot")
    assert not {"messages", "announcements"} & public.keys()

    hall.night.call("DELETE", f"announcements/{shown['id']}")
    assert hall.phone("Dot").snapshot()["announcements"]["messages"] == []
    assert hall.night.refused("POST", "announcements", {"text": "  "}) == (422, "invalid")
    assert hall.phone("Dot").refused("POST", "announcements", {"text": "Hi"})[0] == 403


def test_a_name_is_sent_as_it_is_spelled_now(hall):
    hall.night.client.call("PATCH", f"people/{hall.ids['Hazel']}", {"name": "Hazel B."})
    assert "with Hazel B., against" in hall.told("Dot")[0][1]


def test_a_revoked_phone_gets_nothing_now_or_next_week(hall, organizer, post):
    phones = hall.night.snapshot()["desk"]["phones"]
    (device,) = (each["id"] for each in phones if each["person"] == hall.ids["Dot"])
    hall.night.call("PATCH", f"phones/{device}", {"revoked": True})
    assert hall.told("Dot") == []
    post.drain()
    organizer.night()
    assert hall.told("Dot") == []
    assert len(hall.told("Gus")) == 1


def test_last_weeks_phone_is_reached_this_week_under_the_name_it_picks(hall, organizer, post):
    post.drain()
    night = organizer.night(["Dot", "Hazel", "Gus", "Abe"], rounds=1, seat=False)
    hall.phone("Hazel").client.call("POST", f"join/{night.code}", {"person": night.id_of("Abe")})
    night.call("POST", "plans", {"seed": 1})
    assert [title for title, _ in hall.told("Dot")] == ["Your first table"]
    ((_, body),) = hall.told("Hazel")
    assert "Hazel" in body
    assert "Abe" not in body
    assert hall.told("Mack") == []
    assert InEvent(hall.phone("Dot").client, night.id).refused("GET", "snapshot")[0] == 401


def test_closing_tells_each_place_and_prize_and_closing_again_only_what_changed(hall):
    night = hall.night
    hall.play(1, 1, "Ann made x5, Bo euchred x3")
    enter_scores(night, night.tables()[1:], lambda t: (3 * t.table + t.round**2, t.round))
    first = close(night)
    told = {name: hall.told(name) for name in hall.ids}
    drawn, places = winners(first, "fishbowl"), winners(first, "place")
    assert drawn
    assert places
    ranks = {line["entrant"]: line["rank"] for line in first["lines"]}
    for name, ((title, body),) in told.items():
        person = hall.ids[name]
        assert f" {ordinal(ranks[person])} of 8." in body
        if person in drawn:
            assert title == "Your name came out of the fishbowl"
            assert f"You win {dollars(drawn[person])} from the fishbowl." in body
        elif person in places:
            assert title == f"You won {dollars(places[person])}"

    night.rule(hall.table(1, 1), 0, 30)
    ((title, body),) = hall.told("Gus")
    assert title == "The organizer changed your score"
    assert body.endswith("stay as they are unless the organizer closes again.")
    hall.post.drain()
    second = close(night)

    def total(closing, person):
        return sum(prize["cents"] for prize in closing["prizes"] if prize["entrant"] == person)

    corrected = 0
    for name, person in hall.ids.items():
        was, now, body = total(first, person), total(second, person), dict(hall.told(name))
        assert ("Your payout was corrected" in body) == (was != now)
        if was != now:
            corrected += 1
            words = f"It is now {dollars(now)}, not {dollars(was)}."
            assert body["Your payout was corrected"].startswith(words)
            assert "Your payout was corrected" in hall.news(name)
    assert corrected


def test_organizers_hear_once_of_cards_after_closing_and_again_after_keeping_it(hall, post):
    night, late = hall.night, ["A score came in after closing"]
    desk = post.subscribe(night)
    hall.play(2, 1)
    close(night, anyway=True)
    for table, told in ((1, late), (2, [])):
        hall.play(1, table)
        post.run()
        assert desk.titles() == told
    night.call("POST", "closing/keep", {"preview": preview(night)["tag"]})
    hall.play(2, 2)
    post.run()
    assert desk.titles() == late


def test_a_fault_in_wording_a_message_loses_no_card(hall, app, monkeypatch):
    app.testing = False
    monkeypatch.setattr("upcard_api.push.seats.notes", lambda *_: 1 / 0)
    hall.play(1, 1)
    assert hall.night.status(hall.table(1, 1)) == "reported"
