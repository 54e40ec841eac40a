"""The prizes on offer, the organizer's till, and the closing."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NotRequired, TypedDict

from upcard_engine.event.event import Event
from upcard_engine.event.money.closings import (
    Reopened,
    closings,
    is_imported,
    latest_closing,
)
from upcard_engine.event.money.envelopes import Envelope, due, envelopes
from upcard_engine.event.money.preview import (
    awaits_organizer,
    differs_from_closing,
    draw_fates,
    preview_of,
)
from upcard_engine.event.money.prices import in_advance, prices_of
from upcard_engine.event.money.till import buy_ins, cash_box, cup_of, has_fines, till_of
from upcard_engine.event.views.cash import CashView, cash_view
from upcard_engine.event.views.closing import (
    ClosingPreviewView,
    ClosingView,
    PrizeTableView,
    closing_view,
    preview_view,
    prize_table_view,
)
from upcard_engine.money.bowls import Bowl
from upcard_engine.money.fishbowl import Fate
from upcard_engine.money.gifts import bowl_title
from upcard_engine.money.prizes import prices_among, prize_table
from upcard_engine.money.takings import FinesLeftOut, fines_left_out
from upcard_engine.rules.money import Money


class PotPart(PrizeTableView):
    cup_complete: Annotated[bool, "It is counted, or every hand is on a card."]


class DrawView(TypedDict):
    at: int
    by: str
    real_bowl: bool
    names: Sequence[str]
    set_aside: str | None
    fates: Mapping[str, Annotated[Fate, "Under the closing in force."]]
    fates_now: Mapping[str, Annotated[Fate, "Under the preview."]]
    bowl: NotRequired[Bowl]
    title: NotRequired[Annotated[str, "What it was for, as it follows “Draw for”."]]


class PayoutChangeView(TypedDict):
    to: str
    cents: int
    paid_cents: int
    was_cents: int


class ClosingRecordView(TypedDict):
    number: int
    at: int
    by: str
    rounds: int
    cup_cents: int
    due: Mapping[str, int]
    reopened: Reopened | None


class TillPart(TypedDict):
    buy_in_cents: Annotated[int, "The usual one. 0 when the rules have no money."]
    dues: NotRequired[Mapping[str, Annotated[int, "Each buy-in that is not the usual one."]]]
    advance_cents: NotRequired[Annotated[int, "0 where there is one price."]]
    in_advance: NotRequired[Annotated[Sequence[str], "Who gets the advance price."]]
    counted_extras: NotRequired[Mapping[str, Annotated[int, "By name."]]]
    buy_ins: Sequence[str]
    paid: Sequence[str]
    cash: CashView
    excused: Sequence[str]
    gone: Sequence[str]
    presence_matters: Annotated[bool, "There is a last place or a draw."]
    has_cup: bool
    fines: Mapping[str, int]
    computed_cup_cents: int
    counted_cup_cents: int | None
    recount: Annotated[bool, "The count was made before a reopening."]
    incomplete: Sequence[str]
    fines_left_out: Sequence[FinesLeftOut]
    preview: ClosingPreviewView
    draws: Sequence[DrawView]
    closings: Sequence[ClosingRecordView]
    envelopes: Sequence[Envelope]
    differs: Annotated[bool, "Closing again would freeze something else."]
    kept: Annotated[bool, "The organizer has seen that, and keeps the closing."]
    changes: Sequence[PayoutChangeView]


def closing_part(event: Event, _person: str) -> ClosingView | None:
    closing = latest_closing(event.setup)
    return closing_view(closing, event.setup.club.host) if closing else None


def pot_part(event: Event, _person: str) -> PotPart | None:
    money, cup = event.setup.rules.money, cup_of(event.results)
    if not (money.enabled or money.gifts) or event.setup.details.closed_at:
        return None
    box, extras = cash_box(event.results), till_of(event.setup).extras
    prices = prices_among([box.due_cents(each) for each in box.payers])
    table = prize_table(money, len(box.payers), cup.cents, prices=prices, extras=extras)
    complete = cup.counted_cents is not None or not cup.incomplete
    return {**prize_table_view(table, event.setup.club.host), "cup_complete": complete}


def till_part(event: Event, _person: str) -> TillPart | None:
    setup, results = event.setup, event.results
    if is_imported(setup):
        return None
    till, cup, preview = till_of(setup), cup_of(results), preview_of(results)
    differs, money = differs_from_closing(results), setup.rules.money
    box, advance = cash_box(results), prices_of(setup).advance
    return {
        "buy_in_cents": box.buy_in_cents,
        "dues": box.dues,
        "advance_cents": advance,
        "in_advance": sorted(in_advance(setup)) if advance else [],
        "counted_extras": till.extras,
        "buy_ins": buy_ins(results),
        "paid": [each for each in setup.entrants if box.ledger.has_paid(each, box.due_cents(each))],
        "cash": cash_view(results),
        "excused": sorted(till.excused),
        "gone": sorted(till.gone),
        "presence_matters": _presence_matters(money),
        "has_cup": has_fines(setup) or cup.counted_cents is not None,
        "fines": cup.by_player,
        "computed_cup_cents": cup.computed_cents,
        "counted_cup_cents": cup.counted_cents,
        "recount": till.recount,
        "incomplete": cup.incomplete,
        "fines_left_out": list(fines_left_out(results.review, cup)),
        "preview": preview_view(preview, setup.club.host),
        "draws": _draws(event),
        "closings": [
            {
                "number": each.number,
                "at": each.at,
                "by": each.by,
                "rounds": each.rounds,
                "cup_cents": each.cup_cents,
                "due": due(each),
                "reopened": each.reopened,
            }
            for each in closings(setup)
        ],
        "envelopes": envelopes(setup),
        "differs": differs,
        "kept": differs and not awaits_organizer(results),
        "changes": _changes(event) if differs else [],
    }


def _presence_matters(money: Money) -> bool:
    raffles = any(each.goes_to == "draw" for each in money.extras)
    cash = money.enabled and bool(money.last_place_cents or money.fishbowl_names or raffles)
    return cash or any(each.goes_to in ("draw", "last_place") for each in money.gifts)


def _draws(event: Event) -> list[DrawView]:
    setup, results = event.setup, event.results
    on_record, now = draw_fates(results), draw_fates(results, previewed=True)
    return [
        {
            "at": row.at,
            "by": row.by,
            "real_bowl": row.real_bowl,
            "set_aside": row.set_aside,
            "names": list(map(setup.kept, row.names)),
            "fates": on_record[at],
            "fates_now": now[at],
            "bowl": row.bowl,
            "title": bowl_title(row.bowl),
        }
        for at, row in enumerate(till_of(setup).draws)
    ]


def _changes(event: Event) -> list[PayoutChangeView]:
    """Who would gain or lose by closing again."""
    setup = event.setup
    closed = {each.to: each for each in envelopes(setup)}
    now = {each.to: each for each in envelopes(setup, preview_of(event.results).settlement)}
    changes: list[PayoutChangeView] = [
        {
            "to": to,
            "was_cents": closed[to].cents if to in closed else 0,
            "cents": now[to].cents if to in now else 0,
            "paid_cents": each.paid_cents,
        }
        for to, each in (closed | now).items()
    ]
    return [each for each in changes if each["cents"] != each["was_cents"]]
