"""Whether an act costs more when there is more history behind it. Each pair is timed in turn."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count, cycle, islice
from statistics import mean, median
from threading import Event
from time import perf_counter, sleep

from tests.benchmark.crowd import peak_megabytes
from tests.benchmark.line import Line, times
from tests.benchmark.nights import cookie, night_at_round_eight, store_past_nights
from tests.benchmark.seasons import season_in_week_thirty, week_thirty
from tests.support.driver import Organizer
from tests.support.procfile import Host
from tests.support.reseating import arrive, publish

TRIES = 15


class Bystander:
    """Another club, which saves a hand twenty times a second and notes its worst wait."""

    def __init__(self, server):
        self.server, self.night, self.worst = server, Organizer(server.url).night(), 0
        self.card, self.revisions = self.night.card(self.night.tables()[0], "Ann made"), count(1)
        self.cookie = cookie(self.night.phone(self.card["author"]))

    def _score(self, stop):
        line, path = Line(self.server), f"/api/v1/events/{self.night.id}/sync"
        while not stop.wait(0.05):
            body = {"cards": [self.card | {"revision": next(self.revisions)}]}
            self.worst = max(self.worst, line.timed("POST", path, body, Cookie=self.cookie)[0])

    @contextmanager
    def scoring(self):
        stop = Event()
        with ThreadPoolExecutor(1) as pool:
            running = pool.submit(self._score, stop)
            try:
                yield
            finally:
                stop.set()
            running.result()


def at_the_desk(line, event, method, path, body):
    path = path if path.startswith("/") else f"/api/v1/events/{event.id}/{path}"
    return line.timed(method, path, body, Cookie=cookie(event))[0]


def join(line, event, person):
    return line.timed("POST", f"/api/v1/join/{event.code}", {"person": person})[0]


def in_turn(act, *events):
    """The median seconds that `act(event, try)` takes for each event."""
    seconds = [[act(event, at) for event in events] for at in range(TRIES)]
    return map(median, zip(*seconds, strict=True))


def merges(server, bystander):
    clubs = [night_at_round_eight(server.url) for _ in range(2)]
    for night, past in zip(clubs, (500, 50), strict=True):
        store_past_nights(server, night, past - 1)
        night.tonight = night.client.night(0, seat=False)
    line = Line(server)

    def merge(night, at):
        typo, regular = arrive(night.tonight, f"Typo {at}"), list(night.held)[at]
        return at_the_desk(line, night, "POST", f"/api/v1/people/{typo}/merge", {"into": regular})

    with bystander.scoring():
        return in_turn(merge, *clubs)


def joins(server, bystander):
    nights = [Organizer(server.url).night(36, rounds=8) for _ in range(2)]
    for seed in range(30):
        publish(nights[0], shuffle=True, seed=seed + 2)
    people, line = {night: list(night.names()) for night in nights}, Line(server)
    with bystander.scoring():
        return in_turn(lambda night, at: join(line, night, people[night][at]), *nights)


def hand_in(line, season, card, tags):
    person, path = card["author"], f"/api/v1/events/{season.id}/sync"
    body = {"cards": [card], "holding": season.held[person], "since": tags[person], "pages": True}
    seconds, reply = line.timed("POST", path, body, Cookie=cookie(season.phone(person)))
    assert reply["problems"] == []
    tags[person] = reply["snapshot"]["tag"]
    return seconds


def tags_of(season):
    return {each: season.phone(each).call("GET", "snapshot?pages")["tag"] for each in season.people}


def hands(line, seasons, tags):
    """Means, since the cards that end a game cost the most."""
    cards = zip(*(week_thirty(season, slice(8)) for season in seasons), strict=True)
    seconds = [
        [hand_in(line, season, card, tags) for season, card in zip(seasons, pair, strict=True)]
        for pair in cards
    ]
    return map(mean, zip(*seconds, strict=True))


def small_acts(line, season):
    teams, people = list(season.members), season.people
    acts = {
        "A join": lambda at: join(line, season, people[at]),
        "Marking a team paid": lambda at: at_the_desk(
            line, season, "PATCH", "ticks", {"entrants": [teams[at]], "buy_in": "paid"}
        ),
        "An announcement": lambda at: at_the_desk(
            line, season, "POST", "announcements", {"text": f"Pie at {at}"}
        ),
        "Renaming a player": lambda at: at_the_desk(
            line, season, "PATCH", f"/api/v1/people/{people[at]}", {"name": f"Renamed {at}"}
        ),
    }
    return {name: median(map(act, range(TRIES))) for name, act in acts.items()}


def desk_poll_bytes(line, season, tags):
    *kept, confirmation = week_thirty(season, slice(8, 9))
    hand_in(line, season, kept[-1], tags)
    tag = season.call("GET", "snapshot?pages")["tag"]
    hand_in(line, season, confirmation, tags)
    path = f"/api/v1/events/{season.id}/snapshot?changes&pages"
    _, changes = line.timed("GET", path, Cookie=cookie(season), **{"If-None-Match": f'"{tag}"'})
    assert changes["tag"] != tag
    return line.last_bytes


def cold_start(server, bystander, season):
    """Seconds from a restart until each of the season's phones has been sent what changed."""
    tags = tags_of(season)
    season.call("POST", "announcements", {"text": "Back soon"})
    server.stop()
    server.start()

    def poll(person):
        line, path = Line(server), f"/api/v1/events/{season.id}/snapshot?changes&pages"
        headers = {"Cookie": cookie(season.phone(person)), "If-None-Match": f'"{tags[person]}"'}
        sleep(3 * season.people.index(person) / len(season.people))
        while line.timed("GET", path, **headers)[1] is None:
            sleep(3)

    began = perf_counter()
    with bystander.scoring(), ThreadPoolExecutor(len(season.people)) as pool:
        list(pool.map(poll, season.people))
    return perf_counter() - began


