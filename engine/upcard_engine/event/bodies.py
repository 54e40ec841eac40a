"""Cards, rulings and plans as they are sent and stored. Every released format stays readable."""

import hashlib
import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from upcard_engine.game import Game, Lineup
from upcard_engine.plan import Fixture, Plan, Round
from upcard_engine.results.rulings import Ruling
from upcard_engine.rules.settings import Rules
from upcard_engine.scoring.hand import Hand
from upcard_engine.scoring.scorecard import Card, Confirmed, Start

Json = dict[str, Any]


CARD_FORMAT = 1


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


def renamed(value: Any, aliases: Mapping[str, str]) -> Any:
    """The same JSON with each merged person's id replaced by the one that was kept."""
    if not aliases:
        return value
    if isinstance(value, dict):
        return {aliases.get(key, key): renamed(inner, aliases) for key, inner in value.items()}
    if isinstance(value, list):
        return [renamed(inner, aliases) for inner in value]
    return aliases.get(value, value) if isinstance(value, str) else value


_shared = lru_cache(maxsize=1024, typed=True)(Hand)
"""The same few hands recur all night, and a server holds a great many."""


def read_card(body: Json, rules: Rules, body_digest: str) -> Card:
    return Card(
        rules,
        Lineup(tuple(body["seats"]), tuple(body.get("teams", ()))),
        tuple(Hand(**hand) if "played_by" in hand else _shared(**hand) for hand in body["hands"]),
        round=body["round"],
        number=body["number"],
        id=body["id"],
        revision=body["revision"],
        digest=body_digest,
        author=body["author"],
        first_dealer=body.get("first_dealer"),
        start=Start(**body["start"]) if "start" in body else None,
        totals=body.get("totals"),
        bell=body.get("bell", False),
        disputes=body.get("disputes"),
        replaces=tuple((each["id"], each["revision"]) for each in body.get("replaces", ())),
        confirms=Confirmed(**body["confirms"]) if "confirms" in body else None,
        disputed_fines=body.get("disputed_fines"),
        vouches_fines=body.get("vouches_fines", False),
        table=body.get("table", 0),
        moves=body.get("moves"),
    )


def read_ruling(body: Json) -> Ruling:
    kind = body["kind"]
    return Ruling(
        body["id"],
        Game.of(body["round"], body["sides"], body["number"]),
        kind,
        points=body.get("points") if kind == "score" else None,
        loser=body.get("loser") if kind == "forfeit" else None,
        saw=frozenset(body["saw"]),
        both=kind == "forfeit" and body.get("both", False),
        keeps_fines=kind == "void" and body.get("keeps_fines", False),
        table=body.get("table", 0),
        moves=body.get("moves"),
    )


def read_plan(rounds: list[Json]) -> Plan:
    return tuple(
        Round(
            each["number"],
            tuple(
                Fixture(one["table"], tuple(map(tuple, one["sides"])), one["number"])
                for one in each["fixtures"]
            ),
            tuple(each["byes"]),
        )
        for each in rounds
    )


def write_plan(plan: Plan) -> list[Json]:
    return [
        {
            "number": each.number,
            "fixtures": [
                {"table": one.table, "number": one.number, "sides": list(map(list, one.sides))}
                for one in each.fixtures
            ],
            "byes": list(each.byes),
        }
        | ({"waiting": list(each.waiting)} if each.waiting else {})
        for each in plan
    ]
