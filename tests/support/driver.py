"""Sets up clubs, nights and phones through the API, in process or against a running server."""

import itertools
import json
from dataclasses import asdict, dataclass

import requests

from tests.support.notation import hands

_NAMES = (
    "Dot Hazel Gus Pearl Mack Ruth Ivan Tess Abe Nell Karl June Otis Fran Stan Bea Cal Uma "
    "Lois Vern Earl Wanda Quinn Xavi Mabel Floyd Irene Hank Opal Leroy Edna Wilbur Joyce "
    "Milton Agnes Roy Vera Clyde Rita Homer"
)
NAMES = _NAMES.split()
PASSWORD = "right bower 24"
_ids = itertools.count(1)


@dataclass
class Reply:
    status: int
    headers: object
    data: bytes

    @property
    def json(self):
        return json.loads(self.data) if self.data else None


class Client:
    """One browser's cookies. `target` is a Flask app or a server's address."""

    def __init__(self, target):
        self.target = target
        self.remote = isinstance(target, str)
        self.http = requests.Session() if self.remote else target.test_client()

    def send(self, method, path, body=None, **more):
        """A path with no leading slash is under /api/v1/."""
        path = path if path.startswith("/") else f"/api/v1/{path}"
        if body is not None:
            more["json"] = body
        if self.remote:
            got = self.http.request(method, self.target + path, timeout=30, **more)
            return Reply(got.status_code, got.headers, got.content)
        got = self.http.open(path, method=method, **more)
        return Reply(got.status_code, got.headers, got.data)

    def call(self, method, path, body=None, **more):
        reply = self.send(method, path, body, **more)
        assert reply.status < 300, (method, path, reply.status, reply.data[:500])
        return reply.json

    def refused(self, method, path, body=None, **more):
        """The status and code of a refusal."""
        reply = self.send(method, path, body, **more)
        assert reply.status >= 400, (method, path, reply.status)
        return reply.status, reply.json["code"]


class Organizer(Client):
    """The organizer of a new club. The server must have open sign-up on."""

    def __init__(self, target, name="Marge", club="Post 42 Euchre"):
        super().__init__(target)
        self.email = f"{name.lower()}{next(_ids)}@example.org"
        club = {"name": club, "time_zone": "America/Chicago"}
        body = {"name": name, "email": self.email, "password": PASSWORD, "club": club}
        self.account = self.call("POST", "organizers", body)

    def night(self, players=8, rounds=3, seat=True, **details):
        """`players` is a number of made-up names, or the names."""
        event = self.call("POST", "events", {"name": "Thursday Euchre", "rounds": rounds} | details)
        night = Night(self, event)
        if isinstance(players, int):
            players = [NAMES[at] if at < len(NAMES) else f"Player {at}" for at in range(players)]
        if players:
            night.call("POST", "players", {"names": list(players), "lift_cap": True})
        if seat:
            night.call("POST", "plans", {"seed": 1})
        return night


def sign_in(app, email):
    browser = Client(app)
    browser.call("POST", "session", {"email": email, "password": PASSWORD})
    return browser


class InEvent:
    """A client's calls under /api/v1/events/<id>/."""

    def __init__(self, client, event_id):
        self.client, self.id = client, event_id

    def _path(self, path):
        return f"events/{self.id}/{path}".rstrip("/")

    def send(self, method, path, body=None, **more):
        return self.client.send(method, self._path(path), body, **more)

    def call(self, method, path, body=None, **more):
        return self.client.call(method, self._path(path), body, **more)

    def refused(self, method, path, body=None, **more):
        return self.client.refused(method, self._path(path), body, **more)

    def snapshot(self):
        return self.call("GET", "snapshot")

    def sync(self, *cards, **more):
        return self.call("POST", "sync", {"cards": list(cards), **more})


@dataclass
class Table:
    """A planned game. `seats` are ids, clockwise."""

    round: int
    table: int
    number: int
    sides: list

    @property
    def seats(self):
        return [side[at] for at in range(len(self.sides[0])) for side in self.sides]

    @property
    def key(self):
        sides = sorted(sorted(side) for side in self.sides)
        return f"{self.round}.{self.number}." + "~".join("_".join(side) for side in sides)

    def score(self, *by_side):
        return {e: points for side, points in zip(self.sides, by_side, strict=True) for e in side}


class Night(InEvent):
    """An event as its organizer sees it."""

    def __init__(self, organizer, event):
        super().__init__(organizer, event["id"])
        lasting = event.get("series") or event
        self.code, self.public_id = lasting["code"], lasting["public_id"]
        self.rules_id = self.snapshot()["rules"]["sets"][0]["id"]
        self._phones = {}

    def names(self):
        return self.snapshot()["roster"]["names"]

    def id_of(self, name):
        return next(key for key, value in self.names().items() if value == name)

    def tables(self, round_number=None):
        return [
            Table(each["number"], **fixture)
            for each in self.snapshot()["plan"]["rounds"]
            if round_number in (None, each["number"])
            for fixture in each["fixtures"]
        ]

    def new_phone(self, person):
        client = Client(self.client.target)
        client.call("POST", f"join/{self.code}", {"person": person})
        return InEvent(client, self.id)

    def phone(self, person):
        """That person's first phone."""
        if person not in self._phones:
            self._phones[person] = self.new_phone(person)
        return self._phones[person]

    def card(self, table, text="", by=0, **more):
        """In `text`, Ann, Bo, Cy and Di are seats 0 to 3. `by` is the seat that keeps score."""
        seats = more.pop("seats", table.seats)
        who = dict(zip(("Ann", "Bo", "Cy", "Di"), seats, strict=False))
        return {
            "format": 1,
            "id": f"card-{next(_ids)}",
            "revision": 1,
            "author": seats[by],
            "rules": self.rules_id,
            "round": table.round,
            "number": table.number,
            "seats": seats,
            "hands": [
                {key: who.get(value, value) for key, value in asdict(hand).items() if value}
                for hand in hands(text)
            ],
        } | more

    def play(self, table, text="Ann made x5, Bo made x3", by=0, **more):
        """Send a card from the scorekeeper's phone. Gives the card."""
        card = self.card(table, text, by, **more)
        reply = self.phone(card["author"]).sync(card)
        assert reply["problems"] == []
        return card

    def ruling(self, table, *by_side, kind="score", **more):
        """A ruling that has seen all there is on the game."""
        file = self.snapshot()["review"]["games"].get(table.key, {"cards": [], "rulings": []})
        saw = [c["mark"] for c in file["cards"]] + [r["ruling"]["id"] for r in file["rulings"]]
        game = {"round": table.round, "number": table.number, "sides": table.sides}
        points = {"points": table.score(*by_side)} if by_side else {}
        return {"id": f"ruling-{next(_ids)}", "kind": kind, "saw": saw} | game | points | more

    def rule(self, table, *by_side, **more):
        return self.call("POST", "rulings", self.ruling(table, *by_side, **more))

    def status(self, table):
        return self.snapshot()["results"]["games"].get(table.key, {"status": "playing"})["status"]

    def points(self):
        """By id."""
        return {line["entrant"]: line["points"] for line in self.snapshot()["standings"]["lines"]}

    def concerns(self):
        return [flag["concern"] for flag in self.snapshot()["review"]["flags"]]
