"""What a desk did with no signal stands on the server as the room saw it."""

import json
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from tests.support import cashier
from tests.support.colleagues import invite
from tests.support.driver import NAMES, Night
from tests.support.formats import tournament, unplayed
from tests.support.league import new_season
from tests.support.offline_desk import OfflineDesk, RefusedError
from tests.support.series import days_on, following, statuses, weekly
from upcard_api.desk.requests import ROUTES
from upcard_api.store.rows import SETUP_TABLES
from upcard_engine.event.facts import Club, Details, Person
from upcard_engine.event.portable import SETUP_KINDS

SEEN = ("roster", "plan", "rounds", "standings", "pot", "rules", "tally", "season", "bench")


def same_as(event, desk):
    ours, theirs = desk.view(), event.snapshot()
    assert {name: theirs.get(name) for name in SEEN} == {name: ours.get(name) for name in SEEN}
    for name in ("envelopes", "cash", "paid", "differs"):
        assert (theirs.get("till") or {}).get(name) == (ours.get("till") or {}).get(name)


def a_whole_night(desk):
    desk.add(*NAMES[:13])
    desk.do("POST", "plans")
    desk.score(1)
    (late,) = desk.add("Zed")
    desk.change_seating(join=[late])
    desk.score(2)
    desk.change_seating(leave=[desk.view()["roster"]["entrants"][0]["id"]])
    desk.score(3)
    desk.do("POST", "adjustments", {"entrant": late, "points": -1, "reason": "Late"})
    desk.do("PATCH", "till", {"counted_cup_cents": 1250})
    closing = desk.close()
    winner = closing["prizes"][0]["entrant"]
    desk.do("PUT", "envelopes/{to}", {"closing": closing["id"], "paid": True}, to=winner)
    return closing


@pytest.fixture
def empty(organizer):
    return organizer.night(0, seat=False)


@pytest.fixture
def joe(organizer):
    return invite(organizer, "Joe")


def test_a_phone_is_given_every_kind_of_fact_and_knows_every_route():
    assert set(SETUP_KINDS.values()) == {*SETUP_TABLES, Details, Club, Person}
    listed = json.loads((Path(__file__).parents[3] / "pwa/src/desk/routes.json").read_text())
    served = {f"{r.method} {r.path}": "writes" if r.act else "reads" for r in ROUTES.values()}
    assert {name: kind for kind, names in listed.items() for name in names} == served


def test_a_whole_night_arrives_as_it_was_seen_and_twice_is_once(empty):
    desk = OfflineDesk(empty)
    closing = a_whole_night(desk)
    assert desk.send() == []
    same_as(empty, desk)
    assert empty.snapshot()["closing"]["prizes"] == closing["prizes"]
    assert cashier.cash(empty)["payments_cents"] == 14 * 500
    history = empty.call("GET", "history")
    assert desk.send() == []
    assert empty.call("GET", "history") == history


def test_a_phone_builds_the_servers_own_view_from_the_facts(night):
    first, second = night.tables(1)
    card = night.play(first)
    cashier.close(night, anyway=True)
    night.phone(card["author"]).sync(card | {"revision": 2, "hands": card["hands"][:3]})
    night.rule(second, 5, 3)
    ours, theirs = OfflineDesk(night).view(), night.snapshot()
    theirs["door"].pop("revoked")
    assert ours == {name: theirs[name] for name in ours}
    assert ours["till"]["differs"]


def test_only_the_pages_that_changed_are_sent_again(night):
    desk = OfflineDesk(night)
    night.play(night.tables(1)[0])
    changed = desk.post(whole=True, since=desk.facts["tag"])["facts"]
    assert set(changed) - {"tag", "parts"} == {"head.0", "cards.1.1"}


def test_the_closing_that_the_room_saw_stands_against_cards_that_it_never_saw(night):
    desk = OfflineDesk(night)
    desk.score(1)
    closing = desk.close()
    night.play(night.tables(2)[0], "Ann alone march x8")
    assert desk.send() == []
    assert night.snapshot()["closing"]["prizes"] == closing["prizes"]
    assert night.snapshot()["closing"]["lines"] == closing["lines"]


