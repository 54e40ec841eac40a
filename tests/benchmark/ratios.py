"""What a poll and a card cost, against bare routes timed in turn with them on the same server."""

import gzip
import json
import sqlite3
from contextlib import closing
from http.client import HTTPConnection
from statistics import mean, median
from time import perf_counter

from tests.benchmark.nights import cookie, night_at_round_eight, round_eight
from tests.support.procfile import Host

NIGHTS_TIMED = 3


class Line:
    def __init__(self, server):
        self.connection = HTTPConnection("127.0.0.1", server.port)

    def timed(self, method, path, body=None, **headers):
        data = body and json.dumps(body).encode()
        headers |= {"Content-Type": "application/json", "Accept-Encoding": "gzip"}
        began = perf_counter()
        self.connection.request(method, path, data, headers)
        reply = self.connection.getresponse()
        content = reply.read()
        seconds = perf_counter() - began
        assert reply.status in (200, 304), content
        zipped = reply.headers["Content-Encoding"] == "gzip"
        return seconds, json.loads(gzip.decompress(content) if zipped else content or "null")


def polls(server, night):
    line, phone = Line(server), night.phone(night.seating[0].seats[0])
    headers = {"Cookie": cookie(phone), "If-None-Match": f'"{phone.snapshot()["tag"]}"'}
    path = f"/api/v1/events/{night.id}/snapshot?changes"
    pairs = [
        (line.timed("GET", path, **headers)[0], line.timed("GET", "/bare/read")[0])
        for _ in range(1500)
    ]
    return map(median, zip(*pairs, strict=True))


def cards(server, nights):
    """Means over every card of round 8, since the two in nine that end a game cost the most."""
    line, pairs = Line(server), []
    for night in nights:
        tags = {}
        for card in round_eight(night):
            person = card["author"]
            phone = night.phone(person)
            since = tags.get(person) or phone.snapshot()["tag"]
            body = {"cards": [card], "holding": night.held.get(person, []), "since": since}
            path = f"/api/v1/events/{night.id}/sync"
            seconds, reply = line.timed("POST", path, body, Cookie=cookie(phone))
            assert reply["problems"] == []
            tags[person] = reply["snapshot"]["tag"]
            pairs.append((seconds, line.timed("POST", "/bare/write", {})[0]))
    return map(mean, zip(*pairs, strict=True))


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


def _ratio(ours, bare):
    return f"{ours / bare:.2f} times ({ours * 1000:.2f} ms against {bare * 1000:.2f} ms)"


def measure(folder):
    with Host(folder, app="tests.benchmark.bare:both()") as server:

        def new_nights():
            return [night_at_round_eight(server.url) for _ in range(NIGHTS_TIMED)]

        nights = new_nights()
        yield (
            "Unchanged poll, against one bare query",
            _ratio(*polls(server, nights[0])),
            "1.5 times",
        )
        usual, bare = cards(server, nights)
        yield (
            "A card in round 8 of 36 players, against one bare insert",
            _ratio(usual, bare),
            "4 times",
        )

        def against_usual(nights):
            """Scaled by the bare route, which shows how the machine's own speed has drifted."""
            ours, bare_now = cards(server, nights)
            return _ratio(ours, usual * bare_now / bare)

        large = [night_at_round_eight(server.url, 360)]
        yield "The same with 360 players, against 36", against_usual(large), "10 times"
        store_past_nights(server, nights[0], 500)
        yield (
            "The same with 500 past nights, against none",
            against_usual(new_nights()),
            "1.2 times",
        )
