"""Well-formed requests about real people that make no sense, piled on one event.

A fuzzer that knows only the schema never gets these past the first check.
"""

from random import Random
from typing import get_args

import pytest

from tests.support.hostile import LENGTH, SEED
from tests.support.routes import READINGS, ROUTES
from upcard_engine.results.rulings import RulingKind
from upcard_engine.scoring.hand import Result


class Nonsense(Random):
    def __init__(self, event, seed):
        super().__init__(seed)
        self.event, self.tables = event, event.tables()
        entrants = event.snapshot()["roster"]["entrants"]
        self.members = {each["id"]: each["members"] for each in entrants}
        self.everyone = sorted({*self.members, *(p for m in self.members.values() for p in m)})

    def some(self, odds, **parts):
        return {key: value for key, value in parts.items() if self.random() < odds}

    def mostly(self, ids):
        """Those ids, now and then with one missing, repeated or from another table."""
        others = [ids[1:], [*ids[1:], ids[-1]], [*ids[1:], self.choice(self.everyone)]]
        return self.choice([ids] * 20 + others)

    def points(self, table):
        by_side = table.score(*self.choices([0, 2, 5, 8, 10, 10, 999], k=len(table.sides)))
        return {key: by_side.get(key, 1) for key in self.mostly(table.seats)}

    def when(self, table):
        return {"round": table.round, "number": table.number} | self.some(
            0.1, round=self.choice([1, 4, 100, 101, 102, 999]), number=self.randint(1, 9)
        )

    def hand(self, seats):
        who = {key: self.choice(self.mostly(seats)) for key in ("offender", "defender", "dealer")}
        rare = self.some(0.1, **who, alone=True, trump="h", tricks=self.randint(0, 5), reason="x")
        result = self.choice(["made"] * 6 + list(get_args(Result)))
        return {"result": result} | self.some(0.95, maker=self.choice(self.mostly(seats))) | rare

    def card(self):
        table = self.choice(self.tables)
        seats = [self.members[each][0] for each in table.seats]
        teams = {"teams": self.mostly(table.seats)} if len(seats) == 2 else {}
        seats = self.mostly(seats + [p for each in table.seats for p in self.members[each][1:]])
        name = {"id": f"c{self.randrange(200)}", "revision": self.randint(1, 3), "author": "desk"}
        more = self.some(
            0.2,
            totals=self.points(table),
            disputes=self.points(table),
            start={"hands": self.choice([0, 1, 7, 99]), "points": self.points(table)},
            first_dealer=self.choice(self.mostly(seats)),
            bell=True,
            replaces=[{"id": f"c{self.randrange(200)}", "revision": self.randint(1, 3)}],
            guests={self.choice(seats): "Guest"},
        )
        hands = [self.hand(seats) for _ in range(self.choice([0, 0, 1, 2, 8]))]
        card = self.event.card(table, seats=seats) | {"hands": hands}
        return card | name | self.when(table) | teams | more

    def sides(self, table):
        return self.choice([[self.mostly(side) for side in table.sides]] * 5 + [self.trio()])

    def trio(self):
        return [[each] for each in self.sample(list(self.members), 3)]

    def ruling(self):
        table = self.choice(self.tables)
        saw = [f"r{self.randrange(200)}" for _ in range(self.randrange(9))]
        more = {"points": self.points(table), "loser": self.choice(self.mostly(table.seats))}
        return (
            {"id": f"r{self.randrange(200)}", "kind": self.choice(get_args(RulingKind))}
            | {"sides": self.sides(table), "saw": saw}
            | self.when(table)
            | self.some(0.8, **more, reason="Why not", override=True)
        )

    def reseating(self):
        one, two, three = self.choices(self.everyone, k=3)
        turn = {"player": one, "round": self.randint(1, 4)}
        return self.some(
            0.2,
            first_round=self.randint(1, 5),
            join=[one],
            leave=self.sample(self.everyone, self.choice([1, 2, 9, 12])),
            replace={"leaving": two, "joining": three},
            sit_out=turn,
            sit_in=turn,
            rounds=self.randint(1, 4),
            pin={two: self.choice([None, 1, 200]), three: 1},
            close_tables=[self.randint(1, 4)],
            swap={"round": self.randint(1, 4), "players": [two, three]},
            shuffle=True,
        )

    def plan(self):
        def fixture():
            sides = self.sides(self.choice(self.tables))
            return {
                "table": self.choice([1, 2, 999]),
                "number": self.choice([1, 1, 2]),
                "sides": sides,
            }

        rounds = [
            {"number": number, "fixtures": [fixture() for _ in range(self.randrange(3))]}
            | self.some(0.3, byes=self.sample(self.everyone, 2))
            for number in range(1, self.randint(2, 3))
        ]
        return {"rounds": rounds}


def read_all(club, event):
    for name in READINGS:
        if name.startswith(("GET ~", "GET public", "GET /p/<public_id>")):
            reading = ROUTES[name].request(name, club)
            reading.path.update({"file": "all.xlsx", "shown_id": event.id})
            reply = reading.send(club.organizer, event_id=event.id, public_id=event.public_id)
            assert reply.status < 500, name
    for phone in (club.player, club.organizer):
        phone.call("GET", f"events/{event.id}/snapshot")


def reseat(event, asked):
    preview = event.send("POST", "seating/preview", asked)
    assert preview.status < 500
    if preview.status == 200:
        event.call("POST", "seating", asked | {"token": preview.json["token"]})


@pytest.mark.parametrize("seed", range(SEED, SEED + LENGTH))
@pytest.mark.parametrize("kind", ["night", "closed", "season", "playoffs"])
def test_senseless_cards_and_rulings_never_break_an_event(site, caplog, kind, seed):
    event = getattr(site.ours, kind)
    made = Nonsense(event, seed)
    cards, rulings = [made.card() for _ in range(200)], [made.ruling() for _ in range(40)]
    reply = event.sync(*cards, rulings=rulings)
    assert min(len(reply["stored"]), len(reply["problems"])) > 10
    read_all(site.ours, event)
    assert [each.message for each in caplog.records if each.levelname == "ERROR"] == []


@pytest.mark.parametrize("seed", range(SEED, SEED + LENGTH))
@pytest.mark.parametrize("own_plan", [False, True])
def test_senseless_seatings_never_break_a_night(site, caplog, own_plan, seed):
    night = site.ours.organizer.night(12) if own_plan else site.ours.night
    site.ours.player.call("POST", f"join/{night.code}", {"person": site.ours.dot})
    made = Nonsense(night, seed)
    for _ in range(10):
        if own_plan:
            assert night.send("POST", "plans", made.plan()).status < 500
        reseat(night, made.reseating())
    read_all(site.ours, night)
    assert [each.message for each in caplog.records if each.levelname == "ERROR"] == []