def unchanged_polls(server, bystander):
    """Each night has its own phone, and the phones poll in turn."""
    polls = []
    for _ in range(20):
        organizer = Organizer(server.url)
        for night in [organizer.night() for _ in range(10)]:
            phone = night.phone(night.id_of("Dot"))
            headers = {"Cookie": cookie(phone), "If-None-Match": f'"{phone.snapshot()["tag"]}"'}
            polls.append((f"/api/v1/events/{night.id}/snapshot?changes", headers))
    line = Line(server)

    def two_hundred(phones, _try):
        in_order = islice(cycle(phones), 200)
        return mean(line.timed("GET", path, **headers)[0] for path, headers in in_order)

    with bystander.scoring():
        return in_turn(two_hundred, polls, polls[:10])


def measure(folder):
    with Host(folder, UPCARD_POLL_SECONDS="3") as server:
        other = Bystander(server)
        yield "Merging a typo: 500 nights against 50", times(*merges(server, other)), "2 times"
        yield "A join: 31 seatings against 1", times(*joins(server, other)), "2 times"
        polls = unchanged_polls(server, other)
        yield "An unchanged poll: 200 live events against 10", times(*polls), "1.5 times"

        large, small = (season_in_week_thirty(server.url, teams) for teams in (64, 8))
        tags, line = tags_of(large) | tags_of(small), Line(server)
        with other.scoring():
            hand, small_hand = hands(line, (large, small), tags)
            acts, sent = small_acts(line, large), desk_poll_bytes(line, large, tags)
        yield "A hand in week 30: 64 teams against 8", times(hand, small_hand), "3 times"
        for name, seconds in acts.items():
            yield f"{name} there, against a hand", times(seconds, hand), "3 times"
        yield "The desk's poll after one confirmation there", f"{sent / 1000:.1f} KB", "20 KB"
        earlier = server.output().count(f"Loaded event={large.id!r}")
        seconds = cold_start(server, other, large)
        loads = server.output().count(f"Loaded event={large.id!r}") - earlier
        figure = f"{seconds:.1f} s, {loads} load, {peak_megabytes(server):.0f} MB"
        yield "A cold start under its 128 phones", figure, "1 load, 300 MB"
        yield "Another club's worst wait in all of these", f"{other.worst:.2f} s", "1 s"
