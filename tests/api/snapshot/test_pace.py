import gc
from random import Random

import pytest

from upcard_api.routes import sync
from upcard_api.snapshot.pace import Pace
from upcard_api.web import garbage


class Hall:
    def __init__(self, chance=lambda: 0):
        self.now, self.told = 0, 3
        self.pace = Pace(lambda: self.now, chance)

    def poll(self, phones, seconds):
        until = self.now + seconds
        while self.now < until:
            self.now += self.told / phones
            self.told = self.pace.seconds(3)
        return self.told


@pytest.mark.parametrize(("phones", "seconds"), [(40, 3), (400, 5), (2000, 10)])
def test_phones_are_told_to_poll_less_often_as_more_of_them_do(phones, seconds):
    assert Hall().poll(phones, 60) == pytest.approx(seconds, rel=0.02)


def test_a_short_lull_does_not_bring_the_crowd_back_but_a_long_one_restores_the_pace():
    hall = Hall()
    hall.poll(2000, 30)
    assert hall.poll(40, 5) > 8.5
    assert hall.poll(40, 70) == 3


def test_a_crowd_is_spread_out_and_a_single_hall_is_not():
    crowd, hall = Hall(Random(0).random), Hall(Random(0).random)
    waits = [crowd.poll(2000, 1) for _ in range(30)][5:]
    assert 8.25 <= min(waits) < max(waits) - 1 <= 9
    assert {hall.poll(40, 1) for _ in range(30)} == {3}


def test_a_full_garbage_collection_waits_until_the_crowd_has_gone(night, monkeypatch):
    hall = Hall()
    monkeypatch.setattr(sync, "pace", hall.pace)
    for phones, seconds, threshold in ((2000, 30, garbage.BUSY), (40, 75, garbage.QUIET)):
        hall.poll(phones, seconds)
        night.snapshot()
        assert gc.get_threshold()[2] == threshold
