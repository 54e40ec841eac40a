"""What a command says that it decided. It comes from a phone, so all of it is checked."""

from typing import Any, get_args

from marshmallow import Schema, fields, validate

from upcard_api.desk.origins import NamedPersonSchema
from upcard_api.web.bodies import RoundSchema
from upcard_api.web.fields import id_field, many, one_of, text, whole
from upcard_api.web.seating_change import MOST_TABLES
from upcard_engine.event.door.roster import MAX_PLAYERS
from upcard_engine.event.facts import EntrantStatus
from upcard_engine.event.play.rule_changes import MAX_RULE_CHANGES
from upcard_engine.event.play_settings import MAX_POOLS
from upcard_engine.money.bowls import BowlKind
from upcard_engine.money.payouts import Kind
from upcard_engine.rules.extras import LONGEST_TITLE, MAX_EXTRAS, MAX_GIFTS, ExtraFor, GiftFor
from upcard_engine.rules.money import MAX_CENTS
from upcard_engine.rules.settings import Metric
from upcard_engine.seating.checks import MOST_ROUNDS
from upcard_engine.stages.schedule import MAX_TEAMS, MAX_WEEKS

_MOST_CENTS = 2 * MAX_CENTS * MAX_PLAYERS
_MOST_POINTS = 10**7


def _record(optional: tuple[str, ...] = (), **columns: fields.Field[Any]) -> type[Schema]:
    for name, column in columns.items():
        column.required = name not in optional
    return Schema.from_dict(columns)


def _one(**columns: fields.Field[Any]) -> fields.Nested:
    return fields.Nested(_record((), **columns))


def _ids(most: int = MAX_PLAYERS, least: int = 0) -> fields.List[Any]:
    return many(id_field(), most, least)


def _by_player(value: fields.Field[Any]) -> fields.Dict:
    return fields.Dict(id_field(), value, validate=validate.Length(max=MAX_PLAYERS))


def _count(**options: Any) -> fields.Integer:
    return whole(0, _MOST_POINTS, **options)


def _points(**options: Any) -> fields.Integer:
    return whole(-_MOST_POINTS, _MOST_POINTS, **options)


def _cents() -> fields.Integer:
    return whole(0, _MOST_CENTS)


def _round() -> fields.Integer:
    return whole(1, MOST_ROUNDS + 1)


def _amount() -> fields.Nested:
    return _one(cents=_cents(), why=text(2000))


_SEATING = _record(
    ("first_round", "last_byes"),
    rounds=many(fields.Nested(RoundSchema), MOST_ROUNDS),
    first_round=_round(),
    last_byes=many(_one(player=id_field(), round=_round()), MAX_PLAYERS),
    players=many(
        _one(
            id=id_field(),
            name=text(200, 1),
            status=one_of(*get_args(EntrantStatus)),
            number=whole(1, MAX_PLAYERS, allow_none=True),
            left_unplayed=fields.Boolean(),
        ),
        MAX_PLAYERS,
    ),
    constraints=_one(
        pinned=_by_player(whole(1, MOST_TABLES)),
        closed_tables=many(whole(1, MOST_TABLES), MOST_TABLES),
        sitting_out=_by_player(many(_round(), MOST_ROUNDS + 1)),
        absent=_by_player(many(_round(), MOST_ROUNDS + 1)),
        replacing=_by_player(id_field()),
        swaps=many(_one(round=_round(), players=_ids(2, 2)), 500),
    ),
)

_PRIZE = _record(
    ("name",),
    entrant=id_field(),
    kind=one_of(*get_args(Kind)),
    cents=_cents(),
    why=text(2000),
    name=text(LONGEST_TITLE),
)
_DRAW = _record(
    ("drawn_for",),
    names=_ids(least=1),
    bowl=_count(),
    drawn_for=_one(kind=one_of(*get_args(BowlKind)), name=text(LONGEST_TITLE)),
)

_CLOSING = _record(
    ("advance_cents", "prices", "extras", "gifts"),
    rounds=whole(1, 999),
    ranked_by=one_of(*get_args(Metric)),
    lines=many(
        _one(
            entrant=id_field(),
            rank=whole(1, MAX_PLAYERS),
            shared=fields.Boolean(),
            move=_points(),
            points=_points(),
            points_against=_points(),
            games=_count(),
            games_won=_count(),
            settled_by=text(40, allow_none=True),
            figure=text(20),
        ),
        MAX_PLAYERS,
        1,
    ),
    by_round=_by_player(many(_points(allow_none=True), 999)),
    adjustments=many(_one(entrant=id_field(), points=_points(), reason=text(200)), 2000),
    games_unsettled=_count(),
    games_left_out=_count(),
    buy_ins=_count(),
    buy_in_cents=whole(0, MAX_CENTS),
    cup_cents=_cents(),
    cup_counted=fields.Boolean(),
    cup_note=text(2000),
    host=_amount(),
    leftover=_amount(),
    prizes=many(fields.Nested(_PRIZE), (3 + MAX_EXTRAS) * MAX_PLAYERS),
    advance_cents=whole(0, MAX_CENTS),
    prices=many(_one(cents=whole(0, MAX_CENTS), count=_count()), 20),
    extras=many(
        _one(
            name=text(LONGEST_TITLE, 1),
            cents=whole(0, MAX_CENTS),
            host_cents=whole(0, MAX_CENTS),
            goes_to=one_of(*get_args(ExtraFor)),
            why=text(2000),
        ),
        MAX_EXTRAS * (MAX_RULE_CHANGES + 1),
    ),
    gifts=many(
        _one(entrant=id_field(), kind=one_of(*get_args(GiftFor)), name=text(LONGEST_TITLE, 1)),
        MAX_GIFTS,
    ),
    gone=_ids(),
    draws=_ids(),
)


class OutcomeSchema(Schema):
    """Each field is one that the engine's commands name in `Change.decide`."""

    people = many(fields.Nested(NamedPersonSchema), MAX_PLAYERS)
    seated = _ids()
    price = whole(0, MAX_CENTS)
    dues = _by_player(whole(0, MAX_CENTS))
    envelope = _cents()
    seating = fields.Nested(_SEATING, allow_none=True)
    parent = id_field(allow_none=True)
    schedule = _one(
        rounds=many(fields.Nested(RoundSchema), MAX_WEEKS, 1),
        first_week=whole(1, MAX_WEEKS + 1),
        games=whole(1, 9),
        opponents=whole(1, 9),
    )
    seeds = _ids(MAX_TEAMS, 2)
    toss = _ids(MAX_TEAMS, 2)
    lots = _ids()
    pools = _by_player(whole(1, MAX_POOLS))
    draw = fields.Nested(_DRAW)
    draws = _ids()
    closing = fields.Nested(_CLOSING, allow_none=True)
    replaces = text(40, allow_none=True)
