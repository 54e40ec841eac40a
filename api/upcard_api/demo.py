"""A made-up club for the demo. It is played through the API, as phones would play it."""

import secrets
from collections.abc import Container, Iterable, Iterator
from dataclasses import asdict, dataclass, field, replace
from datetime import date, timedelta
from random import Random
from typing import Any

from flask import Flask
from flask.testing import FlaskClient

from upcard_api.auth.organizers import issue_token
from upcard_api.models.base import db, new_id
from upcard_engine import LEAGUE, LEGION, Card, Hand, Lineup, Rules
from upcard_engine.event.bodies import CARD_FORMAT, Json
from upcard_engine.scoring.hand import Result
from upcard_engine.scoring.scorecard import DESK
from upcard_engine.stages.bracket import FIRST_ROUND

EMAIL = "organizer@example.org"
_NAMES = (
    "Dot Hazel Gus Pearl Mabel Floyd Irene Hank Opal Leroy Edna Wilbur Joyce Milton Agnes Roy Vera "
    "Clyde Rita Homer Arlene Norm Betty Walt Lucille Russ Doris Chet Elsie Virgil Faye Lloyd "
    "Myrna Ted"
)
_TEAMS = (
    "Bower Power",
    "Lone Rangers",
    "Nines and Tens",
    "Trump Tight",
    "Kitty Club",
    "Barn Doors",
)
_RESULTS: dict[Result, int] = {"made": 66, "march": 20, "euchred": 14}


@dataclass(frozen=True)
class Demo:
    password: str
    night: Json
    season: Json
    last_season: Json
    winners_move: Json
    tournament: Json
    player: str
    """Dot, who keeps no card, so that a visitor can take her seat."""


def _call(client: FlaskClient, method: str, path: str, body: object = None) -> Any:
    reply = client.open(f"/api/v1/{path}", method=method, json=body)
    if reply.status_code >= 300 or (reply.is_json and b'"problems":[{' in reply.data):
        raise RuntimeError(f"The demo's {method} {path} was refused: {reply.text}")
    return reply.get_json(silent=True)


@dataclass
class _Event:
    app: Flask
    desk: FlaskClient
    rules: Rules
    details: Json
    chance: Random = field(default_factory=lambda: Random(24))
    phones: dict[str, FlaskClient] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.details = _call(self.desk, "POST", "events", {"place": "The hall"} | self.details)
        self.chance.seed(self.details["starts"])

    def call(self, method: str, path: str, body: object = None) -> Any:
        return _call(self.desk, method, f"events/{self.details['id']}/{path}", body)

    def cards(self, rounds: Container[int]) -> Iterator[Json]:
        """A finished card, with no author yet, for each game of those rounds."""
        snapshot = self.call("GET", "snapshot")
        members = {each["id"]: each["members"] for each in snapshot["roster"]["entrants"]}
        for each in snapshot["plan"]["rounds"]:
            for fixture in each["fixtures"] if each["number"] in rounds else ():
                sides = [
                    [p for entrant in side for p in members[entrant]] for side in fixture["sides"]
                ]
                seats = [player for row in zip(*sides, strict=True) for player in row]
                teams = [side[0] for side in fixture["sides"]] if self.rules.target else []
                yield {
                    "format": CARD_FORMAT,
                    "revision": 1,
                    "rules": snapshot["rules"]["sets"][0]["id"],
                    "round": each["number"],
                    "number": fixture["number"],
                    "seats": seats,
                    "teams": teams,
                    "first_dealer": seats[1],
                    "hands": self._play(Lineup(tuple(seats), tuple(teams))),
                }

    def _play(self, lineup: Lineup) -> list[Json]:
        card = Card(self.rules, lineup)
        while not card.tally.finished:
            (result,) = self.chance.choices(list(_RESULTS), list(_RESULTS.values()))
            hand = Hand(result, self.chance.choice(lineup.seats), self.chance.random() < 0.13)
            card = replace(card, hands=(*card.hands, hand))
        return [{name: fact for name, fact in asdict(h).items() if fact} for h in card.hands]

    def enter(self, cards: Iterable[Json]) -> None:
        self.call("POST", "sync", {"cards": [c | {"id": new_id(), "author": DESK} for c in cards]})

    def hand_in(self, card: Json, author: str) -> None:
        if author not in self.phones:
            self.phones[author] = self.app.test_client()
            _call(self.phones[author], "POST", f"join/{self.details['code']}", {"person": author})
        body = {"cards": [card | {"id": new_id(), "author": author}]}
        _call(self.phones[author], "POST", f"events/{self.details['id']}/sync", body)


def _night(app: Flask, desk: FlaskClient, day: date, names: list[str]) -> tuple[_Event, list[str]]:
    night = _Event(app, desk, LEGION, {"name": f"{day:%A} Euchre", "starts": f"{day}T19:00"})
    players = [each["id"] for each in night.call("POST", "players", {"names": names})]
    night.call("POST", "plans", {"seed": len(names)})
    night.call("PATCH", "ticks", {"entrants": players, "buy_in": "paid"})
    return night, players


def _close(night: _Event) -> None:
    preview = night.call("GET", "closing/preview")
    preview = night.call("POST", "draws", {"preview": preview["tag"]})
    night.call("POST", "closings", {"preview": preview["tag"]})


