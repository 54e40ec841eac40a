"""What changed before a phone joined is not news to it."""

from tests.support.league import new_season


def news(phone, part="messages"):
    return [each["title"] for each in phone.snapshot()[part]["messages"] if each["news"]]


def test_a_changed_match_is_news_only_to_the_phones_that_had_joined(organizer):
    season = new_season(organizer)
    dot = season.id_of("Dot")
    first = season.new_phone(dot)
    season.call("PUT", "schedule/holidays", {"date": "2027-03-09"})
    second, partner = season.new_phone(dot), season.new_phone(season.id_of("Hazel"))
    assert [news(first), news(second), news(partner)] == [["Your match has changed"], [], []]
    assert len(second.snapshot()["messages"]["messages"]) == 1
    first.client.call("POST", f"join/{season.code}", {"person": dot})
    assert news(first) == ["Your match has changed"]
    season.call("PUT", "schedule/dates", {"round": 1, "starts": "2027-03-03T19:00"})
    assert news(second) == ["Your match has changed"]


def test_a_score_changed_at_a_night_is_not_news_to_a_phone_that_joins_afterwards(night):
    table = night.tables(1)[0]
    night.play(table)
    night.rule(table, 4, 6)
    assert news(night.phone(table.seats[0])) == ["The organizer changed your score"]
    assert news(night.new_phone(table.seats[0])) == []


def test_an_announcement_greets_a_new_phone_only_while_it_is_fresh(night, monkeypatch):
    night.call("POST", "announcements", {"id": "today", "text": "Pie at the bar"})
    monkeypatch.setattr("upcard_api.push.notes.now", lambda: 1)
    night.call("POST", "announcements", {"id": "long-ago", "text": "Snow is coming"})
    shown = night.new_phone(night.id_of("Dot")).snapshot()["announcements"]["messages"]
    assert {each["body"]: each["news"] for each in shown} == {
        "Pie at the bar": True,
        "Snow is coming": False,
    }
