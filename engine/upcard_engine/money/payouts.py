"""Who gets what: the prize table laid over the final places."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from random import Random
from typing import Literal

from upcard_engine.faults import Fault
from upcard_engine.money.prizes import (
    Amount,
    PrizeTable,
    left_over,
    prize_table,
    round_down,
    rounded_down,
    rounding,
)
from upcard_engine.results.standings import Line
from upcard_engine.rules.money import Money
from upcard_engine.wording import dollars, ordinal

__all__ = ["Amount", "Payouts", "Prize", "PrizeTable", "draw", "payouts", "prize_table"]

Kind = Literal["place", "last_place", "most_loners", "fishbowl"]


@dataclass(frozen=True)
class Prize:
    entrant: str
    kind: Kind
    """A tie that covers both a paid place and last place is one prize of kind `place`."""
    cents: int
    why: str


@dataclass(frozen=True)
class Payouts:
    """Buy-ins and cup equal `table.host`, the prizes, `leftover` and `undrawn_cents` together."""

    table: PrizeTable
    prizes: tuple[Prize, ...]
    leftover: Amount
    """For the host. It includes the table's own leftover."""
    fishbowl: tuple[str, ...]
    """The names in the bowl: everyone still present who won nothing."""
    to_draw: int
    """How many names the draw takes."""
    undrawn_cents: int
    """Held for the fishbowl until the names are given."""

    @property
    def envelopes(self) -> dict[str, int]:
        """Each winner's total in cents."""
        totals: Counter[str] = Counter()
        for prize in self.prizes:
            totals[prize.entrant] += prize.cents
        return dict(totals)


def payouts(
    money: Money,
    lines: Sequence[Line],
    cup_cents: int = 0,
    *,
    players: int | None = None,
    stayed: Collection[str] | None = None,
    present: Collection[str] | None = None,
    drawn: Sequence[str] | None = None,
) -> Payouts:
    """Pay the ranked `lines`, from the standings or from `Bracket.places`.

    `players` is the number of buy-ins, `stayed` those who played all night (for last place) and
    `present` those still in the room (for the fishbowl). Each defaults to everyone in `lines`.
    Leave `drawn` out for a projection or a preview, then give the names from `draw` or a real
    bowl. A name that is not in the bowl raises `Fault`; a share with no name goes to the host.
    """
    table = prize_table(money, len(lines) if players is None else players, cup_cents)
    ranked = sorted(lines, key=lambda line: line.rank)
    groups = [[line.entrant for line in same] for _, same in groupby(ranked, lambda e: e.rank)]
    stayers = ([e for e in group if stayed is None or e in stayed] for group in reversed(groups))
    last = next(filter(None, stayers), []) if table.last_place.cents else []
    prizes = _by_place(money, table, groups, last) + _most_loners(money, table, ranked)
    prizes = [prize for prize in prizes if prize.cents]

    winners = {prize.entrant for prize in prizes}
    losers = (line.entrant for line in ranked if line.entrant not in winners)
    bowl = tuple(entrant for entrant in losers if present is None or entrant in present)
    shares = [share for share in table.fishbowl if share.cents][: len(bowl)]
    _check_drawn(drawn or (), bowl, len(shares))
    lucky = [
        Prize(entrant, "fishbowl", share.cents, share.why)
        for entrant, share in zip(drawn or (), shares, strict=False)
    ]
    undrawn = _total(shares) if drawn is None else 0

    unclaimed = _total(table.places[len(lines) :]) + _total(table.fishbowl) - _total(lucky)
    unclaimed += 0 if last else table.last_place.cents
    unclaimed += 0 if any(line.loners_made for line in lines) else table.most_loners.cents
    offered = _total([*table.places, table.last_place, table.most_loners, *table.fishbowl])
    leftover = left_over(
        [
            Amount(table.leftover.cents, "from the prize table"),
            Amount(offered - unclaimed - _total(prizes + lucky), "from sharing prizes"),
            Amount(unclaimed - undrawn, "with nobody to go to"),
        ]
    )
    if leftover.cents == table.leftover.cents:
        leftover = table.leftover
    return Payouts(table, (*prizes, *lucky), leftover, bowl, len(shares), undrawn)