def _into_round_four(night: _Event, visitor: str) -> None:
    """Three rounds are in, with one table's cards differing, and the fourth is being played."""
    conflict_made = False
    for card in night.cards(range(5)):
        keeper, witness = card["seats"][2:] if visitor in card["seats"][:2] else card["seats"][:2]
        if card["round"] == 4:
            if visitor not in card["seats"]:
                night.hand_in(card | {"hands": card["hands"][: night.chance.randint(2, 8)]}, keeper)
            continue
        night.hand_in(card, keeper)
        if card["round"] == 3 and not conflict_made and visitor not in card["seats"]:
            hands, conflict_made = list(card["hands"]), True
            hands[5] = hands[5] | {"result": "made" if hands[5]["result"] == "march" else "march"}
            night.hand_in(card | {"hands": hands}, witness)
        elif visitor in card["seats"] or night.chance.random() < 0.7:
            night.hand_in(card, witness)


def _season(app: Flask, desk: FlaskClient, name: str, first: date, teams: int) -> _Event:
    details = {"name": name, "kind": "season", "rounds": 5, "starts": f"{first}T14:00"}
    season, names = _Event(app, desk, LEAGUE, details), _NAMES.split()
    pairs = [{"name": _TEAMS[at], "players": names[2 * at :][:2]} for at in range(teams)]
    season.call("POST", "teams", {"teams": pairs})
    season.call("POST", "schedule", {})
    return season


def _start_playoffs(season: _Event, teams: int) -> None:
    season.enter(season.cards(range(6)))
    for level in season.call("GET", "snapshot")["league"]["seeding"]:
        if len(level) > 1:
            season.call("POST", "tosses", {"teams": level})
    season.call("POST", "playoffs", {"teams": teams})


def _to_a_champion(season: _Event) -> None:
    _start_playoffs(season, 5)
    for number in range(FIRST_ROUND, FIRST_ROUND + 3):
        season.enter(card for card in season.cards([number]) if card["number"] < 3)
        season.enter(card for card in season.cards([number]) if card["number"] == 3)
    season.call("POST", "closings", {"preview": season.call("GET", "closing/preview")["tag"]})


def _into_week_four(season: _Event, today: date) -> None:
    """The last match of the third week was put off until later in this one."""
    cards = list(season.cards(range(4)))
    late = {key: cards[-1][key] for key in ("round", "teams")}
    season.call("PUT", "schedule/dates", late | {"starts": f"{today + timedelta(3)}T14:00"})
    season.enter(card for card in cards if card | late != card)


def _winners_move(app: Flask, desk: FlaskClient, day: date) -> _Event:
    """Two rounds are in, and one table of the third."""
    details = {"name": "Progressive Euchre", "starts": f"{day}T13:00", "rounds": 6}
    night = _Event(app, desk, LEGION, details | {"play": {"way": "winners_move"}})
    night.call("POST", "players", {"names": _NAMES.split()[:14], "buy_in_cents": 500})
    night.call("POST", "plans", {"seed": 14})
    for number, tables in ((1, 3), (2, 3), (3, 1)):
        cards = list(night.cards([number]))[:tables]
        night.enter(card | {"moves": card["seats"][0]} for card in cards)
    return night


def _tournament(app: Flask, desk: FlaskClient, day: date) -> _Event:
    """The pools are over, and so is the bracket's first round."""
    play = {"pools": 2, "whole": True, "bracket": "double", "qualify": 4}
    details = {"name": "Partners Tournament", "kind": "tournament", "starts": f"{day}T10:00"}
    pairs, names = _Event(app, desk, LEAGUE, details | {"play": play}), _NAMES.split()
    pairs.call("POST", "teams", {"teams": [{"players": names[at:][:2]} for at in range(0, 24, 2)]})
    pairs.call("POST", "schedule", {})
    _start_playoffs(pairs, 4)
    pairs.enter(pairs.cards([FIRST_ROUND]))
    return pairs


def fill(app: Flask, today: date) -> Demo:
    """A weekly night with three closed and one under way, two seasons, and two other formats."""
    with app.app_context():
        token = issue_token("setup")
        db.session.commit()
    desk, password, names = app.test_client(), secrets.token_urlsafe(9), _NAMES.split()
    account = {"token": token, "name": "Marge", "email": EMAIL, "password": password}
    club = {"name": "Demo Euchre Club", "time_zone": "America/Chicago"}
    _call(desk, "POST", "organizers", account | {"club": club})

    for weeks_ago, players in ((3, 24), (2, 31), (1, 28)):
        past, _ = _night(app, desk, today - timedelta(weeks=weeks_ago), names[:players])
        past.enter(past.cards(range(9)))
        _close(past)

    last_season = _season(app, desk, "Last Season", today - timedelta(weeks=14), 5)
    _to_a_champion(last_season)
    season = _season(app, desk, "Afternoon League", today - timedelta(weeks=3), 6)
    _into_week_four(season, today)

    moving = _winners_move(app, desk, today - timedelta(1))
    pairs = _tournament(app, desk, today - timedelta(2))

    night, (dot, *_) = _night(app, desk, today, names)
    _into_round_four(night, dot)
    series = night.call("PUT", "series", {})
    days = {"first": str(today - timedelta(weeks=3)), "last": str(today + timedelta(weeks=22))}
    scoring = {"by": "total", "best": 20, "minimum": 2}
    night.call("PUT", "race", days | {"scoring": scoring, "prizes_cents": [5000, 2500]})
    lasting = {key: series[key] for key in ("code", "public_id")}
    return Demo(
        password,
        night.details | lasting,
        season.details,
        last_season.details,
        moving.details,
        pairs.details,
        dot,
    )
