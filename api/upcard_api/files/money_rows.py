"""An event's money as rows for a spreadsheet."""

from collections.abc import Callable, Iterator
from datetime import datetime
from zoneinfo import ZoneInfo

from upcard_api.files.writer import Cell, Rows, dollars
from upcard_engine.event.event import Event, Results
from upcard_engine.event.money.closings import Settlement, closings, is_imported, latest_closing
from upcard_engine.event.money.envelopes import envelopes
from upcard_engine.event.money.facts import LedgerLine
from upcard_engine.event.money.ledger import HOST, names_off_the_list
from upcard_engine.event.money.preview import draw_fates, preview_of
from upcard_engine.event.money.till import cash_box, cup_of, till_of
from upcard_engine.event.setup import Setup
from upcard_engine.money.bowls import FISHBOWL
from upcard_engine.money.cash import Transfer
from upcard_engine.money.fishbowl import Fate
from upcard_engine.money.gifts import TITLES, bowl_title
from upcard_engine.money.prizes import Price
from upcard_engine.money.takings import fines_left_out
from upcard_engine.wording import capitalized, for_host

_PRIZES = {
    "place": "Place prize",
    "last_place": "Last place",
    "most_loners": "Most loners",
    "high_game": "High game",
    "fishbowl": "Fishbowl",
    "extra": "Extra prize",
}
_FATES: dict[Fate, str] = {
    "won_prize": "Won another prize.",
    "gone": "Had gone home.",
    "not_ranked": "Not in the standings.",
    "no_share": "No share was left.",
    "set_aside": "The draw was set aside.",
    "after_closing": "Drawn after the closing.",
}

Namer = Callable[[str], str]


def money_rows(event: Event) -> Rows:
    """Headings first. In equals Out. Before closing, the amounts are marked as projected.

    The rows after the total say what changed hands. They have their own column, Cash, which adds
    up to what the box should hold.
    """
    setup, results = event.setup, event.results
    headings: list[Cell] = ["Item", "Name", "In", "Out", "Status", "Note", "Cash"]
    if is_imported(setup):
        why = "This night was imported from a hand sheet."
        return [headings, ["No money on record", None, None, None, None, why, None]]
    settlement = latest_closing(setup) or preview_of(results).settlement
    names = {**setup.names, **names_off_the_list(setup), HOST: capitalized(setup.club.host)}

    def name(party: str) -> str:
        return names.get(party, "Guest")

    return [
        headings,
        *([*row, None] for row in _shares(results, settlement, name)),
        *_notes(results, name),
        *_cash(results, settlement, name),
    ]


def _shares(results: Results, settlement: Settlement, name: Namer) -> Iterator[list[Cell]]:
    closed, preview = latest_closing(results.setup) is not None, preview_of(results)
    settled = {each.to: each.cents == each.paid_cents for each in envelopes(results.setup)}

    def out(item: str, to: str, cents: int, why: str) -> list[Cell]:
        status = "Projected" if not closed else "Paid" if settled.get(to) else "To pay"
        return [item, None if to == HOST else name(to), None, dollars(cents), status, why]

    owed = cash_box(results).owed_cents
    owing = f" ${dollars(owed)} is still unpaid." if owed else ""
    prices = settlement.prices or [Price(settlement.buy_in_cents, settlement.buy_ins)]
    count = ", ".join(f"{each.count} at ${dollars(each.cents)}" for each in prices)
    source = "Counted" if settlement.cup_counted else "From the cards"
    yield ["Buy-ins", None, dollars(settlement.buy_ins_cents), None, None, f"{count}.{owing}"]
    club = results.setup.club
    cup_note = for_host(settlement.cup_note, club.host)
    yield ["Cup", None, dollars(settlement.cup_cents), None, source, cup_note]
    for extra in settlement.extras:
        why = for_host(extra.why, club.host)
        yield ["Extra takings", extra.name, dollars(extra.cents), None, None, why]
    for prize in settlement.prizes:
        why = f"{prize.name}: {prize.why}" if prize.name else prize.why
        yield out(_PRIZES[prize.kind], prize.entrant, prize.cents, why)
    for gift in settlement.gifts:
        status, what = None if closed else "Projected", f"{TITLES[gift.kind]}: {gift.name}"
        yield ["Prize, not cash", name(gift.entrant), None, None, status, what]
    if not closed and preview.undrawn_cents:
        raffled = any(each.to_draw and each.bowl.kind == "extra" for each in preview.drawings)
        yield out("Draws" if raffled else "Fishbowl", HOST, preview.undrawn_cents, "Not drawn yet.")
    for item, amount in (("Host", settlement.host), ("Left over", settlement.leftover)):
        if amount.cents:
            row = out(item, HOST, amount.cents, for_host(amount.why, club.host))
            yield [item, name(HOST) if club.host_name else None, *row[2:]]
    yield [
        "Total",
        None,
        dollars(settlement.total_cents),
        dollars(settlement.total_cents),
        None,
        None,
    ]


