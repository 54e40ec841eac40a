"""An event that was closed too early."""

import pytest

from tests.support.cashier import (
    cash,
    close,
    enter_scores,
    exported,
    hand_over,
    mark,
    preview,
    reopen,
    till,
)
from tests.support.driver import Client
from tests.support.league import new_season
from upcard_engine.wording import dollars


@pytest.fixture
def early(organizer):
    """Closed after the first of two rounds, with everyone paid in and one winner paid out."""
    night = organizer.night(rounds=2)
    mark(night, *night.names(), buy_in="paid")
    enter_scores(night, night.tables(1))
    night.call("PATCH", "till", {"counted_cup_cents": 200})
    night.closing = close(night)
    night.prize = night.closing["prizes"][0]
    hand_over(night, night.prize["entrant"])
    return night


def news(night, entrant):
    messages = night.phone(entrant).snapshot()["messages"]["messages"]
    return [(each["title"], each["body"]) for each in messages if each["news"]]


def test_play_goes_on_and_what_was_paid_is_carried_forward(early, organizer, app):
    winner, cents = early.prize["entrant"], early.prize["cents"]
    assert news(early, winner) == []
    reopen(early)
    public = Client(app).call("GET", f"public/{early.public_id}/snapshot")
    assert (public["event"]["closed_at"], "closing" in public, "pot" in public) == (
        None,
        False,
        True,
    )
    assert (cash(early)["handed_out"], cash(early)["holds_cents"]) == (
        {winner: cents},
        4200 - cents,
    )
    assert (till(early)["envelopes"], till(early)["differs"]) == ([], False)
    assert organizer.call("GET", "raised") == {"total_cents": 0, "events": []}
    assert exported(early, "Host")[0]["Status"] == "Projected"
    assert exported(early, "Reopened")[0]["Note"].endswith("by Marge. One more round")
    ((title, body),) = news(early, winner)
    assert title == "The night is open again"
    assert f"your {dollars(cents)} no longer stand" in body

    assert till(early)["recount"]
    early.call("PATCH", "till", {"counted_cup_cents": 200})
    assert not till(early)["recount"]
    enter_scores(early, early.tables(2))
    second = close(early)
    assert (second["number"], second["rounds"], news(early, winner)) == (2, 2, [])
    paid = {each["to"]: each["paid_cents"] for each in till(early)["envelopes"]}
    assert paid[winner] == cents
    for to in paid:
        hand_over(early, to)
    assert cash(early)["holds_cents"] == 0
    assert len(organizer.call("GET", "raised")["events"]) == 1
    first, _ = early.call("GET", "closings")
    assert first.pop("reopened_at") == till(early)["closings"][0]["reopened"]["at"]
    assert first == early.closing


def test_a_request_that_comes_twice_or_late_neither_reopens_nor_closes_again(early):
    closing_request = {"preview": preview(early)["tag"]}
    request = {"closing": early.closing["id"], "reason": "Too soon"}
    assert early.refused("POST", "reopenings", request | {"reason": " "})[1] == "no_reason"
    for _ in range(2):
        early.call("POST", "reopenings", request)
    told = [line["text"] for line in early.call("GET", "history")]
    assert told.count("Reopened the night: Too soon") == 1
    assert early.refused("POST", "closings", closing_request) == (409, "changed")
    envelope = {"closing": early.closing["id"], "paid": True}
    assert early.refused("PUT", "envelopes/host", envelope) == (409, "not_closed")
    assert close(early)["prizes"] == early.closing["prizes"]
    assert early.refused("POST", "reopenings", request) == (409, "changed")
    latest = early.phone(early.prize["entrant"]).snapshot()["messages"]["messages"][0]
    assert latest["title"] == f"You won {dollars(early.prize['cents'])}"


def test_statistics_and_exports_follow_the_live_scores_again(early):
    enter_scores(early, early.tables(2))

    def records():
        return early.call("GET", f"stats/events/{early.id}"), early.send(
            "GET", "exports/standings.csv"
        ).data

    closed = records()
    reopen(early)
    reopened = records()
    assert [was != now for was, now in zip(closed, reopened, strict=True)] == [True, True]
    close(early)
    assert records()[1] == reopened[1]


def test_a_reopened_seasons_website_is_no_longer_final(organizer):
    season = new_season(organizer, weeks=2)
    enter_scores(season, season.tables(1), lambda _: (10, 4))
    body = {"closing": "none", "reason": "Too soon"}
    assert season.refused("POST", "reopenings", body) == (409, "not_closed")
    close(season, anyway=True)
    assert "Final standings" in season.words("standings")
    reopen(season)
    assert "Final standings" not in season.words("standings")
