"""The prizes on offer, a player's dues, the organizer's till, and the closing."""

from dataclasses import asdict
from typing import get_args

from marshmallow import Schema, fields

from upcard_api.snapshot.cash import LEDGER, CashSchema, cash_json
from upcard_api.snapshot.part import (
    Part,
    boolean,
    integer,
    keyed,
    listed,
    nested,
    string,
    strings,
)
from upcard_api.snapshot.results import AdjustmentSchema, LineSchema
from upcard_api.store.closing import Closing, closings, is_imported, latest_closing, write_outcome
from upcard_api.store.envelopes import due, envelopes
from upcard_api.store.formats import Json, one_of
from upcard_api.store.preview import (
    Preview,
    Trouble,
    awaits_organizer,
    differs_from_closing,
    draw_fates,
    preview_of,
)
from upcard_api.store.state import State
from upcard_api.store.till import buy_ins, cash_box, cup_of, has_fines, till_of
from upcard_engine.money.fishbowl import Fate
from upcard_engine.money.payouts import Kind
from upcard_engine.money.prizes import PrizeTable, prize_table
from upcard_engine.money.takings import Absence, fines_left_out


class AmountSchema(Schema):
    cents = integer()
    why = string()


class PrizeSchema(AmountSchema):
    entrant = string()
    kind = one_of(*get_args(Kind), required=True)


class OutcomeSchema(Schema):
    rounds = integer(metadata={"description": "The last round that counts."})
    ranked_by = string()
    lines = listed(LineSchema)
    adjustments = listed(AdjustmentSchema)
    games_unsettled = integer(metadata={"description": "In those rounds, with no score to count."})
    games_left_out = integer(metadata={"description": "With a score in a later round."})
    buy_ins = integer()
    buy_in_cents = integer()
    cup_cents = integer()
    cup_counted = boolean()
    cup_note = string()
    host = nested(AmountSchema)
    leftover = nested(AmountSchema)
    prizes = listed(PrizeSchema)


class ClosingSchema(OutcomeSchema):
    id = string()
    number = integer(metadata={"description": "1 for the first closing."})
    at = integer()
    reopened_at = fields.Integer(metadata={"description": "Only on one that was reopened."})
    drawn = strings()
    by_round = keyed(
        fields.List(
            fields.Integer(allow_none=True),
            metadata={"description": "A player's points in each round of a night that counts."},
        )
    )


class PrizeTableSchema(Schema):
    cup_cents = integer()
    cup_note = string()
    host = nested(AmountSchema)
    leftover = nested(AmountSchema)
    places = listed(AmountSchema)
    last_place = nested(AmountSchema)
    most_loners = nested(AmountSchema)
    fishbowl = listed(AmountSchema)


class UnsettledGameSchema(Schema):
    game = string()
    trouble = one_of(*get_args(Trouble), required=True)


class ClosingPreviewSchema(OutcomeSchema):
    tag = string(metadata={"description": "Quote it to draw or to close."})
    unsettled = listed(UnsettledGameSchema)
    no_champion = boolean(metadata={"description": "The playoffs are not decided."})
    last_played = integer(metadata={"description": "The latest round with a score."})
    unpaid = strings()
    short_cents = integer(metadata={"description": "What the cash box lacks for these envelopes."})
    stayed = strings()
    bowl = strings()
    to_draw = integer()
    undrawn_cents = integer()
    table = nested(PrizeTableSchema)


class PotPartSchema(PrizeTableSchema):
    cup_complete = boolean(metadata={"description": "It is counted, or every hand is on a card."})


class DrawSchema(Schema):
    at = integer()
    by = string()
    real_bowl = boolean()
    names = strings()
    set_aside = fields.String(required=True, allow_none=True)
    fates = keyed(one_of(*get_args(Fate), metadata={"description": "Under the closing in force."}))
    fates_now = keyed(one_of(*get_args(Fate), metadata={"description": "Under the preview."}))


class FinesLeftOutSchema(Schema):
    game = string()
    cents = integer()
    why = one_of(*get_args(Absence), required=True)


class EnvelopeSchema(Schema):
    to = string(metadata={"description": "An entrant, or `host`."})
    cents = integer()
    paid_cents = integer()


class PayoutChangeSchema(EnvelopeSchema):
    was_cents = integer()


class ReopenedSchema(Schema):
    at = integer()
    by = string()
    reason = string()


class ClosingRecordSchema(Schema):
    number = integer()
    at = integer()
    by = string()
    rounds = integer()
    cup_cents = integer()
    due = keyed(fields.Integer())
    reopened = nested(ReopenedSchema, allow_none=True)