def _row(
    item: str, who: str | None, note: str, status: str | None = None, cash: int | None = None
) -> list[Cell]:
    return [item, who, None, None, status, note, None if cash is None else dollars(cash)]


def _notes(results: Results, name: Namer) -> Iterator[list[Cell]]:
    setup, cup = results.setup, cup_of(results)
    for player, cents in cup.by_player.items():
        yield _row("Fines", name(player), f"${dollars(cents)} for the cup, by the cards.")
    for each in fines_left_out(results.review, cup):
        game = "a void game" if each.why == "void" else "a game that waits for a ruling"
        yield _row("Fines left out", None, f"${dollars(each.cents)} from {game}.")
    in_box = cash_box(results).cup_cents if cup.counted_cents is None else cup.computed_cents
    if (without := sum(cup.by_player.values()) - in_box) > 0:
        yield _row("Fines left out", None, f"${dollars(without)} from cards that did not count.")
    for draw, fates in zip(till_of(setup).draws, draw_fates(results), strict=True):
        for drawn, fate in fates.items():
            reason = f" {draw.set_aside}" if fate == "set_aside" else ""
            what = "" if draw.bowl == FISHBOWL else f"For {bowl_title(draw.bowl)}. "
            if fate != "paid":
                yield _row("Drawn, not paid", name(drawn), what + _FATES[fate] + reason)
    for closing in closings(setup):
        if again := closing.reopened:
            yield _row("Reopened", None, f"{_when(setup, again.at, again.by)} {again.reason}")


def _cash(results: Results, settlement: Settlement, name: Namer) -> Iterator[list[Cell]]:
    setup, box = results.setup, cash_box(results)
    for line, row in zip(box.ledger.transfers, setup.all(LedgerLine), strict=True):
        when = _when(setup, row.at, row.by)
        yield _row(_item(line), name(line.party), when, cash=line.cents)
    yield _row("Cup taken in", None, "", cash=box.cup_cents)
    for title, cents in till_of(setup).extras.items():
        yield _row("Extra taken in", title, "", cash=cents)
    for who, account in box.accounts.items():
        if account.owes_cents:
            yield _row("Still owes", name(who), f"${dollars(account.owes_cents)}", "Unpaid")
        if account.refund_cents:
            yield _row("Refund due", name(who), f"${dollars(account.refund_cents)}", "To pay")
    for each in envelopes(setup):
        if (extra := each.paid_cents - each.cents) > 0:
            yield _row("Overpaid", name(each.to), f"${dollars(extra)}", "To get back")
    short = box.short_of(settlement.total_cents)
    lacking = f" That is ${dollars(short)} short of what is still to go out." if short > 0 else ""
    yield _row("Cash box", None, f"It should hold ${dollars(box.holds_cents)}.{lacking}")


def _item(line: Transfer) -> str:
    if line.undoes:
        return f"{line.kind.capitalize()} undone"
    return "Taken back" if line.kind == "handout" and line.cents > 0 else line.kind.capitalize()


def _when(setup: Setup, at: int, by: str) -> str:
    if not at:
        return ""
    moment = datetime.fromtimestamp(at / 1000, ZoneInfo(setup.club.time_zone))
    return f"{moment:%Y-%m-%d %H:%M}, by {by}."
