"""The server adds nothing to an event: its snapshot is the engine's view of the same commands."""

from random import Random

import pytest

from tests.support.bookkeeper import ACTS, Bookkeeper
from tests.support.cashier import close, enter_scores, hand_over, mark, till
from tests.support.driver import Client, InEvent, Organizer, sign_in
from tests.support.league import new_season
from tests.support.reseating import arrive, publish
from upcard_api.snapshot.assemble import SERVER_PARTS
from upcard_api.store import transaction
from upcard_engine.event.change import apply
from upcard_engine.event.views.view import Onlooker, view


class Replay:
    """Applies each command that the server runs to an event of its own, which is never stored."""

    def __init__(self, monkeypatch):
        self.event, self.kinds = None, set()
        monkeypatch.setattr(transaction, "apply", self._apply)

    def _apply(self, event, command):
        applied = apply(event, command)
        self.event = apply(self.event or event, command).event
        self.kinds.add(type(command).__name__)
        return applied

    def check(self, night, person):
        public = Client(night.client.target).call("GET", f"public/{night.public_id}/snapshot")
        for snapshot, onlooker in (
            (night.snapshot(), Onlooker(organizer=True)),
            (night.phone(person).snapshot(), Onlooker(person=person)),
            (public, Onlooker()),
        ):
            seen = view(self.event, onlooker)
            if "door" in seen:
                seen["door"]["revoked"] = []  # Only the server knows of phones.
            assert {name: snapshot[name] for name in seen} == seen
            assert set(snapshot["parts"]) - set(seen) <= {part.name for part in SERVER_PARTS}


def test_a_night_with_a_late_arrival(organizer, monkeypatch):
    replay = Replay(monkeypatch)
    night = organizer.night()
    dot = night.id_of("Dot")
    mark(night, *night.names(), buy_in="paid")
    for table in night.tables(1):
        night.play(table, "Ann made x5, Bo made x2, Bo euchred")
    replay.check(night, dot)

    late = arrive(night, "Abe")
    mark(night, late, buy_in="paid")
    publish(night, join=[late])
    replay.check(night, late)

    enter_scores(night, night.tables(2) + night.tables(3))
    close(night)
    for envelope in till(night)["envelopes"]:
        hand_over(night, envelope["to"])
    replay.check(night, dot)
    assert {
        "CheckIn",
        "Mark",
        "AssignTables",
        "HandIn",
        "ChangeSeating",
        "Close",
        "HandOver",
    } <= replay.kinds


def test_a_season_into_its_playoffs(organizer, monkeypatch):
    replay = Replay(monkeypatch)
    season = new_season(organizer)
    season.playoffs("Aces", "Bowers", "Cutters", "Dealers")
    season.match(101, "Aces", "Dealers", (10, 4), (10, 7))
    replay.check(season, season.id_of("Dot"))


@pytest.mark.parametrize("seed", range(2))
def test_an_event_that_was_kept_up_to_date_is_the_one_that_a_cold_start_reads(make_app, seed):
    """One process makes each change, a second follows it, and a third forgets all each time."""
    organizer, chance = Organizer(make_app()), Random(seed)
    books, follower, cold = Bookkeeper(organizer, chance), make_app(), make_app()
    readers = [InEvent(sign_in(app, organizer.email), books.night.id) for app in (follower, cold)]
    for act in ["play", "reseat", *chance.sample(ACTS, len(ACTS)), *chance.sample(ACTS, len(ACTS))]:
        getattr(books, act)()
        books.seen = books.night.snapshot()
        cold.extensions.pop("upcard.cache", None)
        assert [reader.snapshot() for reader in readers] == [books.seen] * 2, act
