"""Moving a club of five years to another server."""

import json
import re
import sqlite3
from contextlib import closing
from random import Random
from time import perf_counter

from tests.benchmark.history import Bystander
from tests.benchmark.nights import night_at_round_eight, round_eight
from tests.support import cashier
from tests.support.club_file import Contents, download, send_file
from tests.support.driver import Organizer
from tests.support.server import Server
from upcard_engine.event.change import ID_LETTERS

NIGHTS = 260
_WEEK_MS = 7 * 24 * 3_600_000


def one_night(url):
    """36 players and 8 rounds, with two cards for each game and every payment recorded."""
    night = night_at_round_eight(url)
    for card in round_eight(night):
        night.phone(card["author"]).sync(card)
    for person in night.names():
        cashier.mark(night, person, buy_in="paid")
    for winner in {prize["entrant"] for prize in cashier.close(night)["prizes"]}:
        cashier.hand_over(night, winner)
    return Contents(download(night.client))


def many_nights(contents, count):
    """Each copy has its own ids, times and seats, so that it compresses no better than it would."""
    chance, (event,) = Random(1), contents["event"]
    people = [each["id"] for each in contents["person"]]
    tables = {
        t: rows for t, rows in contents.items() if t == "event" or "event_id" in contents.columns[t]
    }
    own = {r[c] for rows in tables.values() for r in rows for c in ("id", "digest") if c in r}
    own = (own | {event["public_id"]}) - {*people} - {each["id"] for each in contents["rules"]}
    text = json.dumps(tables)
    contents.update({table: [] for table in tables})
    for week in range(count):
        length = {old: 16 if old.startswith(("card", "eight")) else len(old) for old in own}
        new = {old: "".join(chance.choices(ID_LETTERS, k=length[old])) for old in own}
        new |= dict(zip(people, chance.sample(people, len(people)), strict=True))
        new[event["code"]] = f"{week:06}"
        copy = json.loads(re.sub(r"[A-Za-z0-9-]+", lambda m, new=new: new.get(m[0], m[0]), text))
        for table, rows in copy.items():
            for row in rows:
                for name in (name for name in row if re.search("(^|_)at$", name) and row[name]):
                    row[name] -= week * _WEEK_MS + chance.randrange(100_000)
            contents[table] += rows
    return contents.packed()


def store_each_hands_save(server):
    """A file leaves these out, and a download has to pass over them."""
    with closing(sqlite3.connect(server.data / "upcard.db")) as database, database:
        database.execute("UPDATE card SET revision = revision + 100 WHERE device_id IS NULL")
        for revision in range(1, 8):
            database.execute(
                "INSERT INTO card (event_id, id, revision, digest, version, received_at, body) "
                "SELECT event_id, id, ?, digest, version, received_at, body FROM card "
                "WHERE revision > 100 AND rowid % 2",
                [revision],
            )


def measure(folder):
    with Server(folder / "old") as old:
        contents = one_night(old.url)
    data = many_nights(contents, NIGHTS)
    size = f"{len(data) / 10**6:.1f} MB, {sum(map(len, contents.values())):,} records"
    yield f"A club's file of {NIGHTS} nights", size, "the limits"
    with Server(folder / "new") as new:
        organizer, other = Organizer(new.url), Bystander(new)
        with other.scoring():
            began = perf_counter()
            reply = send_file(organizer, data)
            seconds = perf_counter() - began
        assert reply.ok, reply.text
        yield "Opening it", f"{seconds:.0f} s", "240 s"
        yield "Another club's worst wait meanwhile", f"{other.worst:.2f} s", "1 s"
        store_each_hands_save(new)
        other.worst = 0
        with other.scoring():
            began = perf_counter()
            download(organizer)
            seconds = perf_counter() - began
        yield "Downloading it", f"{seconds:.0f} s", "30 s"
        yield "Another club's worst wait meanwhile", f"{other.worst:.2f} s", "1 s"