def test_cash_taken_at_the_door_is_recorded_though_the_room_filled_and_the_price_rose(organizer):
    night = organizer.night(3, seat=False, cap=4)
    desk = OfflineDesk(night)
    desk.add("Zed")
    night.call("POST", "players", {"names": ["Yul"]})
    cashier.set_buy_in(night, 700)
    assert desk.send() == []
    assert cashier.cash(night)["payments_cents"] == 500
    assert statuses(night)["Zed"] == "playing"


def test_a_payment_marked_at_two_desks_is_one_payment(night, joe):
    desks = [OfflineDesk(night), OfflineDesk(night, joe)]
    for desk in desks:
        desk.do("PATCH", "ticks", {"entrants": [night.id_of("Dot")], "buy_in": "paid"})
    assert [desk.send() for desk in desks] == [[], []]
    assert cashier.cash(night)["payments_cents"] == 500


def rivals(night):
    return {
        each["about"]: each for each in night.snapshot().get("rivals", {"rivals": []})["rivals"]
    }


def test_one_name_typed_at_two_desks_is_two_people_until_the_organizer_says(empty, joe):
    desks = [OfflineDesk(empty), OfflineDesk(empty, joe)]
    (first,), (second,) = (desk.add("Bob") for desk in desks)
    assert [desk.send() for desk in desks] == [[], []]
    assert empty.names() == {first: "Bob", second: "Bob (2)"}
    assert cashier.cash(empty)["payments_cents"] == 1000
    assert (rivals(empty)["name"]["id"], rivals(empty)["name"]["other"]) == (second, first)
    joe.call("POST", f"people/{second}/merge", {"into": first})
    assert rivals(empty) == {}


def test_games_played_under_either_of_two_seatings_count(organizer, joe):
    night = organizer.night(8, seat=False)
    first, second = OfflineDesk(night), OfflineDesk(night, joe)
    for number, desk in enumerate((first, second), 1):
        desk.do("POST", "plans", {"seed": number})
        desk.score(number)
    assert (first.send(), second.send()) == ([], [])
    assert night.snapshot()["plan"] == second.view()["plan"]
    assert night.concerns() == []
    assert len(night.snapshot()["results"]["games"]) == 4
    rival = rivals(night)["seating"]
    assert (rival["by"], rival["can_switch"]) == ("Joe", True)
    for _ in range(2):
        night.call("PUT", f"rivals/{rival['id']}", {"use_other": True})
        assert night.snapshot()["plan"]["rounds"] == first.view()["plan"]["rounds"]
    assert rivals(night) == {}


def test_two_draws_and_two_closings_are_both_kept(organizer, joe):
    night = organizer.night(28, rounds=1)
    cashier.enter_scores(night, night.tables())
    night.call("PATCH", "till", {"counted_cup_cents": 2000})
    first, second = OfflineDesk(night), OfflineDesk(night, joe)
    second.do("PATCH", "till", {"counted_cup_cents": 3000})
    closings = [first.close(), second.close()]
    assert (first.send(), second.send()) == ([], [])
    assert [each["prizes"] for each in night.call("GET", "closings")] == [
        each["prizes"] for each in closings
    ]
    found = rivals(night)
    assert set(found) == {"draw", "closing"}
    assert not cashier.till(night)["differs"]
    night.call("PUT", f"rivals/{found['draw']['id']}", {"use_other": True})
    drawn = [cashier.winners(each, "fishbowl") for each in (cashier.preview(night), closings[0])]
    assert sorted(drawn[0]) == sorted(drawn[1]) != []


