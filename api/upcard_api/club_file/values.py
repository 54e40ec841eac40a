"""Holding a file's values to the ranges and shapes that the routes would have let in."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from datetime import date, datetime
from typing import Any, get_args, get_type_hints

from marshmallow import Schema, ValidationError, fields, validate
from sqlalchemy import JSON, Column, Connection, String, select

from upcard_api.club_file.bodies import LONGEST_TYPED, StoredCard, StoredRound, StoredRuling, points
from upcard_api.club_file.contents import tables
from upcard_api.desk.details import PlaySchema
from upcard_api.push.notes import EVERYONE
from upcard_api.store.race import race_from
from upcard_api.store.rows import SETUP_TABLES
from upcard_api.store.tv import View
from upcard_api.web.accounts import zones
from upcard_api.web.described import field_of, schema_of
from upcard_api.web.fields import id_field, many, one_of, text, whole
from upcard_engine import Fault, from_settings
from upcard_engine.event.bodies import Json
from upcard_engine.event.door.roster import MAX_PLAYERS
from upcard_engine.event.format import FORMATS
from upcard_engine.event.money.closings import Settlement, filled_in
from upcard_engine.event.play_settings import MAX_POOLS
from upcard_engine.event.seating.request import Swap
from upcard_engine.race import MAX_RACES, Race
from upcard_engine.rules.money import MAX_CENTS

Check = Callable[[Any], object]
"""It raises one of `_REFUSALS`, or gives False, for a value that will not do."""

_REFUSALS = (ValidationError, ValueError, TypeError, KeyError, AttributeError)
_YEAR_2200 = 7_300_000_000_000
_LONGEST_KEY = 200
_LONGEST_TEXT = 100_000


def check_values(draft: Connection) -> None:
    for table in tables():
        for column in table.c:
            checks = list(_checks(column))
            query = select(column) if isinstance(column.type, JSON) else select(column).distinct()
            for value in draft.scalars(query) if checks else ():
                if value is not None and not all(_passes(check, value) for check in checks):
                    shown = json.dumps(value)
                    shown = shown if len(shown) <= 40 else f"{shown[:40]}…"
                    message = f"The file has a “{column}” that Upcard cannot use: {shown}"
                    raise Fault("bad_value", message)


def _passes(check: Check, value: object) -> bool:
    try:
        return check(value) is not False
    except _REFUSALS:
        return False


def _checks(column: Column[Any]) -> Iterator[Check]:
    name = column.name
    if name == "id" or name.endswith("_id"):
        yield _is(id_field())
    elif name == "at" or name.endswith("_at"):
        yield _is(whole(0, _YEAR_2200))
    elif name.endswith("version"):
        yield _is(whole(0, 10**9))
    elif name.endswith("round"):
        yield _is(whole(0, 1000))
    elif isinstance(column.type, String):
        longest = _LONGEST_TEXT if name in ("text", "body") else LONGEST_TYPED
        yield _is(text(_LONGEST_KEY if column.primary_key or column.index else longest))
    if hint := _FACTS.get(str(column)):
        yield _is(field_of(hint))
    if own := _OWN.get(str(column)):
        yield _is(own) if isinstance(own, fields.Field) else own


def _is(field: fields.Field[Any]) -> Check:
    """A field reads "3" as 3 and fills in what is missing, so the value must come back as it is."""
    return lambda value: field.deserialize(value) == value


def _is_day(value: str) -> bool:
    return date.fromisoformat(value).isoformat() == value and "1999" < value < "2300"


def _is_start(value: str) -> bool:
    written = datetime.fromisoformat(value).isoformat(timespec="minutes")
    return written == value and len(value) == len("2027-03-04T19:00") and _is_day(value[:10])


def _are_days(values: list[str]) -> bool:
    return isinstance(values, list) and len(values) <= 2000 and all(map(_is_day, values))


def _are_rules(settings: Json) -> bool:
    return isinstance(settings, dict) and bool(from_settings(settings))


_RACE = _is(fields.Nested(schema_of(Race)))


def _are_races(kept: Json) -> bool:
    races = kept["races"]
    return (
        isinstance(races, list)
        and 0 < len(races) <= MAX_RACES
        and all(_RACE(each) and race_from(each) for each in races)
        and all(_is_day(each[end]) for each in races for end in ("first", "last"))
        and all(isinstance(counts, bool) for counts in kept["nights"].values())
    )


def _ids(most: int) -> fields.Field[Any]:
    return many(id_field(), most)


def _by_id(values: fields.Field[Any]) -> fields.Field[Any]:
    return fields.Dict(id_field(), values)


def _shaped(**columns: fields.Field[Any]) -> fields.Field[Any]:
    return fields.Nested(Schema.from_dict(columns))


_FACTS = {
    f"{model.__tablename__}.{name}": hint
    for fact, model in SETUP_TABLES.items()
    for name, hint in get_type_hints(fact).items()
    if name in model.__table__.c and hint not in (Json, list[Json])
}
"""The engine's own word on each column, where it is not free-form JSON."""

