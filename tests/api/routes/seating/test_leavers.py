"""What someone who goes home scores, and whether they are ranked."""

import pytest
from sqlalchemy import update

from tests.support.reseating import arrive, finish, places, preview, publish, rounds
from upcard_api.models.base import db
from upcard_api.models.event import EntrantRow, EventRow


@pytest.fixture
def night(organizer):
    return organizer.night(9, rounds=3)


@pytest.fixture
def dot(night):
    """She played round 1 and has the bye in round 2, where one table has a score."""
    finish(night, 1)
    night.rule(night.tables(2)[0], 5, 3)
    return rounds(night)[1]["byes"][0]


def test_a_leaver_scores_no_bye_after_their_last_game(night, dot):
    with_the_bye, tables = night.points()[dot], night.tables(2)
    seen = publish(night, leave=[dot])
    assert seen["last_byes"] == [{"player": dot, "round": 2, "points": 7}]
    assert (night.points()[dot], seen["unranked"]) == (with_the_bye - 7, [])
    assert night.tables(2) == tables
    assert "scores no bye in round 2" in night.call("GET", "history")[0]["text"]
    publish(night, first_round=2)
    assert list(places(night, dot)) == [1]


def test_the_organizer_may_let_a_leaver_keep_the_bye(night, dot):
    with_the_bye = night.points()[dot]
    assert publish(night, leave=[dot], keep_byes=True)["last_byes"][0]["round"] == 2
    publish(night, leave=[night.tables(2)[1].seats[0]], first_round=2)
    assert (night.points()[dot], places(night, dot)[2]) == (with_the_bye, "bye")


def test_someone_replaced_scores_no_bye_after_their_last_game(night, dot):
    with_the_bye = night.points()[dot]
    publish(night, replace={"leaving": dot, "joining": arrive(night, "Zed")})
    assert night.points()[dot] == with_the_bye - 7


@pytest.mark.parametrize("keep_byes", [False, True])
def test_undoing_the_drop_gives_back_the_bye_and_leaves_no_trace(night, dot, keep_byes):
    def everything():
        return rounds(night), night.points(), night.call("GET", "seating")

    before = everything()
    publish(night, leave=[dot], keep_byes=keep_byes)
    publish(night, join=[dot])
    assert everything() == before


def test_a_bye_before_a_game_stands_unless_that_game_is_void(night, dot):
    last = next(table for table in night.tables(3) if dot in table.seats)
    assert preview(night, leave=[dot], first_round=4)["last_byes"] == []
    night.rule(last, kind="void")
    assert preview(night, leave=[dot], first_round=4)["last_byes"][0]["round"] == 2


def test_someone_dropped_before_any_play_is_not_ranked_until_they_are_back(night):
    gus = night.tables(1)[0].seats[0]
    assert publish(night, leave=[gus])["unranked"] == [gus]
    finish(night, 1)
    assert (gus in night.points(), len(night.points())) == (False, 8)
    publish(night, join=[gus], first_round=2)
    assert night.points()[gus] == 0


def test_a_first_round_bye_is_no_play_unless_the_organizer_keeps_it(night):
    resting = rounds(night)[0]["byes"][0]
    finish(night, 1)
    assert preview(night, leave=[resting])["unranked"] == [resting]
    assert publish(night, leave=[resting], keep_byes=True)["unranked"] == []
    assert night.points()[resting] == 7


def test_a_late_card_ranks_someone_who_was_dropped_as_unplayed(night):
    table = night.tables(1)[0]
    publish(night, leave=table.seats[:1])
    night.play(table, by=1)
    assert night.points()[table.seats[0]] == 5


def test_a_leaver_stored_with_no_word_on_their_play_keeps_their_line(app, night):
    gus = night.id_of("Gus")
    publish(night, leave=[gus])
    with app.app_context():
        db.session.execute(update(EntrantRow).values(left_unplayed=False))
        db.session.execute(update(EventRow).values(setup_tag="reloaded"))
        db.session.commit()
    publish(night, rounds=4)
    assert night.points()[gus] == 0
