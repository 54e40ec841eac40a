"""A closing, and the preview of one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated, NotRequired, TypedDict

from upcard_engine.event.money.closings import Closing, Settlement
from upcard_engine.event.money.preview import Preview, Trouble
from upcard_engine.event.views.results import AdjustmentView, LineView, line_views
from upcard_engine.money.bowls import Bowl
from upcard_engine.money.extras import Taking
from upcard_engine.money.gifts import TITLES, bowl_title
from upcard_engine.money.payouts import Prize
from upcard_engine.money.prizes import Amount, Price, PrizeTable
from upcard_engine.wording import for_host


class GiftView(TypedDict):
    name: str
    title: Annotated[str, "What it is for, such as `Door prize`."]


class WonGiftView(GiftView):
    entrant: str


class SettlementView(TypedDict):
    rounds: Annotated[int, "The last round that counts."]
    ranked_by: str
    lines: Sequence[LineView]
    adjustments: Sequence[AdjustmentView]
    games_unsettled: Annotated[int, "In those rounds, with no score to count."]
    games_left_out: Annotated[int, "With a score in a later round."]
    buy_ins: int
    buy_in_cents: int
    cup_cents: int
    cup_counted: bool
    cup_note: str
    host: Amount
    leftover: Amount
    prizes: Sequence[Prize]
    prices: NotRequired[Annotated[Sequence[Price], "Where not every buy-in was the usual one."]]
    extras: NotRequired[Sequence[Taking]]
    gifts: NotRequired[Annotated[Sequence[WonGiftView], "The prizes that are not cash."]]


class Reopened(TypedDict):
    reopened_at: NotRequired[Annotated[int, "Only on one that was reopened."]]


class ClosingView(SettlementView, Reopened):
    id: str
    number: Annotated[int, "1 for the first closing."]
    at: int
    drawn: Sequence[str]
    by_round: Mapping[
        str,
        Annotated[Sequence[int | None], "A player's points in each round of a night that counts."],
    ]


class PrizeTableView(TypedDict):
    cup_cents: int
    cup_note: str
    host: Amount
    leftover: Amount
    places: Sequence[Amount]
    last_place: Amount
    most_loners: Amount
    fishbowl: Sequence[Amount]
    high_game: NotRequired[Amount]
    extras: NotRequired[Sequence[Taking]]
    gifts: NotRequired[Sequence[GiftView]]


class UnsettledGameView(TypedDict):
    game: str
    trouble: Trouble


class DrawingView(TypedDict):
    bowl: Bowl
    title: Annotated[str, "As it follows “Draw for”."]
    drawn: Sequence[str]
    to_draw: int


class ClosingPreviewView(SettlementView):
    tag: Annotated[str, "Quote it to draw or to close."]
    unsettled: Sequence[UnsettledGameView]
    no_champion: Annotated[bool, "The playoffs are not decided."]
    last_played: Annotated[int, "The latest round with a score."]
    unpaid: Sequence[str]
    short_cents: Annotated[int, "What the cash box lacks for these envelopes."]
    stayed: Sequence[str]
    bowl: Annotated[Sequence[str], "The names in the next draw."]
    to_draw: Annotated[int, "How many the next draw takes. 0 once every draw is made."]
    undrawn_cents: int
    table: PrizeTableView
    drawings: NotRequired[Annotated[Sequence[DrawingView], "Each draw, in the order to make them."]]


def _naming(host: str, amount: Amount) -> Amount:
    return Amount(amount.cents, for_host(amount.why, host))


def extras_view(extras: Sequence[Taking], host: str) -> list[Taking]:
    return [replace(each, why=for_host(each.why, host)) for each in extras]


def _settlement_view(settlement: Settlement, host: str) -> SettlementView:
    lines = zip(line_views(settlement.lines, final=True), settlement.lines, strict=True)
    view: SettlementView = {
        "rounds": settlement.rounds,
        "ranked_by": settlement.ranked_by,
        # Unlike the standings, a closing always gives the figure.
        "lines": [{**line, "figure": place.figure} for line, place in lines],
        "adjustments": [
            {"entrant": each["entrant"], "points": each["points"], "reason": each["reason"]}
            for each in settlement.adjustments
        ],
        "games_unsettled": settlement.games_unsettled,
        "games_left_out": settlement.games_left_out,
        "buy_ins": settlement.buy_ins,
        "buy_in_cents": settlement.buy_in_cents,
        "cup_cents": settlement.cup_cents,
        "cup_counted": settlement.cup_counted,
        "cup_note": for_host(settlement.cup_note, host),
        "host": _naming(host, settlement.host),
        "leftover": _naming(host, settlement.leftover),
        "prizes": settlement.prizes,
    }
    if settlement.prices:
        view["prices"] = settlement.prices
    if settlement.extras:
        view["extras"] = extras_view(settlement.extras, host)
    if settlement.gifts:
        view["gifts"] = [
            {"entrant": each.entrant, "name": each.name, "title": TITLES[each.kind]}
            for each in settlement.gifts
        ]
    return view


def closing_view(closing: Closing, host: str = "the host") -> ClosingView:
    again: Reopened = {"reopened_at": closing.reopened.at} if closing.reopened else {}
    return {
        **_settlement_view(closing, host),
        **again,
        "id": closing.id,
        "number": closing.number,
        "at": closing.at,
        "drawn": closing.drawn,
        "by_round": closing.by_round,
    }


def prize_table_view(table: PrizeTable, host: str = "the host") -> PrizeTableView:
    view: PrizeTableView = {
        "cup_cents": table.cup_cents,
        "cup_note": for_host(table.cup_note, host),
        "host": _naming(host, table.host),
        "leftover": _naming(host, table.leftover),
        "places": table.places,
        "last_place": table.last_place,
        "most_loners": table.most_loners,
        "fishbowl": table.fishbowl,
    }
    if table.high_game.cents:
        view["high_game"] = table.high_game
    if table.extras:
        view["extras"] = extras_view(table.extras, host)
    if table.gifts:
        view["gifts"] = [{"name": each.name, "title": TITLES[each.goes_to]} for each in table.gifts]
    return view


def preview_view(preview: Preview, host: str = "the host") -> ClosingPreviewView:
    return {
        **_settlement_view(preview.settlement, host),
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
        "table": prize_table_view(preview.table, host),
        "drawings": [
            {"bowl": e.bowl, "title": bowl_title(e.bowl), "drawn": e.drawn, "to_draw": e.to_draw}
            for e in preview.drawings
            if e.drawn or e.to_draw
        ],
    }