def draw(preview: Payouts, seed: int | str) -> tuple[str, ...]:
    """Names from the fishbowl. The same names in the bowl and the same seed give the same draw."""
    return tuple(Random(seed).sample(sorted(preview.fishbowl), preview.to_draw))


def _total(amounts: Iterable[Amount | Prize]) -> int:
    return sum(amount.cents for amount in amounts)


def _by_place(
    money: Money, table: PrizeTable, groups: list[list[str]], last: list[str]
) -> list[Prize]:
    """No winner of a paid place gets more than anyone placed above, even with last place added."""
    prizes: list[Prize] = []
    place, ceiling = 1, None
    for group in groups:
        covered = table.places[place - 1 : place - 1 + len(group)]
        if covered:
            won = [_place(money, table, e, place, len(group), covered, last) for e in group]
            won = [_capped(prize, ceiling) for prize in won]
            ceiling = min(prize.cents for prize in won)
            prizes += won
        elif last and last[0] in group:
            why = f"Last of those who stayed to the end. {table.last_place.why}"
            prizes += _shared(money, last, "last_place", Amount(table.last_place.cents, why))
        place += len(group)
    return prizes


def _place(
    money: Money,
    table: PrizeTable,
    entrant: str,
    place: int,
    tied: int,
    covered: Sequence[Amount],
    last: list[str],
) -> Prize:
    exact = Fraction(_total(covered), tied)
    if tied == 1:
        why = f"{ordinal(place)} place. {covered[0].why}"
    else:
        pool = " + ".join(dollars(amount.cents) for amount in covered)
        why = f"Tied for {ordinal(place)} place: {tied} share {pool}."
        why += f" {table.cup_note}" * any(each.why == table.cup_note for each in covered)
    if entrant in last:
        exact += Fraction(table.last_place.cents, len(last))
        part = "a share of " * (len(last) > 1)
        why += f" Also {part}the {dollars(table.last_place.cents)} for last of those who stayed."
    cents = int(exact) if tied == 1 else round_down(int(exact), money.round_shares_cents)
    if cents < exact:
        why += f" Each share is {rounded_down(money.round_shares_cents)}."
    return Prize(entrant, "place", cents, why)


def _capped(prize: Prize, ceiling: int | None) -> Prize:
    if ceiling is None or prize.cents <= ceiling:
        return prize
    why = f"{prize.why} Held to {dollars(ceiling)}, which is what the place above gets."
    return Prize(prize.entrant, prize.kind, ceiling, why)


def _most_loners(money: Money, table: PrizeTable, lines: Sequence[Line]) -> list[Prize]:
    most = max((line.loners_made for line in lines), default=0)
    if not most:
        return []
    best = [line.entrant for line in lines if line.loners_made == most]
    why = f"Made the most loners ({most}). {table.most_loners.why}"
    return _shared(money, best, "most_loners", Amount(table.most_loners.cents, why))


def _shared(money: Money, winners: list[str], kind: Kind, prize: Amount) -> list[Prize]:
    cents, why = prize.cents, prize.why
    if len(winners) > 1:
        cents = round_down(prize.cents // len(winners), money.round_shares_cents)
        rounded = rounding(money, prize.cents, cents * len(winners))
        why += f" {len(winners)} tied and share the {dollars(prize.cents)}{rounded}."
    return [Prize(winner, kind, cents, why) for winner in winners]


def _check_drawn(drawn: Sequence[str], bowl: Sequence[str], most: int) -> None:
    if not set(drawn) <= set(bowl):
        raise Fault(
            "not_in_fishbowl", "The fishbowl holds only those still present who won nothing."
        )
    if len(set(drawn)) < len(drawn):
        raise Fault("drawn_twice", "The same name cannot be drawn twice.")
    if len(drawn) > most:
        raise Fault("too_many_drawn", f"The draw takes {most}, but {len(drawn)} names were given.")
