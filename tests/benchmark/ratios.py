"""What a poll and a card cost, against bare routes timed in turn with them on the same server."""

from statistics import mean, median

from tests.benchmark.line import Line, times
from tests.benchmark.nights import cookie, night_at_round_eight, round_eight, store_past_nights
from tests.support.procfile import Host

NIGHTS_TIMED = 3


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


def measure(folder):
    with Host(folder, app="tests.benchmark.bare:both()") as server:

        def new_nights():
            return [night_at_round_eight(server.url) for _ in range(NIGHTS_TIMED)]

        nights = new_nights()
        yield (
            "Unchanged poll, against one bare query",
            times(*polls(server, nights[0])),
            "1.5 times",
        )
        usual, bare = cards(server, nights)
        yield (
            "A card in round 8 of 36 players, against one bare insert",
            times(usual, bare),
            "4 times",
        )

        def against_usual(nights):
            """Scaled by the bare route, which shows how the machine's own speed has drifted."""
            ours, bare_now = cards(server, nights)
            return times(ours, usual * bare_now / bare)

        large = [night_at_round_eight(server.url, 360)]
        yield "The same with 360 players, against 36", against_usual(large), "10 times"
        store_past_nights(server, nights[0], 500)
        yield (
            "The same with 500 past nights, against none",
            against_usual(new_nights()),
            "1.2 times",
        )