_SETTLED = {
    name: field_of(hint, required=True)
    for name, hint in get_type_hints(Settlement).items()
    if name != "adjustments"
}
_ADJUSTED = _shaped(entrant=id_field(), points=points(), reason=text(LONGEST_TYPED))
_CLOSING = _shaped(
    **_SETTLED,
    adjustments=many(_ADJUSTED, 1000, required=True),
    gone=_ids(2 * MAX_PLAYERS),
    draws=_ids(1000),
)
_COUNTED = _shaped(name=text(_LONGEST_KEY, required=True), cents=whole(0, MAX_CENTS, required=True))
_CODE = fields.String(validate=validate.Regexp(r"[A-Z0-9]{6}\Z"))
_NUMBERS = many(whole(0, 1000), 1000)

_OWN: Mapping[str, fields.Field[Any] | Check] = {
    "club.name": text(_LONGEST_KEY, 1),
    "club.time_zone": lambda name: name in zones(),
    "person.name": text(_LONGEST_KEY, 1),
    "person.short_name": text(_LONGEST_KEY),
    "saved_rules.settings": _are_rules,
    "series.code": _CODE,
    "series.starts": _is_start,
    "series.skipped": _are_days,
    "series.ends": _is_day,
    "series.race": _are_races,
    "event.kind": one_of(*FORMATS),
    "event.play": fields.Nested(PlaySchema),
    "event.code": _CODE,
    "event.starts": lambda value: not value or _is_start(value),
    "event.rounds": whole(0, 100),
    "event.cap": whole(1, MAX_PLAYERS),
    "entrant.members": _ids(2),
    "entrant.pool": whole(0, MAX_POOLS),
    "entrant.number": whole(1, MAX_PLAYERS),
    "rules.settings": _are_rules,
    "plan.rounds": many(fields.Nested(StoredRound), 200),
    "seating.wishes": _shaped(
        pinned=_by_id(whole(1, 1000)),
        closed_tables=_NUMBERS,
        sitting_out=_by_id(_NUMBERS),
        absent=_by_id(_NUMBERS),
        replacing=_by_id(id_field()),
        swaps=many(field_of(Swap), 1000),
    ),
    "card.body": fields.Nested(StoredCard),
    "ruling.body": fields.Nested(StoredRuling),
    "adjustment.points": points(),
    "player_card.points": many(whole(0, 9999, allow_none=True), 100),
    "player_card.total": whole(0, 9999),
    "till.rounds": whole(0, 1000),
    "tick.buy_in": one_of("owed", "excused"),
    "till.extras": many(_COUNTED, 1000),
    "closing.outcome": lambda outcome: _is(_CLOSING)(filled_in(outcome)),
    "season.games": whole(1, 9),
    "season.opponents": whole(1, 9),
    "season.holidays": _are_days,
    "moved_date.starts": lambda value: not value or _is_start(value),
    "message.recipient": one_of(EVERYONE),
    "message.kind": one_of("announcement"),
    "message.path": lambda path: bool(re.fullmatch("/e(/[A-Za-z0-9-]+)+", path)),
    "tv.view": one_of(*get_args(View)),
    "tv.minutes": whole(0, 180),
    "tv.left_ms": whole(0, 24 * 3_600_000),
}