def test_a_command_that_no_longer_applies_is_shown_with_its_reason_and_blocks_nothing(organizer):
    night = organizer.night(8, seat=False)
    desk = OfflineDesk(night)
    desk.do("DELETE", "players/{person_id}", person_id=night.id_of("Dot"))
    desk.add("Zed")
    night.call("POST", "plans", {})
    (problem,) = desk.send()
    (kept,) = night.snapshot()["desk"]["rejected"]
    assert kept["message"] == problem["message"]
    assert kept["message"].startswith("Taking a name off (Dot) did not go through. This player has")
    assert "Zed" in night.names().values()
    night.call("DELETE", f"rejected/{kept['digest']}")
    assert [each["code"] for each in desk.send()] == ["dismissed"]
    assert night.snapshot()["desk"]["rejected"] == []


def test_the_phone_refuses_what_the_server_would(empty):
    desk = OfflineDesk(empty)
    with pytest.raises(RefusedError, match="invalid"):
        desk.do("PATCH", "till", {"counted_cup_cents": -1})
    with pytest.raises(RefusedError, match="nothing_played"):
        desk.close()
    assert desk.steps == []


def test_a_command_whose_reply_was_lost_counts_once_or_is_a_rival(organizer):
    night = organizer.night(8, seat=False)
    desk = OfflineDesk(night)
    desk.add("Zed")
    desk.do("POST", "plans")
    asked = [{k: v for k, v in each["command"].items() if k != "outcome"} for each in desk.steps]
    desk.post(live=asked[0])
    night.call("POST", "players", {"names": ["Yul"]})
    desk.post(live=asked[1])
    assert desk.send() == []
    assert sorted(night.names().values()) == sorted([*NAMES[:8], "Yul", "Zed"])
    assert night.snapshot()["plan"]["rounds"] == desk.view()["plan"]["rounds"]
    assert set(rivals(night)) == {"seating"}


def test_a_restored_server_takes_nothing_new_before_what_it_has_lost(empty):
    desk = OfflineDesk(empty)
    desk.add("Dot")
    reply = desk.post(steps=desk.steps, follows="lost.0123456789ab")
    assert (reply["restored"], reply["results"], empty.names()) == (True, [], {})


def test_players_are_pushed_only_what_is_still_news(organizer, post):
    night = organizer.night(8, rounds=2, seat=False)
    inboxes = post.everyone(night)
    desk = OfflineDesk(night)
    desk.do("POST", "plans")
    desk.score(1, 2)
    closing = desk.close()
    assert desk.send() == []
    post.run(after_seconds=60)
    titles = {person: inbox.titles() for person, inbox in inboxes.items()}
    assert not [title for each in titles.values() for title in each if "able" in title]
    assert all(titles[prize["entrant"]] for prize in closing["prizes"])


@pytest.mark.parametrize("chosen", [{}, {"id": "chosen"}])
def test_an_adjustment_made_with_no_signal_can_be_taken_back(night, chosen):
    desk, asked = OfflineDesk(night), {"entrant": night.id_of("Dot"), "points": 2, "reason": "Pie"}
    made = desk.do("POST", "adjustments", asked | chosen)
    assert chosen.items() <= made.items()
    desk.do("DELETE", "adjustments/{adjustment_id}", adjustment_id=made["id"])
    assert (desk.send(), night.call("GET", "adjustments")) == ([], [])


def test_a_league_is_run_with_no_signal(organizer):
    season = new_season(organizer, schedule=False, weeks=2)
    desk = OfflineDesk(season)
    desk.do("POST", "teams", {"teams": [{"name": "Late Comers", "players": ["Yul", "Zed"]}]})
    desk.do("POST", "schedule")
    desk.score(1, 2)
    teams = [each["id"] for each in desk.view()["roster"]["entrants"]]
    desk.do("POST", "tosses", {"teams": teams, "draw": True})
    desk.do("PUT", "teams/{team_id}/withdrawal", team_id=teams[0])
    desk.do("POST", "playoffs", {"teams": 2, "anyway": True})
    assert desk.send() == []
    same_as(season, desk)


