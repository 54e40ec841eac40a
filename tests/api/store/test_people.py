"""Two people of one name, one person entered twice, and a name erased on request."""

import pytest
from sqlalchemy import select

from tests.support.door import add, sign_up, statuses
from tests.support.driver import NAMES, Client, Organizer
from tests.support.reseating import preview, publish
from upcard_api.models.base import db


def merge(organizer, gone, kept):
    return organizer.send("POST", f"people/{gone}/merge", {"into": kept})


def table_of(night, person, round_number):
    return next(table for table in night.tables(round_number) if person in table.seats)


def seated_as(organizer, *rounds):
    """Each round is its tables, and each table four names. Whoever is left has a bye."""
    names = sorted({name for each in rounds for table in each for name in table.split()})
    night = organizer.night(names, seat=False)
    ids = {name: key for key, name in night.names().items()}

    def written(number, tables):
        seats = [[ids[name] for name in table.split()] for table in tables]
        return {
            "number": number,
            "fixtures": [{"table": at, "sides": [s[:2], s[2:]]} for at, s in enumerate(seats, 1)],
            "byes": sorted(set(ids.values()).difference(*seats)),
        }

    night.call("POST", "plans", {"rounds": [written(*each) for each in enumerate(rounds, 1)]})
    return night, ids


def test_two_bobs_are_told_apart_and_stay_two_people_next_week(organizer):
    night = organizer.night(["Bob", "bob", "Ann"], seat=False)
    assert list(statuses(night)) == ["Bob", "bob (2)", "Ann"]
    first, second = night.id_of("Bob"), night.id_of("bob (2)")
    assert night.refused("PATCH", f"players/{second}", {"name": "BOB"}) == (409, "name_taken")
    night.call("PATCH", f"players/{second}", {"name": "Bob K"})
    assert organizer.night(["Bob K", "Bob"], seat=False).names() == {first: "Bob", second: "Bob K"}


def test_a_second_person_of_the_longest_name_still_fits(organizer):
    names = list(statuses(organizer.night(["x" * 60] * 2, seat=False)))
    assert names == ["x" * 60, "x" * 56 + " (2)"]


def test_a_merge_keeps_the_scores_and_phones_of_every_night(organizer):
    first = organizer.night(["Bob", *NAMES[:3]])
    second = organizer.night(["Robert", *NAMES[:3]])
    bob, robert = first.id_of("Bob"), second.id_of("Robert")
    table, later = second.tables()[:2]
    first.play(first.tables()[0])
    second.play(table, by=table.seats.index(robert))
    unsent = second.card(later, "Ann made x8", by=later.seats.index(robert))
    before = first.points(), second.points()
    assert merge(organizer, robert, bob).status == 204
    assert first.points() == before[0]
    assert second.points() == {bob if key == robert else key: n for key, n in before[1].items()}
    reply = second.phone(robert).sync(unsent)
    assert (reply["problems"], reply["snapshot"]["mine"]["person"]) == ([], bob)
    assert (len(reply["snapshot"]["results"]["games"]), second.concerns()) == (2, [])
    people = {each["name"]: each["events"] for each in organizer.call("GET", "people")}
    assert (people["Bob"], "Robert" in people) == (2, False)


def test_a_chain_of_merges_ends_at_one_person(organizer):
    night = organizer.night(["Bobby", *NAMES[:3]])
    night.play(night.tables()[0])
    bobby, points = night.id_of("Bobby"), night.points()
    bob, robert = (each["id"] for each in add(organizer.night(0, seat=False), "Bob", "Robert"))
    assert [merge(organizer, *pair).status for pair in ((bobby, bob), (bob, robert))] == [204, 204]
    assert night.points()[robert] == points[bobby]
    assert merge(organizer, robert, bobby).status == 404


def test_one_phone_that_picked_both_names_is_one_phone_after_the_merge(organizer):
    night = organizer.night(["Bob", "Robert", "Ann"], seat=False, cap=3)
    add(night, "Ed")
    bob, robert = night.id_of("Bob"), night.id_of("Robert")
    phone = night.phone(bob)
    phone.client.call("POST", f"join/{night.code}", {"person": robert})
    merge(organizer, robert, bob)
    assert [each["person"] for each in night.snapshot()["desk"]["phones"]] == [bob]
    assert phone.snapshot()["mine"]["person"] == bob
    assert statuses(night) == dict.fromkeys(["Bob", "Ann", "Ed"], "playing")


def test_two_who_both_played_a_round_are_not_merged_until_one_game_is_void(organizer):
    night, ids = seated_as(organizer, ["Bob A B C", "Rob D E F"])
    real, mistaken = night.tables()
    night.play(real)
    night.play(mistaken, "Ann made x2")
    refusal = merge(organizer, ids["Rob"], ids["Bob"]).json
    assert refusal["message"].startswith("Rob and Bob both played in round 1 of Thursday Euchre")
    night.rule(mistaken, kind="void")
    assert merge(organizer, ids["Rob"], ids["Bob"]).status == 204
    assert (night.points()[ids["Bob"]], night.concerns()) == (5, [])