class TillPartSchema(Schema):
    buy_in_cents = integer(metadata={"description": "0 when the rules have no money."})
    buy_ins = strings()
    paid = strings()
    cash = nested(CashSchema)
    excused = strings()
    gone = strings()
    presence_matters = boolean(metadata={"description": "There is a last place or a fishbowl."})
    has_cup = boolean()
    fines = keyed(fields.Integer())
    computed_cup_cents = integer()
    counted_cup_cents = integer(allow_none=True)
    recount = boolean(metadata={"description": "The count was made before a reopening."})
    incomplete = strings()
    fines_left_out = listed(FinesLeftOutSchema)
    preview = nested(ClosingPreviewSchema)
    draws = listed(DrawSchema)
    closings = listed(ClosingRecordSchema)
    envelopes = listed(EnvelopeSchema)
    differs = boolean(metadata={"description": "Closing again would freeze something else."})
    kept = boolean(metadata={"description": "The organizer has seen that, and keeps the closing."})
    changes = listed(PayoutChangeSchema)


_TABLE = tuple(PrizeTableSchema().fields)
_OUTCOME = tuple(OutcomeSchema().fields)
_CLOSING = tuple(ClosingSchema().fields)


def closing_json(closing: Closing) -> Json:
    body = write_outcome(closing) | {"drawn": list(closing.drawn)}
    body |= {"reopened_at": closing.reopened.at} if closing.reopened else {}
    return {name: body[name] for name in _CLOSING if name in body}


def _table_json(table: PrizeTable) -> Json:
    return {name: value for name, value in asdict(table).items() if name in _TABLE}


def preview_json(preview: Preview) -> Json:
    outcome = write_outcome(preview.outcome)
    return {name: outcome[name] for name in _OUTCOME} | {
        "tag": preview.tag,
        "unsettled": [{"game": game.key, "trouble": why} for game, why in preview.unsettled],
        "no_champion": preview.no_champion,
        "last_played": preview.last_played,
        "unpaid": preview.unpaid,
        "short_cents": preview.short_cents,
        "stayed": preview.stayed,
        "bowl": preview.bowl,
        "to_draw": preview.to_draw,
        "undrawn_cents": preview.undrawn_cents,
        "table": _table_json(preview.table),
    }


def _closing(state: State, _person: str) -> Json | None:
    closing = latest_closing(state.setup)
    return closing_json(closing) if closing else None


def _pot(state: State, _person: str) -> Json | None:
    money, cup = state.setup.rules.money, cup_of(state.results)
    if not money.enabled or state.setup.event.closed_at:
        return None
    table = prize_table(money, len(buy_ins(state.results)), cup.cents)
    complete = cup.counted_cents is not None or not cup.incomplete
    return _table_json(table) | {"cup_complete": complete}


def _till(state: State, _person: str) -> Json | None:
    setup, results = state.setup, state.results
    if is_imported(setup):
        return None
    till, cup, preview = till_of(setup), cup_of(results), preview_of(results)
    differs, money = differs_from_closing(results), setup.rules.money
    box = cash_box(results)
    return {
        "buy_in_cents": box.buy_in_cents,
        "buy_ins": buy_ins(results),
        "paid": [each for each in setup.entrants if box.ledger.has_paid(each, box.buy_in_cents)],
        "cash": cash_json(results),
        "excused": sorted(till.excused),
        "gone": sorted(till.gone),
        "presence_matters": money.enabled and bool(money.last_place_cents or money.fishbowl_names),
        "has_cup": has_fines(setup) or cup.counted_cents is not None,
        "fines": cup.by_player,
        "computed_cup_cents": cup.computed_cents,
        "counted_cup_cents": cup.counted_cents,
        "recount": till.recount,
        "incomplete": cup.incomplete,
        "fines_left_out": [asdict(each) for each in fines_left_out(results.review, cup)],
        "preview": preview_json(preview),
        "draws": _draws(state),
        "closings": [
            {name: getattr(each, name) for name in ("number", "at", "by", "rounds", "cup_cents")}
            | {"due": due(each), "reopened": each.reopened and asdict(each.reopened)}
            for each in closings(setup)
        ],
        "envelopes": [asdict(each) for each in envelopes(setup)],
        "differs": differs,
        "kept": differs and not awaits_organizer(results),
        "changes": _changes(state) if differs else [],
    }


def _draws(state: State) -> list[Json]:
    setup, results = state.setup, state.results
    on_record, now = draw_fates(results), draw_fates(results, previewed=True)
    return [
        {name: getattr(row, name) for name in ("at", "by", "real_bowl", "set_aside")}
        | {"names": list(map(setup.kept, row.names)), "fates": on_record[at], "fates_now": now[at]}
        for at, row in enumerate(till_of(setup).draws)
    ]


def _changes(state: State) -> list[Json]:
    """Who would gain or lose by closing again."""
    setup = state.setup
    closed = {each.to: each for each in envelopes(setup)}
    now = {each.to: each for each in envelopes(setup, preview_of(state.results).outcome)}
    changes = [
        {
            "to": to,
            "was_cents": closed[to].cents if to in closed else 0,
            "cents": now[to].cents if to in now else 0,
            "paid_cents": each.paid_cents,
        }
        for to, each in (closed | now).items()
    ]
    return [each for each in changes if each["cents"] != each["was_cents"]]


PARTS = (
    Part("closing", ClosingSchema, _closing, "setup"),
    Part("pot", PotPartSchema, _pot, "results"),
    Part("till", TillPartSchema, _till, "results", ("organizer",)),
    LEDGER,
)