def test_numbered_cards_are_run_with_no_signal(empty):
    desk = OfflineDesk(empty)
    desk.do("PUT", "numbers", {"on": True})
    people = desk.add(*NAMES[:8])
    desk.do("POST", "plans")
    desk.do("PUT", "numbers/{person_id}", {"number": 2}, person_id=people[0])
    for person in people:
        desk.do("PUT", "player-cards/{person_id}", {"points": [5, 5, 5]}, person_id=person)
    assert desk.send() == []
    same_as(empty, desk)
    assert set(empty.points().values()) == {15}


@pytest.mark.parametrize("made_meanwhile", [False, True])
def test_this_weeks_night_is_begun_with_no_signal(organizer, made_meanwhile):
    last = weekly(organizer, 4, days=-7)
    desk = OfflineDesk(last)
    desk.begin_next(f"{days_on(0)}T19:00")
    a_whole_night(desk)
    made = following(last).id if made_meanwhile else desk.id
    assert desk.send_origin() == desk.send_origin() == made
    assert desk.send() == []
    tonight = Night(organizer, organizer.call("GET", f"events/{made}"))
    assert tonight.code == last.code
    assert tonight.points() == {
        e["entrant"]: e["points"] for e in desk.view()["standings"]["lines"]
    }
    assert cashier.till(tonight)["envelopes"] == desk.view()["till"]["envelopes"]
    assert len(organizer.call("GET", "events")) == 2
    assert len(organizer.call("GET", "people")) == 14


def test_a_night_keeps_its_date_though_the_series_moved_it_on_as_untouched(organizer):
    night = weekly(organizer, 0, days=-2, seat=False)
    was = night.call("GET", "")["starts"]
    desk = OfflineDesk(night)
    desk.add("Dot")
    then = desk.steps[0]["command"]
    then["at"] = int(
        datetime.fromisoformat(was).replace(tzinfo=ZoneInfo("America/Chicago")).timestamp() * 1000
    )
    organizer.call("POST", "tonight")
    assert night.call("GET", "")["starts"] > was
    assert desk.send(starts=was) == []
    assert night.call("GET", "")["starts"] == was


def test_a_seating_brings_back_a_walk_in_whom_the_server_has_lost(organizer):
    night = organizer.night(7, seat=False)
    origin = OfflineDesk(night).facts["origin.0"]
    night.call("POST", "players", {"names": ["Walk In"]})
    desk = OfflineDesk(night)
    desk.do("POST", "plans")
    desk.score(1)
    seen = desk.view()
    night.call("DELETE", "")
    desk.facts["origin.0"] = origin
    assert desk.send_origin() == night.id
    assert desk.send() == []
    assert night.snapshot()["standings"] == seen["standings"]


def test_a_bracket_waits_for_a_team_that_only_another_desk_has(organizer):
    day = tournament(organizer, 3, way="bracket", bracket="single")
    desk = OfflineDesk(day)
    desk.do("POST", "teams", {"teams": [{"players": ["Zed", "Zoe"]}]})
    seeds = desk.do("POST", "playoffs", {"teams": 2})["seeds"]
    team, bracket = desk.steps
    desk.post(steps=[bracket])
    (kept,) = day.snapshot()["desk"]["rejected"]
    assert kept["message"].endswith("open that desk with a signal, and this goes through.")
    desk.post(steps=[team, bracket])
    assert day.snapshot()["desk"]["rejected"] == []
    assert {entrant for game in unplayed(day) for entrant in game.seats} == set(seeds)


def test_a_tournament_cannot_be_closed_while_its_bracket_waits(organizer):
    day = tournament(organizer, 4, way="bracket", bracket="single")
    desk = OfflineDesk(day)
    desk.do("POST", "playoffs", {"teams": 2})
    desk.score(101)
    desk.steps.pop(0)
    asked = {"preview": desk.read("GET", "closing/preview")["tag"], "anyway": True}
    with pytest.raises(RefusedError, match="no_bracket"):
        desk.do("POST", "closings", asked)
