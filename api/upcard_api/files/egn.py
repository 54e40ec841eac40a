"""Reads Euchre Game Notation 1.x: a JSON record of a game, card by card."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeVar

from upcard_api.files.text import decode
from upcard_engine import LEAGUE, Fault, Rules
from upcard_engine.referee.deal import Deal, Variant
from upcard_engine.referee.record import Record

T = TypeVar("T")

_KINDS = {
    bool: "true or false",
    int: "a whole number",
    str: "text",
    list: "a list",
    dict: "an object",
}
_SUPPORTED: dict[str, Any] = {
    "std": True,
    "canadian": False,
    "loner_lead": "LEFT_OF_DEALER",
    "winning_score": 10,
    "num_deals": 0,
    "loner_march_score": 4,
    "loner_euchred_score": 2,
    "min_rank": 9,
    "defend_alone": False,
    "go_under": False,
}
"""With the notation's defaults."""
_DEFENDED_ALONE = 4


def read_egn(data: bytes) -> Record:
    """Raises `Fault`, naming the place and the cause, for a file that cannot be replayed."""
    game = _parse(decode(data))
    version = str(game.get("version", "1"))
    if version.partition(".")[0] != "1":
        raise _bad(f"Version {version:.20} of the notation is not supported, only 1.x.")
    metadata = _get(game, "metadata", dict, {})
    with _at("metadata"):
        rules, variant = _ruleset(_get(metadata, "ruleset", dict, {}))
        start = _items(_get(metadata, "initialScore", list, [0, 0]), int, "initialScore")
        if len(start) != 2 or not all(0 <= points < 1000 for points in start):
            raise _bad("initialScore must be two numbers from 0 to 999.")
        players = _players(_get(metadata, "players", list, []))
    deals = []
    for number, entry in enumerate(_get(game, "deals", list)):
        with _at(f"deal {number}"):
            if isinstance(entry, str):
                raise _bad("Condensed deals are not supported. Save the game in expanded form.")
            number = _get(_typed(entry, dict, "A deal"), "dealNumber", int, number)
        with _at(f"deal {number}"):
            deal = _deal(entry)
            deal.check_form(variant)
        deals.append((number, deal))
    return Record(rules, tuple(deals), players, (start[0], start[1]), variant)


def _parse(text: str) -> dict[str, Any]:
    if not text.strip():
        raise _bad("The file is empty.")
    try:
        game = json.loads(text, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        raise _bad(
            f"line {error.lineno}, column {error.colno}: This is not valid JSON ({error.msg})."
        ) from None
    except Fault:
        raise
    except (RecursionError, ValueError):
        raise _bad("The JSON is nested too deeply or holds a huge number.") from None
    if not isinstance(game, dict) or "deals" not in game:
        raise _bad('This is not a game in Euchre Game Notation: it has no "deals".')
    return game


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) != value:
            raise _bad(f"{key!r:.40} is given twice, with different values.")
    return found


def _ruleset(ruleset: dict[str, Any]) -> tuple[Rules, Variant]:
    given = dict(_SUPPORTED)
    names = {_plain(name): name for name in (*_SUPPORTED, "num_players")} | {
        "maxdeals": "num_deals"
    }
    for key, value in ruleset.items():
        name = names.get(_plain(key))
        if name in _SUPPORTED:
            given[name] = _get(ruleset, key, type(_SUPPORTED[name]), _SUPPORTED[name])
        elif value not in ((4, None) if name else (False, None)):
            raise _bad(f"The rule {key!r:.40} is not supported, and is set to {_shown(value)}.")
    if given["num_deals"] and _get(ruleset, "winning_score", int, 0) == 0:
        given["winning_score"] = 0
    lead = given["loner_lead"].strip().lower()
    if lead not in ("left_of_dealer", "left_of_loner"):
        raise _bad(f"loner_lead must be LEFT_OF_DEALER or LEFT_OF_LONER, not {_shown(lead)}.")
    if given["min_rank"] not in (7, 8, 9):
        raise _bad(f"min_rank {_shown(given['min_rank'])} is not supported, only 7, 8 or 9.")
    points = replace(LEAGUE.points, defended_alone=_DEFENDED_ALONE * given["defend_alone"])
    with _at("loner_march_score"):
        points = replace(points, march_alone=given["loner_march_score"])
    with _at("loner_euchred_score"):
        points = replace(points, euchred_alone=given["loner_euchred_score"])
    rules = replace(
        LEAGUE,
        stick_dealer=given["std"],
        loner_lead=lead,
        points=points,
        canadian_loner=given["canadian"],
        going_under="three_low" if given["go_under"] else "no",
    )
    with _at("num_deals"):
        rules = replace(rules, hands=given["num_deals"])
    with _at("winning_score"):
        rules = replace(rules, target=given["winning_score"])
    return rules, Variant(str(given["min_rank"]), given["canadian"])


