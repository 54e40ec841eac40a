"""What phones are told where the next game follows from a result."""

from tests.support.cashier import enter_scores
from tests.support.formats import make_the_draw, tournament, unplayed
from tests.support.league import new_season


def bodies(inbox):
    return [body for _, body in inbox.take()]


def test_where_winners_move_a_table_is_called_once_its_four_are_known(organizer, post):
    night = organizer.night(13, play={"way": "winners_move"})
    inboxes = post.everyone(night)
    post.drain()
    one, two, _ = night.tables(1)
    enter_scores(night, [one])
    post.run()
    out = night.snapshot()["plan"]["rounds"][1]["byes"]
    assert not any(
        "Round 2" in text for p in one.seats if p not in out for text in bodies(inboxes[p])
    )
    enter_scores(night, [two])
    post.run()
    (game,) = night.tables(2)
    for player in game.seats:
        assert any("Round 2: Table 2 with " in text for text in bodies(inboxes[player]))


def test_a_brackets_next_match_is_called_to_its_table(organizer, post):
    day = tournament(organizer, 4, way="bracket", bracket="double")
    make_the_draw(day)
    inboxes = post.everyone(day)
    post.drain()
    enter_scores(day, unplayed(day))
    post.run()
    losers, winners = unplayed(day)
    assert {losers.table, winners.table} == {1, 2}
    for game, side in ((losers, "Losers"), (winners, "Winners")):
        for person in (each for team in game.seats for each in day.members[team]):
            (call,) = (text for text in bodies(inboxes[person]) if text.startswith(side))
            assert f": Table {game.table} against " in call


def test_a_drop_in_team_hears_of_its_match(organizer, post):
    season = new_season(organizer, 3, schedule=False, play={"way": "drop_in"})
    inboxes = post.everyone(season)
    aces, bowers, cutters = season.members
    season.call("PUT", "schedule/week", {"week": 1, "teams": [aces, bowers]})
    post.run()
    assert inboxes[season.members[aces][0]].titles() == ["Your match is set"]
    assert inboxes[season.members[cutters][0]].titles() == []