def test_those_whose_game_a_merge_changes_are_told(organizer, post):
    night, ids = seated_as(organizer, ["Bob A B C", "Rob D E F"])
    inboxes = post.everyone(night)
    night.play(night.tables()[0])
    post.drain()
    assert merge(organizer, ids["Rob"], ids["Bob"]).status == 204
    post.run()
    assert [title for title, _ in inboxes[ids["D"]].take()] == ["Your seat has changed"]
    assert inboxes[ids["A"]].take() == []


@pytest.mark.parametrize("keep_the_empty_entrys_name", [False, True])
def test_entered_twice_and_found_after_play_has_begun(organizer, keep_the_empty_entrys_name):
    night = organizer.night(["Bob", "Robert", *NAMES[:11]], rounds=4)
    bob, empty = night.id_of("Bob"), night.id_of("Robert")
    real, empty = (
        (empty, bob) if bob in night.snapshot()["plan"]["rounds"][0]["byes"] else (bob, empty)
    )
    if empty in table_of(night, real, 1).seats:
        other = next(p for t in night.tables(1) if real not in t.seats for p in t.seats)
        publish(night, swap={"round": 1, "players": [empty, other]})
    night.play(table_of(night, real, 1))
    night.call("PATCH", "ticks", {"entrants": [empty], "buy_in": "excused"})
    points = night.points()[real]
    gone, kept = (real, empty) if keep_the_empty_entrys_name else (empty, real)
    assert merge(organizer, gone, kept).json["code"] == "both_seated"

    publish(night, leave=[empty], first_round=2)
    assert merge(organizer, gone, kept).status == 204
    assert night.points()[kept] == points
    assert set(statuses(night).values()) == {"playing"}
    assert night.snapshot()["till"]["excused"] == []
    assert preview(night, first_round=2)["moves"] == []
    publish(night, rounds=5)
    for number in range(1, 6):
        assert [seat for table in night.tables(number) for seat in table.seats].count(kept) == 1


def test_the_empty_entrys_bye_is_not_added_to_the_round_that_was_played(organizer):
    night, ids = seated_as(organizer, ["Bob A B C"], ["Rob A B C"])
    for table in night.tables():
        night.play(table)
    assert (night.points()[ids["Bob"]], night.points()[ids["Rob"]]) == (5 + 7, 7 + 5)
    merge(organizer, ids["Rob"], ids["Bob"])
    assert night.points()[ids["Bob"]] == 10


def test_people_belong_to_their_own_club(app, organizer, night):
    dot, stranger = night.id_of("Dot"), Organizer(app)
    own = stranger.night(["Zed"], seat=False).id_of("Zed")
    assert stranger.refused("PATCH", f"people/{dot}", {"banned": True})[0] == 404
    assert stranger.refused("DELETE", f"people/{dot}/name")[0] == 404
    assert [merge(stranger, *pair).status for pair in ((dot, own), (own, dot))] == [404, 404]
    assert merge(organizer, dot, dot).json["code"] == "same_person"


def everything_stored(app):
    with app.app_context():
        tables = db.metadata.sorted_tables
        return {table.name: repr(db.session.execute(select(table)).all()) for table in tables}


def test_an_erased_name_is_in_no_table_and_on_no_page_and_the_results_stay(app, organizer):
    name = "Zoë Quist"
    night = organizer.night([name, "Zoë Quist Jr", *NAMES[:6]], contact=f"{name}, 555-0100")
    coming = organizer.night(["Z Quisst"], seat=False)
    zoe, junior = night.id_of(name), night.id_of("Zoë Quist Jr")
    merge(organizer, coming.id_of("Z Quisst"), zoe)
    sign_up(coming, "Ann")
    table = table_of(night, zoe, 1)
    night.play(table, by=table.seats.index(zoe))
    night.rule(table_of(night, zoe, 2), 5, 3, reason=f"ZOË QUIST and {name} Jr agreed")
    night.phone(zoe).sync({"id": "bad", "guests": {"g": name}})
    points = night.points()
    assert "555-0100" in everything_stored(app)["event"]

    organizer.call("DELETE", f"people/{zoe}/name")
    assert night.points() == points
    assert (night.names()[zoe], night.names()[junior]) == ("Former player 1", "Zoë Quist Jr")
    assert list(statuses(coming)) == ["Ann"]
    assert "Former player 1 and Zoë Quist Jr agreed" in str(night.call("GET", "history"))
    shown = {
        path: str(Client(app).send("GET", path).data.decode())
        for path in (f"/p/{night.public_id}", f"public/{night.public_id}/snapshot")
    } | {path: str(night.call("GET", path)) for path in ("snapshot", "history")}
    for place, text in (everything_stored(app) | shown).items():
        rest = text.lower().replace("quist jr", "")
        assert not any(word in rest for word in ("quist", "quisst", "555-0100")), place
    assert organizer.refused("PATCH", f"people/{zoe}", {"name": name}) == (409, "erased")
    assert add(coming, name)[0]["id"] != zoe