def _players(players: list[Any]) -> tuple[str, ...]:
    if len(players) not in (0, 4):
        raise _bad(f"players must list four people, not {len(players)}.")
    names = [each.get("name") if isinstance(each, dict) else each for each in players or [""] * 4]
    printable = ("".join(filter(str.isprintable, str(name or ""))).strip() for name in names)
    return tuple(name or f"Seat {seat}" for seat, name in enumerate(printable))


def _deal(entry: dict[str, Any]) -> Deal:
    state = _get(entry, "initialState", dict)
    phases: dict[str, dict[str, Any]] = {}
    for phase in _items(_get(entry, "phases", list, []), dict, "phases"):
        kind = _get(phase, "type", str).strip().upper()
        if kind not in ("EUCHRE_BIDDING", "TRICK_PLAY"):
            raise _bad(f"A phase of type {_shown(kind)} is not supported.")
        if phases.setdefault(kind, phase) is not phase:
            raise _bad(f"There are two {kind} phases.")
    bids, play = phases.get("EUCHRE_BIDDING", {}), phases.get("TRICK_PLAY", {})
    if any(_get(part, "cardExchanges", list, []) for part in (state, play)):
        raise _bad("cardExchanges is supported only in the bidding, for going under.")
    went_under, taken = _going_under(_get(bids, "cardExchanges", list, []))
    calls = _items(_get(bids, "calls", list, []), str, "calls")
    hands = _items(_get(state, "playerCards", list, []), list, "playerCards")
    tricks = _items(_get(play, "tricks", list, []), list, "tricks")
    defender, leader = _get(bids, "aloneDefender", int, -1), _get(play, "initialLead", int, -1)
    return Deal(
        dealer=_get(state, "dealer", int),
        upcard=_card(_get(state, "upCard", str)),
        calls=tuple(call.strip().lower() for call in calls),
        tricks=tuple(tuple(map(_card, _items(trick, str, "a trick"))) for trick in tricks),
        alone=any(_get(phase, "isAlone", bool, False) for phase in (bids, play)),
        defender=None if defender == -1 else defender,
        hands=tuple(
            tuple(filter(None, map(_known, _items(each, str, "a hand")))) for each in hands
        ),
        discard=_known(_get(bids, "discard", str, "")),
        leader=None if leader == -1 else leader,
        went_under=went_under,
        taken=taken,
    )


def _going_under(exchanges: list[Any]) -> tuple[int | None, tuple[str, ...]]:
    """The seat that went under, and the known cards that it got.

    Cards with no sender are from the kitty. The notation cannot say which cards went back.
    """
    if not exchanges:
        return None, ()
    exchange, *more = _items(exchanges, dict, "cardExchanges")
    if more or _get(exchange, "sender", int, -1) != -1:
        raise _bad("cardExchanges is supported only for going under: one, with no sender.")
    cards = _items(_get(exchange, "cards", list), str, "cards")
    return _get(exchange, "receiver", int), tuple(filter(None, map(_known, cards)))


def _card(text: str) -> str:
    """The notation allows N for a nine and a capital suit, and people write 10 for a ten."""
    card = text.strip()[:20]
    rank = card[:-1].upper()
    return {"N": "9", "10": "T"}.get(rank, rank) + card[-1].lower() if rank else card


def _known(text: str) -> str | None:
    card = _card(text)
    return None if card in ("", "Xx") else card


def _plain(key: str) -> str:
    """Version 1.0 wrote `player_cards` where later ones write `playerCards`."""
    return key.strip().replace("_", "").lower()


def _get(parent: dict[str, Any], key: str, kind: type[T], default: T | None = None) -> T:
    value = next((each for name, each in parent.items() if _plain(name) == _plain(key)), None)
    if value is not None:
        return _typed(value, kind, key)
    if default is None:
        raise _bad(f"{key} is missing.")
    return default


def _items(values: list[Any], kind: type[T], name: str) -> list[T]:
    return [_typed(value, kind, f"Each item of {name}") for value in values]


def _typed(value: object, kind: type[T], name: str) -> T:
    if kind is int and isinstance(value, float) and value.is_integer():
        value = int(value)
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise _bad(f"{name} must be {_KINDS[kind]}, not {_shown(value)}.")
    return value


def _shown(value: object) -> str:
    return _KINDS[type(value)] if isinstance(value, list | dict) else json.dumps(value)[:40]


def _bad(message: str) -> Fault:
    return Fault("bad_egn", message)


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        raise _bad(f"{place}: {fault.message}") from None
