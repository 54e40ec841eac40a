"""Nights at round 8."""

import sqlite3
from contextlib import closing
from random import Random

from tests.support.driver import InEvent, Organizer

RESULTS = ("made", "made", "made", "made", "march", "euchred", "alone march")


def deal(chance):
    """A game's eight hands, in the tests' notation."""
    return [
        f"{chance.choice(('Ann', 'Bo', 'Cy', 'Di'))} {chance.choice(RESULTS)}" for _ in range(8)
    ]


def night_at_round_eight(url, players=36):
    """Everyone has a phone, and each game so far has a card and an opponent's copy of it."""
    night, chance = Organizer(url).night(players, rounds=8), Random(players)
    night.seating = night.tables()
    for person in night.names():
        night.phone(person)
    cards = {}
    for table in night.seating:
        hands = ", ".join(deal(chance))
        for by in (0, 1) if table.round < 8 else ():
            cards.setdefault(table.seats[by], []).append(night.card(table, hands, by))
    for person, theirs in cards.items():
        assert night.phone(person).sync(*theirs)["problems"] == []
    night.held = {person: [card["id"] for card in theirs] for person, theirs in cards.items()}
    return night


def round_eight(night, seed=0):
    """The cards of round 8 in the order that they would arrive: each hand, then the copies."""
    chance = Random(seed)
    games = [(table, deal(chance)) for table in night.seating if table.round == 8]
    for count in range(1, 9):
        for table, hands in games:
            card_id = f"eight-{table.table}"
            yield night.card(table, ", ".join(hands[:count]), id=card_id, revision=count)
    for table, hands in games:
        yield night.card(table, ", ".join(hands), by=1)


def store_past_nights(server, night, count):
    """Copies every row of a played night under new event ids."""
    with closing(sqlite3.connect(server.data / "upcard.db")) as database, database:
        tables = [
            name
            for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        ]
        for table in tables:
            columns = [row[1] for row in database.execute(f'PRAGMA table_info("{table}")')]
            own = ("id", "code", "public_id") if table == "event" else ("event_id",)
            if own[0] in columns:
                values = ", ".join(f'"{c}" || :n' if c in own else f'"{c}"' for c in columns)
                copy = f'INSERT INTO "{table}" SELECT {values} FROM "{table}" WHERE {own[0]} = :id'
                database.executemany(copy, [{"n": f"-{n}", "id": night.id} for n in range(count)])


def cookie(phone: InEvent):
    return "; ".join(f"{each.name}={each.value}" for each in phone.client.http.cookies)
