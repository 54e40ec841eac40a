"""What the records say of each name drawn from the fishbowl."""

import pytest

from tests.api.routes.money.test_closing import count_cup, go_home, ladder
from tests.support.cashier import close, draw, exported, preview, till


@pytest.fixture
def played(organizer):
    night = organizer.night(12, rounds=1)
    night.order = ladder(night)
    count_cup(night, 400)
    return night


def fates(night, which="fates"):
    return [each[which] for each in till(night)["draws"]]


def set_aside(night):
    night.call("POST", "draws/set-aside", {"preview": preview(night)["tag"], "reason": "Dropped"})


def test_the_record_says_why_a_drawn_name_went_unpaid(played):
    a, b, c, d, e, f, g, *rest = played.order
    draw(played, names=[d, e])
    ladder(played, [a, b, d, c, e, f, g, *rest])
    go_home(played, e)
    draw(played, names=[f, g])
    close(played)
    go_home(played, e, gone=False)
    set_aside(played)
    assert fates(played) == [{d: "won_prize", e: "gone"}, {f: "paid", g: "paid"}]
    notes = [row["Note"] for row in exported(played, "Drawn, not paid")]
    assert notes == ["Won another prize.", "Had gone home."]


def test_a_draw_that_the_closing_pays_is_not_on_record_as_set_aside(played):
    d, e, f, g = played.order[3:7]
    draw(played, names=[d, e])
    set_aside(played)
    draw(played, names=[d, f])
    close(played)
    set_aside(played)
    draw(played, names=[f, g])
    aside, late = dict.fromkeys([d, e], "set_aside"), dict.fromkeys([f, g], "after_closing")
    assert fates(played) == [aside, {d: "paid", f: "paid"}, late]
    again = [aside, dict.fromkeys([d, f], "set_aside"), {f: "paid", g: "paid"}]
    assert fates(played, "fates_now") == again
    close(played)
    assert fates(played) == again
