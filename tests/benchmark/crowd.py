"""55 full nights at once, on two gunicorn processes that share the machine with the phones."""

import asyncio
import gc
import json
import resource
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import quantiles
from time import perf_counter

from tests.benchmark.nights import cookie, night_at_round_eight, round_eight
from tests.support.procfile import Host

NIGHTS = 55
WARM_UP_SECONDS = 20
SECONDS = 60
HAND_SECONDS = 60
"""About twice as fast as people play."""


class Phone:
    """Always awake, and polling as often as the server allows, which real phones do not."""

    def __init__(self, crowd, night, viewer):
        self.crowd, self.path, self.cookie = crowd, f"/api/v1/events/{night.id}", cookie(viewer)
        self.tag, self.wait, self.stream = viewer.snapshot()["tag"], 10, None
        self.turn = asyncio.Lock()
        # Or the server would keep two connections for this phone.
        viewer.client.http.close()

    async def _exchange(self, line, body):
        self.stream = self.stream or await asyncio.open_connection("127.0.0.1", self.crowd.port)
        reader, writer = self.stream
        head = (
            f"{line} HTTP/1.1\r\nHost: x\r\nCookie: {self.cookie}\r\nAccept-Encoding: gzip\r\n"
            f'If-None-Match: "{self.tag}"\r\n'
            f"Content-Type: application/json\r\nContent-Length: {len(body)}"
        )
        writer.write(f"{head}\r\n\r\n{body}".encode())
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = dict(each.split(": ", 1) for each in lines)
        await reader.readexactly(int(headers.get("Content-Length", 0)))
        if headers.get("Connection") == "close":
            writer.close()
            self.stream = None
        self.tag = headers.get("ETag", self.tag).strip('"')
        self.wait = float(headers.get("Poll-Seconds", self.wait))
        return status.split()[1] in ("200", "304")

    async def send(self, line, body=""):
        async with self.turn:
            began = perf_counter()
            try:
                answered = await asyncio.wait_for(self._exchange(line, body), 12)
            except (OSError, EOFError):
                answered, self.stream = False, None
            self.crowd.note(began, answered)

    async def poll(self, after):
        await asyncio.sleep(after)
        while True:
            await self.send(f"GET {self.path}/snapshot?changes")
            await asyncio.sleep(self.wait)

    async def hand_in(self, card):
        await self.send(f"POST {self.path}/sync", json.dumps({"cards": [card], "since": self.tag}))


class Crowd:
    def __init__(self, port, nights):
        self.port, self.seconds, self.errors, self.counted_from = port, [], 0, 0
        self.chance, self.phones, self.tables = Random(0), [], []
        for night in nights:
            phones = {person: Phone(self, night, night.phone(person)) for person in night.names()}
            self.phones += [*phones.values(), Phone(self, night, night)]
            games = {}
            for card in round_eight(night):
                games.setdefault(card["seats"][0], []).append((phones[card["author"]], card))
            self.tables += games.values()

    def note(self, began, answered):
        self.errors += not answered
        if began > self.counted_from:
            self.seconds.append(perf_counter() - began)

    async def _table(self, cards):
        await asyncio.sleep(self.chance.uniform(0, HAND_SECONDS))
        for phone, card in cards[self.chance.randrange(len(cards)) :]:
            await phone.hand_in(card)
            await asyncio.sleep(HAND_SECONDS)

    async def run(self):
        self.counted_from = perf_counter() + WARM_UP_SECONDS
        work = [phone.poll(self.chance.uniform(0, 10)) for phone in self.phones]
        tasks = [asyncio.create_task(each) for each in [*work, *map(self._table, self.tables)]]
        await asyncio.sleep(WARM_UP_SECONDS + SECONDS)
        for task in tasks:
            task.cancel()


def peak_megabytes(server):
    workers = server.web_pids()
    lines = (
        line for pid in workers for line in Path(f"/proc/{pid}/status").read_text().splitlines()
    )
    return max(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1024


def measure(folder):
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 20_000), most))
    with Host(folder, webs=2, UPCARD_POLL_SECONDS="3") as server:
        with ThreadPoolExecutor(2) as pool:
            nights = list(pool.map(night_at_round_eight, [server.url] * NIGHTS))
        crowd = Crowd(server.port, nights)
        # A full collection here would stall every phone, and be counted against the server.
        gc.freeze()
        asyncio.run(crowd.run())
        p99 = quantiles(crowd.seconds, n=100)[98] * 1000
        rate = len(crowd.seconds) / SECONDS
        title = f"{NIGHTS} nights, {len(crowd.phones)} phones, {rate:.0f} requests a second"
        figure = f"p99 {p99:.0f} ms, {crowd.errors} errors, {peak_megabytes(server):.0f} MB"
        yield title, figure, "100 ms, none, 300 MB"
